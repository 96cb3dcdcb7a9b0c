//! A grid of tiles from one sheet, drawn in 2D.

use glam::DVec2;
use polywob_gpu::{Painter, Rect, Sprite, Texture};

/// The most cells along a side.
pub const MAX_TILEMAP_SIDE: u32 = 1024;

/// Cells that each hold a tile's number: from 1, along the sheet's rows, or 0 for none.
#[derive(Debug)]
pub struct TileMap {
    pub sheet: Texture,
    /// A tile's width and height in texels.
    pub tile: [u32; 2],
    pub columns: usize,
    pub cells: Vec<u16>,
}

impl TileMap {
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// How many whole tiles the sheet holds.
    pub fn tile_count(&self) -> u32 {
        (self.sheet.width() / self.tile[0] * (self.sheet.height() / self.tile[1])).min(u16::MAX.into())
    }

    /// Where a cell is in `cells`, if it is on the map.
    pub fn index(&self, column: i32, row: i32) -> Option<usize> {
        let (column, row) = (usize::try_from(column).ok()?, usize::try_from(row).ok()?);
        (column < self.columns && row < self.rows()).then(|| row * self.columns + column)
    }

    /// Draws the cells that are in view, each as `look` is but for its place and source.
    pub fn draw(&self, painter: &Painter, look: &Sprite) {
        let ([width, height], clip) = (self.tile.map(|side| side as i32), painter.clip());
        let (corner, step) = (look.pos.floor(), DVec2::new(width.into(), height.into()) * look.scale);
        let in_view = |from: i32, to: i32, axis: usize, count: usize| {
            let cell = |pixel: i32| (f64::from(pixel) - corner[axis]) / step[axis];
            cell(from) as usize..(cell(to).ceil() as usize).min(count)
        };
        let (across, tiles) = ((self.sheet.width() as i32 / width).max(1), self.tile_count() as i32);
        for row in in_view(clip.top, clip.bottom, 1, self.rows()) {
            for column in in_view(clip.left, clip.right, 0, self.columns) {
                let tile = i32::from(self.cells[row * self.columns + column]) - 1;
                if (0..tiles).contains(&tile) {
                    let src = Some(Rect::new(tile % across * width, tile / across * height, width, height));
                    let pos = corner + DVec2::new(column as f64, row as f64) * step;
                    painter.sprite(&self.sheet, &Sprite { pos, src, ..*look });
                }
            }
        }
    }
}
