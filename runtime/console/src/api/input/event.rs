//! One change of input, and the line of text that stands for it in a replay.
//!
//! Events come in two layers. A host sends raw ones: whatever its devices did. The console's mapper applies the
//! player's settings and the pause menu to those, and gives out the events that the cart sees. Only the second layer
//! is recorded, so a replay plays the same whatever the settings are.

mod names;

use std::fmt;
use std::str::FromStr;

use names::unknown;
pub use names::{Axis, Button, Control, Device, Key, MouseButton, Player};

/// One change of input. Each variant shows its text form; `p2`, `p3` or `p4` in front names another player.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// `south 1`. Hosts send an analogue trigger as an [`Event::Axis`] only.
    Button { player: Player, button: Button, down: bool },
    /// `left_y -0.5`. Hosts apply no dead zone.
    Axis { player: Player, axis: Axis, value: f32 },
    /// `connect xbox`: a pad was plugged in, or touch controls appeared.
    Connect { player: Player, device: Device },
    /// `disconnect`: the pad was unplugged.
    Disconnect { player: Player },
    /// `key w 1`. Hosts send a key's auto-repeat as further presses.
    Key { key: Key, down: bool },
    /// `text "é"`: what was typed, in the player's own layout, quoted as in JSON.
    Text(String),
    /// `mouse 160 120`: where the pointer is, in console pixels. It may be off the screen.
    Mouse { x: f32, y: f32 },
    /// `motion 4 -2`: the mouse's raw motion in its own counts, with y down.
    Motion { x: f32, y: f32 },
    /// `click left 1`
    Click { button: MouseButton, down: bool },
    /// `wheel 1`: notches, positive away from the player.
    Wheel(f32),
    /// `focus_lost`: releases every key and mouse button.
    FocusLost,
    /// `menu`: opens or closes the pause menu, as a pad's home button does. Raw layer only.
    Menu,
    /// `item 1`: the cart's own menu item with this number, from 1, was chosen. Cart layer only.
    Item(u8),
    /// `device keyboard`: what the player used last. Cart layer only.
    Using { player: Player, device: Device },
    /// `keycap south space`: the key to show in this control's prompt. Cart layer only.
    Keycap { player: Player, control: Control, key: Option<Key> },
    /// `padcap south east`: the physical button to show in this button's prompt. Cart layer only.
    Padcap { button: Button, physical: Button },
}

/// Why a line is not an event.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct EventError(String);

impl Event {
    /// The player whom the event is about, if it is about one.
    pub fn player(&self) -> Option<Player> {
        match *self {
            Self::Button { player, .. }
            | Self::Axis { player, .. }
            | Self::Connect { player, .. }
            | Self::Disconnect { player }
            | Self::Using { player, .. }
            | Self::Keycap { player, .. } => Some(player),
            _ => None,
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(player) = self.player().filter(|&player| player != Player::ONE) {
            write!(f, "p{} ", player.index() + 1)?;
        }
        match self {
            Self::Button { button, down, .. } => write!(f, "{button} {}", u8::from(*down)),
            Self::Axis { axis, value, .. } => write!(f, "{axis} {value}"),
            Self::Connect { device, .. } => write!(f, "connect {device}"),
            Self::Disconnect { .. } => write!(f, "disconnect"),
            Self::Key { key, down } => write!(f, "key {key} {}", u8::from(*down)),
            // A `#` is escaped so that it cannot be taken for the start of a comment.
            Self::Text(text) => {
                write!(f, "text {}", serde_json::Value::from(text.as_str()).to_string().replace('#', "\\u0023"))
            }
            Self::Mouse { x, y } => write!(f, "mouse {x} {y}"),
            Self::Motion { x, y } => write!(f, "motion {x} {y}"),
            Self::Click { button, down } => write!(f, "click {button} {}", u8::from(*down)),
            Self::Wheel(notches) => write!(f, "wheel {notches}"),
            Self::FocusLost => write!(f, "focus_lost"),
            Self::Menu => write!(f, "menu"),
            Self::Item(number) => write!(f, "item {number}"),
            Self::Using { device, .. } => write!(f, "device {device}"),
            Self::Keycap { control, key, .. } => write!(f, "keycap {control} {}", key.map_or("none", Key::name)),
            Self::Padcap { button, physical } => write!(f, "padcap {button} {physical}"),
        }
    }
}

impl FromStr for Event {
    type Err = EventError;

