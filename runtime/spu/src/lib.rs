//! The sound chip: sample memory, 24 voices, four streams, reverb and the mixer.
//!
//! Only IEEE arithmetic and `libm` are used, in a fixed order, so every processor gives the same samples.

mod adpcm;
mod controls;
mod envelope;
mod memory;
mod mixer;
mod reverb;
mod sampler;
mod voice;

pub use controls::{Controls, Listener};
pub use envelope::Envelope;
pub use memory::{Pcm, Sound, SoundRam, WeakSound};
pub use mixer::{Mixer, Progress, VoiceId};
pub use reverb::{Reverb, Room};
pub use voice::Source;

/// Samples a second.
pub const RATE: u32 = 44_100;
/// Samples in one field of 1/60 s.
pub const FIELD: usize = 735;
/// Bytes of sample memory.
pub const RAM_BYTES: usize = 512 * 1024;
/// Sounds that can play at once.
pub const VOICES: usize = 24;
/// Streams that can play at once.
pub const STREAMS: usize = 4;

/// A left and a right sample, with full scale at 1.
pub type Frame = [f32; 2];

/// What the chip refuses.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A sound does not fit in sample memory. Nothing has changed.
    #[error(
        "{name} needs {needed} bytes of sound RAM, but only {free} of {RAM_BYTES} are free{residents}; play long \
         sounds with audio.stream, lower its rate, or :free() a sound"
    )]
    NoRoom { name: String, needed: u64, free: usize, residents: String },
    /// A sound was used after it was freed.
    #[error("the sound {0} has been freed; load it again to use it")]
    Freed(String),
    /// Every stream is in use.
    #[error("cannot stream {name}: all {STREAMS} streams are playing ({playing}); :stop() one first")]
    NoStream { name: String, playing: String },
}
