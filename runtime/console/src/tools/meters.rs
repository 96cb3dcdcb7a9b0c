//! Each limit's use, and a graph of recent frames.

use std::collections::VecDeque;
use std::time::Duration;

use polywob_gpu::{Painter, Rect, Rgb};

use super::{DIM, LINE, shade};
use crate::text::{Align, Style};
use crate::{FIELDS_PER_SECOND, Gauge, Usage};

/// The graph has a column for each.
pub const GRAPH_FIELDS: usize = 180;

const LEFT: i32 = 14;
const WIDTH: i32 = GRAPH_FIELDS as i32;
const GRAPH_HEIGHT: i32 = 30;
const TIME: Rgb = Rgb::hex(0x78c8f8);

/// Bytes in the unit that suits them.
pub fn size(bytes: usize) -> String {
    match bytes {
        0..1024 => format!("{bytes} B"),
        1024..0x100000 => format!("{} KiB", bytes.div_ceil(1024)),
        _ => format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20)).replace(".0", ""),
    }
}

impl Usage {
    /// Each limit's name, the share of it in use, and its figures.
    pub(crate) fn meters(&self) -> [(&'static str, f32, String); 7] {
        let bytes =
            |name, gauge: Gauge| (name, gauge.fraction(), format!("{} of {}", size(gauge.used), size(gauge.limit)));
        [
            ("GPU", self.gpu_load, format!("{} triangles", self.triangles)),
            bytes("VRAM", self.vram),
            bytes("Models", self.models),
            bytes("Lua", self.lua),
            bytes("Sound", self.sound),
            ("Voices", self.voices.fraction(), format!("{} of {}", self.voices.used, self.voices.limit)),
            bytes("Save", self.save),
        ]
    }
}

fn color_for(fraction: f32) -> Rgb {
    Rgb::hex(match fraction {
        ..0.8 => 0x208848,
        0.8..=1.0 => 0xa07818,
        _ => 0xd02838,
    })
}

pub fn draw(painter: &mut Painter, usage: &Usage, history: &VecDeque<(f32, Duration)>) {
    shade(painter, Rect::new(LEFT - 4, 8, WIDTH + 8, 7 * (LINE + 1) + GRAPH_HEIGHT + 3 * LINE + 12));
    let mut y = 12;
    for (name, fraction, text) in usage.meters() {
        let (bar_left, bar_width) = (LEFT + 38, WIDTH - 38);
        painter.rect(Rect::new(bar_left, y, bar_width, LINE), Rgb::hex(0x202038), None);
        painter.rect(
            Rect::new(bar_left, y, (fraction.min(1.0) * bar_width as f32).ceil() as i32, LINE),
            color_for(fraction),
            None,
        );
        Style::new(DIM).draw(painter, name, LEFT, y);
        Style::new(Rgb::WHITE).draw(painter, &text, bar_left + 3, y);
        Style::new(Rgb::WHITE).aligned(Align::Right).draw(
            painter,
            &format!("{:.0}%", fraction * 100.0),
            LEFT + WIDTH - 1,
            y,
        );
        y += LINE + 1;
    }

    // One field's worth is the dotted line, two thirds of the way up.
    let floor = y + GRAPH_HEIGHT + 2;
    let height = |fields: f32| ((fields * GRAPH_HEIGHT as f32 / 1.5) as i32).clamp(1, GRAPH_HEIGHT);
    for (x, &(load, time)) in (LEFT..LEFT + WIDTH).rev().zip(history) {
        painter.rect(Rect::new(x, floor - height(load), 1, height(load)), color_for(load), None);
        painter.pixel(x, floor - height(time.as_secs_f32() * FIELDS_PER_SECOND as f32), TIME.into());
    }
    (LEFT..LEFT + WIDTH).step_by(3).for_each(|x| painter.pixel(x, floor - height(1.0), DIM.into()));
    let slowest = history.iter().map(|&(_, time)| time).max().unwrap_or_default();
    y = Style::new(TIME).draw(painter, &format!("slowest {:.1} ms", slowest.as_secs_f32() * 1e3), LEFT, floor + 1);
    Style::new(DIM).aligned(Align::Right).draw(
        painter,
        &format!("{} slow frames", usage.slow_frames),
        LEFT + WIDTH,
        floor + 1,
    );
    Style::new(DIM).draw(painter, "F2 VRAM  F3 views  F4 profile\nF5 restart  F6 pause  F8 tune", LEFT, y + 1);
}
