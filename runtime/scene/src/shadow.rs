//! The shadow map: the scene's depths as one light sees them.

use glam::{Vec2, Vec3};
use polywob_gpu::{Allocation, DrawList, Gpu, Lens, Light, Painter, Rect, Rgb555, ShadowMap, View, cost};

/// Asks one directional or spot light to cast shadows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shadow {
    /// Which of the lights it is.
    pub light: usize,
    /// The side of the map, in texels of two bytes each.
    pub size: u32,
    /// The middle of what a directional light's map covers, or else the camera's target.
    pub center: Option<Vec3>,
    /// How far from there it reaches, in metres.
    pub radius: f32,
    /// How much of the light a shadow takes away, from 0 to 1.
    pub strength: f32,
}

impl Shadow {
    pub(crate) fn bytes(&self) -> usize {
        2 * (self.size as usize).pow(2)
    }

    /// The light as a camera.
    pub(crate) fn view(&self, light: &Light, camera_target: Vec3) -> View {
        // From this many radii away, a camera's rays are as good as parallel.
        const DISTANCE: f32 = 40.0;
        // How many radii before and behind the centre a caster may be.
        const DEPTH: f32 = 8.0;
        let (half, area) = (self.size as f32 / 2.0, Rect::new(0, 0, self.size as i32, self.size as i32));
        let (ahead, center) = (light.direction.unwrap_or(Vec3::NEG_Y), Vec2::splat(half));
        if let Some(position) = light.position {
            let cosine = light.cone[1].clamp(0.2, 0.9999);
            let focal = half * cosine / (1.0 - cosine * cosine).sqrt();
            let lens = Lens { center, focal, near: light.range / 256.0, far: light.range };
            return View::looking(position, ahead, Vec3::Y, lens, area);
        }
        let (near, far) = ((DISTANCE - DEPTH) * self.radius, (DISTANCE + DEPTH) * self.radius);
        let lens = Lens { center, focal: half * DISTANCE, near, far };
        // Moving by whole texels keeps the edges of shadows still while the map follows the camera.
        let (axes, texel) = (View::looking(Vec3::ZERO, ahead, Vec3::Y, lens, area).axes, self.radius / half);
        let middle = self.center.unwrap_or(camera_target);
        let middle: Vec3 = axes.into_iter().map(|axis| axis * (axis.dot(middle) / texel).round() * texel).sum();
        View::looking(middle - ahead * DISTANCE * self.radius, ahead, Vec3::Y, lens, area)
    }
}

/// A shadow map in VRAM, and the casters that wait to be drawn into it.
pub(crate) struct ShadowPass {
    pub settings: Shadow,
    pub view: View,
    pub casters: DrawList,
    /// Whether the map holds this frame's depths through `view`.
    pub is_current: bool,
    memory: Allocation,
}

impl ShadowPass {
    pub fn new(settings: Shadow, view: View, memory: Allocation) -> Self {
        Self { settings, view, casters: DrawList::default(), is_current: false, memory }
    }

    pub fn map(&self) -> ShadowMap<'_> {
        let Shadow { light, size, strength, .. } = self.settings;
        ShadowMap { light, view: &self.view, depths: self.memory.surface(size as usize, size as usize), strength }
    }

    /// Draws the waiting casters.
    pub fn flush(&mut self, gpu: &Gpu) {
        if !std::mem::replace(&mut self.is_current, true) {
            Painter::new(self.map().depths).clear(Rgb555::TRANSPARENT);
            gpu.charge(cost::clear(self.settings.size, self.settings.size));
        }
        self.casters.draw_depths(gpu, &self.view, self.map().depths);
        self.casters.clear();
    }
}
