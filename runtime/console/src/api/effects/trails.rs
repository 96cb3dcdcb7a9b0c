//! `gfx.new_trail`.

use std::cell::RefCell;

use glam::{Vec2, Vec3};
use polywob_gpu::Rgb;
use polywob_model::Lease;
use polywob_scene::effects::{Trail, TrailShape};
use polywob_scene::{PropertyValue, ShaderHandle, Space};

use super::{SPACES, curve, graphics, not_negative, texture};
use crate::bind::{Api, Call, Field, Object, Result};
use crate::machine::Machine;

struct TrailObject {
    trail: RefCell<Trail>,
    lease: Lease,
}

impl Object for TrailObject {
    const NAME: &'static str = "Trail";
}

pub fn install(api: &mut Api) {
    api.loader("gfx.new_trail", new);
    api.class::<TrailObject>()
        .getter("points", |machine, call| call.ret(this(call)?.borrow().count(machine.frame)))
        .loader("add", add)
        .method("set", |_, call| set(&mut this(call)?.borrow_mut(), call.arg(2, "options")))
        .method("cut", |_, call| this(call).map(|trail| trail.borrow_mut().cut()))
        .method("clear", |_, call| this(call).map(|trail| trail.borrow_mut().clear()))
        .method("draw", |machine, call| {
            this(call)?.borrow().draw(&mut machine.scene, &mut machine.effects.sketch, machine.frame);
            Ok(machine.scene.check_time()?)
        });
}

fn this<'a>(call: &'a Call) -> Result<&'a RefCell<Trail>> {
    Ok(&call.this::<TrailObject>()?.trail)
}

fn new(machine: &mut Machine, call: &Call) -> Result {
    let mut trail = Trail::new(TrailShape::new(Space::World));
    set(&mut trail, call.arg(1, "options"))?;
    let lease = machine.model_memory.reserve("a trail", trail.bytes())?;
    call.ret(TrailObject { trail: RefCell::new(trail), lease })
}

fn add(machine: &mut Machine, call: &Call) -> Result {
    let TrailObject { trail, lease } = call.this()?;
    let (mut trail, position) = (trail.borrow_mut(), call.get(2, "pos")?);
    if let Some(bytes) = trail.bytes_after_growing() {
        lease.resize(bytes)?;
    }
    trail.add(position, machine.frame);
    Ok(())
}

/// Two numbers, of which the second is the greater.
fn stops(field: &Field) -> Result<Vec3> {
    match field.list::<f32>()?[..] {
        [from, to] if from <= to => Ok(Vec2::new(from, to.max(from + 1e-4)).extend(0.0)),
        _ => Err(field.error("must be two numbers that rise, such as { 0.6, 0.8 }")),
    }
}

fn powers(field: &Field) -> Result<Vec3> {
    match field.list::<f32>()?[..] {
        [core, rim] if core > 0.0 && rim > 0.0 => Ok(Vec3::new(core, rim, 0.0)),
        _ => Err(field.error("must be two numbers above 0, such as { 2, 3 }")),
    }
}

/// Changes nothing unless every option is right.
fn set(trail: &mut Trail, options: Field) -> Result {
    let [
        space,
        life,
        width,
        spacing,
        color,
        near,
        far,
        edge,
        fade,
        rim,
        power,
        pixel_size,
        blend,
        fog,
        picture,
        shader,
        properties,
    ] = options.options([
        "space",
        "life",
        "width",
        "spacing",
        "color",
        "near",
        "far",
        "edge",
        "fade",
        "rim",
        "powers",
        "pixel_size",
        "blend",
        "fog",
        "texture",
        "shader",
        "properties",
    ])?;
    let (mut shape, mut material) = (trail.shape.clone(), trail.material.clone());
    if let Some(space) = space.optional(|space| space.choice(&SPACES))?.filter(|&space| space != shape.space) {
        shape = TrailShape { life: shape.life, ..TrailShape::new(space) };
    }
    life.update(&mut shape.life, |life| life.within(0.02..=60.0))?;
    width.update(&mut shape.width, |width| curve(width, not_negative))?;
    spacing.update(&mut shape.spacing, not_negative)?;

    let mut set = |name, vector| material.set_property(name, PropertyValue::Vector(vector));
    if let Some(color) = color.get::<Option<Rgb>>()? {
        for (name, shade) in Trail::shades(color) {
            set(name, shade);
        }
    }
    for field in [near, far, edge].iter().filter(|field| !field.is_nil()) {
        set(field.name, field.get::<Rgb>()?.to_vec3());
    }
    for field in [fade, rim, power].iter().filter(|field| !field.is_nil()) {
        set(field.name, if field.name == "powers" { powers(field)? } else { stops(field)? });
    }
    if let Some(size) = pixel_size.optional(|size| size.whole(1..=64))? {
        material.set_property("pixel_size", PropertyValue::Number(size as f32));
    }
    blend.update(&mut material.blend, |blend| graphics::blend(blend).map(Some))?;
    fog.update(&mut material.fog, Field::get)?;
    picture.update(&mut material.texture, |picture| Ok(Some(Some(texture(picture)?))))?;
    shader.update(&mut material.shader, |shader| Ok(Some(shader.get::<&ShaderHandle>()?.clone())))?;
    properties.optional(|&properties| graphics::set_properties(&mut material, properties))?;
    trail.change(shape, material);
    Ok(())
}
