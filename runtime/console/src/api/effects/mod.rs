//! Shaders, trails, particles, skies, decals, terrain, tile maps, palettes and filters.

mod billboards;
mod decals;
mod filters;
mod palettes;
mod particles;
mod shaders;
mod sky;
mod terrain;
mod tilemaps;
mod trails;

use std::cell::RefCell;
use std::ops::{Add, Mul, Sub};
use std::rc::Weak;

use polywob_cart::CartPath;
use polywob_gpu::Texture;
use polywob_scene::effects::{Curve, Emitter, Filters, Sketch};
use polywob_scene::{Material, ShaderHandle, Space};

use super::art::TextureObject;
use super::graphics::{self, MaterialObject};
use crate::bind::{Api, Field, Result, Value};
use crate::machine::Machine;

/// The spaces that a cart can put an effect in.
const SPACES: [(&str, Space); 2] = [("world", Space::World), ("screen", Space::Overlay)];

#[derive(Default)]
pub struct Effects {
    sketch: Sketch,
    filters: Filters,
    /// What came from the cart's files, for reloading.
    shaders: Vec<(CartPath, ShaderHandle)>,
    terrains: Vec<Weak<terrain::Terrain>>,
    emitters: Vec<Weak<RefCell<Emitter>>>,
    /// Gives each emitter random numbers of its own.
    emitters_made: u64,
}

pub fn install(api: &mut Api) {
    api.function("gfx.shader", shaders::load).function("gfx.sky", sky::draw);
    api.function("gfx.billboard", billboards::draw).loader("gfx.filter", filters::apply);
    api.class::<ShaderHandle>();
    decals::install(api);
    palettes::install(api);
    particles::install(api);
    terrain::install(api);
    tilemaps::install(api);
    trails::install(api);
}

/// Ages what ages, once a field, whether or not the field was drawn.
pub fn end_field(machine: &mut Machine) {
    machine.effects.emitters.retain(|emitter| emitter.upgrade().inspect(|it| it.borrow_mut().step()).is_some());
}

/// Ends a frame that was drawn.
pub fn end_frame(machine: &mut Machine) {
    machine.effects.filters.end_frame();
}

/// Replaces what was loaded from `path`, if anything was.
pub fn reload(machine: &mut Machine, path: &CartPath) -> Result {
    shaders::reload(machine, path)?;
    terrain::reload(machine, path)
}

fn texture(field: &Field) -> Result<Texture> {
    Ok(field.get::<&TextureObject>()?.texture.clone())
}

fn not_negative(field: &Field) -> Result<f32> {
    field.get().ok().filter(|&number: &f32| number >= 0.0).ok_or_else(|| field.expected("a number from 0 up"))
}

/// One value, or a list of values that are spread over a life.
fn curve<T>(field: &Field, read: fn(&Field) -> Result<T>) -> Result<Curve<T>>
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
{
    let Value::Table(_) = field.value else { return read(field).map(Curve::flat) };
    let mut values = Vec::new();
    field.each(|item| read(&item).map(|value| values.push(value)))?;
    Curve::new(values).ok_or_else(|| field.error(&format!("must list from 1 to {} values", Curve::<T>::MOST)))
}

/// Calls `draw` with the material in `field`, or with one that changes nothing.
fn with_material<T>(field: &Field, draw: impl FnOnce(&Material) -> T) -> Result<T> {
    Ok(match field.get::<Option<&MaterialObject>>()? {
        Some(material) => draw(&*material.usable()?),
        None => draw(&Material::default()),
    })
}
