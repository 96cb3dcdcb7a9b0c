//! Textures as the unit reads them: borrowed words of VRAM.

/// The slot of the surface's own texture, or of the frame under a filter.
pub const MAIN_TEXTURE: usize = 0;
/// The slot of the reflected cubemap: one texture of 3×2 faces, +X −X +Y above −Y +Z −Z.
pub const CUBEMAP: usize = 1;
/// The slot of the shadow map, whose words are depths.
pub const SHADOW_MAP: usize = 2;
/// The first slot of the textures among a shader's properties.
pub const FIRST_PROPERTY_TEXTURE: usize = 3;
/// How many slots there are.
pub const TEXTURE_SLOTS: usize = FIRST_PROPERTY_TEXTURE + 8;

/// The textures of one draw, by slot. The list may stop short; an empty slot reads as white.
pub type Textures<'a> = [Option<TextureView<'a>>];

/// A texture, borrowed for the length of a call.
#[derive(Clone, Copy, Debug)]
pub struct TextureView<'a> {
    pub width: u16,
    pub height: u16,
    /// Texels from one row to the next.
    pub stride: u16,
    /// Whether coordinates stop at the edges, across and down, rather than repeat.
    pub clamp: [bool; 2],
    pub texels: Texels<'a>,
}

/// Texels packed in 16-bit words, the leftmost in the lowest bits.
#[derive(Clone, Copy, Debug)]
pub enum Texels<'a> {
    Bits4 { words: &'a [u16], palette: &'a [u16] },
    Bits8 { words: &'a [u16], palette: &'a [u16] },
    Bits15(&'a [u16]),
}

impl<'a> TextureView<'a> {
    /// Rows of 15-bit pixels, such as a frame, that end at their edges.
    pub fn of_pixels(pixels: &'a [u16], width: u16, height: u16) -> Self {
        Self { width, height, stride: width, clamp: [true; 2], texels: Texels::Bits15(pixels) }
    }
}
