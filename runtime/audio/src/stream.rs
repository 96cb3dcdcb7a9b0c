//! Plays a recording as it is decoded, with gapless loops.

use std::cell::RefCell;
use std::rc::Rc;

use polywob_spu::{Controls, Frame, RATE, Source};

use crate::decode::Reader;
use crate::resample::Resampler;
use crate::{Error, Recording};

/// The fastest that a stream is played, which bounds the decoding done in a field.
const MAX_PITCH: f32 = 4.0;
/// A loop up to this many frames long is kept decoded, because opening a file again costs more than playing that much.
const SHORT_LOOP: u64 = 1 << 16;

/// One playing of a recording.
pub struct Stream {
    recording: Recording,
    reader: Reader,
    /// A second reader, which makes its way to the start of the loop while the first plays.
    understudy: Option<Reader>,
    /// The whole of a short loop, once it has come round.
    short_loop: Option<Vec<Frame>>,
    resampler: Resampler,
    finished: bool,
    failure: Rc<RefCell<Option<Error>>>,
}

impl Stream {
    /// Starts at the beginning. If the file turns out to be damaged further on, the stream ends and says why in `failure`.
    pub fn new(recording: Recording, failure: Rc<RefCell<Option<Error>>>) -> Result<Self, Error> {
        let (reader, resampler) = (recording.reader()?, Resampler::new(recording.shape.rate, RATE));
        Ok(Self { recording, reader, understudy: None, short_loop: None, resampler, finished: false, failure })
    }

    /// Gives the resampler more input, or returns false at the end.
    fn feed(&mut self, controls: &Controls) -> Result<bool, Error> {
        let repeat = controls.looping.then_some(controls.loop_start);
        if self.short_loop.is_none() && self.reader.advance(repeat)? {
            self.resampler.push(&self.reader.frames);
            if controls.looping && controls.loop_start > 0.0 && self.reader.decoder.own_time().is_none() {
                self.understudy = Some(self.approach_loop(self.loop_start(controls).min(self.reader.end))?);
            }
            return Ok(true);
        }
        if !controls.looping {
            return Ok(false);
        }
        if self.short_loop.is_none() {
            // A module that comes to a full stop begins again from the top.
            let start = if self.reader.decoder.own_time().is_some() { 0 } else { self.loop_start(controls) };
            let short = self.reader.end.saturating_sub(start) <= SHORT_LOOP;
            self.reader = self.approach_loop(start)?;
            let wanted = (self.reader.end.saturating_sub(start) as usize).min(self.reader.frames.len());
            let mut frames = self.reader.frames[self.reader.frames.len() - wanted..].to_vec();
            if !short {
                self.resampler.push(&frames);
                return Ok(!frames.is_empty());
            }
            while self.reader.advance(None)? {
                frames.extend_from_slice(&self.reader.frames);
            }
            self.short_loop = Some(frames);
        }
        let frames = self.short_loop.as_deref().unwrap_or_default();
        self.resampler.push(frames);
        Ok(!frames.is_empty())
    }

    fn loop_start(&self, controls: &Controls) -> u64 {
        let frame = (f64::from(controls.loop_start) * f64::from(self.recording.shape.rate)).round() as u64;
        frame.min(self.recording.shape.frames.saturating_sub(1))
    }

    /// A reader whose last piece holds `frame`.
    fn approach_loop(&mut self, frame: u64) -> Result<Reader, Error> {
        let not_past = |reader: &Reader| reader.end - reader.frames.len() as u64 <= frame;
        let mut reader = self.understudy.take().filter(not_past).map_or_else(|| self.recording.reader(), Ok)?;
        while reader.end <= frame && reader.advance(None)? {}
        Ok(reader)
    }
}

impl Source for Stream {
    fn read(&mut self, out: &mut [Frame], controls: &Controls) -> usize {
        self.resampler.set_pitch(controls.pitch.min(MAX_PITCH).into());
        let mut count = 0;
        while count < out.len() {
            if let Some(frame) = self.resampler.pull() {
                out[count] = frame;
                count += 1;
            } else if self.finished {
                break;
            } else if !self.feed(controls).map_err(|error| self.failure.replace(Some(error))).unwrap_or(false) {
                self.resampler.finish();
                self.finished = true;
            }
        }
        count
    }

    fn time(&self) -> f64 {
        let rate = f64::from(self.recording.shape.rate);
        let decoded = self.reader.decoder.own_time().unwrap_or(self.reader.end as f64 / rate);
        (decoded - self.resampler.lag() as f64 / rate).max(0.0)
    }

    fn name(&self) -> &str {
        self.recording.name()
    }
}
