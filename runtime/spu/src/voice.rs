//! Something that is playing: a source of samples under a volume, an envelope and a place.

use crate::{Controls, FIELD, Frame, Listener, RATE, VoiceId};

/// Gains are worked out this many samples apart, and joined by straight lines.
const CHUNK: usize = 49;
const CHUNK_SECONDS: f32 = CHUNK as f32 / RATE as f32;
const CHUNKS: usize = FIELD / CHUNK;

/// Where a voice's samples come from.
pub trait Source {
    /// Fills `out` at 44,100 Hz, obeying the pitch and loop in `controls`. A count short of `out.len()` ends the voice.
    fn read(&mut self, out: &mut [Frame], controls: &Controls) -> usize;
    /// How far into the recording it is, in seconds.
    fn time(&self) -> f64;
    /// What to call it in an error.
    fn name(&self) -> &str;
}

/// A value on its way to another in a straight line.
#[derive(Clone, Copy)]
struct Ramp {
    value: f32,
    chunks_left: u32,
}

impl Ramp {
    fn new(value: f32, seconds: f32) -> Self {
        Self { value, chunks_left: (seconds / CHUNK_SECONDS).ceil() as u32 }
    }

    fn advance(&mut self, target: f32) -> f32 {
        self.value = match self.chunks_left {
            0 | 1 => target,
            left => self.value + (target - self.value) / left as f32,
        };
        self.chunks_left = self.chunks_left.saturating_sub(1);
        self.value
    }
}

pub struct Voice {
    pub id: VoiceId,
    pub source: Box<dyn Source>,
    pub controls: Controls,
    volume: Ramp,
    /// The fall to silence, once stopped.
    release: Option<Ramp>,
    chunks_played: u32,
    /// The placement and the whole gain at the end of the last field.
    last: Option<(Frame, Frame)>,
}

impl Voice {
    /// A voice that reaches its volume after `fade` seconds.
    pub fn new(id: VoiceId, source: Box<dyn Source>, controls: Controls, fade: f32) -> Self {
        let volume = Ramp::new(if fade > 0.0 { 0.0 } else { controls.volume }, fade);
        Self { id, source, controls, volume, release: None, chunks_played: 0, last: None }
    }

    /// Takes new controls. A new volume is reached after `fade` seconds, or a field if that is longer.
    pub fn set(&mut self, controls: Controls, fade: f32) {
        if controls.volume != self.controls.volume {
            if self.has_sounded() || fade > 0.0 {
                self.volume = Ramp::new(self.volume.value, fade.max(1.0 / 60.0));
            } else if self.volume.chunks_left == 0 {
                self.volume.value = controls.volume;
            }
        }
        self.controls = controls;
    }

    /// Falls silent over `fade` seconds, unless it is already due to sooner.
    pub fn stop(&mut self, fade: f32) {
        let ramp = Ramp::new(self.release.map_or(1.0, |release| release.value), fade.max(2.0 * CHUNK_SECONDS));
        if self.release.is_none_or(|release| ramp.chunks_left < release.chunks_left) {
            self.release = Some(ramp);
        }
    }

    pub fn is_stopping(&self) -> bool {
        self.release.is_some()
    }

    pub fn has_sounded(&self) -> bool {
        self.last.is_some()
    }

    /// Orders voices from the one that would be missed least.
    pub fn importance(&self, listener: Listener) -> impl Ord + use<> {
        let [left, right] = self.controls.placement(listener);
        let loudness = (left.max(right) * self.controls.volume * 32.0).ceil() as u32;
        (!self.is_stopping(), self.controls.priority, loudness > 0, self.controls.looping, loudness, self.id)
    }

    /// Adds one field to the mix and to the reverb's input. Returns whether the voice goes on.
    pub fn mix(&mut self, listener: Listener, dry: &mut [Frame; FIELD], wet: &mut [Frame; FIELD]) -> bool {
        let mut frames = [[0.0; 2]; FIELD];
        let count = self.source.read(&mut frames, &self.controls);
        let Controls { envelope, reverb, volume, .. } = self.controls;
        let placed = self.controls.placement(listener);
        let first = || (placed, placed.map(|side| side * self.volume.value * envelope.level(0.0)));
        let (was_placed, mut gain) = self.last.unwrap_or_else(first);
        let mut age = 0.0;
        for (index, chunk) in frames.as_chunks_mut::<CHUNK>().0.iter_mut().enumerate() {
            self.chunks_played = self.chunks_played.saturating_add(1);
            age = self.chunks_played as f32 * CHUNK_SECONDS;
            let released = self.release.as_mut().map_or(1.0, |release| release.advance(0.0));
            let level = self.volume.advance(volume) * envelope.level(age) * released;
            let along = (index + 1) as f32 / CHUNKS as f32;
            let next = [0, 1].map(|side| (was_placed[side] + (placed[side] - was_placed[side]) * along) * level);
            let slope = [0, 1].map(|side| (next[side] - gain[side]) / CHUNK as f32);
            for (i, frame) in (0u8..).zip(chunk) {
                frame[0] *= gain[0] + slope[0] * f32::from(i);
                frame[1] *= gain[1] + slope[1] * f32::from(i);
            }
            gain = next;
        }
        self.last = Some((placed, gain));
        for ((sample, dry), wet) in frames.as_flattened().iter().zip(dry.as_flattened_mut()).zip(wet.as_flattened_mut())
        {
            *dry += sample;
            *wet += sample * reverb;
        }
        count == FIELD && !envelope.is_spent(age) && self.release.is_none_or(|release| release.value > 0.0)
    }
}
