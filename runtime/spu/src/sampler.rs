//! Reads a sound from sample memory at any pitch, through the chip's soft 4-tap interpolator.

use std::sync::LazyLock;

use crate::{Controls, Frame, Pcm, RATE, Sound, Source};

/// The chip steps through at most four stored samples for each that it plays.
const MAX_STEP: f64 = 4.0;
/// Positions have 32 fraction bits.
const ONE: u64 = 1 << 32;

/// The weights of four neighbouring samples at each of 256 places between the middle two, scaled so that 16-bit
/// samples come out with full scale at 1.
static GAUSSIAN: LazyLock<[[f32; 4]; 256]> = LazyLock::new(|| {
    std::array::from_fn(|phase| {
        let distances = [1.0, 0.0, -1.0, -2.0].map(|tap: f32| tap + phase as f32 / 256.0);
        let bell = distances.map(|distance| libm::expf(-1.7 * distance * distance));
        let sum: f32 = bell.iter().sum();
        bell.map(|weight| weight / sum / 32768.0)
    })
});

/// One voice's place in a sound.
pub struct Sampler {
    sound: Sound,
    position: u64,
    has_looped: bool,
}

impl Sampler {
    pub fn new(sound: Sound) -> Self {
        Self { sound, position: 0, has_looped: false }
    }
}

impl Source for Sampler {
    fn read(&mut self, out: &mut [Frame], controls: &Controls) -> usize {
        let Self { sound, position, has_looped } = self;
        sound.with(|pcm| read(pcm, position, has_looped, out, controls)).unwrap_or(0)
    }

    fn time(&self) -> f64 {
        self.sound.with(|pcm| self.position as f64 / ONE as f64 / f64::from(pcm.rate)).unwrap_or(0.0)
    }

    fn name(&self) -> &str {
        self.sound.name()
    }
}

fn read(pcm: &Pcm, position: &mut u64, has_looped: &mut bool, out: &mut [Frame], controls: &Controls) -> usize {
    let length = pcm.left.len();
    let Some(last) = length.checked_sub(1) else { return 0 };
    let loop_start = ((controls.loop_start * pcm.rate as f32).round() as usize).min(last);
    let step = ((f64::from(controls.pitch) * f64::from(pcm.rate) / f64::from(RATE)).min(MAX_STEP) * ONE as f64) as u64;
    let table = &*GAUSSIAN;
    for (count, frame) in out.iter_mut().enumerate() {
        if *position >= length as u64 * ONE {
            if !controls.looping {
                return count;
            }
            let start = loop_start as u64 * ONE;
            *position = start + (*position - start) % (length as u64 * ONE - start);
            *has_looped = true;
        }
        let (index, weights) = ((*position / ONE) as usize, &table[(*position >> 24) as usize & 255]);
        let interpolate = |samples: &[i16]| {
            let taps = if index > loop_start && index + 2 < length {
                [samples[index - 1], samples[index], samples[index + 1], samples[index + 2]]
            } else {
                // Near the seam of a loop the neighbours lie at its other end.
                let before = if *has_looped && index == loop_start { last } else { index.saturating_sub(1) };
                let after = |at: usize| match at.checked_sub(length) {
                    None => samples[at],
                    Some(past) if controls.looping => samples[loop_start + past % (length - loop_start)],
                    Some(_) => 0,
                };
                [samples[before], samples[index], after(index + 1), after(index + 2)]
            };
            let [a, b, c, d] = taps.map(f32::from);
            (a * weights[0] + b * weights[1]) + (c * weights[2] + d * weights[3])
        };
        let left = interpolate(&pcm.left);
        *frame = [left, pcm.right.as_deref().map_or(left, interpolate)];
        *position += step;
    }
    out.len()
}
