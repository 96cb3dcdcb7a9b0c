//! From a picture to texels.

use polywob_gpu::{Bits, Rgb555, Texels, TextureData};

use super::quantise::quantise;
use super::{Indexed, Picture, Rgba};

impl Picture {
    /// The picture at `size`, which is no larger, in the GPU's format. Pixels with less alpha than `cutoff` are clear.
    /// Unless `bits` says otherwise, it gets 4 bits if it has 16 colours or fewer, and 8 if it has more.
    pub fn to_texture(&self, size: [u32; 2], bits: Option<Bits>, cutoff: u8) -> TextureData {
        let few_colors = self.has_few_colors(cutoff);
        let bits = bits.unwrap_or(if few_colors { Bits::Four } else { Bits::Eight });
        let scaled =
            (size != self.size()).then(|| self.scaled(size, few_colors || self.indexed.is_some(), cutoff == 0));
        let picture = scaled.as_ref().unwrap_or(self);

        let colors = || picture.pixels.iter().map(|&pixel| texel(pixel, cutoff)).collect::<Vec<_>>();
        let texels = if bits == Bits::Fifteen {
            Texels::Fifteen(colors())
        } else {
            let kept = picture.indexed.as_ref().and_then(|indexed| indexed.fitted(bits.palette_len(), cutoff));
            let (palette, indices) = kept.unwrap_or_else(|| quantise(&colors(), bits.palette_len()));
            if bits == Bits::Four { Texels::Four { indices, palette } } else { Texels::Eight { indices, palette } }
        };
        TextureData { width: size[0], height: size[1], texels }
    }

    /// Whether 4 bits hold it without loss.
    fn has_few_colors(&self, cutoff: u8) -> bool {
        let room = Bits::Four.palette_len();
        if let Some(indexed) = &self.indexed {
            return indexed.used_entries().len() <= room;
        }
        let mut seen = Vec::new();
        self.pixels.chunk_by(|a, b| a == b).map(|run| texel(run[0], cutoff)).all(|color| {
            if !seen.contains(&color) {
                seen.push(color);
            }
            seen.len() <= room
        })
    }
}

impl Indexed {
    fn used_entries(&self) -> Vec<u8> {
        let mut used = [false; 256];
        self.indices.iter().for_each(|&index| used[usize::from(index)] = true);
        (0..=255).filter(|&index| used[usize::from(index)]).collect()
    }

    /// The file's own palette and indices in `room` entries, if they fit. Unused entries go only if they must.
    fn fitted(&self, room: usize, cutoff: u8) -> Option<(Vec<Rgb555>, Vec<u8>)> {
        let mut kept = self.used_entries();
        if kept.iter().all(|&entry| usize::from(entry) < room) {
            kept = (0..=255).take(room.min(self.palette.len())).collect();
        }
        let palette = kept.iter().map(|&entry| texel(self.palette[usize::from(entry)], cutoff));
        let indices = self.indices.iter().map(|index| kept.partition_point(|entry| entry < index) as u8);
        (kept.len() <= room).then(|| (palette.collect(), indices.collect()))
    }
}

fn texel([r, g, b, alpha]: Rgba, cutoff: u8) -> Rgb555 {
    if alpha < cutoff { Rgb555::TRANSPARENT } else { Rgb555::from_rgb8(r, g, b) }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::picture::HALF_ALPHA;

    fn paint(size: u32, color: impl Fn(u32, u32) -> Rgba) -> Picture {
        Picture::new(size, size, (0..size * size).map(|index| color(index % size, index / size)).collect())
    }

    fn colors(texture: &TextureData) -> Vec<Rgb555> {
        match &texture.texels {
            Texels::Four { indices, palette } | Texels::Eight { indices, palette } => {
                indices.iter().map(|&index| palette[usize::from(index)]).collect()
            }
            Texels::Fifteen(colors) => colors.clone(),
        }
    }

    #[test]
    fn sixteen_colours_get_four_bits_and_seventeen_get_eight() {
        for (count, bits) in [(16, Bits::Four), (17, Bits::Eight)] {
            let picture = paint(32, |x, _| [(x % count * 8) as u8, 0, 0, 255]);
            let texture = picture.to_texture([32, 32], None, HALF_ALPHA);
            assert_eq!(texture.bits(), bits);
            assert_eq!(colors(&texture), colors(&picture.to_texture([32, 32], Some(Bits::Fifteen), HALF_ALPHA)));
        }
    }

    #[test]
    fn the_cells_of_an_atlas_do_not_bleed_at_any_size() {
        for (size, cell) in [(512, 32), (1000, 125), (300, 50), (777, 70)] {
            let picture = paint(size, |x, y| {
                [(x / cell * 83) as u8, (y / cell * 59) as u8, ((x / cell + y / cell) % 2 * 255) as u8, 255]
            });
            let before: BTreeSet<_> = picture.pixels.iter().map(|&pixel| texel(pixel, 0)).collect();
            let after: BTreeSet<_> = colors(&picture.to_texture([256, 256], None, 0)).into_iter().collect();
            assert_eq!(after, before, "{size} pixels in cells of {cell}");
        }
    }

    #[test]
    fn fine_detail_is_averaged_in_linear_light_without_the_colour_of_clear_pixels() {
        let stripes = |other: Rgba| {
            let picture = paint(64, |x, y| {
                if y > 40 {
                    [x as u8 * 4, 9, 9, 255]
                } else if x % 2 == 0 {
                    [255; 4]
                } else {
                    other
                }
            });
            colors(&picture.to_texture([32, 32], Some(Bits::Fifteen), 100))[0]
        };
        assert_eq!(stripes([0, 0, 0, 255]), Rgb555::from_rgb8(188, 188, 188));
        assert_eq!(stripes([255, 0, 255, 0]), Rgb555::from_rgb8(255, 255, 255));
    }

    #[test]
    fn quantising_a_gradient_stays_close_and_keeps_a_rare_colour() {
        let picture = paint(256, |x, y| if x < 2 && y < 2 { [0, 0, 255, 255] } else { [x as u8, y as u8, 40, 255] });
        let exact = colors(&picture.to_texture([256, 256], Some(Bits::Fifteen), HALF_ALPHA));
        for (shown, exact) in colors(&picture.to_texture([256, 256], None, HALF_ALPHA)).iter().zip(exact) {
            assert!(shown.channels().iter().zip(exact.channels()).all(|(a, b)| a.abs_diff(b) <= 2));
        }
    }

    #[test]
    fn a_palette_keeps_its_order_and_its_equal_entries() {
        let palette: Vec<Rgba> = (0..40).map(|entry| [255 - entry / 2 * 8, 0, 0, 255]).collect();
        let indexed = |indices: [u8; 4]| Picture {
            indexed: Some(Indexed { palette: palette.clone(), indices: indices.to_vec() }),
            ..Picture::new(2, 2, indices.map(|index| palette[usize::from(index)]).to_vec())
        };
        let indices = |picture: Picture, bits| match picture.to_texture([2, 2], bits, HALF_ALPHA).texels {
            Texels::Four { indices, .. } | Texels::Eight { indices, .. } => indices,
            Texels::Fifteen(_) => unreachable!(),
        };
        assert_eq!(indices(indexed([9, 3, 2, 15]), None), [9, 3, 2, 15]);
        assert_eq!(indices(indexed([9, 3, 2, 39]), None), [2, 1, 0, 3]);
        assert_eq!(indices(indexed([9, 3, 2, 39]), Some(Bits::Eight)), [9, 3, 2, 39]);
    }
}
