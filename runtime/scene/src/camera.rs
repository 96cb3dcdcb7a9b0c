//! The camera as a cart describes it.

use glam::{Vec2, Vec3};
use polywob_gpu::{Lens, Rect, View};

/// Where the scene is seen from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Its place.
    pub pos: Vec3,
    /// A point that it looks at.
    pub target: Vec3,
    /// The way that is up on the screen.
    pub up: Vec3,
    /// The angle from the top of the viewport to its bottom, in radians.
    pub fov: f32,
    /// The least depth that is drawn, which is more than 0.
    pub near: f32,
    /// The greatest depth that is drawn, which is more than `near`.
    pub far: f32,
    /// The part of the target that the picture fills, or all of it.
    pub viewport: Option<Rect>,
}

impl Default for Camera {
    fn default() -> Self {
        let (pos, fov) = (Vec3::new(0.0, 2.0, 5.0), std::f32::consts::FRAC_PI_3);
        Self { pos, target: Vec3::ZERO, up: Vec3::Y, fov, near: 0.1, far: 500.0, viewport: None }
    }
}

impl Camera {
    /// What it sees on a target of this size.
    pub fn view(&self, bounds: Rect) -> View {
        let viewport = self.viewport.unwrap_or(bounds);
        let size = Vec2::new(viewport.width() as f32, viewport.height() as f32);
        let lens = Lens {
            center: Vec2::new(viewport.left as f32, viewport.top as f32) + size / 2.0,
            focal: size.y / 2.0 / libm::tanf(self.fov / 2.0),
            near: self.near,
            far: self.far,
        };
        View::looking(self.pos, self.target - self.pos, self.up, lens, bounds.intersect(viewport))
    }
}
