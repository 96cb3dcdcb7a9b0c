//! `gfx.filter`.

use polywob_gpu::Rgb;
use polywob_scene::effects::{Filter, MAX_PALETTE_COLORS, Palette};
use polywob_scene::{Material, ShaderHandle};

use super::graphics;
use crate::bind::{Call, Field, Result, Value};
use crate::machine::Machine;

/// Reads a built-in filter's options, for a target of a width and height.
type Reader = fn(Field, [u32; 2]) -> Result<Filter<'static>>;

const BUILT_IN: [(&str, Reader); 5] = [
    ("pixelate", pixelate),
    ("quantise", quantise),
    ("sharpen", sharpen),
    ("palette", palette),
    ("feedback", feedback),
];

pub fn apply(machine: &mut Machine, call: &Call) -> Result {
    let (which, options) = (call.arg(1, "filter"), call.arg(2, "options"));
    let mut material = Material::default();
    let filter = match (which.value, which.value.object::<ShaderHandle>()) {
        (Value::String(_), _) => {
            let bounds = machine.scene.gpu().surface().bounds();
            which.choice(&BUILT_IN)?(options, [bounds.width() as u32, bounds.height() as u32])?
        }
        (_, Some(shader)) if shader.get().has_pixel_function() => {
            material.shader = Some(shader.clone());
            options.optional(|&options| graphics::set_properties(&mut material, options))?;
            Filter::Custom(&material)
        }
        (_, Some(_)) => return Err(which.error("is a shader with no `function pixel(p)`, which a filter needs")),
        _ => return Err(which.expected("a filter's name, such as \"pixelate\", or a Shader")),
    };
    Ok(machine.effects.filters.apply(&mut machine.scene, &filter)?)
}

fn pixelate(options: Field, [across, down]: [u32; 2]) -> Result<Filter<'static>> {
    let [size, width, height, smooth] = options.options(["size", "width", "height", "smooth"])?;
    let block = size.optional(|size| size.within(1.0..=320.0))?.unwrap_or(2.0);
    let width = width.optional(|width| width.whole(1..=across))?;
    let height = height.optional(|height| height.whole(1..=down))?;
    // A side that is not given keeps the pixels square.
    let block = width
        .map(|width| across as f32 / width as f32)
        .or(height.map(|height| down as f32 / height as f32))
        .unwrap_or(block);
    let fit = |side: u32| (side as f32 / block + 0.5) as u32;
    Ok(Filter::Pixelate {
        size: [width.unwrap_or(fit(across)), height.unwrap_or(fit(down))],
        smooth: smooth.or(false)?,
    })
}

fn quantise(options: Field, _: [u32; 2]) -> Result<Filter<'static>> {
    let [levels, dither] = options.options(["levels", "dither"])?;
    let levels = levels.optional(|levels| levels.whole(2..=32))?.unwrap_or(6) as u8;
    Ok(Filter::Quantise { levels, dither: dither.or(true)? })
}

fn sharpen(options: Field, _: [u32; 2]) -> Result<Filter<'static>> {
    let [amount] = options.options(["amount"])?;
    Ok(Filter::Sharpen { amount: amount.optional(|amount| amount.within(-1.0..=16.0))?.unwrap_or(1.0) })
}

fn palette(options: Field, _: [u32; 2]) -> Result<Filter<'static>> {
    let [colors, dither] = options.options(["colors", "dither"])?;
    let palette = match colors.value {
        Value::String(_) => colors.choice(&Palette::NAMES)?(),
        Value::Table(list) if (1..=MAX_PALETTE_COLORS).contains(&list.len()) => Palette::of(&colors.list::<Rgb>()?),
        _ => {
            return Err(colors
                .expected(&format!("a name such as \"game_boy\", or a list of 1 to {MAX_PALETTE_COLORS} colours")));
        }
    };
    Ok(Filter::Palette { palette, dither: dither.or(false)? })
}

fn feedback(options: Field, _: [u32; 2]) -> Result<Filter<'static>> {
    let [weight, zoom, covers_2d] = options.options(["weight", "zoom", "covers_2d"])?;
    Ok(Filter::Feedback {
        weight: weight.optional(|weight| weight.within(0.0..=1.0))?.unwrap_or(0.7),
        zoom: zoom.optional(|zoom| zoom.within(0.25..=4.0))?.unwrap_or(1.0),
        covers_2d: covers_2d.or(false)?,
    })
}
