//! Sound files, decoded a piece at a time by libraries.

mod container;
mod module;
mod mp3;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::sync::Arc;

use polywob_spu::Frame;

use crate::Error;

const CUT_OFF: &str = "it is cut off or damaged";

/// One pass through a recording. Errors are causes, to be put after the file's name.
pub(crate) trait Decoder {
    /// Adds the next piece to `out`, or returns false at the end.
    fn decode(&mut self, out: &mut Vec<Frame>, repeat: Option<f32>) -> Result<bool, String>;

    /// For a decoder that repeats by itself when `decode` is given a place to repeat from, and so never ends: the
    /// seconds from the start of the music to what it will decode next.
    fn own_time(&self) -> Option<f64> {
        None
    }
}

/// What is known of a recording before it is decoded.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub rate: u32,
    pub frames: u64,
    pub stereo: bool,
}

type Start = dyn Fn() -> Result<Box<dyn Decoder>, String>;

/// A file that has been found to hold sound, or a song. It is cheap to clone, and can be played many times at once.
#[derive(Clone)]
pub struct Recording {
    name: Rc<str>,
    pub(crate) shape: Shape,
    /// The memory that a song's score takes. It is 0 for anything else.
    pub score_bytes: usize,
    start: Rc<Start>,
}

impl Recording {
    /// Checks a file from end to end without decoding it. Its format is told from its content.
    pub fn open(name: &str, bytes: Arc<[u8]>) -> Result<Self, Error> {
        let recording = guarded(name, move || {
            // Taggers put ID3 in front of other formats than MP3.
            let body = bytes.get(nanomp3::id3v2_len(&bytes)..).unwrap_or_default();
            let is_module = std::path::Path::new(name).extension().is_some_and(|end| end.eq_ignore_ascii_case("mod"));
            match body {
                [] => Err("it is empty".into()),
                [b'R', b'I', b'F', b'F', ..] | [b'O', b'g', b'g', b'S', ..] | [b'f', b'L', b'a', b'C', ..] => {
                    container::open(name, bytes)
                }
                _ if body.starts_with(b"Extended Module:") => module::open(name, xmrs::prelude::Module::load_xm(body)),
                _ if body.get(1080..1084) != Some(b"M.K.") && nanomp3::detect(&bytes) => mp3::open(name, bytes),
                // The oldest modules have no mark of their own.
                _ if is_module || body.get(1080..1084) == Some(b"M.K.") => {
                    module::open(name, xmrs::prelude::Module::load_mod(body))
                }
                _ => Err("it is not in a sound format that Polywob reads".into()),
            }
        })?;
        guarded(name, || match recording.shape {
            Shape { frames: 0, .. } => Err("it holds no samples".into()),
            Shape { rate: 1000..=384_000, .. } => Ok(recording),
            Shape { rate, .. } => Err(format!("its rate of {rate} Hz is outside 1,000 to 384,000")),
        })
    }

    pub(crate) fn new(name: &str, shape: Shape, start: Rc<Start>) -> Self {
        Self { name: name.into(), shape, score_bytes: 0, start }
    }

    /// The file's path, or a song's title.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its length in seconds, played once.
    pub fn duration(&self) -> f64 {
        self.shape.frames as f64 / f64::from(self.shape.rate)
    }

    pub(crate) fn reader(&self) -> Result<Reader, Error> {
        Ok(Reader { name: self.name.clone(), decoder: guarded(&self.name, &*self.start)?, frames: Vec::new(), end: 0 })
    }
}

/// A [`Decoder`] whose output is safe to play, and whose failures name the file.
pub(crate) struct Reader {
    name: Rc<str>,
    pub decoder: Box<dyn Decoder>,
    /// The piece last decoded.
    pub frames: Vec<Frame>,
    /// How many frames have been decoded, with those.
    pub end: u64,
}

impl Reader {
    /// Decodes the next piece into `frames`, or returns false at the end.
    pub fn advance(&mut self, repeat: Option<f32>) -> Result<bool, Error> {
        self.frames.clear();
        let more = guarded(&self.name, || self.decoder.decode(&mut self.frames, repeat))?;
        for sample in self.frames.as_flattened_mut() {
            // Lossy formats overshoot a little; a file of floats can hold anything.
            *sample = if sample.is_nan() { 0.0 } else { sample.clamp(-2.0, 2.0) };
        }
        self.end += self.frames.len() as u64;
        Ok(more)
    }
}

/// Runs a library on a stranger's file. If the library panics, that is the file's error and not the console's end.
fn guarded<T>(name: &str, work: impl FnOnce() -> Result<T, String>) -> Result<T, Error> {
    let result = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(CUT_OFF.into()));
    result.map_err(|cause| Error::File { name: name.into(), cause })
}
