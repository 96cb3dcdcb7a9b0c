//! Where sound comes from and goes to: files, the synthesiser, and the buffer in front of a loudspeaker.

mod decode;
mod playout;
mod resample;
mod sound;
mod stream;
pub mod synth;

pub use decode::Recording;
pub use playout::Playout;
pub use sound::SoundFormat;
pub use stream::Stream;

/// Why a sound cannot be made.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The file is not sound that can be played.
    #[error("{name} cannot be played: {cause}; export it again as WAV, Ogg Vorbis, MP3, FLAC, MOD or XM")]
    File { name: String, cause: String },
    /// A track's notes are miswritten.
    #[error("track {track} of the song, at \"{near}\": {cause}")]
    Notes { track: usize, near: String, cause: String },
    /// A song is empty or too large.
    #[error("{0}")]
    Song(String),
    /// The sound chip refused.
    #[error(transparent)]
    Chip(#[from] polywob_spu::Error),
}
