//! Photographs of the TV, and ways to measure them.

use std::ops::Range;
use std::sync::{LazyLock, Mutex};

use polywob_tv::{Graphics, HEIGHT, Offscreen, Preset, Settings, Signal, WIDTH};

pub const CLEAN: Settings = Preset::Clean.settings();
pub const WHITE: u16 = 0x7fff;

pub const fn grey(level: u16) -> u16 {
    level | level << 5 | level << 10
}

pub fn field(paint: impl Fn(usize, usize) -> u16) -> Vec<u16> {
    (0..WIDTH * HEIGHT).map(|index| paint(index % WIDTH, index / WIDTH)).collect()
}

/// A signal that has shown one picture for some fields.
pub fn still(settings: Settings, fields: usize, paint: impl Fn(usize, usize) -> u16) -> Signal {
    let mut signal = Signal::default();
    signal.suggestion.settings = settings;
    let field = field(paint);
    for _ in 0..fields {
        signal.weave(&field);
    }
    signal
}

#[derive(PartialEq)]
pub struct Photo {
    width: usize,
    bytes: Vec<u8>,
}

impl Photo {
    /// Draws each signal in turn on a TV that was dark, and keeps the last picture.
    pub fn of_last(signals: &[&Signal], size: [u32; 2]) -> Self {
        static TV: LazyLock<Mutex<Offscreen>> =
            LazyLock::new(|| Offscreen::new(&Graphics::headless().unwrap()).unwrap().into());
        let mut tv = TV.lock().unwrap();
        let mut bytes = tv.photograph(&still(CLEAN, 0, |_, _| 0), [1, 1]).unwrap();
        for signal in signals {
            bytes = tv.photograph(signal, size).unwrap();
        }
        Self { width: size[0] as usize, bytes }
    }

    pub fn of(signal: &Signal, size: [u32; 2]) -> Self {
        Self::of_last(&[signal], size)
    }

    pub fn rgb(&self, x: usize, y: usize) -> [u8; 3] {
        [0, 1, 2].map(|channel| self.bytes[(y * self.width + x) * 4 + channel])
    }

    /// Red, green and blue in linear light.
    pub fn channels(&self, x: usize, y: usize) -> [f32; 3] {
        let decode = |c: f32| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
        self.rgb(x, y).map(|byte| decode(f32::from(byte) / 255.0))
    }

    pub fn light(&self, x: usize, y: usize) -> f32 {
        self.channels(x, y).iter().sum::<f32>() / 3.0
    }

    /// The mean light of each row of an area.
    pub fn rows(&self, xs: Range<usize>, ys: Range<usize>) -> Vec<f32> {
        ys.map(|y| xs.clone().map(|x| self.light(x, y)).sum::<f32>() / xs.len() as f32).collect()
    }
}

pub fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

/// The distance from the least value to the greatest, as a share of the mean.
pub fn contrast(values: &[f32]) -> f32 {
    let pick = |better: fn(f32, f32) -> f32| values.iter().copied().reduce(better).unwrap();
    (pick(f32::max) - pick(f32::min)) / mean(values)
}

/// What is left when detail of up to `period` values is too fine for the eye.
pub fn from_afar(values: &[f32], period: f32) -> Vec<f32> {
    let reach = (period * 2.5).ceil() as i32;
    let weights: Vec<f32> = (-reach..=reach).map(|tap| (-(tap as f32 / period).powi(2)).exp()).collect();
    let total: f32 = weights.iter().sum();
    values.windows(weights.len()).map(|run| run.iter().zip(&weights).map(|(v, w)| v * w).sum::<f32>() / total).collect()
}
