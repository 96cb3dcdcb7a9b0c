//! The page of Lua's time by function.

use polywob_gpu::{Painter, Rect, Rgb};

use super::{BRIGHT, DIM, LINE, shade, tail};
use crate::run::Run;
use crate::text::{Align, Style};
use crate::{FIELDS_PER_SECOND, Profile};

const ROWS: usize = 12;

/// Samples only while the page is open, and puts each finished second in `shown`.
pub fn keep_up(shown: &mut Profile, run: &Run, is_open: bool) {
    let running = &mut *run.vm.guard().profile.borrow_mut();
    match running {
        _ if !is_open => (*running, *shown) = Default::default(),
        Some(profile) if profile.fields() >= FIELDS_PER_SECOND => *shown = std::mem::take(profile),
        Some(_) => {}
        None => *running = Some(Profile::default()),
    }
}

pub fn draw(painter: &mut Painter, profile: &Profile) {
    let functions = profile.functions();
    shade(painter, Rect::new(10, 8, 300, (functions.len().min(ROWS) as i32 + 1) * LINE + 10));
    let title = if profile.fields() == 0 { "Measuring…" } else { "Lua and what it calls, in ms a frame" };
    let mut y = Style::new(BRIGHT).draw(painter, title, 14, 12) + 2;
    let total: f32 = functions.iter().map(|(_, time)| time.as_secs_f32()).sum();
    for (function, time) in functions.into_iter().take(ROWS) {
        let time = time.as_secs_f32();
        painter.rect(Rect::new(14, y, (time / total * 292.0) as i32, LINE - 1), Rgb::hex(0x304878), None);
        Style::new(Rgb::WHITE).aligned(Align::Right).draw(painter, &format!("{:.3}", time * 1e3), 46, y);
        Style::new(Rgb::WHITE).draw(painter, &tail(&function.function, 20), 54, y);
        y = Style::new(DIM).aligned(Align::Right).draw(
            painter,
            &tail(&format!("{}:{}", function.file, function.line), 24),
            306,
            y,
        );
    }
}
