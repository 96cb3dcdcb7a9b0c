//! Materials: changes to how a mesh looks.

use std::cell::RefCell;
use std::rc::Rc;

use glam::{Vec2, Vec3};
use polywob_gpu::{Blend, DepthUse, Rgb, Sides, Snap, Texture, Wrap};
use polywob_shader::{Lighting, Shader, Surface};

/// A place in the order of drawing. Lower goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Order(pub i32);

impl Order {
    /// Behind everything.
    pub const SKY: Self = Self(-100);
    /// Surfaces that do not blend.
    pub const OPAQUE: Self = Self(0);
    /// Marks on those surfaces.
    pub const DECAL: Self = Self(100);
    /// Surfaces that blend.
    pub const BLENDED: Self = Self(200);
}

/// A rim around a mesh.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outline {
    /// In metres, or 0 for none.
    pub width: f32,
    /// Its colour.
    pub color: Rgb,
}

/// A shader that can be replaced for all who hold it, when its file changes.
#[derive(Clone)]
pub struct ShaderHandle(Rc<RefCell<Shader>>);

impl ShaderHandle {
    /// A new handle.
    pub fn new(shader: Shader) -> Self {
        Self(Rc::new(RefCell::new(shader)))
    }

    /// The shader as it is now.
    pub fn get(&self) -> Shader {
        self.0.borrow().clone()
    }

    /// Replaces the shader.
    pub fn set(&self, shader: Shader) {
        self.0.replace(shader);
    }
}

impl PartialEq for ShaderHandle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// What a material gives one of its shader's properties.
#[derive(Clone, Debug, PartialEq)]
pub enum PropertyValue {
    /// A number, or a switch as 0 or 1.
    Number(f32),
    /// A vector, or a colour in which 1 is full.
    Vector(Vec3),
    /// A texture.
    Texture(Texture),
}

/// How a mesh is drawn. Each `None` leaves the mesh's own look as it is, and the default changes nothing.
#[derive(Clone)]
pub struct Material {
    /// Another picture, or none.
    pub texture: Option<Option<Texture>>,
    /// Another base colour.
    pub color: Option<Rgb>,
    /// Another light of its own.
    pub emissive: Option<Rgb>,
    /// What texture coordinates do past the picture's edges.
    pub wrap: Option<Wrap>,
    /// Another blend, or none.
    pub blend: Option<Option<Blend>>,
    /// The share of pixels that the screen door lets through.
    pub opacity: Option<f32>,
    /// Which side of each triangle is drawn.
    pub sides: Option<Sides>,
    /// Where light is worked out. This takes the place of `surface.lighting`.
    pub lighting: Option<Lighting>,
    /// What the shader unit carries out.
    pub surface: Surface,
    /// How narrow highlights are.
    pub gloss: f32,
    /// What `surface.reflection` shows.
    pub cubemap: Option<Texture>,
    /// A grid coarser than pixels.
    pub snap: Snap,
    /// From 1 for the original's warped textures, to 0 for none of that.
    pub affine: f32,
    /// Multiplies texture coordinates.
    pub tiling: Vec2,
    /// Is then added to them.
    pub offset: Vec2,
    /// Whether the scene's fog applies.
    pub fog: bool,
    /// Whether it is drawn into the shadow map, if it hides what is behind it.
    pub casts_shadow: bool,
    /// Its place in the order of drawing, which otherwise follows from whether it blends.
    pub order: Option<Order>,
    /// What it does with the depth buffer, which otherwise follows from its order and whether it blends.
    pub depth: Option<DepthUse>,
    /// The share of its depth by which it counts as nearer than it is.
    pub depth_bias: f32,
    /// A rim.
    pub outline: Outline,
    /// A vertex function, a pixel function, or both.
    pub shader: Option<ShaderHandle>,
    /// Values for the shader's properties, by name. Those that it no longer has are ignored.
    pub properties: Vec<(String, PropertyValue)>,
}

impl Default for Material {
    #[inline]
    fn default() -> Self {
        Self {
            texture: None,
            color: None,
            emissive: None,
            wrap: None,
            blend: None,
            opacity: None,
            sides: None,
            lighting: None,
            surface: Surface::default(),
            gloss: 16.0,
            cubemap: None,
            snap: Snap::Pixel,
            affine: 1.0,
            tiling: Vec2::ONE,
            offset: Vec2::ZERO,
            fog: true,
            casts_shadow: true,
            order: None,
            depth: None,
            depth_bias: 0.0,
            outline: Outline { width: 0.0, color: Rgb::BLACK },
            shader: None,
            properties: Vec::new(),
        }
    }
}

impl Material {
    /// Gives one of the shader's properties a value.
    pub fn set_property(&mut self, name: &str, value: PropertyValue) {
        match self.properties.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => *old = value,
            None => self.properties.push((name.into(), value)),
        }
    }

    /// Every texture that it holds.
    pub fn textures(&self) -> impl Iterator<Item = &Texture> {
        let properties = self.properties.iter().filter_map(|(_, value)| match value {
            PropertyValue::Texture(texture) => Some(texture),
            _ => None,
        });
        self.texture.iter().flatten().chain(&self.cubemap).chain(properties)
    }

    /// How far a mesh may reach past its own bounds, in metres, under a transform that stretches by `scale`.
    #[inline]
    pub(crate) fn reach(&self, scale: impl FnOnce() -> f32) -> f32 {
        // A vertex function can move a vertex anywhere, so nothing that has one is left out by its bounds.
        const ANYWHERE: f32 = 1e30;
        if self.shader.as_ref().is_some_and(|shader| shader.0.borrow().has_vertex_function()) {
            return ANYWHERE;
        }
        let snap = match self.snap {
            Snap::Pixel | Snap::Screen(_) => 0.0,
            Snap::View(density) | Snap::World(density) => 1.0 / density,
            Snap::Object(density) => scale() / density,
        };
        snap + self.outline.width
    }
}
