//! `gfx.model`, `gfx.new_model` and the Model object.

use std::rc::Rc;

use glam::Vec3;
use polywob_assets::ModelOptions;
use polywob_gpu::{Look, MAX_TEXTURE_SIZE, Rgb};
use polywob_model::{Geometry, Model, ModelBuilder, ModelData};

use super::{TextureObject, bits, load, nodes, path};
use crate::api::maths;
use crate::bind::{Api, Call, Error, Field, Object, Result};
use crate::machine::Machine;

impl Object for Model {
    const NAME: &'static str = "Model";

    #[inline]
    fn is_freed(&self) -> bool {
        self.is_freed()
    }
}

pub fn install(api: &mut Api) {
    api.loader("gfx.model", model).loader("gfx.new_model", new_model);
    api.class::<Model>()
        .getter("triangles", |_, call| call.ret(data(call)?.triangle_count()))
        .getter("clips", clips)
        .getter("morphs", |_, call| call.ret(call.list(data(call)?.morphs(), |morph| morph.name.as_str())))
        .getter("nodes", |machine, call| call.ret(&machine.art.node_lists.get(call, &data(call)?)))
        .method("node", node)
        .method("bounds", |_, call| call.ret(data(call)?.bounds()))
        .method("free", free);
}

fn model(machine: &mut Machine, call: &Call) -> Result {
    let [scale, depth, max_size, subdivide] = call.options(2, ["scale", "bits", "max_size", "subdivide"])?;
    let options = ModelOptions {
        scale: maths::scale(scale)?,
        bits: bits(&depth)?,
        max_size: max_size.optional(|size| size.whole(1..=MAX_TEXTURE_SIZE))?.unwrap_or(MAX_TEXTURE_SIZE),
        subdivide: subdivide.optional(Field::positive)?,
    };
    if options.scale.abs().min_element() == 0.0 {
        return Err(scale.error("cannot be 0 along any axis"));
    }
    let path = path(call)?;
    call.cached(&format!("{path} {options:?}"), || load(machine, |library| library.model(&path, options)))
}

fn new_model(machine: &mut Machine, call: &Call) -> Result {
    let names = ["positions", "normals", "uvs", "colors", "indices", "texture", "subdivide"];
    let [positions, normals, uvs, colors, indices, texture, subdivide] = call.options(1, names)?;
    let positions: Vec<Vec3> = positions.list()?;
    let colors: Vec<Rgb> = colors.optional(Field::list)?.unwrap_or_default();
    let geometry = Geometry {
        triangles: triangles(&indices, positions.len())?,
        positions,
        normals: normals.optional(Field::list)?.unwrap_or_default(),
        uvs: uvs.optional(Field::list)?.unwrap_or_default(),
        colors: colors.iter().map(|color| [color.r, color.g, color.b, 255]).collect(),
        ..Geometry::default()
    };
    let texture = texture.get::<Option<&TextureObject>>()?.map(|object| object.texture.clone());
    let look = Look { texture, ..Look::default() };
    let data = ModelBuilder::single_cut("a new model", geometry, look, subdivide.optional(Field::positive)?)?;
    call.ret(Model::new(data, &machine.model_memory)?)
}

/// Each three indices, or each three positions if there are no indices.
fn triangles(indices: &Field, positions: usize) -> Result<Vec<[u32; 3]>> {
    let mut corners = Vec::new();
    if indices.is_nil() {
        corners.extend(0..positions as u32);
    } else {
        indices.each(|index| index.whole(1..=positions as u32).map(|number| corners.push(number - 1)))?;
    }
    let (triangles, []) = corners.as_chunks() else {
        let list = if indices.is_nil() { "positions" } else { "indices" };
        return Err(Error::new(format!("there are {} {list}, and each triangle takes three", corners.len())));
    };
    Ok(triangles.to_vec())
}

fn data(call: &Call) -> Result<Rc<ModelData>> {
    Ok(call.this::<Model>()?.data()?)
}

fn clips(_: &mut Machine, call: &Call) -> Result {
    let data = data(call)?;
    call.ret(
        call.list(data.clips(), |clip| call.table(2).with("name", clip.name.as_str()).with("duration", clip.duration)),
    )
}

fn node(_: &mut Machine, call: &Call) -> Result {
    let data = data(call)?;
    let index = data.node_index(nodes::name(&call.arg(2, "name"))?)?;
    call.ret(nodes::describe(call, &data, index))
}

fn free(machine: &mut Machine, call: &Call) -> Result {
    machine.scene.flush();
    call.free(Model::free)
}
