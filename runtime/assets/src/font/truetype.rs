//! TrueType and OpenType fonts, drawn at one size with hard edges.
//!
//! Such a font can hold thousands of glyphs, so each is drawn into VRAM only when a cart first prints it.

use std::collections::BTreeMap;

use ab_glyph::{Font, FontVec, GlyphId, PxScale, point};
use glam::IVec2;
use polywob_gpu::{Bits, MAX_TEXTURE_SIZE, Rgb555, Texture, Vram};

use super::{Glyph, Shelves};
use crate::error::{AssetError, Result};

/// A pixel is inked if this much of it is covered. A little under half keeps thin strokes whole.
const INK_COVERAGE: f32 = 0.45;

/// A stroke that lies across two pixels inks the fuller one, if that has at least this much.
const STROKE_COVERAGE: f32 = 0.25;

pub struct TrueTypeFont {
    name: String,
    vram: Vram,
    outlines: FontVec,
    /// Pixels for each of the font's own units.
    unit: f32,
    shelves: Shelves,
    pages: Vec<Texture>,
    glyphs: BTreeMap<char, Glyph>,
}

impl TrueTypeFont {
    pub fn new(vram: &Vram, name: &str, bytes: Vec<u8>, size: f32) -> Result<Self> {
        if ![b"\0\x01\0\0", b"OTTO", b"true", b"ttcf"].iter().any(|sign| bytes.starts_with(*sign)) {
            return Err(AssetError::wrong_format(name, &bytes, "TrueType or OpenType"));
        }
        let damaged = || AssetError::damaged(name, "it is cut off or garbled");
        if !is_whole(&bytes) {
            return Err(damaged());
        }
        let outlines = FontVec::try_from_vec(bytes).map_err(|_| damaged())?;
        let unit = size / outlines.units_per_em().ok_or_else(damaged)?;
        if !(0.0..=MAX_TEXTURE_SIZE as f32).contains(&(outlines.height_unscaled() * unit)) {
            return Err(AssetError::unsupported(name, "its lines are taller than a texture", "use a smaller `size`"));
        }
        let side = ((size * 6.0) as u32).next_power_of_two().clamp(64, MAX_TEXTURE_SIZE);
        let pages = vec![Texture::blank(vram, name, side, side, Bits::Four)?];
        let (name, vram) = (name.to_owned(), vram.clone());
        Ok(Self { name, vram, outlines, unit, shelves: Shelves::new(side), pages, glyphs: BTreeMap::new() })
    }

    pub fn line_height(&self) -> i32 {
        self.pixels(self.outlines.height_unscaled() + self.outlines.line_gap_unscaled()).max(1)
    }

    pub fn advance(&self, character: char) -> Option<i32> {
        Some(self.pixels(self.outlines.h_advance_unscaled(self.id(character)?)))
    }

    pub fn glyph(&mut self, character: char) -> Result<Option<Glyph>> {
        if let Some(glyph) = self.glyphs.get(&character) {
            return Ok(Some(glyph.clone()));
        }
        let Some((id, advance)) = self.id(character).zip(self.advance(character)) else { return Ok(None) };
        let Some((offset, size, coverage)) = self.rasterize(id) else { return Ok(None) };

        let (page, src) = self.shelves.place(size);
        while self.pages.len() <= page {
            self.pages.push(Texture::blank(&self.vram, &self.name, self.shelves.side, self.shelves.side, Bits::Four)?);
        }
        let texture = self.pages[page].clone();
        let [width, height] = size.map(|side| side as i32);
        let at = |x: i32, y: i32| {
            if (0..width).contains(&x) && (0..height).contains(&y) { coverage[(y * width + x) as usize] } else { 0.0 }
        };
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let peak = |before: f32, after: f32| {
                at(x, y) > before && at(x, y) >= after && at(x, y) + before.max(after) >= INK_COVERAGE
            };
            let on_stroke = peak(at(x - 1, y), at(x + 1, y)) || peak(at(x, y - 1), at(x, y + 1));
            if at(x, y) >= if on_stroke { STROKE_COVERAGE } else { INK_COVERAGE } {
                texture.set(src.left + x, src.top + y, Rgb555::new(31, 31, 31))?;
            }
        }
        Ok(Some(self.glyphs.entry(character).or_insert(Glyph { texture, src, offset, advance }).clone()))
    }

    /// A glyph's offset, its size, and how much of each pixel it covers. Nothing if it is larger than a page.
    fn rasterize(&self, id: GlyphId) -> Option<(IVec2, [u32; 2], Vec<f32>)> {
        let scale = PxScale::from(self.outlines.height_unscaled() * self.unit);
        let baseline = point(0.0, self.pixels(self.outlines.ascent_unscaled()) as f32);
        let Some(outline) = self.outlines.outline_glyph(id.with_scale_and_position(scale, baseline)) else {
            return Some(Default::default());
        };
        let bounds = outline.px_bounds();
        let size = [bounds.width(), bounds.height()].map(|side| side as u32);
        if size.iter().any(|&side| side > self.shelves.side) {
            return None;
        }
        let mut coverage = vec![0.0; (size[0] * size[1]) as usize];
        outline.draw(|x, y, amount| coverage[(y * size[0] + x) as usize] = amount);
        Some((IVec2::new(bounds.min.x as i32, bounds.min.y as i32), size, coverage))
    }

    fn id(&self, character: char) -> Option<GlyphId> {
        Some(self.outlines.glyph_id(character)).filter(|id| id.0 != 0)
    }

    fn pixels(&self, units: f32) -> i32 {
        (units * self.unit).round().clamp(-1024.0, 1024.0) as i32
    }
}

/// Whether every table lies within the file. The parser takes one that does not as absent, and would print nothing.
fn is_whole(bytes: &[u8]) -> bool {
    let word = |at: usize| Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    let check = || {
        let font = if bytes.starts_with(b"ttcf") { word(12).filter(|&start| start < bytes.len())? } else { 0 };
        let mut records = (0..word(font + 4)? >> 16).map(|table| font + 12 + table * 16);
        records.try_for_each(|record| bytes.get(word(record + 8)?..)?.get(..word(record + 12)?).map(drop))
    };
    check().is_some()
}
