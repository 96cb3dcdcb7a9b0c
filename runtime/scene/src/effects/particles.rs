//! Emitters, whose particles fly under gravity and drag.

use glam::{Vec2, Vec3};
use polywob_gpu::{Blend, Rect, Texture, View};

use super::billboard::{Billboard, picture_look};
use super::sketch::{Curve, Sketch};
use crate::{Material, Scene, Space};

/// The most particles that one emitter can hold.
pub const MAX_PARTICLES: u32 = 16384;
/// The longest life of a particle, in seconds.
pub const MAX_PARTICLE_LIFE: f32 = 60.0;

const FIELD: f32 = 1.0 / 60.0;

/// How an emitter makes and shows its particles. Lengths are metres, or pixels in screen space.
#[derive(Clone, Debug, PartialEq)]
pub struct Emission {
    pub space: Space,
    pub position: Vec3,
    /// The sides of the box around `position` in which particles start.
    pub area: Vec3,
    /// Particles a second.
    pub rate: f32,
    /// The least and most seconds that one lives.
    pub life: [f32; 2],
    pub velocity: Vec3,
    /// The greatest speed that is added in a random direction.
    pub spread: f32,
    pub gravity: Vec3,
    /// How fast the air slows a particle: its speed falls by a factor of e in `1 / drag` seconds.
    pub drag: f32,
    /// The greatest turn either way, in radians a second.
    pub spin: f32,
    /// Levels from 0 to 255.
    pub color: Curve<Vec3>,
    /// The side of a square, in pixels; or the height of a picture.
    pub size: Option<Curve<f32>>,
    pub texture: Option<Texture>,
    /// How many pictures lie side by side in the texture, to be played over a life.
    pub frames: u32,
    pub blend: Option<Blend>,
}

