//! What programs ask of the GPU around them: texels and light.

use crate::ports::Lanes;

/// The slot of the surface's own texture, or of the frame under a filter.
pub const MAIN_TEXTURE: usize = 0;
/// The slot of the reflected cubemap: one texture of 3×2 faces, +X −X +Y above −Y +Z −Z.
pub const CUBEMAP: usize = 1;
/// The first slot of the textures among a shader's properties.
pub const FIRST_PROPERTY_TEXTURE: usize = 2;
/// How many slots there are.
pub const TEXTURE_SLOTS: usize = FIRST_PROPERTY_TEXTURE + 8;

/// One of a texel's 32 levels as a colour. The hardware widens a level by 8, so white is a little under 1.
pub const TEXEL_LEVEL: f32 = 8.0 / 255.0;

/// The GPU's side of a run. Only the first `count` lanes matter, and any number may be NaN or infinite.
pub trait Host {
    /// Reads the texels that hold the points `at`, which are in texels and not yet wrapped.
    /// Channels are multiples of [`TEXEL_LEVEL`], and alpha is 0 or 1.
    fn fetch(&mut self, slot: usize, count: usize, at: [&Lanes; 2], rgba: [&mut Lanes; 4]);

    /// Lights points in world space, whose normals have any length. `diffuse` includes the ambient light and shadows.
    /// `specular` is the lights' highlight at the material's gloss, before the material's colour.
    fn light(
        &mut self,
        count: usize,
        position: [&Lanes; 3],
        normal: [&Lanes; 3],
        diffuse: [&mut Lanes; 3],
        specular: Option<[&mut Lanes; 3]>,
    );
}
