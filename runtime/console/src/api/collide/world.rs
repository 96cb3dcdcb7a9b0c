//! A world as Lua holds it, and adding bodies to it.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::{Rc, Weak};

use glam::Vec3;
use polywob_collide::{BodyId, Kind, Selection, Shape, Shapes, World};
use polywob_model::{Lease, Model, ModelData, ModelMemory, WeakModel};

use super::body::{Body, Place};
use crate::api::maths::{rotation, scale};
use crate::bind::{Api, Call, Callback, Field, Object, Push, Result, Value};
use crate::machine::Machine;
use crate::vm::Charge;

/// What an empty world is charged, for the moves that it remembers.
const WORLD_BYTES: usize = 16 << 10;

pub struct WorldObject(pub Rc<Level>);

impl Object for WorldObject {
    const NAME: &'static str = "World";

    fn is_freed(&self) -> bool {
        self.0.is_freed()
    }
}

impl WorldObject {
    /// Calls `visit` with the solid triangles near a box, anticlockwise, for shadows and decals to lie on.
    pub fn triangles_in(&self, low: Vec3, high: Vec3, visit: &mut dyn FnMut([Vec3; 3])) {
        self.0.world.borrow_mut().triangles_in(low, high, visit);
    }
}

/// A world, and what Lua knows of its bodies.
pub struct Level {
    pub world: RefCell<World>,
    pub members: RefCell<BTreeMap<BodyId, Member>>,
    lease: RefCell<Option<Lease>>,
}

pub struct Member {
    /// The one Lua object for the body, so that it can be compared, and be a table's key.
    pub object: Callback,
    source: Option<Source>,
}

/// The model that a body was made from, as it was then.
struct Source {
    model: WeakModel,
    data: Weak<ModelData>,
    selection: Selection,
    _charge: Charge,
}

impl Level {
    pub fn new(memory: &ModelMemory) -> Result<Self> {
        let lease = RefCell::new(Some(memory.reserve("a collision world", WORLD_BYTES)?));
        Ok(Self { world: RefCell::new(World::new(memory)), members: RefCell::default(), lease })
    }

    pub fn is_freed(&self) -> bool {
        self.lease.borrow().is_none()
    }

    pub fn reload(&self, shapes: &mut Shapes, memory: &ModelMemory) -> Result {
        let mut world = self.world.borrow_mut();
        let mut stale = Vec::new();
        let mut members = self.members.borrow_mut();
        for (&id, source) in members.iter_mut().filter_map(|(id, member)| Some((id, member.source.as_mut()?))) {
            let data = source.model.upgrade().and_then(|model| model.data().ok());
            if let Some(data) = data.filter(|data| !std::ptr::eq(Rc::as_ptr(data), source.data.as_ptr())) {
                // The old shapes go first, as there may not be room for both.
                world.set_shape(id, Rc::new(Shape::new("a body", [], memory)?))?;
                stale.push((id, source, data));
            }
        }
        for (id, source, data) in stale {
            world.set_shape(id, shapes.of(&data, &source.selection, memory)?)?;
            source.data = Rc::downgrade(&data);
        }
        Ok(())
    }
}

pub fn install(api: &mut Api) {
    api.class::<WorldObject>()
        .loader("add", add)
        .loader("add_box", |machine, call| {
            let half = call.get::<Vec3>(3, "size")? / 2.0;
            let options = call.options(4, ["rot", "scale", "trigger", "tag"])?;
            join(call, 2, &options, Rc::new(Shape::cuboid(-half, half, &machine.model_memory)?), None)
        })
        .loader("add_sphere", |machine, call| {
            let options = call.options(4, ["rot", "scale", "trigger", "tag"])?;
            let radius = call.arg(3, "radius").within(0.001..=10_000.0)?;
            join(call, 2, &options, machine.collide.shapes.ball(radius, &machine.model_memory)?, None)
        })
        .method("free", |machine, call| {
            call.free(|WorldObject(level)| {
                level.world.replace(World::new(&machine.model_memory));
                level.members.take();
                level.lease.take();
            })
        });
}

fn add(machine: &mut Machine, call: &Call) -> Result {
    call.this::<WorldObject>()?;
    let model: &Model = call.get(2, "model")?;
    let [rot, scale, trigger, tag, only, hide, shape] =
        call.options(4, ["rot", "scale", "trigger", "tag", "only", "hide", "shape"])?;
    let as_box = shape.optional(|shape| shape.choice(&[("mesh", false), ("box", true)]))?;
    let (data, as_box) = (model.data()?, as_box.unwrap_or(trigger.or(false)?));
    let selection = Selection { only: names(&data, only)?, hide: names(&data, hide)?, as_box };
    let bytes = selection.only.iter().chain(&selection.hide).map(|name| size_of_val(name) + name.len()).sum();
    let shape = machine.collide.shapes.of(&data, &selection, &machine.model_memory)?;
    let source =
        Source { model: model.downgrade(), data: Rc::downgrade(&data), selection, _charge: Charge::new(call, bytes) };
    join(call, 3, &[rot, scale, trigger, tag], shape, Some(source))
}

/// Reads the name of a node, or a list of them.
fn names(data: &ModelData, field: Field) -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    let mut add = |name: Field| {
        let name = name.get()?;
        data.node_index(name)?;
        names.insert(name.to_owned());
        Ok(())
    };
    match field.value {
        Value::Nil => {}
        Value::Table(_) => field.each(add)?,
        _ => add(field)?,
    }
    Ok(names)
}

/// Adds a body at the position in argument `pos`, and returns it.
fn join(call: &Call, pos: i32, options: &[Field; 4], shape: Rc<Shape>, source: Option<Source>) -> Result {
    let level = &call.this::<WorldObject>()?.0;
    let [rot, size, trigger, tag] = *options;
    let place = Place { pos: call.arg(pos, "pos").or(Vec3::ZERO)?, rot: rotation(rot)?, scale: scale(size)? };
    let kind = if trigger.or(false)? { Kind::Trigger } else { Kind::Solid };
    let tag = tag.get::<Option<&str>>()?;
    if tag.is_some_and(|tag| tag.len() > 64) {
        return Err(options[3].expected("at most 64 bytes long"));
    }
    let id = level.world.borrow_mut().add(shape, &place.matrix(), kind)?;
    let (tag, place, enabled) = (tag.map(Box::from), Cell::new(place), Cell::new(true));
    Body { level: Rc::downgrade(level), id, kind, tag, place, enabled, is_removed: Cell::new(false) }.push(call);
    let object @ Value::Object { slot, .. } = call.read_top() else { unreachable!("a body was just pushed") };
    level.members.borrow_mut().insert(id, Member { object: slot.keep(), source });
    call.ret(object)
}
