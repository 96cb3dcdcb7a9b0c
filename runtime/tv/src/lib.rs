//! The CRT stage.
//!
//! The console feeds each field to a [`Signal`], which weaves it into the picture and knows the [`Settings`] in force.
//! A host draws the signal at its window's size, and maps the mouse back through the [`Glass`].

mod glass;
mod pattern;
mod preset;
mod settings;
mod signal;

pub use glass::Glass;
pub use pattern::Pattern;
pub use preset::Preset;
pub use settings::{Interlace, Mask, Scaling, Settings, Wear};
pub use signal::{Signal, Suggestion};

/// Pixels in a line of the picture.
pub const WIDTH: usize = 320;
/// Lines in the picture.
pub const HEIGHT: usize = 240;