    fn from_str(line: &str) -> Result<Self, EventError> {
        parse(line).map_err(EventError)
    }
}

/// An example of every form that is not a button or an axis.
const FORMS: [&str; 14] = [
    "connect xbox",
    "disconnect",
    "key w 1",
    "text \"hello\"",
    "mouse 160 120",
    "motion 4 -2",
    "click left 1",
    "wheel 1",
    "focus_lost",
    "menu",
    "item 1",
    "device keyboard",
    "keycap south space",
    "padcap south east",
];

fn parse(line: &str) -> Result<Event, String> {
    let (first, rest) = split_word(line);
    let Some(number) = first.strip_prefix('p').and_then(|digits| digits.parse::<usize>().ok()) else {
        return parse_for(Player::ONE, first, rest);
    };
    let player = Player::from_index(number.wrapping_sub(1)).ok_or(format!("there is no {first}; use p1 to p4"))?;
    let (name, rest) = split_word(rest);
    let event = parse_for(player, name, rest)?;
    match event.player() {
        Some(_) => Ok(event),
        None => Err(format!("\"{name}\" belongs to no player; remove \"{first}\"")),
    }
}

fn parse_for(player: Player, name: &str, rest: &str) -> Result<Event, String> {
    let words: Vec<&str> = rest.split_whitespace().take(3).collect();
    if let ([value], Some(button)) = (&words[..], Button::from_name(name)) {
        return Ok(Event::Button { player, button, down: switch(value)? });
    }
    if let ([word], Some(axis)) = (&words[..], Axis::from_name(name)) {
        let (value, least) = (number(word)?, if axis >= Axis::LeftTrigger { 0.0 } else { -1.0 });
        if !(least..=1.0).contains(&value) {
            return Err(format!("{axis} runs from {least} to 1, so it cannot be {word}"));
        }
        return Ok(Event::Axis { player, axis, value });
    }
    Ok(match (name, &words[..]) {
        ("connect", [device]) => Event::Connect { player, device: device.parse()? },
        ("disconnect", []) => Event::Disconnect { player },
        ("key", [key, down]) => Event::Key { key: key.parse()?, down: switch(down)? },
        ("text", _) => Event::Text(serde_json::from_str(rest).map_err(|_| misused(name))?),
        ("mouse", [x, y]) => Event::Mouse { x: number(x)?, y: number(y)? },
        ("motion", [x, y]) => Event::Motion { x: number(x)?, y: number(y)? },
        ("click", [button, down]) => Event::Click { button: button.parse()?, down: switch(down)? },
        ("wheel", [notches]) => Event::Wheel(number(notches)?),
        ("focus_lost", []) => Event::FocusLost,
        ("menu", []) => Event::Menu,
        ("item", [item]) => Event::Item(item.parse().ok().filter(|&item| item > 0).ok_or_else(|| misused(name))?),
        ("device", [device]) => Event::Using { player, device: device.parse()? },
        ("keycap", [control, "none"]) => Event::Keycap { player, control: control.parse()?, key: None },
        ("keycap", [control, key]) => Event::Keycap { player, control: control.parse()?, key: Some(key.parse()?) },
        ("padcap", [button, physical]) => Event::Padcap { button: button.parse()?, physical: physical.parse()? },
        _ => return Err(misused(name)),
    })
}

/// The message for a line that starts with `name` and fits no form.
fn misused(name: &str) -> String {
    if name.is_empty() {
        return "expected a change of input, such as `south 1`".into();
    }
    if Button::NAMES.contains(&name) || Axis::NAMES.contains(&name) {
        return format!("\"{name}\" takes one value, as in `{name} 1`");
    }
    let names = FORMS.map(|form| split_word(form).0);
    match names.iter().position(|&known| known == name) {
        Some(index) => format!("\"{name}\" is written as in `{}`", FORMS[index]),
        None => unknown("input", name, &[Button::NAMES, Axis::NAMES, &names].concat()),
    }
}

fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

fn number(word: &str) -> Result<f32, String> {
    word.parse().ok().filter(|value: &f32| value.is_finite()).ok_or(format!("expected a number, not \"{word}\""))
}

fn switch(word: &str) -> Result<bool, String> {
    match number(word) {
        Ok(1.0) => Ok(true),
        Ok(0.0) => Ok(false),
        _ => Err(format!("expected 1 for pressed or 0 for released, not \"{word}\"")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_survives_a_round_trip() {
        let more = ["south 1", "p2 l2 0", "p4 left_y -0.33333334", "p3 keycap up none", r#"text " é\"\u0023\n""#];
        for line in FORMS.iter().chain(&more) {
            assert_eq!(line.parse::<Event>().unwrap().to_string(), *line);
        }
        assert_eq!(" p1\tsouth   1.0 ".parse::<Event>().unwrap().to_string(), "south 1");
    }

    #[test]
    fn a_bad_line_says_what_to_write() {
        for (line, message) in [
            ("suoth 1", "unknown input \"suoth\"; did you mean \"south\"?"),
            ("south", "\"south\" takes one value, as in `south 1`"),
            ("south 2", "expected 1 for pressed or 0 for released, not \"2\""),
            ("left_x 1.5", "left_x runs from -1 to 1, so it cannot be 1.5"),
            ("mouse 1 NaN", "expected a number, not \"NaN\""),
            ("p5 south 1", "there is no p5; use p1 to p4"),
            ("p2 key w 1", "\"key\" belongs to no player; remove \"p2\""),
            ("key W 1", "unknown key \"W\"; did you mean \"w\"?"),
            ("text hello", "\"text\" is written as in `text \"hello\"`"),
        ] {
            assert_eq!(line.parse::<Event>().unwrap_err().to_string(), message);
        }
    }

    #[test]
    fn keys_are_found_by_their_web_code() {
        assert_eq!(Key::from_code("KeyW").map(Key::name), Some("w"));
        assert_eq!(Key::from_code("ShiftLeft").map(Key::name), Some("left_shift"));
        assert_eq!(Key::from_code("MediaPlayPause"), None);
    }
}
