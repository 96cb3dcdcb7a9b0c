//! The colours of old machines, for the palette filter.

use glam::Vec3;
use polywob_gpu::{Rgb, Rgb555};

use super::recolor::{nearest, word};

/// The most colours in a list.
pub const MAX_PALETTE_COLORS: usize = 256;

/// The colours that a picture is held to.
#[derive(Clone, Debug, PartialEq)]
pub enum Palette {
    /// Every mixture of this many levels of red, green and blue.
    Grid(u8),
    Greys,
    List(Vec<Rgb555>),
}

/// Makes a machine's palette.
type Maker = fn() -> Palette;

impl Palette {
    /// Each machine's palette under its name in Lua. Those of 15 bits or more change nothing.
    pub const NAMES: [(&'static str, Maker); 16] = [
        ("game_and_watch", || Self::of(&[Rgb::hex(0x202820), Rgb::hex(0xb8c0a8)])),
        ("game_boy", || Self::of(&[0x102818, 0x386838, 0x88b048, 0xd8e8a0].map(Rgb::hex))),
        ("game_boy_advance", || Self::Grid(32)),
        ("nintendo_ds", || Self::Grid(32)),
        ("nes", nes),
        ("snes", || Self::Grid(32)),
        ("msx2", || Self::Grid(8)),
        ("ibm_ps2", || Self::Grid(32)),
        ("amstrad_cpc", || Self::Grid(3)),
        ("teletext", || Self::Grid(2)),
        ("zx_spectrum", zx_spectrum),
        ("master_system", || Self::Grid(4)),
        ("genesis", || Self::Grid(8)),
        ("game_gear", || Self::Grid(16)),
        ("playstation", || Self::Grid(32)),
        ("greyscale", || Self::Greys),
    ];

    /// A list of colours, rounded to 15 bits.
    pub fn of(colors: &[Rgb]) -> Self {
        Self::List(colors.iter().copied().map(word).collect())
    }
}

/// Each channel off or on, at two brightnesses.
fn zx_spectrum() -> Palette {
    let mixtures =
        |on: u8| (0..8).map(move |bits| Rgb555::new((bits & 1) * on, (bits >> 1 & 1) * on, (bits >> 2) * on));
    Palette::List(mixtures(26).chain(mixtures(31).skip(1)).collect())
}

/// That machine made no colours, only a video signal: a square wave between two voltages, in one of twelve phases.
fn nes() -> Palette {
    // Each of its four rows' low and high voltages, where black is 0 and white is 1.
    const ROWS: [(f32, f32); 4] = [(-0.12, 0.40), (0.0, 0.68), (0.31, 1.0), (0.72, 1.0)];
    let mut colors = Vec::new();
    for (low, high) in ROWS {
        let hues = (0..12_u8).map(|phase| {
            let (v, u) = libm::sincosf((f32::from(phase) - 1.0) * std::f32::consts::TAU / 12.0);
            low.midpoint(high) + Vec3::new(1.14 * v, -0.395 * u - 0.581 * v, 2.032 * u) * (high - low) * 0.4
        });
        for color in hues.chain([Vec3::splat(low), Vec3::splat(high)]) {
            let [r, g, b] = (color.clamp(Vec3::ZERO, Vec3::ONE) * 31.0 + 0.5).to_array().map(|level| level as u8);
            colors.push(Rgb555::new(r, g, b));
        }
    }
    Palette::List(colors)
}

/// The nearest of a list's colours to each of the 32,768, found as they are first needed.
pub(super) struct Lookup {
    pub colors: Vec<Rgb555>,
    /// How far apart neighbouring colours tend to be in each channel, which is how far dither should reach.
    pub spread: f32,
    found: Box<[u16; 32768]>,
}

impl Lookup {
    pub fn new(colors: &[Rgb555]) -> Self {
        let gap = |&color: &Rgb555| {
            let other = nearest(colors.iter().copied().filter(|&other| other != color), color).unwrap_or(color);
            color.channels().into_iter().zip(other.channels()).map(|(a, b)| a.abs_diff(b)).max().map_or(0.0, f32::from)
        };
        let spread = colors.iter().map(gap).sum::<f32>() / colors.len() as f32 / 31.0;
        Self { colors: colors.to_vec(), spread, found: vec![0; 32768].try_into().expect("that is its length") }
    }

    /// Replaces each pixel with its nearest.
    pub fn apply(&mut self, pixels: &mut [u16]) {
        for pixel in pixels {
            let found = &mut self.found[usize::from(*pixel & 0x7fff)];
            if *found == 0 {
                *found = nearest(self.colors.iter().copied(), Rgb555(*pixel)).unwrap_or(Rgb555::BLACK).0;
            }
            *pixel = *found;
        }
    }
}
