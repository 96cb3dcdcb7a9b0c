//! Aseprite files: the visible layers of each frame, flattened and laid out as one sheet.
//!
//! The crates for this format panic on damaged files and allocate whatever a file claims, so it is read here.

mod blend;
mod parse;

use std::io::Read;

use flate2::read::ZlibDecoder;
use parse::{Cel, Content, Layer, Sprite};
use polywob_gpu::MAX_TEXTURE_SIZE;

use super::{Frame, Indexed, Picture, Rgba, Sheet, check_size};
use crate::error::{AssetError, Result};

/// The most pixels that are unpacked for one file, counting every layer of every frame.
const MOST_WORK: usize = 1 << 25;
const MOST_TAGS: usize = 1024;

pub fn decode(name: &str, bytes: &[u8]) -> Result<Picture> {
    let sprite = Sprite::parse(bytes).ok_or_else(|| AssetError::damaged(name, "it is cut off or garbled"))?;
    if sprite.tags.len() > MOST_TAGS {
        return Err(AssetError::unsupported(name, format_args!("it has more than {MOST_TAGS} tags"), "split it"));
    }
    let [width, height] = sprite.size;
    check_size(name, width, height)?;
    let count = sprite.milliseconds.len() as u32;
    // Frames fill a texture's width first. Those that overflow a texture anyway are laid out near to a square.
    let mut columns = (MAX_TEXTURE_SIZE / width).clamp(1, count);
    if count.div_ceil(columns) * height > MAX_TEXTURE_SIZE {
        columns = columns.max(count.isqrt());
    }
    let size = [columns * width, count.div_ceil(columns) * height];
    check_size(name, size[0], size[1])?;

    let pixel_count = (size[0] * size[1]) as usize;
    let mut canvas = Canvas {
        name,
        sprite: &sprite,
        stride: size[0] as usize,
        pixels: vec![[0; 4]; pixel_count],
        indices: vec![sprite.clear_index; if sprite.pixel_bytes == 1 { pixel_count } else { 0 }],
        work_left: MOST_WORK,
    };
    let mut frames = Vec::new();
    for (index, &milliseconds) in sprite.milliseconds.iter().enumerate() {
        let [x, y] = [index as u32 % columns * width, index as u32 / columns * height];
        let mut cels: Vec<_> = sprite.cels.range((index, 0)..(index + 1, 0)).collect();
        cels.sort_by_key(|&(&(_, layer), cel)| (layer as i32 + cel.z_index, cel.z_index));
        for (&(_, layer), cel) in cels.into_iter().filter(|&(&(_, layer), _)| sprite.layers[layer].visible) {
            canvas.draw(cel, &sprite.layers[layer], (y * size[0] + x) as usize)?;
        }
        frames.push(Frame { area: [x, y, width, height], milliseconds });
    }
    let indexed = canvas.indexed();
    Ok(Picture {
        indexed,
        sheet: Sheet { frames, tags: sprite.tags.clone() },
        ..Picture::new(size[0], size[1], canvas.pixels)
    })
}

/// The sheet as it is drawn.
struct Canvas<'a> {
    name: &'a str,
    sprite: &'a Sprite<'a>,
    stride: usize,
    pixels: Vec<Rgba>,
    /// The topmost index at each pixel, if the file is indexed.
    indices: Vec<u8>,
    work_left: usize,
}

