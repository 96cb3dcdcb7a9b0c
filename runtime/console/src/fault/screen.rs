//! The error screen.

use polywob_gpu::{HEIGHT, Painter, Rect, Rgb, WIDTH};

use super::Fault;
use crate::text::{Align, LINE_HEIGHT, Style};

const LEFT: i32 = 14;
const RIGHT: i32 = WIDTH as i32 - LEFT;
const FOOT: i32 = HEIGHT as i32 - 24;
const LINE: i32 = LINE_HEIGHT as i32;

const BACKGROUND: Rgb = Rgb::hex(0x181830);
const PANEL: Rgb = Rgb::hex(0x080818);
const RED: Rgb = Rgb::hex(0xb82840);
const DARK_RED: Rgb = Rgb::hex(0x481828);
const YELLOW: Rgb = Rgb::hex(0xf8d878);
const GREY: Rgb = Rgb::hex(0x9098c0);

impl Fault {
    /// Fills the screen. An author is told that saving resumes the cart, and a player how to leave it.
    pub(crate) fn draw(&self, painter: &mut Painter, is_author: bool) {
        painter.clear(BACKGROUND.into());
        painter.rect(Rect::new(0, 0, WIDTH as i32, 27), RED, None);
        Style::new(Rgb::WHITE).draw(painter, "CART ERROR", LEFT, 11);
        if let Some((file, line)) = &self.place {
            let name = file.rsplit('/').next().filter(|_| file.len() > 30).unwrap_or(file);
            Style::new(Rgb::WHITE).aligned(Align::Right).draw(painter, &format!("{name}, line {line}"), RIGHT, 11);
        }
        painter.rect(Rect::new(LEFT, FOOT, RIGHT - LEFT, 1), GREY, None);
        let advice = if is_author { "Save a fix to carry on      F5 restarts" } else { "Esc opens the menu" };
        Style::new(GREY).aligned(Align::Center).draw(painter, advice, WIDTH as i32 / 2, FOOT + 3);

        let wrapped = |color| Style { wrap: Some(RIGHT - LEFT), ..Style::new(color) };
        painter.set_clip(Rect::new(0, 0, WIDTH as i32, FOOT - 2));
        let mut y = wrapped(Rgb::WHITE).draw(painter, &self.message, LEFT, 34) + 5;
        if let Some(hint) = &self.hint {
            y = wrapped(YELLOW).draw(painter, hint, LEFT, y) + 5;
        }
        y = self.draw_excerpt(painter, y);
        for frame in self.trace.iter().take(((FOOT - 2 - y) / LINE).max(0) as usize) {
            y = Style::new(GREY).draw(painter, &frame.to_string(), LEFT, y);
        }
    }

    fn draw_excerpt(&self, painter: &mut Painter, mut y: i32) -> i32 {
        let indent = |text: &str| text.len() - text.trim_start_matches([' ', '\t']).len();
        let lines = self.excerpt.iter().filter(|(_, text)| !text.trim().is_empty());
        let shared_indent = lines.clone().map(|(_, text)| indent(text)).min().unwrap_or(0);
        for (number, text) in lines {
            let is_faulty = self.place.as_ref().is_some_and(|(_, line)| line == number);
            let style =
                Style { wrap: Some(RIGHT - LEFT - 34), ..Style::new(if is_faulty { Rgb::WHITE } else { GREY }) };
            let text = &text[shared_indent..];
            let text = if is_faulty { text } else { style.lines(text).next().map_or("", |(line, _)| line) };
            let height = style.measure(text).1 as i32 + 1;
            painter.rect(Rect::new(LEFT, y, RIGHT - LEFT, height), if is_faulty { DARK_RED } else { PANEL }, None);
            Style::new(GREY).aligned(Align::Right).draw(painter, &number.to_string(), LEFT + 26, y);
            style.draw(painter, text, LEFT + 32, y);
            y += height;
        }
        y + 5
    }
}
