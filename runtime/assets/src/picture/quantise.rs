//! Choosing a palette, in integers so that every host chooses the same.
//!
//! The colours are split into groups, always cutting the group that errs most, and the groups' means are then
//! settled by a few rounds of k-means. There is no dithering: the GPU adds its own, and flat cells stay flat.

use polywob_gpu::Rgb555;

/// How much the eye minds an error in red, green and blue.
const CHANNEL_WEIGHTS: [i32; 3] = [3, 4, 2];
const SETTLING_ROUNDS: usize = 3;

/// A colour of the picture.
#[derive(Clone, Copy)]
struct Shade {
    color: Rgb555,
    /// The root of its pixel count, so that a small cell of an atlas is not given up for a large gradient.
    weight: i64,
}

/// The weighted sums of some shades' channels, and of their squares.
#[derive(Clone, Copy, Default)]
struct Moments {
    weight: i64,
    sums: [i64; 3],
    squares: [i64; 3],
}

impl Moments {
    fn of(shades: &[Shade]) -> Self {
        shades.iter().fold(Self::default(), Self::with)
    }

    fn with(mut self, shade: &Shade) -> Self {
        self.weight += shade.weight;
        for (channel, level) in shade.color.channels().map(i64::from).into_iter().enumerate() {
            self.sums[channel] += level * shade.weight;
            self.squares[channel] += level * level * shade.weight;
        }
        self
    }

    fn mean(&self) -> Rgb555 {
        let [r, g, b] = self.sums.map(|sum| ((sum + self.weight / 2) / self.weight) as u8);
        Rgb555::new(r, g, b)
    }

    /// The squared error in one channel of showing them all as their mean, which is 0 only if they agree in it.
    fn error(&self, channel: usize) -> i64 {
        (self.squares[channel] - self.sums[channel].pow(2) / self.weight) * i64::from(CHANNEL_WEIGHTS[channel])
    }
}

/// A palette of at most `size` colours, and each texel's entry in it. Colours that fit are kept exactly.
/// The transparent colour, if it is used, comes first, and the others run from dark to light.
pub fn quantise(texels: &[Rgb555], size: usize) -> (Vec<Rgb555>, Vec<u8>) {
    let mut counts = vec![0_u32; 1 << 16];
    for texel in texels {
        counts[usize::from(texel.0)] += 1;
    }
    let has_clear = counts[0] > 0;
    let used = (1..=u16::MAX).zip(&counts[1..]).filter(|&(_, &count)| count > 0);
    let mut shades: Vec<_> =
        used.map(|(word, count)| Shade { color: Rgb555(word), weight: count.isqrt().into() }).collect();

    let room = size - usize::from(has_clear);
    let mut palette = if shades.len() <= room {
        shades.iter().map(|shade| shade.color).collect()
    } else {
        let palette = split(&mut shades, room);
        (0..SETTLING_ROUNDS).fold(palette, |palette, _| settle(&shades, palette))
    };
    palette.sort_by_key(|&color| (distance(color.channels(), [0; 3]), color));

    let mut entries = vec![0_u8; 1 << 16];
    let channels: Vec<_> = palette.iter().map(|color| color.channels()).collect();
    for shade in &shades {
        entries[usize::from(shade.color.0)] = nearest(&channels, shade.color) as u8 + u8::from(has_clear);
    }
    if has_clear {
        palette.insert(0, Rgb555::TRANSPARENT);
    }
    (palette, texels.iter().map(|texel| entries[usize::from(texel.0)]).collect())
}

/// The means of `count` groups of `shades`, of which there are more than that.
fn split(shades: &mut [Shade], count: usize) -> Vec<Rgb555> {
    let group = |shades: &[Shade], start: usize, end: usize| {
        let moments = Moments::of(&shades[start..end]);
        ((0..3).map(|channel| moments.error(channel)).sum::<i64>(), start, end, moments)
    };
    let mut groups = vec![group(shades, 0, shades.len())];
    while groups.len() < count {
        let worst = (0..groups.len()).max_by_key(|&index| groups[index].0).unwrap_or(0);
        let (_, start, end, moments) = groups[worst];
        let channel = (0..3).max_by_key(|&channel| moments.error(channel)).unwrap_or(0);
        let level = |shade: &Shade| i64::from(shade.color.channels()[channel]);
        shades[start..end].sort_by_key(level);
        let cut =
            start + shades[start..end].partition_point(|shade| level(shade) * moments.weight < moments.sums[channel]);
        groups[worst] = group(shades, start, cut);
        groups.push(group(shades, cut, end));
    }
    groups.iter().map(|(.., moments)| moments.mean()).collect()
}

/// Moves each colour of the palette to the mean of the shades that are nearest to it.
fn settle(shades: &[Shade], palette: Vec<Rgb555>) -> Vec<Rgb555> {
    let channels: Vec<_> = palette.iter().map(|color| color.channels()).collect();
    let mut groups = vec![Moments::default(); palette.len()];
    for shade in shades {
        let group = &mut groups[nearest(&channels, shade.color)];
        *group = group.with(shade);
    }
    palette.into_iter().zip(groups).map(|(old, group)| if group.weight > 0 { group.mean() } else { old }).collect()
}

fn nearest(palette: &[[u8; 3]], color: Rgb555) -> usize {
    let color = color.channels();
    // With the entry in the low byte, the search is a plain minimum, which the compiler vectorises.
    let ranked = palette.iter().zip(0..).map(|(&other, entry)| distance(other, color) << 8 | entry);
    ranked.min().unwrap_or(0) as usize & 255
}

#[inline]
fn distance(a: [u8; 3], b: [u8; 3]) -> i32 {
    let squared = |channel: usize| (i32::from(a[channel]) - i32::from(b[channel])).pow(2) * CHANNEL_WEIGHTS[channel];
    squared(0) + squared(1) + squared(2)
}
