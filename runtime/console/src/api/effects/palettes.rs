//! Palette swaps and cycling.

use polywob_gpu::{Bits, Rgb, Rgb555, Texels, Texture, TextureData};
use polywob_scene::effects::{cycled, swapped};

use super::{TextureObject, texture};
use crate::bind::{Api, Call, Error, Field, Result, Table};
use crate::machine::Machine;

pub fn install(api: &mut Api) {
    api.loader("gfx.new_palette", new);
    api.class::<TextureObject>().method("colors", colors).method("recolor", recolor).method("cycle", cycle);
}

fn palette_of(texture: &Texture) -> Result<Vec<Rgb555>> {
    if texture.bits() == Bits::Fifteen {
        return Err(Error::new(format!(
            "{} has 15 bits, and so no palette; give it `bits = 4` or `bits = 8`",
            texture.name()
        )));
    }
    Ok(texture.palette())
}

/// A table from old colours to new, in an order that does not depend on Lua's.
fn swaps(field: &Field) -> Result<Vec<(Rgb, Rgb)>> {
    let mut swaps: Vec<(Rgb, Rgb)> = Vec::new();
    field.get::<Table>()?.each_pair(|from, to| {
        let color = |value| Field { name: field.name, value }.get().ok();
        swaps.extend([color(from)
            .zip(color(to))
            .ok_or_else(|| field.error("must be like { [0xff0000] = 0x0000ff }"))?]);
        Ok(())
    })?;
    swaps.sort_by_key(|(from, _)| from.to_hex());
    Ok(swaps)
}

fn new(machine: &mut Machine, call: &Call) -> Result {
    let palette = swapped(&palette_of(&texture(&call.arg(1, "texture"))?)?, &swaps(&call.arg(2, "swaps"))?)?;
    let data = TextureData { width: palette.len() as u32, height: 1, texels: Texels::Fifteen(palette) };
    call.ret(TextureObject::new(Texture::new(machine.scene.vram(), "a palette", &data)?))
}

fn colors(_: &mut Machine, call: &Call) -> Result {
    let palette = palette_of(&call.this::<TextureObject>()?.texture)?;
    call.ret(call.list(palette.into_iter().filter(|color| !color.is_transparent()), Rgb555::to_rgb))
}

fn recolor(machine: &mut Machine, call: &Call) -> Result {
    let texture = &call.this::<TextureObject>()?.texture;
    let palette = swapped(&palette_of(texture)?, &swaps(&call.arg(2, "swaps"))?)?;
    machine.scene.flush();
    texture.set_palette(0, &palette);
    Ok(())
}

fn cycle(machine: &mut Machine, call: &Call) -> Result {
    let texture = &call.this::<TextureObject>()?.texture;
    let palette = cycled(&palette_of(texture)?, &call.arg(2, "colors").list()?, call.arg(3, "steps").or(1)?)?;
    machine.scene.flush();
    texture.set_palette(0, &palette);
    Ok(())
}
