//! The page's input, as the console's events.

use polywob_console::event::{Device, Event, EventError, Key, Player};
use polywob_tv::Glass;
use serde::Deserialize;

/// One thing that the player did.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Input {
    /// A key by its `KeyboardEvent.code`, and whether it is down.
    Key(String, bool),
    /// What was typed.
    Text(String),
    /// The pointer's place, in pixels of the canvas.
    Pointer([f32; 2]),
    /// A pad took a seat, counted from 0. The number is its maker's USB id.
    Pad(usize, u16),
    /// The browser took the mouse back, as it does for the Escape key, which it may keep to itself.
    Escaped,
    /// Any other event, written as in a replay.
    #[serde(untagged)]
    Line(String),
}

/// Adds the events for `input` to `events`.
pub fn translate(input: Vec<Input>, glass: &Glass, is_paused: bool, events: &mut Vec<Event>) -> Result<(), EventError> {
    for input in input {
        let event = match input {
            Input::Key(code, down) => Key::from_code(&code).map(|key| Event::Key { key, down }),
            Input::Text(text) => Some(Event::Text(text)),
            Input::Pointer(place) => {
                let [x, y] = glass.to_picture(place);
                Some(Event::Mouse { x, y })
            }
            Input::Pad(seat, vendor) => {
                Player::from_index(seat).map(|player| Event::Connect { player, device: Device::from_vendor(vendor) })
            }
            Input::Escaped => {
                let is_seen = is_paused || events.contains(&Event::Key { key: Key::Escape, down: true });
                (!is_seen).then_some(Event::Menu)
            }
            Input::Line(line) => Some(line.parse()?),
        };
        events.extend(event);
    }
    Ok(())
}
