//! What stays the same for a whole draw: the camera, the time, and the material's choices.

use glam::{Vec2, Vec3};

/// The camera, as shaders see it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct View {
    pub eye: Vec3,
    pub right: Vec3,
    pub up: Vec3,
    pub forward: Vec3,
    /// The pixel that `forward` goes through.
    pub center: Vec2,
    /// The pixels that a metre covers, a metre away.
    pub focal: f32,
}

/// Everything around the thing being drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scene {
    /// Seconds since the cart started.
    pub time: f32,
    pub view: View,
    pub ambient: Vec3,
    /// What [`crate::Input::Fog`] fades this draw to.
    pub fog_color: Vec3,
    /// Whether there is a shadow map.
    pub shadows: bool,
}

/// Where light is worked out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lighting {
    #[default]
    Gouraud,
    Unlit,
    /// As Gouraud here: the caller gives each corner its triangle's centre and normal.
    Flat,
    Pixel,
    Texel,
}

/// How texels are mixed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filtering {
    #[default]
    Nearest,
    Bilinear,
    /// The three nearest texels, as on the Nintendo 64.
    ThreePoint,
}

/// What the 4×4 dither matrix is laid over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dither {
    #[default]
    Screen,
    Texel,
    Off,
}

/// Whether the scene's shadow map darkens a surface, and at which points it is looked up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shadows {
    #[default]
    Pixel,
    Texel,
    Off,
}

/// The part of a material that the shader unit carries out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    pub lighting: Lighting,
    pub filtering: Filtering,
    /// Textures are read as if at most this many texels wide; 0 for no cap.
    pub cap: u16,
    /// Levels a channel, 2 to 32.
    pub levels: u8,
    /// Added before rounding down, in fractions of a level.
    pub brighten: f32,
    pub dither: Dither,
    /// Steps of cel shading; 0 for none.
    pub cel: u8,
    /// The colour of highlights; black for none.
    pub specular: Vec3,
    /// How much of the texture in [`crate::CUBEMAP`] shows, 0 to 1.
    pub reflection: f32,
    pub shadows: Shadows,
    /// Whether texture coordinates are corrected for perspective, which only a pixel stage's are.
    pub perspective: bool,
}

impl Default for Surface {
    fn default() -> Self {
        Self {
            lighting: Lighting::Gouraud,
            filtering: Filtering::Nearest,
            cap: 0,
            levels: 32,
            brighten: 0.0,
            dither: Dither::Screen,
            cel: 0,
            specular: Vec3::ZERO,
            reflection: 0.0,
            shadows: Shadows::Pixel,
            perspective: false,
        }
    }
}

impl Surface {
    /// Whether the rasterizer should add its own dither. Otherwise the pixel stage has dithered, or nothing should.
    pub fn hardware_dither(&self) -> bool {
        self.dither == Dither::Screen && !self.quantises()
    }

    /// Whether the pixel stage itself rounds colours to their levels.
    pub(crate) fn quantises(&self) -> bool {
        self.levels < 32 || self.brighten != 0.0 || self.dither == Dither::Texel
    }

    /// Whether this is beyond the rasterizer's hardware path, in a scene with or without a shadow map.
    pub fn needs_unit(&self, shadows: bool) -> bool {
        let fine_light = matches!(self.lighting, Lighting::Pixel | Lighting::Texel)
            || self.cel > 0
            || self.specular != Vec3::ZERO
            || shadows && self.shadows != Shadows::Off;
        fine_light && self.lighting != Lighting::Unlit
            || self.filtering != Filtering::Nearest
            || self.perspective
            || self.cap > 0
            || self.reflection > 0.0
            || self.quantises()
    }
}
