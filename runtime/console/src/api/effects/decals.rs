//! `gfx.new_decal` and `gfx.blob_shadow`.

use glam::{Affine3A, Vec2, Vec3};
use polywob_gpu::{Look, Rgb};
use polywob_model::Model;
use polywob_scene::effects::{Blob, Projector, Receiver, decal_material};

use super::terrain::TerrainObject;
use super::{graphics, texture, with_material};
use crate::api::collide::WorldObject;
use crate::api::maths;
use crate::bind::{Api, Call, Field, Object, Result, Value};
use crate::machine::Machine;

/// It has no model if there was nothing in its box.
struct Decal(Option<Model>);

impl Object for Decal {
    const NAME: &'static str = "Decal";
}

impl Receiver for WorldObject {
    fn triangles_in(&self, low: Vec3, high: Vec3, visit: &mut dyn FnMut([Vec3; 3])) {
        Self::triangles_in(self, low, high, visit);
    }
}

pub fn install(api: &mut Api) {
    api.loader("gfx.new_decal", new).function("gfx.blob_shadow", blob_shadow);
    api.class::<Decal>().method("draw", draw).getter("triangles", |_, call| {
        let data = call.this::<Decal>()?.0.as_ref().map(Model::data).transpose()?;
        call.ret(data.map_or(0, |data| data.triangle_count()))
    });
}

/// Calls `project` with the world, terrain or model in `target`. `place` says where either of the last two is.
fn with_receiver<T>(target: &Field, place: &Field, project: impl FnOnce(&dyn Receiver) -> T) -> Result<T> {
    if target.value.object::<WorldObject>().is_some() {
        if !place.is_nil() {
            return Err(place.error("is for a model or a terrain; a world knows where its bodies are"));
        }
        return Ok(project(target.get::<&WorldObject>()?));
    }
    let model = match (target.value.object::<TerrainObject>(), target.value.object::<Model>()) {
        (Some(terrain), _) => &terrain.0.model,
        (_, Some(model)) => model,
        _ => return Err(target.expected("a World, a Model or a Terrain")),
    };
    let [pos, rot, scale] = place.options(["pos", "rot", "scale"])?;
    let place =
        Affine3A::from_scale_rotation_translation(maths::scale(scale)?, maths::rotation(rot)?, pos.or(Vec3::ZERO)?);
    Ok(project(&(&*model.data()?, place)))
}

fn new(machine: &mut Machine, call: &Call) -> Result {
    let [normal, size, depth, angle, color, blend, place] =
        call.options(4, ["normal", "size", "depth", "angle", "color", "blend", "place"])?;
    let picture = texture(&call.arg(2, "texture"))?;
    let size = match size.value {
        Value::Vector(sides) if sides.x > 0.0 && sides.y > 0.0 => size.get()?,
        _ => {
            Vec2::new(picture.width() as f32 / picture.height() as f32, 1.0)
                * size.optional(Field::positive)?.unwrap_or(1.0)
        }
    };
    let size = size.extend(depth.optional(Field::positive)?.unwrap_or(size.max_element()));
    let projector = Projector::new(call.get(3, "pos")?, normal.or(Vec3::Y)?, size, angle.or(0.0)?);
    let look = Look {
        texture: Some(picture),
        color: color.or(Rgb::WHITE)?,
        blend: graphics::blend(&blend)?,
        ..Look::default()
    };
    let data = with_receiver(&call.arg(1, "target"), &place, |receiver| projector.model(receiver, look))??;
    call.ret(Decal(data.map(|data| Model::new(data, &machine.model_memory)).transpose()?))
}

fn draw(machine: &mut Machine, call: &Call) -> Result {
    let [color, material] = call.options(2, ["color", "material"])?;
    let (tint, material) = (color.or(Rgb::WHITE)?, with_material(&material, decal_material)?);
    if let Some(model) = &call.this::<Decal>()?.0 {
        let data = model.data()?;
        machine.scene.draw_model(&data, data.rest(), &Affine3A::IDENTITY, tint, Some(&material));
    }
    Ok(machine.scene.check_time()?)
}

fn blob_shadow(machine: &mut Machine, call: &Call) -> Result {
    let [radius, reach, opacity, color, place] = call.options(3, ["radius", "reach", "opacity", "color", "place"])?;
    let blob = Blob {
        position: call.get(2, "pos")?,
        radius: radius.optional(Field::positive)?.unwrap_or(0.5),
        reach: reach.optional(Field::positive)?.unwrap_or(10.0),
        opacity: opacity.optional(|opacity| opacity.within(0.0..=1.0))?.unwrap_or(1.0),
        color: color.or(Rgb::BLACK)?,
    };
    with_receiver(&call.arg(1, "ground"), &place, |ground| {
        blob.draw(&mut machine.scene, &mut machine.effects.sketch, ground);
    })?;
    Ok(machine.scene.check_time()?)
}
