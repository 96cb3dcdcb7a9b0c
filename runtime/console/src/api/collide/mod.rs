//! `collide`: worlds, their bodies, and the questions asked of them.

mod body;
mod questions;
mod world;

use std::rc::{Rc, Weak};

use glam::Vec3;
use polywob_collide::{Kind, Shapes};

use self::world::Level;
pub use self::world::WorldObject;
use crate::bind::{Api, Result};
use crate::machine::Machine;

/// What a cart's worlds share.
#[derive(Default)]
pub struct Collide {
    shapes: Shapes,
    levels: Vec<Weak<Level>>,
}

impl Collide {
    /// Calls `line` with the edges within about `reach` of `centre` in every world, and whether each is a trigger's.
    pub fn edges(&self, centre: Vec3, reach: f32, line: &mut dyn FnMut(Vec3, Vec3, bool)) {
        for level in self.levels.iter().filter_map(Weak::upgrade) {
            level.world.borrow().edges(centre, reach, &mut |from, to, kind| line(from, to, kind == Kind::Trigger));
        }
    }
}

pub fn install(api: &mut Api) {
    api.loader("collide.new_world", |machine, call| {
        let level = Rc::new(Level::new(&machine.model_memory)?);
        machine.collide.levels.retain(|level| level.strong_count() > 0);
        machine.collide.levels.push(Rc::downgrade(&level));
        call.ret(WorldObject(level))
    });
    world::install(api);
    body::install(api);
    questions::install(api);
}

/// Gives each body whose model has been reloaded its new shape.
pub fn reload(machine: &mut Machine) -> Result {
    let Collide { shapes, levels } = &mut machine.collide;
    levels.iter().filter_map(Weak::upgrade).try_for_each(|level| level.reload(shapes, &machine.model_memory))
}
