//! Drawing in 3D.

use glam::{Affine3A, Vec3};
use polywob_gpu::{LANES, Rgb, Vertex, VertexBlock};
use polywob_model::Model;
use polywob_scene::{Item, Material};
use polywob_shader::{Dither, Lighting, Surface};

use super::MaterialObject;
use crate::api::{art, maths};
use crate::bind::{Api, Call, Field, Result};
use crate::machine::Machine;

pub fn install(api: &mut Api) {
    api.function("gfx.draw", draw).function("gfx.draw_line", draw_line);
}

fn draw(machine: &mut Machine, call: &Call) -> Result {
    let (model, pos) = (call.get::<&Model>(1, "model")?.data()?, call.get::<Option<Vec3>>(2, "pos")?);
    let mut options = Field::named(["rot", "scale", "color", "material", "clip", "time", "loop", "hide", "pose"]);
    call.arg(3, "options").fill(&mut options)?;
    let [rot, scale, color, material, animation @ ..] = &options;
    let transform = Affine3A::from_scale_rotation_translation(
        maths::scale(*scale)?,
        maths::rotation(*rot)?,
        pos.unwrap_or_default(),
    );
    let (posture, tint) = (art::posture(machine, &model, animation)?, color.or(Rgb::WHITE)?);
    let material = material.optional(Field::get::<&MaterialObject>)?.map(MaterialObject::usable).transpose()?;
    machine.scene.draw_model(&model, &posture, &transform, tint, material.as_deref());
    Ok(machine.scene.check_time()?)
}

fn draw_line(machine: &mut Machine, call: &Call) -> Result {
    let (ends, tint): ([Vec3; 2], _) = ([call.get(1, "from")?, call.get(2, "to")?], call.get(3, "color")?);
    let mut block = VertexBlock::default();
    (0..LANES).for_each(|lane| block.set(lane, &Vertex { position: ends[lane.min(1)], ..Vertex::default() }));
    let surface = Surface { lighting: Lighting::Unlit, dither: Dither::Off, ..Surface::default() };
    let material = Material { surface, casts_shadow: false, depth_bias: 0.01, ..Material::default() };
    machine.scene.submit(&Item { lines: &[[0, 1]], tint, ..Item::new(&[block], &[], &material) });
    Ok(machine.scene.check_time()?)
}
