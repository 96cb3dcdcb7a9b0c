//! Rays, overlaps, moves and paths.

use std::rc::Rc;

use glam::Vec3;
use polywob_collide::{BodyId, Filter, Walker};

use super::body::Body;
use super::world::{Level, WorldObject};
use crate::api::maths::rotation;
use crate::bind::{Api, Call, Field, Result, Table, Value};
use crate::machine::Machine;

/// The most bodies that one call may ignore, since each body that it meets is looked for among them.
const MOST_IGNORED: usize = 256;

pub fn install(api: &mut Api) {
    api.class::<WorldObject>()
        .method("ray", ray)
        .method("move", walk)
        .method("overlap_sphere", overlap_sphere)
        .method("overlap_box", overlap_box)
        .loader("path", path)
        .loader("explore", |_, call| {
            let (level, walker, ignore) = walker(call, 3)?;
            call.ret(level.world.borrow_mut().explore(call.get(2, "from")?, &walker, &ignore)?)
        });
}

fn ray(_: &mut Machine, call: &Call) -> Result {
    let level = &call.this::<WorldObject>()?.0;
    let (origin, direction, max) = (call.get(2, "origin")?, call.get(3, "dir")?, call.arg(4, "max"));
    let max = if let Value::Number(max) = max.value { max as f32 } else { max.or(f32::INFINITY)? };
    let [radius, ignore, triggers] = call.options(5, ["radius", "ignore", "triggers"])?;
    let filter = Filter { solids: true, triggers: triggers.or(false)?, ignore: &ignored(level, ignore)? };
    let hit = level.world.borrow_mut().ray(origin, direction, max, radius.or(0.0)?, &filter)?;
    call.ret(hit.map(|hit| {
        let table = call.table(6).with("pos", hit.pos).with("normal", hit.normal).with("distance", hit.distance);
        with_surface(table, level, hit.body, hit.part)
    }))
}

fn walk(_: &mut Machine, call: &Call) -> Result {
    let (level, walker, ignore) = walker(call, 4)?;
    let moved = level.world.borrow_mut().walk(call.get(2, "pos")?, call.get(3, "motion")?, &walker, &ignore)?;
    let mut table = call
        .table(14)
        .with("ground", moved.ground.is_some())
        .with("ground_normal", moved.ground)
        .with("wall", moved.wall.is_some())
        .with("wall_normal", moved.wall)
        .with("ceiling", moved.ceiling)
        .with("crushed", moved.crushed)
        .with("carried", moved.carried)
        .with("turned", moved.turned)
        .with("triggers", bodies(call, level, &moved.triggers))
        .with("entered", bodies(call, level, &moved.entered))
        .with("left", bodies(call, level, &moved.left));
    if let Some((body, part)) = moved.touched {
        table = with_surface(table, level, body, part);
    }
    call.ret((moved.pos, table))
}

fn overlap_sphere(_: &mut Machine, call: &Call) -> Result {
    let level = &call.this::<WorldObject>()?.0;
    let [ignore, solids, triggers] = call.options(4, ["ignore", "solids", "triggers"])?;
    let filter = Filter { solids: solids.or(true)?, triggers: triggers.or(true)?, ignore: &ignored(level, ignore)? };
    let found = level.world.borrow_mut().overlap_sphere(call.get(2, "center")?, call.get(3, "radius")?, &filter)?;
    call.ret(bodies(call, level, &found))
}

fn overlap_box(_: &mut Machine, call: &Call) -> Result {
    let level = &call.this::<WorldObject>()?.0;
    let (centre, size) = (call.get(2, "center")?, call.get(3, "size")?);
    let [ignore, solids, triggers, rot] = call.options(4, ["ignore", "solids", "triggers", "rot"])?;
    let filter = Filter { solids: solids.or(true)?, triggers: triggers.or(true)?, ignore: &ignored(level, ignore)? };
    let found = level.world.borrow_mut().overlap_box(centre, size, rotation(rot)?, &filter)?;
    call.ret(bodies(call, level, &found))
}

fn path(_: &mut Machine, call: &Call) -> Result {
    let (level, walker, ignore) = walker(call, 4)?;
    let (from, to): (Vec3, Vec3) = (call.get(2, "from")?, call.get(3, "to")?);
    let path = level.world.borrow_mut().path(from, to, &walker, &ignore)?;
    let (corners, arrives) = path.map_or((Vec::new(), false), |path| (path.corners, path.arrives));
    call.ret((call.list(corners, |corner| corner), arrives))
}

/// The world, and the walker's options at `position`.
fn walker<'a>(call: &'a Call, position: i32) -> Result<(&'a Level, Walker, Vec<BodyId>)> {
    let (level, usual) = (&call.this::<WorldObject>()?.0, Walker::default());
    let [radius, height, step, slope, ignore] =
        call.options(position, ["radius", "height", "step", "slope", "ignore"])?;
    let (radius, height) = (radius.or(usual.radius)?, height.or(usual.height)?);
    // A small walker takes small steps.
    let step = step.or(usual.step.min(height.max(2.0 * radius) / 2.0))?;
    Ok((level, Walker { radius, height, step, slope: slope.or(usual.slope)? }, ignored(level, ignore)?))
}

/// Reads a body or a list of them. Those of other worlds are never met, so they are left out.
#[inline]
fn ignored(level: &Rc<Level>, field: Field) -> Result<Vec<BodyId>> {
    let mut ids = Vec::new();
    let mut add = |item: Field| {
        let body: &Body = item.get()?;
        ids.extend(std::ptr::eq(body.level.as_ptr(), Rc::as_ptr(level)).then_some(body.id));
        Ok(())
    };
    match field.value {
        Value::Nil => {}
        Value::Table(list) if list.len() > MOST_IGNORED => {
            return Err(field.error("may list at most 256 bodies; turn others off with body:set { enabled = false }"));
        }
        Value::Table(_) => field.each(add)?,
        _ => add(field)?,
    }
    Ok(ids)
}

/// The Lua objects of those bodies that are still in the world.
fn bodies<'a>(call: &'a Call, level: &Level, ids: &[BodyId]) -> Table<'a> {
    let members = level.members.borrow();
    call.list(ids.iter().filter_map(|id| members.get(id)), |member| &member.object)
}

/// Adds `body`, `node` and `material` to a result.
fn with_surface<'a>(table: Table<'a>, level: &Level, body: BodyId, part: u32) -> Table<'a> {
    table.set("body", level.members.borrow().get(&body).map(|member| &member.object));
    match level.world.borrow().names(body, part) {
        Some((node, material)) => table.with("node", node).with("material", material),
        None => table,
    }
}
