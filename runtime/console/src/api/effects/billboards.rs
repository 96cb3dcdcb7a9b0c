//! `gfx.billboard`.

use glam::Vec2;
use polywob_gpu::{Rect, Rgb};
use polywob_scene::effects::Billboard;

use super::{TextureObject, graphics, not_negative, with_material};
use crate::bind::{Call, Result, Value};
use crate::machine::Machine;

pub fn draw(machine: &mut Machine, call: &Call) -> Result {
    let texture = &call.get::<&TextureObject>(1, "texture")?.texture;
    let [size, src, origin, upright, angle, flip_x, color, blend, material] =
        call.options(3, ["size", "src", "origin", "upright", "angle", "flip_x", "color", "blend", "material"])?;
    let whole = Vec2::new(texture.width() as f32, texture.height() as f32);
    let src = src.optional(graphics::rect)?.unwrap_or(Rect::new(0, 0, whole.x as i32, whole.y as i32));
    let (corner, texels) =
        (Vec2::new(src.left as f32, src.top as f32), Vec2::new(src.width() as f32, src.height() as f32));
    // A hair inside, so that the sheet's next picture never shows along an edge.
    let mut corners = [(corner + 0.02) / whole, (corner + texels - 0.02) / whole];
    if flip_x.or(false)? {
        (corners[0].x, corners[1].x) = (corners[1].x, corners[0].x);
    }
    let ([r, g, b], upright) = (color.or(Rgb::WHITE)?.channels(), upright.or(false)?);
    let billboard = Billboard {
        position: call.get(2, "pos")?,
        size: match size.value {
            Value::Vector(_) => size.get()?,
            _ => texels / texels.y * size.optional(not_negative)?.unwrap_or(1.0),
        },
        origin: origin.get::<Option<Vec2>>()?.map_or(Vec2::new(0.5, if upright { 1.0 } else { 0.5 }), |at| at / texels),
        angle: angle.or(0.0)?,
        upright,
        corners,
        color: [r, g, b, 255],
    };
    let blend = graphics::blend(&blend)?;
    if !src.is_empty() {
        let (scene, sketch) = (&mut machine.scene, &mut machine.effects.sketch);
        with_material(&material, |material| billboard.draw(scene, sketch, texture, blend, material))?;
    }
    Ok(machine.scene.check_time()?)
}