impl Emission {
    /// The defaults for a space.
    pub fn new(space: Space) -> Self {
        Self {
            space,
            position: Vec3::ZERO,
            area: Vec3::ZERO,
            rate: 0.0,
            life: [0.6, 1.0],
            velocity: Vec3::ZERO,
            spread: if space == Space::World { 2.0 } else { 60.0 },
            gravity: Vec3::ZERO,
            drag: 0.0,
            spin: 0.0,
            color: Curve::flat(Vec3::splat(255.0)),
            size: None,
            texture: None,
            frames: 1,
            blend: None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Particle {
    position: Vec3,
    velocity: Vec3,
    /// From 0 to 1.
    age: f32,
    /// What a field adds to that.
    ageing: f32,
    /// Its whole turn over its life.
    turn: f32,
}

/// A source of particles, and those that are alive.
#[derive(Debug)]
pub struct Emitter {
    pub emission: Emission,
    particles: Vec<Particle>,
    capacity: usize,
    /// The part of a particle that the rate has earned and not yet made.
    owed: f32,
    random: fastrand::Rng,
}

impl Emitter {
    /// An emitter that holds up to `capacity` particles, and makes no more while it is full.
    pub fn new(emission: Emission, capacity: usize, seed: u64) -> Self {
        Self { emission, particles: Vec::new(), capacity, owed: 0.0, random: fastrand::Rng::with_seed(seed) }
    }

    /// The memory that an emitter of this capacity takes.
    pub const fn bytes_for(capacity: usize) -> usize {
        size_of::<Self>() + capacity * size_of::<Particle>()
    }

    /// How many particles are alive.
    pub fn count(&self) -> usize {
        self.particles.len()
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// Holds up to this many from now on. The newest go if there are more.
    pub fn set_capacity(&mut self, capacity: usize) {
        self.particles.truncate(capacity);
        self.particles.shrink_to(capacity);
        self.capacity = capacity;
    }

    pub fn clear(&mut self) {
        self.particles.clear();
    }

    /// Makes particles at once, around `position`, with `velocity` on top of their own.
    pub fn emit(&mut self, count: usize, position: Vec3, velocity: Vec3) {
        let Emission { space, area, life: [shortest, longest], spread, spin, .. } = self.emission;
        let axes = if space == Space::World { Vec3::ONE } else { Vec3::new(1.0, 1.0, 0.0) };
        // Whole numbers, since the library's floats are free to change between its versions.
        let mut signed = || f32::from(self.random.i16(..)) / 32768.0;
        for _ in 0..count.min(self.capacity - self.particles.len()) {
            let mut in_box = || Vec3::new(signed(), signed(), signed()) * axes;
            let place = in_box() * area / 2.0;
            let in_ball =
                std::iter::repeat_with(in_box).find(|point| point.length_squared() <= 1.0).unwrap_or_default();
            let life = (shortest + longest + (longest - shortest) * signed()) / 2.0;
            self.particles.push(Particle {
                position: position + place,
                velocity: self.emission.velocity + velocity + in_ball * spread,
                age: 0.0,
                ageing: FIELD / life.max(FIELD),
                turn: spin * life * signed(),
            });
        }
    }

    /// Lets one field pass.
    pub fn step(&mut self) {
        let (pull, kept) = (self.emission.gravity * FIELD, libm::expf(-self.emission.drag * FIELD));
        self.particles.retain_mut(|particle| {
            particle.velocity = (particle.velocity + pull) * kept;
            particle.position += particle.velocity * FIELD;
            particle.age += particle.ageing;
            // Allows for rounding in the sum, so that a life of a second is 60 fields.
            particle.age < 0.9999
        });
        self.owed += self.emission.rate * FIELD;
        let count = (self.owed + 1e-4) as usize;
        self.owed -= count as f32;
        self.emit(count, self.emission.position, Vec3::ZERO);
    }

    /// Queues the particles. They are unlit unless the material has a lighting.
    pub fn draw(&self, scene: &mut Scene, sketch: &mut Sketch, material: &Material) {
        let Emission { space, ref texture, blend, .. } = self.emission;
        self.sketch(sketch, &if space == Space::World { *scene.view() } else { View::flat(Rect::default()) });
        sketch.submit(scene, space, &picture_look(texture.as_ref(), blend), material);
    }

    /// Lays out a square for each particle that is ahead of the camera.
    fn sketch(&self, sketch: &mut Sketch, view: &View) {
        let Emission { space, ref color, ref size, ref texture, frames, .. } = self.emission;
        let texels =
            texture.as_ref().map(|texture| Vec2::new(texture.width() as f32 / frames as f32, texture.height() as f32));
        let usual = texels.map_or(1.0, |texels| if space == Space::World { 0.5 } else { texels.y });
        for particle in &self.particles {
            let position = if space == Space::World { particle.position } else { particle.position.with_z(1.0) };
            let size = size.as_ref().map_or(usual, |size| size.at(particle.age));
            let [r, g, b] = (color.at(particle.age) + 0.5).to_array().map(|level| level as u8);
            let frame = ((particle.age * frames as f32) as u32) as f32;
            let mut square = Billboard {
                position,
                size: Vec2::splat(size),
                origin: Vec2::splat(0.5),
                angle: 0.0,
                upright: false,
                corners: [Vec2::new(frame / frames as f32, 0.0), Vec2::new((frame + 1.0) / frames as f32, 1.0)],
                color: [r, g, b, 255],
            };
            if let Some(texels) = texels {
                square.size.x *= texels.x / texels.y;
                square.angle = particle.turn * particle.age;
            } else {
                // Corners in the middle of pixels snap to exactly the size that was asked for.
                let Some(seen) = view.project(position) else { continue };
                let side = f32::from((size + 0.5) as u16);
                let corner = (seen.truncate() - (side - 1.0) / 2.0).floor() + 0.5;
                square.position = view.eye + view.ray(corner) * seen.z;
                (square.origin, square.size) = (Vec2::ZERO, Vec2::splat(side * seen.z / view.focal));
            }
            if size > 0.0 {
                square.sketch(sketch, view);
            }
        }
    }
}
