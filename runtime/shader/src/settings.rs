//! What stays the same for a whole draw: the camera, lights and fog, and the material's choices.

use glam::{Mat4, Vec2, Vec3};

/// The most lights a scene has, besides the ambient.
pub const MAX_LIGHTS: usize = 8;

/// Turns `0xRRGGBB` into the unit's colours, where 1 is 255.
pub fn color(rgb: u32) -> Vec3 {
    let [_, r, g, b] = rgb.to_be_bytes();
    Vec3::new(r.into(), g.into(), b.into()) / 255.0
}

/// One light, in world space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    pub kind: LightKind,
    pub color: Vec3,
    /// Where a point or spot light is.
    pub position: Vec3,
    /// The way a directional or spot light travels, at any length but zero.
    pub direction: Vec3,
    /// Metres at which a point or spot light has faded to nothing.
    pub range: f32,
    /// Radians from a spot light's axis to its rim.
    pub angle: f32,
    /// The part of `angle` over which a spot light fades, 0 to 1.
    pub softness: f32,
}

/// The shape of a light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LightKind {
    Directional,
    Point,
    Spot,
}

impl Default for Light {
    fn default() -> Self {
        Self {
            kind: LightKind::Directional,
            color: Vec3::ONE,
            position: Vec3::ZERO,
            direction: Vec3::NEG_Y,
            range: 10.0,
            angle: 0.5,
            softness: 0.4,
        }
    }
}

/// Fog that grows evenly between two depths along the view.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fog {
    pub color: Vec3,
    pub near: f32,
    pub far: f32,
}

/// How to look a point up in the shadow map, which is the texture in [`crate::SHADOW_MAP`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shadow {
    /// The index of the light that the map hides.
    pub light: usize,
    /// Takes a world position to `(x, y, nearness, 1)` times `w`, with `x` and `y` in the map's texels.
    pub matrix: Mat4,
    /// Metres by which a point moves towards the light first, so that it does not shade itself.
    pub bias: f32,
    /// How much of the light a shadow takes away, 0 to 1.
    pub strength: f32,
}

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
    pub lights: [Option<Light>; MAX_LIGHTS],
    pub fog: Option<Fog>,
    pub shadow: Option<Shadow>,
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

/// What fog does to a surface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fogging {
    #[default]
    On,
    /// Fades to black, which is how a surface that adds or subtracts vanishes.
    ToBlack,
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
    /// The power that narrows a highlight, from 1 up.
    pub gloss: f32,
    /// How much of the texture in [`crate::CUBEMAP`] shows, 0 to 1.
    pub reflection: f32,
    /// The part of the pixels that the screen door keeps, 0 to 1.
    pub opacity: f32,
    pub fog: Fogging,
    pub shadows: Shadows,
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
            gloss: 16.0,
            reflection: 0.0,
            opacity: 1.0,
            fog: Fogging::On,
            shadows: Shadows::Pixel,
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

    /// Whether the rasterizer can draw this from a colour and a fog amount at each corner.
    pub(crate) fn suits_hardware(&self, scene: &Scene) -> bool {
        let plain_light = matches!(self.lighting, Lighting::Gouraud | Lighting::Flat)
            && self.cel == 0
            && self.specular == Vec3::ZERO
            && (scene.shadow.is_none() || self.shadows == Shadows::Off);
        (plain_light || self.lighting == Lighting::Unlit)
            && self.filtering == Filtering::Nearest
            && self.cap == 0
            && self.reflection == 0.0
            && self.opacity >= 1.0
            && !self.quantises()
    }
}
