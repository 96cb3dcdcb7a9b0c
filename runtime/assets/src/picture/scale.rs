//! Scaling down without bleeding.
//!
//! Each new pixel comes from its own box of old ones and no others, so the cells of an atlas stay apart wherever
//! their borders fall between boxes. Where a border runs through a box, the box takes one side.

use super::{Picture, Rgba};
use crate::srgb;

/// Channels that differ by no more than this, a step of 15-bit colour, count as one colour.
const SAME: u8 = 8;

/// The old pixels that make one new pixel.
#[derive(Clone, Copy)]
struct Area {
    columns: (usize, usize),
    rows: (usize, usize),
    stride: usize,
}

impl Area {
    fn sources(self) -> impl Iterator<Item = usize> {
        (self.rows.0..self.rows.1).flat_map(move |y| (self.columns.0..self.columns.1).map(move |x| y * self.stride + x))
    }

    fn centre(self) -> usize {
        self.rows.0.midpoint(self.rows.1) * self.stride + self.columns.0.midpoint(self.columns.1)
    }
}

impl Picture {
    /// The picture at `size`, which is no larger. With `keep_colors` it has only colours that it had before.
    /// Alpha is ignored if it is `opaque`; otherwise the colour of clear pixels is.
    pub(super) fn scaled(&self, size: [u32; 2], keep_colors: bool, opaque: bool) -> Self {
        let [width, height] = size.map(|side| side as usize);
        let (stride, rows) = (self.width as usize, self.height as usize);
        let area = |index: usize| {
            let (x, y) = (index % width, index / width);
            let columns = (x * stride / width, (x + 1) * stride / width);
            Area { columns, rows: (y * rows / height, (y + 1) * rows / height), stride }
        };
        let shown = |source: usize| match self.pixels[source] {
            [r, g, b, _] if opaque => [r, g, b, 255],
            [.., 0] => [0; 4],
            pixel => pixel,
        };
        let means: Vec<_> = (0..width * height).map(|index| mean(area(index).sources().map(shown))).collect();

        if keep_colors {
            let nearest = |(index, &(mean, _)): (usize, &(Rgba, bool))| {
                area(index).sources().min_by_key(|&source| distance(shown(source), mean)).unwrap_or(0)
            };
            return self.gathered(size, &means.iter().enumerate().map(nearest).collect::<Vec<_>>());
        }
        // On a border between cells, every old pixel has the colour of some flat box nearby.
        // In fine detail or on a smoothed edge some have not, and the mean is the better choice.
        let on_border = |index: usize| {
            let (x, y) = (index % width, index / width);
            let around = |at: usize, end: usize| (at.saturating_sub(1), (at + 2).min(end));
            let neighbours = Area { columns: around(x, width), rows: around(y, height), stride: width };
            area(index).sources().map(shown).all(|pixel| {
                neighbours.sources().map(|other| means[other]).any(|(mean, flat)| flat && alike(pixel, mean))
            })
        };
        let choose = |(index, &(mean, flat)): (usize, &(Rgba, bool))| {
            if !flat && on_border(index) { shown(area(index).centre()) } else { mean }
        };
        Self::new(size[0], size[1], means.iter().enumerate().map(choose).collect())
    }
}

/// The average in linear light, weighted by alpha, and whether all the pixels are nearly that colour.
fn mean(pixels: impl Iterator<Item = Rgba>) -> (Rgba, bool) {
    let linear = &*srgb::LINEAR;
    let (mut light, mut coverage, mut count) = ([0_u64; 3], 0_u64, 0_u64);
    let (mut least, mut most) = ([255_u8; 4], [0_u8; 4]);
    pixels.for_each(|pixel| {
        for channel in 0..3 {
            light[channel] += u64::from(linear[usize::from(pixel[channel])]) * u64::from(pixel[3]);
        }
        for channel in 0..4 {
            (least[channel], most[channel]) = (least[channel].min(pixel[channel]), most[channel].max(pixel[channel]));
        }
        coverage += u64::from(pixel[3]);
        count += 1;
    });
    if least == most {
        return (most, true);
    }
    let [r, g, b] = light.map(|sum| srgb::level((sum / coverage.max(1)) as u16));
    ([r, g, b, (coverage / count) as u8], alike(least, most))
}

fn alike(a: Rgba, b: Rgba) -> bool {
    (0..4).all(|channel| a[channel].abs_diff(b[channel]) <= SAME)
}

fn distance(a: Rgba, b: Rgba) -> u32 {
    let squared = |channel: usize| u32::from(a[channel].abs_diff(b[channel])).pow(2);
    // Whether it shows matters more than any colour.
    squared(0) + squared(1) + squared(2) + squared(3) * 4096
}
