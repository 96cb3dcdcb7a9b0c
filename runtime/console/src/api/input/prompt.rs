//! Button prompts: the name and the picture of whatever works a control on a player's device.

use polywob_gpu::{Painter, Rect, Rgb};

use super::event::{Button, Control, Device, Key, Player};
use super::state::State;
use crate::text::{Align, Style};

/// The height of every prompt, which is a line of the system font.
const HEIGHT: i32 = 11;
const DARK: Rgb = Rgb::hex(0x202028);
const RIM: Rgb = Rgb::hex(0x888898);
const LIGHT: Rgb = Rgb::hex(0xe0e0e8);

const DISC: [u16; 11] = [0x0f8, 0x1fc, 0x3fe, 0x7ff, 0x7ff, 0x7ff, 0x7ff, 0x7ff, 0x3fe, 0x1fc, 0x0f8];
const DISC_FACE: [u16; 11] = [0, 0x0f8, 0x1fc, 0x3fe, 0x3fe, 0x3fe, 0x3fe, 0x3fe, 0x1fc, 0x0f8, 0];
const D_PAD: [u16; 11] = [0x070, 0x070, 0x070, 0x070, 0x7ff, 0x7df, 0x7ff, 0x070, 0x070, 0x070, 0x070];
/// The arms of the d-pad, in the order of its buttons.
const ARMS: [[i32; 4]; 4] = [[4, 0, 3, 4], [4, 7, 3, 4], [0, 4, 4, 3], [7, 4, 4, 3]];
/// The cross, circle, square and triangle.
const SHAPES: [[u16; 5]; 4] = [[17, 10, 4, 10, 17], [14, 17, 17, 17, 14], [31, 17, 17, 17, 31], [4, 10, 10, 17, 31]];

/// What a prompt can be for.
#[derive(Clone, Copy)]
pub enum Subject {
    Button(Button),
    DPad,
    LeftStick,
    RightStick,
}

/// One thing to press or tilt.
pub enum Prompt {
    /// A row of keys.
    Keys(Vec<Key>),
    /// A physical button on a pad of some family.
    Button(Device, Button),
    DPad,
    Stick(&'static str),
}

impl Prompt {
    /// What works `subject` on the device that the player used last.
    pub fn of(state: &State, player: Player, subject: Subject) -> Self {
        let pad = &state.pads[player.index()];
        // Up, left, down, right: the order in which WASD is spoken.
        let four = |up: Control| Self::Keys([0, 2, 1, 3].iter().filter_map(|i| pad.keycaps[up as usize + i]).collect());
        match (pad.using, subject) {
            (Device::Keyboard, Subject::Button(button)) => {
                Self::Keys(pad.keycaps[button as usize].into_iter().collect())
            }
            (Device::Keyboard, Subject::DPad) => four(Control::Up),
            (Device::Keyboard, Subject::LeftStick) => four(Control::LeftStickUp),
            (Device::Keyboard, Subject::RightStick) => four(Control::RightStickUp),
            (device, Subject::Button(button)) => Self::Button(device, state.padcaps[button as usize]),
            (_, Subject::DPad) => Self::DPad,
            (_, Subject::LeftStick) => Self::Stick("Left stick"),
            (_, Subject::RightStick) => Self::Stick("Right stick"),
        }
    }

    /// Its name, to go in a sentence.
    pub fn label(&self) -> String {
        match self {
            Self::Keys(keys) if keys[..] == [Key::ArrowUp, Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight] => {
                "Arrows".into()
            }
            Self::Keys(keys) => {
                let labels: Vec<_> = keys.iter().map(|&key| key_label(key)).collect();
                labels.join(if labels.iter().all(|label| label.chars().count() == 1) { "" } else { ", " })
            }
            &Self::Button(device, button) => button_label(device, button).into(),
            Self::DPad => "D-pad".into(),
            Self::Stick(name) => (*name).into(),
        }
    }

    /// The width of its picture.
    pub fn width(&self) -> i32 {
        match *self {
            Self::Keys(ref keys) => (keys.iter().map(|&key| cap_width(&key_label(key)) + 1).sum::<i32>() - 1).max(0),
            Self::Button(device, button) if button >= Button::L1 => cap_width(button_label(device, button)),
            _ => HEIGHT,
        }
    }

