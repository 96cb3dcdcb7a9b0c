//! `gfx.print` and `gfx.measure`.

use std::borrow::Cow;

use polywob_assets::Font;
use polywob_gpu::Rgb;

use crate::api::art;
use crate::bind::{Api, Call, Field, Result, Value};
use crate::machine::Machine;
use crate::text::{Align, Style, SystemFont};

/// The most bytes in one piece of text.
const LONGEST: usize = 1 << 16;

const ALIGNS: [(&str, Align); 3] = [("left", Align::Left), ("center", Align::Center), ("right", Align::Right)];

pub fn install(api: &mut Api) {
    api.loader("gfx.print", print).function("gfx.measure", |_, call| {
        let (width, height) = style(call, 2)?.0.measure(&text(call.arg(1, "text"))?);
        call.ret((width as f64, height as f64))
    });
}

fn print(machine: &mut Machine, call: &Call) -> Result {
    let (text, (style, font)) = (text(call.arg(1, "text"))?, style(call, 4)?);
    if let Some(font) = font {
        art::prepare_glyphs(font, &text)?;
    }
    style.draw(&mut machine.scene.painter(), &text, call.get(2, "x")?, call.get(3, "y")?);
    Ok(machine.scene.check_time()?)
}

/// What a cart gives to be shown as text.
pub fn text(field: Field<'_>) -> Result<Cow<'_, str>> {
    match field.value {
        Value::String(bytes) if bytes.len() > LONGEST => Err(field.error("is longer than 64 KiB; show a part of it")),
        // A string cut in the middle of a letter, as a typewriter effect makes, shows a box there.
        Value::String(bytes) => Ok(String::from_utf8_lossy(bytes)),
        Value::Number(_) | Value::Bool(_) | Value::Vector(_) => Ok(field.value.describe().into()),
        _ => Err(field.expected("a string or a number")),
    }
}

/// The style that the options give, and its font if that is the cart's own.
fn style<'a>(call: &'a Call, position: i32) -> Result<(Style<'a>, Option<&'a Font>)> {
    let [color, shadow, font, scale, align, wrap] =
        call.options(position, ["color", "shadow", "font", "scale", "align", "wrap"])?;
    let font: Option<&Font> = font.get()?;
    let style = Style {
        font: font.map_or(&SystemFont, |font| font),
        color: color.or(Rgb::WHITE)?,
        shadow: shadow.get()?,
        scale: scale.optional(|scale| scale.whole(1..=64))?.unwrap_or(1) as i32,
        align: align.optional(|align| align.choice(&ALIGNS))?.unwrap_or_default(),
        wrap: wrap.get()?,
    };
    Ok((style, font))
}
