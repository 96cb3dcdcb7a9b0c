//! Rows of 15-bit pixels, and rectangles on them.

use crate::Rgb555;
use crate::memory::Memory;

/// The pixels with `left <= x < right` and `top <= y < bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The first column.
    pub left: i32,
    /// The first row.
    pub top: i32,
    /// The column after the last.
    pub right: i32,
    /// The row after the last.
    pub bottom: i32,
}

impl Rect {
    /// From a corner and a size.
    #[inline]
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { left: x, top: y, right: x.saturating_add(width), bottom: y.saturating_add(height) }
    }

    /// From a corner and a size of any magnitude, each rounded down to whole pixels. NaN gives an empty rectangle.
    #[inline]
    pub fn from_f64(x: f64, y: f64, width: f64, height: f64) -> Self {
        let (x, y) = (floor(x), floor(y));
        let (right, bottom) = (x + floor(width), y + floor(height));
        if right > x && bottom > y {
            Self { left: x as i32, top: y as i32, right: right as i32, bottom: bottom as i32 }
        } else {
            Self::default()
        }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> i32 {
        self.right.saturating_sub(self.left)
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> i32 {
        self.bottom.saturating_sub(self.top)
    }

    /// Whether it holds no pixel.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    /// Whether it holds this pixel.
    #[inline]
    pub const fn contains(self, x: i32, y: i32) -> bool {
        self.left <= x && x < self.right && self.top <= y && y < self.bottom
    }

    /// The pixels that are in both.
    #[inline]
    pub fn intersect(self, other: Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        Self { left, top, right: self.right.min(other.right).max(left), bottom: self.bottom.min(other.bottom).max(top) }
    }
}

/// Rounds down without the library call that `f64::floor` is on a baseline x86-64.
#[inline]
pub(crate) fn floor(value: f64) -> f64 {
    let whole = f64::from(value as i32);
    if value.abs() < 2e9 { whole - f64::from(u8::from(whole > value)) } else { value.floor() }
}

/// A view of pixels, in VRAM or in the caller's own buffer. Bit 15 is set on each pixel that has been drawn.
#[derive(Clone, Copy)]
pub struct Surface<'a> {
    pub(crate) memory: Memory<'a>,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl<'a> Surface<'a> {
    /// A view of the caller's pixels, in rows of `width`. Neither side may be over 1,024.
    pub fn new(pixels: &'a mut [u16], width: usize) -> Self {
        let height = pixels.len() / width;
        assert!(width <= 1024 && height <= 1024, "a surface of {width}x{height} is too large to rasterize");
        Self::in_memory(Memory::of_words(pixels), width, height)
    }

    #[inline]
    pub(crate) fn in_memory(memory: Memory<'a>, width: usize, height: usize) -> Self {
        Self { memory, width: width as i32, height: height as i32 }
    }

    /// The whole surface.
    #[inline]
    pub fn bounds(self) -> Rect {
        Rect { left: 0, top: 0, right: self.width, bottom: self.height }
    }

    /// The pixel at a place, if that is on the surface.
    #[inline]
    pub fn get(self, x: i32, y: i32) -> Option<Rgb555> {
        self.bounds().contains(x, y).then(|| self.memory.read(self.offset(x, y)))
    }

    /// Changes one pixel, if it is on the surface.
    #[inline]
    pub fn set(self, x: i32, y: i32, color: Rgb555) {
        if self.bounds().contains(x, y) {
            self.memory.write(self.offset(x, y), color);
        }
    }

    /// Copies pixels out, from the start of row `y` on, until `into` is full.
    pub fn read_rows(self, y: usize, into: &mut [u16]) {
        self.memory.read_bytes(y * self.width as usize * 2, bytemuck::cast_slice_mut(into));
    }

    /// Copies pixels in, from the start of row `y` on.
    pub fn write_rows(self, y: usize, from: &[u16]) {
        self.memory.write_bytes(y * self.width as usize * 2, bytemuck::cast_slice(from));
    }

    /// Takes the pixels of a surface of the same width.
    pub fn copy_from(self, other: Surface<'_>) {
        self.memory.copy_from(other.memory);
    }

    /// The byte at which a pixel starts.
    #[inline(always)]
    pub(crate) fn offset(self, x: i32, y: i32) -> u32 {
        (y * self.width + x) as u32 * 2
    }
}
