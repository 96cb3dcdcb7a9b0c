//! Levels to test in.

use std::rc::Rc;

use glam::{Mat4, Quat, Vec3, vec3};
use polywob_collide::{BodyId, Kind, Moved, Shape, Walker, World};
use polywob_model::ModelMemory;

pub struct Level {
    pub world: World,
    pub memory: ModelMemory,
    pub walker: Walker,
}

impl Level {
    pub fn empty() -> Self {
        let memory = ModelMemory::default();
        Self { world: World::new(&memory), memory, walker: Walker::default() }
    }

    /// A floor at y = 0 that reaches 20 m each way.
    pub fn flat() -> Self {
        let mut level = Self::empty();
        level.block([-20.0, -1.0, -20.0], [20.0, 0.0, 20.0]);
        level
    }

    pub fn block(&mut self, min: [f32; 3], max: [f32; 3]) -> BodyId {
        let shape = Shape::cuboid(min.into(), max.into(), &self.memory).unwrap();
        self.world.add(Rc::new(shape), &Mat4::IDENTITY, Kind::Solid).unwrap()
    }

    pub fn mesh(&mut self, triangles: Vec<[Vec3; 3]>, transform: Mat4) -> BodyId {
        let shape = Shape::new("level", triangles.into_iter().zip(0..), &self.memory).unwrap();
        self.world.add(Rc::new(shape), &transform, Kind::Solid).unwrap()
    }

    /// A surface through the `(x, y)` points of a side view, which reaches 5 m each way along Z.
    pub fn profile(&mut self, points: &[(f32, f32)]) -> BodyId {
        let strips = points.windows(2).flat_map(|pair| {
            let [a, b, c, d] = [(0, -5.0), (0, 5.0), (1, 5.0), (1, -5.0)].map(|(i, z)| vec3(pair[i].0, pair[i].1, z));
            [[a, b, c], [a, c, d]]
        });
        self.mesh(strips.collect(), Mat4::IDENTITY)
    }

    pub fn walk(&mut self, feet: Vec3, motion: Vec3) -> Moved {
        self.world.walk(feet, motion, &self.walker, &[]).unwrap()
    }

    /// Plays `fields` fields at a level velocity, with gravity, as a cart would.
    pub fn play(&mut self, mut feet: Vec3, velocity: Vec3, fields: usize) -> Vec<Moved> {
        let mut fall = 0.0;
        let mut field = || {
            fall -= 20.0 / 60.0;
            let moved = self.walk(feet, velocity.with_y(fall) / 60.0);
            (feet, fall) = (moved.pos, if moved.ground.is_some() { 0.0 } else { fall });
            moved
        };
        (0..fields).map(|_| field()).collect()
    }
}

/// A square of ground, `cells` metres wide, that starts at the origin.
pub fn terrain(cells: usize, height: impl Fn(f32, f32) -> f32) -> Vec<[Vec3; 3]> {
    let point = |x: usize, z: usize| vec3(x as f32, height(x as f32, z as f32), z as f32);
    let cell = |x, z| {
        [[point(x, z), point(x, z + 1), point(x + 1, z)], [point(x + 1, z), point(x, z + 1), point(x + 1, z + 1)]]
    };
    (0..cells * cells).flat_map(|index| cell(index % cells, index / cells)).collect()
}

pub fn within(rng: &mut fastrand::Rng, reach: f32) -> Vec3 {
    (vec3(rng.f32(), rng.f32(), rng.f32()) * 2.0 - 1.0) * reach
}

pub fn any_rotation(rng: &mut fastrand::Rng) -> Quat {
    Quat::from_scaled_axis(within(rng, 3.0))
}

#[track_caller]
pub fn assert_near(got: Vec3, wanted: [f32; 3], tolerance: f32) {
    assert!(got.abs_diff_eq(wanted.into(), tolerance), "got {got}, wanted {wanted:?}");
}