impl Canvas<'_> {
    /// Draws a cel into the frame whose top left pixel is `corner`.
    fn draw(&mut self, cel: &Cel, layer: &Layer, corner: usize) -> Result<()> {
        let sprite = self.sprite;
        let (samples, width) = match cel.content {
            Content::Raw(bytes) => (self.unpack(bytes, cel.size, sprite.pixel_bytes)?, cel.size[0]),
            Content::Compressed(bytes) => {
                (self.unpack(ZlibDecoder::new(bytes), cel.size, sprite.pixel_bytes)?, cel.size[0])
            }
            Content::Tiles(bytes, masks) => self.lay_tiles(bytes, masks, cel.size, layer.tileset)?,
        };
        for (index, sample) in samples.chunks_exact(sprite.pixel_bytes).enumerate() {
            let [x, y] = [cel.origin[0] + (index % width) as i32, cel.origin[1] + (index / width) as i32];
            if x as u32 >= sprite.size[0] || y as u32 >= sprite.size[1] {
                continue;
            }
            let at = corner + y as usize * self.stride + x as usize;
            let front = match *sample {
                [r, g, b, alpha] => [r, g, b, alpha],
                [value, alpha] => [value, value, value, alpha],
                [entry] if entry != sprite.clear_index || layer.background => {
                    self.indices[at] = entry;
                    sprite.palette.get(usize::from(entry)).copied().unwrap_or_default()
                }
                _ => continue,
            };
            self.pixels[at] = blend::blend(self.pixels[at], front, layer.blend_mode, layer.opacity * cel.opacity);
        }
        Ok(())
    }

    /// The pixels of a tile map, and how wide they are.
    fn lay_tiles(&mut self, bytes: &[u8], masks: [u32; 4], size: [usize; 2], id: u32) -> Result<(Vec<u8>, usize)> {
        let Some(tileset) = self.sprite.tilesets.get(&id) else {
            return Err(AssetError::unsupported(self.name, "its tiles are in another file", "export it as PNG"));
        };
        let ([tile_width, tile_height], depth) = (tileset.tile_size, self.sprite.pixel_bytes);
        let map = self.unpack(ZlibDecoder::new(bytes), size, 4)?;
        let tiles =
            self.unpack(ZlibDecoder::new(tileset.compressed), [tile_width * tile_height, tileset.count], depth)?;
        let width = size[0] * tile_width;
        let clear = if depth == 1 { self.sprite.clear_index } else { 0 };
        let mut samples = vec![clear; self.spend([width, size[1] * tile_height])? * depth];
        for (index, sample) in samples.chunks_exact_mut(depth).enumerate() {
            let (x, y) = (index % width, index / width);
            let tile = u32::from_le_bytes(map.as_chunks().0[y / tile_height * size[0] + x / tile_width]);
            let [number, flip_x, flip_y, transpose] = masks.map(|mask| (tile & mask) as usize);
            let flip = |at: usize, side: usize, flag: usize| if flag == 0 { at % side } else { side - 1 - at % side };
            let (u, v) = (flip(x, tile_width, flip_x), flip(y, tile_height, flip_y));
            let (u, v) = if transpose == 0 { (u, v) } else { (v, u) };
            if number < tileset.count && u < tile_width && v < tile_height {
                sample.copy_from_slice(&tiles[((number * tile_height + v) * tile_width + u) * depth..][..depth]);
            }
        }
        Ok((samples, width))
    }

    fn unpack(&mut self, mut source: impl Read, size: [usize; 2], depth: usize) -> Result<Vec<u8>> {
        let mut samples = vec![0; self.spend(size)? * depth];
        source.read_exact(&mut samples).map_err(|_| AssetError::damaged(self.name, "a layer's pixels are garbled"))?;
        Ok(samples)
    }

    /// The pixels in an area, if there is that much work left.
    fn spend(&mut self, [width, height]: [usize; 2]) -> Result<usize> {
        let count = width.checked_mul(height).filter(|&count| count <= self.work_left).ok_or_else(|| {
            let what = format!("its layers and frames add up to more than {MOST_WORK} pixels");
            AssetError::unsupported(self.name, what, "flatten its layers, or split it")
        })?;
        self.work_left -= count;
        Ok(count)
    }

    /// The sheet as indices, unless layers mixed colours that the palette lacks.
    fn indexed(&mut self) -> Option<Indexed> {
        let (mut palette, indices) = (self.sprite.palette.clone(), std::mem::take(&mut self.indices));
        if !self.sprite.layers.iter().any(|layer| layer.background && layer.visible) {
            palette.get_mut(usize::from(self.sprite.clear_index))?[3] = 0;
        }
        let agrees = |(&index, pixel): (&u8, &Rgba)| {
            palette.get(usize::from(index)).is_some_and(|entry| entry == pixel || (entry[3], pixel[3]) == (0, 0))
        };
        (!indices.is_empty() && indices.iter().zip(&self.pixels).all(agrees)).then_some(Indexed { palette, indices })
    }
}