    /// Draws it with its top left at `x`, `y`.
    pub fn draw(&self, painter: &mut Painter, mut x: i32, y: i32) {
        match *self {
            Self::Keys(ref keys) => {
                for &key in keys {
                    x += cap(painter, &key_label(key), x, y, LIGHT, DARK) + 1;
                }
            }
            Self::DPad => painter.glyph(x, y, &D_PAD, 1, LIGHT),
            Self::Stick(name) => disc(painter, &name[..1], x, y, LIGHT),
            Self::Button(device, button) if button >= Button::L1 => {
                cap(painter, button_label(device, button), x, y, DARK, LIGHT);
            }
            Self::Button(device, button) if button >= Button::South => {
                let face = button as usize - Button::South as usize;
                if matches!(device, Device::PlayStation | Device::Touch) {
                    disc(painter, "", x, y, LIGHT);
                    painter.glyph(
                        x + 3,
                        y + 3,
                        &SHAPES[face],
                        1,
                        Rgb::hex([0x88b0ff, 0xff7070, 0xf898d8, 0x50e0b0][face]),
                    );
                } else {
                    let color = Rgb::hex([0x70e060, 0xff7070, 0x70b0ff, 0xf8d840][face]);
                    disc(
                        painter,
                        button_label(device, button),
                        x,
                        y,
                        if device == Device::Xbox { color } else { LIGHT },
                    );
                }
            }
            Self::Button(_, button) => {
                let [left, top, width, height] = ARMS[button as usize];
                painter.glyph(x, y, &D_PAD, 1, RIM);
                painter.rect(Rect::new(x + left, y + top, width, height), Rgb::WHITE, None);
            }
        }
    }
}

fn disc(painter: &mut Painter, letter: &str, x: i32, y: i32, color: Rgb) {
    painter.glyph(x, y, &DISC, 1, RIM);
    painter.glyph(x, y, &DISC_FACE, 1, DARK);
    Style::new(color).draw(painter, letter, x + 3, y);
}

fn cap_width(label: &str) -> i32 {
    (Style::new(DARK).measure(&label.to_uppercase()).0 as i32 + 5).max(HEIGHT)
}

/// Draws a key or a shoulder button, and gives its width.
fn cap(painter: &mut Painter, label: &str, x: i32, y: i32, face: Rgb, ink: Rgb) -> i32 {
    let width = cap_width(label);
    painter.rect(Rect::new(x, y + 1, width, HEIGHT - 2), RIM, None);
    painter.rect(Rect::new(x + 1, y, width - 2, HEIGHT), RIM, None);
    painter.rect(Rect::new(x + 1, y + 1, width - 2, HEIGHT - 2), face, None);
    Style::new(ink).aligned(Align::Center).draw(painter, &label.to_uppercase(), x + (width + 1) / 2, y);
    width
}

fn button_label(device: Device, button: Button) -> &'static str {
    let others = match device {
        Device::Nintendo => ["B", "A", "Y", "X", "L", "R", "ZL", "ZR", "+", "-"],
        Device::PlayStation | Device::Touch => {
            ["Cross", "Circle", "Square", "Triangle", "L1", "R1", "L2", "R2", "Start", "Select"]
        }
        Device::Xbox | Device::Keyboard => ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Start", "Back"],
    };
    let arms = ["Up", "Down", "Left", "Right"];
    arms.iter().chain(&others).nth(button as usize).expect("there is a label for each button")
}

/// What a US keyboard has on the key.
fn key_label(key: Key) -> String {
    let sign = match key {
        Key::ArrowUp => "↑",
        Key::ArrowDown => "↓",
        Key::ArrowLeft => "←",
        Key::ArrowRight => "→",
        Key::Minus => "-",
        Key::Equal => "=",
        Key::BracketLeft => "[",
        Key::BracketRight => "]",
        Key::Backslash => "\\",
        Key::Semicolon => ";",
        Key::Quote => "'",
        Key::Backquote => "`",
        Key::Comma => ",",
        Key::Period => ".",
        Key::Slash => "/",
        Key::Escape => "Esc",
        Key::NumpadDecimal => "Num .",
        _ => {
            let name = key.name().replace("numpad", "num").replace("left", "l").replace("right", "r").replace('_', " ");
            return name[..1].to_uppercase() + &name[1..];
        }
    };
    sign.into()
}
