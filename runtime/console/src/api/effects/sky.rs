//! `gfx.sky`.

use glam::Vec3;
use polywob_gpu::{Rgb, Texture};
use polywob_model::Model;
use polywob_scene::effects::{draw_sky, sky_material};
use polywob_scene::{Material, PropertyValue};

use super::texture;
use crate::bind::{Call, Field, Result, Value};
use crate::machine::Machine;

pub fn draw(machine: &mut Machine, call: &Call) -> Result {
    let [top, horizon, bottom, cubemap, dome, clouds] =
        call.options(1, ["top", "horizon", "bottom", "cubemap", "dome", "clouds"])?;
    let mut material = sky_material();
    // Fog meets the sky without a seam, unless the cart wants otherwise.
    if let Some(fog) = machine.scene.fog() {
        material.set_property("horizon", PropertyValue::Vector(fog.color.to_vec3()));
        material.set_property("bottom", PropertyValue::Vector(fog.color.to_vec3()));
    }
    for (name, field) in [("top", top), ("horizon", horizon), ("bottom", bottom)] {
        set_color(&mut material, name, &field)?;
    }
    if let Some(cubemap) = cubemap.optional(six_faces)? {
        material.set_property("cubemap", PropertyValue::Texture(cubemap));
    }
    match clouds.value {
        Value::Nil | Value::Bool(false) => {}
        Value::Bool(true) => material.set_property("cover", PropertyValue::Number(0.5)),
        _ => set_clouds(&mut material, &clouds)?,
    }
    let dome = dome.get::<Option<&Model>>()?.map(Model::data).transpose()?;
    draw_sky(&mut machine.scene, &mut machine.effects.sketch, material, dome.as_deref());
    Ok(machine.scene.check_time()?)
}

fn six_faces(field: &Field) -> Result<Texture> {
    let cubemap = texture(field)?;
    if cubemap.width() * 2 == cubemap.height() * 3 {
        return Ok(cubemap);
    }
    let (width, height) = (cubemap.width(), cubemap.height());
    Err(field.error(&format!("is {width}x{height}, but must be three square faces wide and two high, such as 192x128")))
}

fn set_color(material: &mut Material, name: &str, field: &Field) -> Result {
    if let Some(color) = field.get::<Option<Rgb>>()? {
        material.set_property(name, PropertyValue::Vector(color.to_vec3()));
    }
    Ok(())
}

fn set_clouds(material: &mut Material, clouds: &Field) -> Result {
    let [cover, color, shade, wind, scale] = clouds.options(["cover", "color", "shade", "wind", "scale"])?;
    material
        .set_property("cover", PropertyValue::Number(cover.optional(|cover| cover.within(0.0..=1.0))?.unwrap_or(0.5)));
    if let Some(color) = color.get::<Option<Rgb>>()? {
        material.set_property("shade", PropertyValue::Vector(color.to_vec3() * Vec3::new(0.66, 0.72, 0.88)));
    }
    set_color(material, "cloud", &color)?;
    set_color(material, "shade", &shade)?;
    if let Some(wind) = wind.get::<Option<Vec3>>()? {
        material.set_property("wind", PropertyValue::Vector(wind));
    }
    if let Some(scale) = scale.optional(Field::positive)? {
        material.set_property("scale", PropertyValue::Number(scale));
    }
    Ok(())
}
