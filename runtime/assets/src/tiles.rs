//! Pictures larger than a texture, held as tiles.

use std::cell::{Ref, RefCell};
use std::rc::{Rc, Weak};

use polywob_gpu::{MAX_TEXTURE_SIZE, Texels, Texture, TextureData, Vram};

use crate::Sheet;
use crate::error::Result;

/// A picture of any size in VRAM. Clones share it, and dropping the last gives its bytes back.
#[derive(Clone, Default)]
pub struct Image(Rc<RefCell<Tiles>>);

pub(crate) struct WeakImage(Weak<RefCell<Tiles>>);

/// What an [`Image`] holds.
#[derive(Default)]
pub struct Tiles {
    /// The whole picture's width.
    pub width: u32,
    /// The whole picture's height.
    pub height: u32,
    /// Each texture, after the x and y of its top left in the picture. There are none once it is freed.
    pub tiles: Vec<(u32, u32, Texture)>,
    /// Its frames and tags.
    pub sheet: Rc<Sheet>,
}

impl Image {
    /// Its contents as they are now.
    pub fn tiles(&self) -> Ref<'_, Tiles> {
        self.0.borrow()
    }

    /// Gives its VRAM back now.
    pub fn free(&self) {
        self.0.take();
    }

    /// Whether [`free`](Self::free) was called.
    pub fn is_freed(&self) -> bool {
        self.tiles().tiles.is_empty()
    }

    /// Cuts `whole` into textures, in place of those it has. They share a palette, so their seams do not show.
    /// On failure it keeps the old ones.
    pub(crate) fn fill(&self, vram: &Vram, name: &str, whole: &TextureData, sheet: Sheet) -> Result<()> {
        let starts = |side: u32| (0..side).step_by(MAX_TEXTURE_SIZE as usize);
        let corners = starts(whole.height).flat_map(|y| starts(whole.width).map(move |x| (x, y)));
        let pieces: Vec<_> = corners.map(|(x, y)| (x, y, tile(whole, x, y))).collect();
        let held: usize = self.tiles().tiles.iter().map(|(.., texture)| texture.bytes()).sum();
        let needed: usize = pieces.iter().map(|(.., piece)| piece.bytes()).sum();
        vram.ensure_room(name, needed.saturating_sub(held))?;

        self.free();
        let mut tiles = Vec::new();
        for (x, y, piece) in pieces {
            tiles.push((x, y, Texture::new(vram, name, &piece)?));
        }
        self.0.replace(Tiles { width: whole.width, height: whole.height, tiles, sheet: Rc::new(sheet) });
        Ok(())
    }

    pub(crate) fn downgrade(&self) -> WeakImage {
        WeakImage(Rc::downgrade(&self.0))
    }
}

impl WeakImage {
    pub fn upgrade(&self) -> Option<Image> {
        self.0.upgrade().map(Image).filter(|image| !image.is_freed())
    }
}

/// As much of `whole` as a texture holds, from `x`, `y`.
fn tile(whole: &TextureData, x: u32, y: u32) -> TextureData {
    fn crop<T: Copy>(all: &[T], stride: u32, area: [u32; 4]) -> Vec<T> {
        let [x, y, width, height] = area.map(|number| number as usize);
        all.chunks(stride as usize).skip(y).take(height).flat_map(|row| &row[x..x + width]).copied().collect()
    }
    let (width, height) = ((whole.width - x).min(MAX_TEXTURE_SIZE), (whole.height - y).min(MAX_TEXTURE_SIZE));
    let (stride, area) = (whole.width, [x, y, width, height]);
    let texels = match &whole.texels {
        Texels::Four { indices, palette } => {
            Texels::Four { indices: crop(indices, stride, area), palette: palette.clone() }
        }
        Texels::Eight { indices, palette } => {
            Texels::Eight { indices: crop(indices, stride, area), palette: palette.clone() }
        }
        Texels::Fifteen(colors) => Texels::Fifteen(crop(colors, stride, area)),
    };
    TextureData { width, height, texels }
}
