//! Pictures in the world that turn to face the camera.

use glam::{Vec2, Vec3};
use polywob_gpu::{Blend, Look, Texture, Vertex, View, Wrap};

use super::sketch::Sketch;
use crate::{Material, Scene, Space};

/// One picture's place.
#[derive(Clone, Copy, Debug)]
pub struct Billboard {
    pub position: Vec3,
    /// In metres.
    pub size: Vec2,
    /// The point of the picture that is at `position`, from (0, 0) at its top left to (1, 1).
    pub origin: Vec2,
    /// A clockwise turn about that point, in radians.
    pub angle: f32,
    /// Whether it turns about Y only, as a tree does.
    pub upright: bool,
    /// The texture coordinates of its top left and bottom right.
    pub corners: [Vec2; 2],
    pub color: [u8; 4],
}

/// How a picture looks that ignores the lights.
pub(super) fn picture_look(texture: Option<&Texture>, blend: Option<Blend>) -> Look {
    Look {
        texture: texture.cloned(),
        blend,
        wrap: [Wrap::Clamp; 2],
        unlit: true,
        double_sided: true,
        ..Look::default()
    }
}

impl Billboard {
    /// Queues the picture. It is unlit unless the material has a lighting.
    pub fn draw(
        &self,
        scene: &mut Scene,
        sketch: &mut Sketch,
        texture: &Texture,
        blend: Option<Blend>,
        material: &Material,
    ) {
        self.sketch(sketch, scene.view());
        sketch.submit(scene, Space::World, &picture_look(Some(texture), blend), material);
    }

    #[inline]
    pub(super) fn sketch(&self, sketch: &mut Sketch, view: &View) {
        let [mut right, mut down, ahead] = view.axes;
        if self.upright {
            (right, down) = (ahead.cross(Vec3::Y).normalize_or(right), Vec3::NEG_Y);
        }
        if self.angle != 0.0 {
            let (sin, cos) = libm::sincosf(self.angle);
            (right, down) = (right * cos + down * sin, down * cos - right * sin);
        }
        let corners = [Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X].map(|corner| {
            let offset = (corner - self.origin) * self.size;
            let uv = self.corners[0] + (self.corners[1] - self.corners[0]) * corner;
            let position = self.position + right * offset.x + down * offset.y;
            sketch.push(&Vertex { position, normal: -ahead, uv, color: self.color })
        });
        sketch.quad(corners);
    }
}
