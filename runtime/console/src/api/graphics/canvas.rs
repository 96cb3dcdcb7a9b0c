//! Textures that carts make and change, and choosing what is drawn to.

use polywob_gpu::{Bits, Rect, Rgb, Rgb555, Texture};

use super::flat::ensure_one_color;
use crate::api::art::TextureObject;
use crate::bind::{Api, Call, Field, Result};
use crate::machine::Machine;

pub fn install(api: &mut Api) {
    api.loader("gfx.new_texture", new_texture).function("gfx.target", target).function("gfx.clip", clip);
    api.class::<TextureObject>()
        .getter("width", |_, call| call.ret(this(call)?.width()))
        .getter("height", |_, call| call.ret(this(call)?.height()))
        .getter("bits", |_, call| call.ret(this(call)?.bits() as u32))
        .method("get", get)
        .method("set", set)
        .method("free", free);
}

#[inline]
fn this<'a>(call: &'a Call) -> Result<&'a Texture> {
    Ok(&call.this::<TextureObject>()?.texture)
}

/// A colour, or transparent for nil.
#[inline]
pub(super) fn texel(field: &Field) -> Result<Rgb555> {
    Ok(field.get::<Option<Rgb>>()?.map_or(Rgb555::TRANSPARENT, Rgb555::from))
}

fn new_texture(machine: &mut Machine, call: &Call) -> Result {
    let side = |position, name| {
        call.arg(position, name).whole(0..=u32::MAX).or_else(|_| call.arg(position, name).whole(1..=256))
    };
    let (width, height) = (side(1, "width")?, side(2, "height")?);
    let [bits] = call.options(3, ["bits"])?;
    let bits =
        bits.optional(|bits| bits.whole(4..=15).ok().and_then(Bits::new).ok_or_else(|| bits.expected("4, 8 or 15")))?;
    // Queued draws hold on to textures that the cart may have let go of.
    machine.scene.flush();
    let name = format!("gfx.new_texture({width}, {height})");
    call.ret(TextureObject::new(Texture::blank(
        machine.scene.vram(),
        &name,
        width,
        height,
        bits.unwrap_or(Bits::Fifteen),
    )?))
}

fn get(machine: &mut Machine, call: &Call) -> Result {
    let (texture, x, y) = (this(call)?, call.get(2, "x")?, call.get(3, "y")?);
    if machine.scene.canvas() == Some(texture) {
        machine.scene.flush();
    }
    call.ret(texture.get(x, y).filter(|texel| !texel.is_transparent()).map(Rgb555::to_rgb))
}

fn set(machine: &mut Machine, call: &Call) -> Result {
    ensure_one_color(call, 4)?;
    let (texture, x, y, color) = (this(call)?, call.get(2, "x")?, call.get(3, "y")?, texel(&call.arg(4, "color"))?);
    machine.scene.flush();
    Ok(texture.set(x, y, color)?)
}

fn free(machine: &mut Machine, call: &Call) -> Result {
    machine.scene.flush();
    call.free(|object: &TextureObject| object.texture.free())?;
    if machine.scene.canvas().is_some_and(Texture::is_freed) {
        machine.scene.set_canvas(None)?;
    }
    Ok(())
}

fn target(machine: &mut Machine, call: &Call) -> Result {
    let canvas: Option<&TextureObject> = call.get(1, "canvas")?;
    Ok(machine.scene.set_canvas(canvas.map(|canvas| canvas.texture.clone()))?)
}

fn clip(machine: &mut Machine, call: &Call) -> Result {
    let rect =
        |_: &Field| Ok(Rect::from_f64(call.get(1, "x")?, call.get(2, "y")?, call.get(3, "w")?, call.get(4, "h")?));
    machine.scene.set_clip(call.arg(1, "x").optional(rect)?);
    Ok(())
}
