//! Drawing: the camera and lights, models, sprites and shapes, canvases and materials.

mod canvas;
mod flat;
mod material;
mod stage;
mod world;

use glam::DVec2;
pub use material::{MaterialObject, set_properties};
use polywob_gpu::cost::MAX_FIELDS;
use polywob_gpu::{Blend, GpuError, Rect};

use crate::bind::{Api, Field, Result, Table, Value};
use crate::machine::{FIELDS_PER_SECOND, Machine};

pub fn install(api: &mut Api) {
    canvas::install(api);
    flat::install(api);
    material::install(api);
    stage::install(api);
    world::install(api);
}

/// Ends the frame: copies it to `frame`, fills in `machine.drawing`'s triangles and load, and gives the fields it took.
pub fn present(machine: &mut Machine, frame: &mut [u16]) -> Result<u32> {
    let stats = machine.scene.present();
    crate::api::effects::end_frame(machine);
    machine.scene.read_frame(frame);
    machine.drawing.triangles = stats.triangles.into();
    machine.drawing.load = stats.ticks.0 as f32 / stats.budget.0 as f32;
    if stats.fields > MAX_FIELDS {
        return Err(GpuError::OutOfTime.into());
    }
    // The next frame is drawn once this one has been held for its fields.
    machine.scene.set_time(((machine.frame + u64::from(stats.fields)) as f64 / f64::from(FIELDS_PER_SECOND)) as f32);
    Ok(stats.fields)
}

/// A blend by its name, or none for nil or `false`.
#[inline]
pub fn blend(field: &Field) -> Result<Option<Blend>> {
    unless_off(field, |field| field.choice(&Blend::NAMES))
}

/// `read` applied to a field, unless it is nil or `false`.
#[inline]
fn unless_off<'a, T>(field: &Field<'a>, read: impl FnOnce(&Field<'a>) -> Result<T>) -> Result<Option<T>> {
    if matches!(field.value, Value::Nil | Value::Bool(false)) { Ok(None) } else { read(field).map(Some) }
}

/// A rectangle of pixels, as `{x, y, w, h}` in order or by name.
pub fn rect(field: &Field) -> Result<Rect> {
    let table: Table = field.get().map_err(|_| field.expected("a rectangle, as { x, y, w, h }"))?;
    let parts = if table.len() == 0 {
        let [x, y, w, h, width, height] = field.options(["x", "y", "w", "h", "width", "height"])?;
        [x.get(), y.get(), if w.is_nil() { width } else { w }.get(), if h.is_nil() { height } else { h }.get()]
    } else {
        [1, 2, 3, 4].map(|index| Field { name: "", value: table.get(index) }.get())
    };
    match parts {
        [Ok(x), Ok(y), Ok(w), Ok(h)] => Ok(Rect::from_f64(x, y, w, h)),
        _ => Err(field.error("must hold four finite numbers, as { x, y, w, h }")),
    }
}

/// A number for both axes, or a `vec2`.
fn pair(field: &Field) -> Result<DVec2> {
    match field.value {
        Value::Number(_) => field.get().map(DVec2::splat),
        Value::Vector(_) => field.get().map(|pair: glam::Vec2| pair.as_dvec2()),
        _ => Err(field.expected("a number or a vec2")),
    }
}
