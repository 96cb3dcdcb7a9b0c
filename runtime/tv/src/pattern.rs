//! Small pictures that shape the scanlines or the phosphors.

use std::sync::Arc;

/// A small picture whose texels say how much red, green and blue they let through, from 0 to 255.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    width: usize,
    texels: Arc<[[u8; 4]]>,
}

impl Pattern {
    /// Makes a pattern of at least one texel, asking `texel` for the colour at each `x` and `y`.
    pub fn from_fn(width: usize, height: usize, mut texel: impl FnMut(usize, usize) -> [u8; 3]) -> Self {
        assert!(width > 0 && height > 0, "a pattern has at least one texel");
        let texels = (0..width * height).map(|index| texel(index % width, index / width));
        Self { width, texels: texels.map(|[r, g, b]| [r, g, b, 255]).collect() }
    }

    /// Texels across and down.
    pub fn size(&self) -> [u32; 2] {
        [self.width as u32, (self.texels.len() / self.width) as u32]
    }

    /// The texels as RGBA, row by row.
    pub fn bytes(&self) -> &[u8] {
        self.texels.as_flattened()
    }
}
