//! What is behind everything. Its look is `sdk/shaders/sky.lua`.

use glam::{Affine3A, Vec2, Vec3};
use polywob_gpu::{Look, Rect, Rgb, Sides, Vertex};
use polywob_model::ModelData;
use polywob_shader::Lighting;

use super::shaders::sdk;
use super::sketch::{Sketch, cut};
use crate::{Material, Order, PropertyValue, Scene, Space};

/// A sky's material, whose properties are those of its shader.
pub fn sky_material() -> Material {
    Material { shader: Some(sdk("sky")), lighting: Some(Lighting::Unlit), ..Material::default() }
}

/// Queues a sky over the camera's viewport. With a `dome`, that is drawn around the camera, under any clouds.
pub fn draw_sky(scene: &mut Scene, sketch: &mut Sketch, mut material: Material, dome: Option<&ModelData>) {
    let view = *scene.view();
    let Rect { left, top, right, bottom } = view.area;
    let corners = [(left, top), (left, bottom), (right, bottom), (right, top)];
    let mut polygon: Vec<Vec3> = corners.map(|(x, y)| Vec3::new(x as f32, y as f32, 0.0)).into();
    let mut fill = |scene: &mut Scene, polygon: &[Vec3], material: &Material| {
        sketch.polygon(polygon.iter().map(|&position| Vertex { position, ..Vertex::default() }));
        sketch.submit(scene, Space::Backdrop, &Look::PLAIN, material);
    };

    if let Some(dome) = dome {
        let (low, high) = dome.bounds();
        let size = (view.near * view.far).sqrt() / low.abs().max(high.abs()).max_element().max(1e-6);
        let place = Affine3A::from_translation(view.eye) * Affine3A::from_scale(Vec3::splat(size));
        let (order, lighting, sides) = (Some(Order::SKY), Some(Lighting::Unlit), Some(Sides::Both));
        let plain = Material { order, lighting, sides, fog: false, casts_shadow: false, ..Material::default() };
        scene.draw_model(dome, dome.rest(), &place, Rgb::WHITE, Some(&plain));
    }
    if material.properties.iter().all(|(name, _)| name != "cover") {
        if dome.is_none() {
            fill(scene, &polygon, &material);
        }
        return;
    }

    // Clouds are most of the work, so the part of the view that is below the horizon is drawn without them.
    let rise = |point: Vec3| view.ray(Vec2::new(point.x, point.y)).y;
    let mut below = polygon.clone();
    cut(&mut polygon, rise);
    cut(&mut below, |point| -rise(point));
    material.set_property("only_clouds", PropertyValue::Number(u8::from(dome.is_some()).into()));
    fill(scene, &polygon, &material);
    if dome.is_none() {
        material.set_property("cover", PropertyValue::Number(0.0));
        fill(scene, &below, &material);
    }
}
