//! The synthesiser: one kind of [`Patch`] for sound effects and instruments, and songs that play them.

mod notation;
mod note;
mod patch;
mod presets;
mod sequencer;
mod song;

pub use notation::pitch_of;
pub use patch::{Dial, MAX_ARP, Patch, Wave};
pub use presets::PRESETS;
pub use song::{Instrument, Song, Track};
