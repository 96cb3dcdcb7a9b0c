//! A windowed-sinc resampler that is fed as it goes. The libraries that do this choose their arithmetic by
//! processor, so their results differ between computers.

use std::f32::consts::PI;

use polywob_spu::Frame;

/// Positions have 32 fraction bits.
const ONE: u64 = 1 << 32;
/// The kernel's reach on each side, in samples of the lower rate.
const REACH: f64 = 12.0;
/// The kernel is tabled at this many places between two samples of the lower rate.
const PHASES: f64 = 512.0;
/// Where the filter is half closed, as a share of the lower rate's limit.
const CUTOFF: f32 = 0.9;

pub struct Resampler {
    /// Input frames for each output frame, at pitch 1.
    ratio: f64,
    step: u64,
    /// Half the number of taps, always even.
    reach: usize,
    phases: usize,
    /// A row of taps for each phase, each weight twice over to lie beside stereo input. Made when first needed.
    kernel: Vec<f32>,
    input: Vec<Frame>,
    /// Where in `input` the first tap of the next frame lies.
    position: u64,
}

impl Resampler {
    pub fn new(from: u32, to: u32) -> Self {
        let ratio = f64::from(from) / f64::from(to);
        let (reach, phases) = ((REACH * ratio.max(1.0) / 2.0).ceil() * 2.0, (PHASES / ratio.max(1.0)).ceil());
        let (reach, phases, kernel, input) = (reach as usize, phases as usize, Vec::new(), Vec::new());
        let mut resampler = Self { ratio, step: 0, reach, phases, kernel, input, position: 0 };
        resampler.set_pitch(1.0);
        resampler
    }

    pub fn set_pitch(&mut self, pitch: f64) {
        self.step = (self.ratio * pitch * ONE as f64).ceil() as u64;
    }

    /// Adds input. The signal is taken to have stood at its first value for ever, so its start does not ring.
    pub fn push(&mut self, frames: &[Frame]) {
        if let (true, Some(&first)) = (self.input.is_empty(), frames.first()) {
            self.input.resize(self.reach - 1, first);
        }
        let spent = ((self.position / ONE) as usize).min(self.input.len().saturating_sub(1));
        self.input.drain(..spent);
        self.position -= spent as u64 * ONE;
        self.input.extend_from_slice(frames);
    }

    /// Holds the last value for long enough that all the input can come out.
    pub fn finish(&mut self) {
        if let Some(&last) = self.input.last() {
            self.input.resize(self.input.len() + self.reach, last);
        }
    }

    /// How many input frames can be passed before more are needed.
    pub fn waiting(&self) -> usize {
        (self.input.len() + 1).saturating_sub((self.position / ONE) as usize + 2 * self.reach)
    }

    /// How many frames have been pushed but not yet reached.
    pub fn lag(&self) -> usize {
        self.waiting() + self.reach
    }

    /// Passes over input frames, at most [`Self::waiting`].
    pub fn skip(&mut self, frames: usize) {
        self.position += frames as u64 * ONE;
    }

    /// The next frame, if there is input enough.
    pub fn pull(&mut self) -> Option<Frame> {
        let (first, fraction, taps) = ((self.position / ONE) as usize, self.position % ONE, 2 * self.reach);
        let window = self.input.get(first..first + taps)?;
        self.position += self.step;
        if self.step == ONE && fraction == 0 {
            return Some(window[self.reach - 1]);
        }
        if self.kernel.is_empty() {
            self.kernel = kernel(self.reach, self.phases, CUTOFF / self.ratio.max(1.0) as f32);
        }
        let phase = ((fraction * self.phases as u64 + ONE / 2) / ONE) as usize;
        let weights = &self.kernel[phase * 2 * taps..][..2 * taps];
        let mut sums = [0.0; 8];
        for (samples, weights) in window.as_flattened().as_chunks::<8>().0.iter().zip(weights.as_chunks::<8>().0) {
            for lane in 0..8 {
                sums[lane] += samples[lane] * weights[lane];
            }
        }
        Some([0, 1].map(|side| (sums[side] + sums[side + 2]) + (sums[side + 4] + sums[side + 6])))
    }
}

fn kernel(reach: usize, phases: usize, cutoff: f32) -> Vec<f32> {
    let row = |phase: usize| {
        let weight = |tap: usize| {
            let x = tap as f32 - (reach - 1) as f32 - phase as f32 / phases as f32;
            let cosine = libm::cosf(PI * x / reach as f32);
            let blackman = 0.34 + 0.5 * cosine + 0.16 * cosine * cosine;
            blackman * if x == 0.0 { PI * cutoff } else { libm::sinf(PI * cutoff * x) / x }
        };
        let weights: Vec<f32> = (0..2 * reach).map(weight).collect();
        let sum: f32 = weights.iter().sum();
        weights.into_iter().flat_map(move |weight| [weight / sum; 2])
    };
    (0..=phases).flat_map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tone(hertz: f64, rate: u32) -> Vec<Frame> {
        let sample = |i| libm::sin(f64::from(i) * hertz * std::f64::consts::TAU / f64::from(rate)) as f32;
        (0..rate / 10).map(|i| [sample(i); 2]).collect()
    }

    fn convert(input: &[Frame], from: u32, to: u32) -> Vec<Frame> {
        let (mut resampler, mut out) = (Resampler::new(from, to), Vec::new());
        for chunk in input.chunks(100) {
            resampler.push(chunk);
            out.extend(std::iter::from_fn(|| resampler.pull()));
        }
        resampler.finish();
        out.extend(std::iter::from_fn(|| resampler.pull()));
        out
    }

    #[test]
    fn a_tone_keeps_its_length_pitch_and_phase() {
        for (from, to) in [(48_000, 44_100), (8000, 44_100), (192_000, 22_050), (44_100, 44_100)] {
            let (heard, wanted) = (convert(&tone(1000.0, from), from, to), tone(1000.0, to));
            assert_eq!(heard.len(), wanted.len());
            let errors = heard.iter().zip(&wanted).map(|(a, b)| (a[0] - b[0]).abs());
            assert!(errors.skip(100).take(heard.len() - 200).all(|error| error < 0.002), "{from} to {to}");
        }
    }

    #[test]
    fn a_tone_above_the_new_limit_is_removed() {
        let heard = convert(&tone(14_000.0, 44_100), 44_100, 22_050);
        assert!(heard[100..2000].iter().all(|frame| frame[0].abs() < 0.001));
    }
}
