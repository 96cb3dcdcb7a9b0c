//! What the console asks of its host.

use crate::Settings;
use crate::event::Player;

/// Something that only the host can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Write these lines, each with its line break, to standard output.
    Print(String),
    /// Replace the cart's save with these bytes.
    Save(Vec<u8>),
    /// The save that the console was given cannot be read. Keep it under another name, so that no new one replaces it.
    SetSaveAside,
    /// Keep the player's settings.
    Settings(Settings),
    /// Hide the pointer and hold it in the window, or let it go.
    CaptureMouse(bool),
    /// Run a pad's heavy and light motors, each from 0 to 1.
    Rumble { player: Player, low: f32, high: f32, seconds: f32 },
    /// Fill the screen, or stop doing so.
    FullScreen(bool),
    /// Leave the cart.
    Quit,
}
