//! A body as Lua holds it.

use std::cell::Cell;
use std::rc::Weak;

use glam::{Mat4, Quat, Vec3};
use polywob_collide::{BodyId, Error, Kind};

use super::world::Level;
use crate::api::maths::{rotation, scale};
use crate::bind::{Api, Call, Object, Result};
use crate::machine::Machine;

pub struct Body {
    /// Weak, because the world holds this object.
    pub level: Weak<Level>,
    pub id: BodyId,
    /// What it is while it is enabled.
    pub kind: Kind,
    pub tag: Option<Box<str>>,
    pub place: Cell<Place>,
    pub enabled: Cell<bool>,
    pub is_removed: Cell<bool>,
}

impl Object for Body {
    const NAME: &'static str = "Body";
}

#[derive(Clone, Copy)]
pub struct Place {
    pub pos: Vec3,
    pub rot: Quat,
    pub scale: Vec3,
}

impl Place {
    pub fn matrix(self) -> Mat4 {
        Mat4::from_scale_rotation_translation(self.scale, self.rot, self.pos)
    }
}

pub fn install(api: &mut Api) {
    api.class::<Body>()
        .getter("pos", |_, call| call.ret(call.this::<Body>()?.place.get().pos))
        .getter("rot", |_, call| call.ret(call.this::<Body>()?.place.get().rot))
        .getter("scale", |_, call| call.ret(call.this::<Body>()?.place.get().scale))
        .getter("enabled", |_, call| call.ret(call.this::<Body>()?.enabled.get()))
        .getter("trigger", |_, call| call.ret(call.this::<Body>()?.kind == Kind::Trigger))
        .getter("tag", |_, call| call.ret(call.this::<Body>()?.tag.as_deref()))
        .method("set", set)
        .method("remove", |_, call| {
            let body: &Body = call.this()?;
            if let Some(level) = body.level.upgrade() {
                level.world.borrow_mut().remove(body.id);
                level.members.borrow_mut().remove(&body.id);
            }
            body.enabled.set(false);
            body.is_removed.set(true);
            Ok(())
        });
}

fn set(_: &mut Machine, call: &Call) -> Result {
    let body: &Body = call.this()?;
    let [pos, rot, size, enabled] = call.options(2, ["pos", "rot", "scale", "enabled"])?;
    let old = body.place.get();
    let place = Place {
        pos: pos.or(old.pos)?,
        rot: rot.optional(|rot| rotation(*rot))?.unwrap_or(old.rot),
        scale: size.optional(|size| scale(*size))?.unwrap_or(old.scale),
    };
    let enabled = enabled.or(body.enabled.get())?;
    if body.is_removed.get() {
        return Err(Error::Removed.into());
    }
    // A world that has gone is no error, since when that happens is up to the collector.
    if let Some(level) = body.level.upgrade().filter(|level| !level.is_freed()) {
        let mut world = level.world.borrow_mut();
        world.place(body.id, &place.matrix())?;
        world.set_kind(body.id, if enabled { body.kind } else { Kind::Off })?;
    }
    body.place.set(place);
    body.enabled.set(enabled);
    Ok(())
}
