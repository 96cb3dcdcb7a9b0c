//! Palette swaps and cycling, which change an indexed texture's colours without touching its texels.

use polywob_gpu::{Rgb, Rgb555};

/// A colour that a swap names is not there to be swapped.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("the texture has no colour 0x{:06x}; its nearest is 0x{:06x}", .wanted.to_hex(), .nearest.to_hex())]
pub struct NoSuchColor {
    wanted: Rgb,
    nearest: Rgb,
}

pub(super) fn word(color: Rgb) -> Rgb555 {
    let [r, g, b] = color.channels();
    Rgb555::from_rgb8(r, g, b)
}

/// The colour of `palette` that is closest to `color`; of several, the first.
pub(super) fn nearest(palette: impl Iterator<Item = Rgb555>, color: Rgb555) -> Option<Rgb555> {
    palette.min_by_key(|entry| {
        entry.channels().into_iter().zip(color.channels()).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
    })
}

/// `palette` with each pair's first colour replaced by its second, all at once. Colours match at 15 bits.
pub fn swapped(palette: &[Rgb555], swaps: &[(Rgb, Rgb)]) -> Result<Vec<Rgb555>, NoSuchColor> {
    let mut changed = palette.to_vec();
    for &(from, to) in swaps {
        let visible = palette.iter().copied().filter(|entry| !entry.is_transparent());
        let found = nearest(visible, word(from)).unwrap_or(Rgb555::TRANSPARENT);
        if found.is_transparent() || found.channels() != word(from).channels() {
            return Err(NoSuchColor { wanted: from, nearest: found.to_rgb() });
        }
        changed.iter_mut().zip(palette).filter(|(_, old)| **old == found).for_each(|(entry, _)| *entry = word(to));
    }
    Ok(changed)
}

/// `palette` with each colour of `ring` moved `steps` places along it.
pub fn cycled(palette: &[Rgb555], ring: &[Rgb], steps: i32) -> Result<Vec<Rgb555>, NoSuchColor> {
    let later = ring.iter().cycle().skip(steps.rem_euclid(ring.len().max(1) as i32) as usize);
    swapped(palette, &ring.iter().copied().zip(later.copied()).collect::<Vec<_>>())
}
