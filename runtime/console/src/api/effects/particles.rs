//! `gfx.new_emitter`.

use std::cell::RefCell;
use std::rc::Rc;

use glam::Vec3;
use polywob_gpu::Rgb;
use polywob_model::Lease;
use polywob_scene::Space;
use polywob_scene::effects::{Emission, Emitter, MAX_PARTICLE_LIFE, MAX_PARTICLES};

use super::{SPACES, curve, graphics, not_negative, texture, with_material};
use crate::bind::{Api, Call, Field, Object, Result, Value};
use crate::machine::Machine;

/// How many particles an emitter holds unless it is told.
const USUAL_MAX: u32 = 512;

struct EmitterObject {
    emitter: Rc<RefCell<Emitter>>,
    lease: Lease,
}

impl Object for EmitterObject {
    const NAME: &'static str = "Emitter";
}

pub fn install(api: &mut Api) {
    api.loader("gfx.new_emitter", new);
    api.class::<EmitterObject>()
        .getter("count", |_, call| call.ret(this(call)?.borrow().count()))
        .loader("set", |_, call| set(call.this()?, call.arg(2, "options")))
        .method("clear", |_, call| this(call).map(|emitter| emitter.borrow_mut().clear()))
        .method("emit", emit)
        .method("draw", draw);
}

fn this<'a>(call: &'a Call) -> Result<&'a RefCell<Emitter>> {
    Ok(&call.this::<EmitterObject>()?.emitter)
}

fn new(machine: &mut Machine, call: &Call) -> Result {
    let seed = machine.seed ^ machine.effects.emitters_made.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let emitter = Rc::new(RefCell::new(Emitter::new(Emission::new(Space::World), USUAL_MAX as usize, seed)));
    let object = EmitterObject { emitter, lease: machine.model_memory.reserve("an emitter", 0)? };
    set(&object, call.arg(1, "options"))?;
    machine.effects.emitters_made += 1;
    machine.effects.emitters.push(Rc::downgrade(&object.emitter));
    call.ret(object)
}

/// Seconds, or the least and most.
fn lives(field: &Field) -> Result<[f32; 2]> {
    let lives = if let Value::Table(_) = field.value { field.list()? } else { vec![field.get()?; 2] };
    match lives[..] {
        [least, most] if 0.0 < least && least <= most && most <= MAX_PARTICLE_LIFE => Ok([least, most]),
        _ => Err(field.error(&format!("must be seconds, above 0 and up to {MAX_PARTICLE_LIFE}, or {{ least, most }}"))),
    }
}

/// Changes nothing unless every option is right.
fn set(object: &EmitterObject, options: Field) -> Result {
    let [space, pos, area, rate, life, velocity, spread, gravity, drag, spin, color, size, picture, frames, blend, max] =
        options.options([
            "space", "pos", "area", "rate", "life", "velocity", "spread", "gravity", "drag", "spin", "color", "size",
            "texture", "frames", "blend", "max",
        ])?;
    let mut emitter = object.emitter.borrow_mut();
    let mut new = emitter.emission.clone();
    if let Some(space) = space.optional(|space| space.choice(&SPACES))?.filter(|&space| space != new.space) {
        (new.space, new.spread) = (space, Emission::new(space).spread);
    }
    pos.update(&mut new.position, Field::get)?;
    area.update(&mut new.area, Field::get)?;
    rate.update(&mut new.rate, |rate| rate.within(0.0..=1e6))?;
    life.update(&mut new.life, lives)?;
    velocity.update(&mut new.velocity, Field::get)?;
    spread.update(&mut new.spread, not_negative)?;
    gravity.update(&mut new.gravity, Field::get)?;
    drag.update(&mut new.drag, not_negative)?;
    spin.update(&mut new.spin, not_negative)?;
    color.update(&mut new.color, |color| curve(color, |color| Ok(color.get::<Rgb>()?.to_vec3() * 255.0)))?;
    size.update(&mut new.size, |size| curve(size, not_negative).map(Some))?;
    picture.update(&mut new.texture, |picture| texture(picture).map(Some))?;
    frames.update(&mut new.frames, |frames| frames.whole(1..=256))?;
    blend.update(&mut new.blend, graphics::blend)?;
    let capacity = max.optional(|max| max.whole(1..=MAX_PARTICLES))?.map_or(emitter.capacity(), |max| max as usize);
    object.lease.resize(Emitter::bytes_for(capacity))?;
    emitter.set_capacity(capacity);
    emitter.emission = new;
    Ok(())
}

fn emit(_: &mut Machine, call: &Call) -> Result {
    let mut emitter = this(call)?.borrow_mut();
    let count = not_negative(&call.arg(2, "count"))? as usize;
    let position = call.arg(3, "pos").or(emitter.emission.position)?;
    emitter.emit(count, position, call.arg(4, "velocity").or(Vec3::ZERO)?);
    Ok(())
}

fn draw(machine: &mut Machine, call: &Call) -> Result {
    let (emitter, [material]) = (this(call)?.borrow(), call.options(2, ["material"])?);
    emitter.emission.texture.iter().try_for_each(polywob_gpu::Texture::ensure_live)?;
    with_material(&material, |material| emitter.draw(&mut machine.scene, &mut machine.effects.sketch, material))?;
    Ok(machine.scene.check_time()?)
}
