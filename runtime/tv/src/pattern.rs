//! Small pictures that shape the scanlines or the phosphors.

use std::f32::consts::TAU;
use std::sync::Arc;

use crate::Mask;

/// A small picture whose texels say how much red, green and blue they let through, from 0 to 255.
///
/// Only its contrast counts: the TV scales each channel so that the picture keeps its brightness.
#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    width: usize,
    texels: Arc<[[u8; 4]]>,
    /// For each channel, what turns a texel from 0 to 1 into a multiple of the mean; 0 if the channel is empty.
    pub(crate) gain: [f32; 3],
    /// How far the brightest texel rises above the mean, as a multiple of the mean.
    pub(crate) peak: f32,
    /// The mean of each row as waves of 1 to 4 cycles a pattern: the weights of their cosines and sines.
    pub(crate) waves: [[[f32; 3]; 2]; 4],
}

impl Pattern {
    /// Makes a pattern of up to 256×256 texels, asking `texel` for the colour at each `x` and `y`.
    pub fn from_fn(width: usize, height: usize, mut texel: impl FnMut(usize, usize) -> [u8; 3]) -> Self {
        assert!((1..=256).contains(&width) && (1..=256).contains(&height), "a pattern is the size of a texture");
        let texels = (0..width * height).map(|index| texel(index % width, index / width));
        Self::new(width, texels.map(|[r, g, b]| [r, g, b, 255]).collect())
    }

    fn new(width: usize, texels: Arc<[[u8; 4]]>) -> Self {
        let mean = |texels: &[[u8; 4]], channel: usize| {
            texels.iter().map(|texel| u32::from(texel[channel])).sum::<u32>() as f32 / (255 * texels.len()) as f32
        };
        let gain =
            [0, 1, 2].map(|channel| mean(&texels, channel)).map(|mean| if mean > 0.0 { 1.0 / mean } else { 0.0 });
        let rises = texels.iter().flat_map(|texel| [0, 1, 2].map(|c| f32::from(texel[c]) / 255.0 * gain[c] - 1.0));
        let peak = rises.fold(0.0, f32::max);

        let height = (texels.len() / width) as f32;
        let mut waves = [[[0.0; 3]; 2]; 4];
        for (y, row) in texels.chunks_exact(width).enumerate() {
            for (index, [cosines, sines]) in waves.iter_mut().enumerate() {
                // Each row is a flat step, whose share of a wave is the wave's integral over it.
                let turn = TAU * (index + 1) as f32;
                let [top, bottom] = [y, y + 1].map(|edge| turn * edge as f32 / height);
                for channel in 0..3 {
                    let weight = mean(row, channel) * gain[channel] * 2.0 / turn;
                    cosines[channel] += weight * (bottom.sin() - top.sin());
                    sines[channel] += weight * (top.cos() - bottom.cos());
                }
            }
        }
        Self { width, texels, gain, peak, waves }
    }

    /// The tile of a built-in mask. Each of its rows lets through the same light, so it cannot beat against scanlines.
    pub(crate) fn of_mask(mask: Mask) -> Self {
        let stripe = |x: usize, level: u8| [0, 1, 2].map(|channel| if x % 3 == channel { level } else { 0 });
        match mask {
            Mask::Grille => Self::from_fn(3, 1, |x, _| stripe(x, 255)),
            Mask::Slot => Self::from_fn(6, 4, |x, y| stripe(x, [85, 170, 255, 170][(y + x / 3 * 2) % 4])),
            Mask::Shadow => Self::from_fn(6, 4, |x, y| stripe(usize::midpoint(x, y / 2 * 3), 255)),
            Mask::Off => Self::from_fn(1, 1, |_, _| [255; 3]),
        }
    }

    /// Texels across and down.
    pub fn size(&self) -> [u32; 2] {
        [self.width as u32, (self.texels.len() / self.width) as u32]
    }

    /// The texels as RGBA, row by row.
    pub fn bytes(&self) -> &[u8] {
        self.texels.as_flattened()
    }
}
