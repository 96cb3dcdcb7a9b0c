//! `tv`: the television that the cart suggests.

use std::ops::Range;

use polywob_tv::{Interlace, Mask, Pattern, Preset, Scaling, Settings, Suggestion, Wear};

use super::art::TextureObject;
use crate::bind::{Api, Call, Field, Result, Value};
use crate::machine::Machine;

const INTERLACES: [(&str, Interlace); 3] =
    [("alternating", Interlace::Alternating), ("fixed", Interlace::Fixed), ("off", Interlace::Off)];
const SCALINGS: [(&str, Scaling); 3] =
    [("sharp", Scaling::Sharp), ("integer", Scaling::Integer), ("bilinear", Scaling::Bilinear)];
const MASKS: [(&str, Mask); 4] =
    [("grille", Mask::Grille), ("slot", Mask::Slot), ("shadow", Mask::Shadow), ("off", Mask::Off)];

#[rustfmt::skip]
const OPTIONS: [&str; 21] = [
    "preset", "interlace", "scaling", "mask", "scanline_texture", "mask_texture",
    "tracking", "jitter", "warp", "color_damage", "noise",
    "softness", "scanlines", "mask_strength", "bloom", "persistence",
    "curvature", "corners", "vignette", "bleed", "dot_crawl",
];
const FAULTS: Range<usize> = 6..11;
const AMOUNTS: Range<usize> = 11..21;

/// The knobs that `OPTIONS` names at `FAULTS` and at `AMOUNTS`.
fn knobs(s: &mut Settings) -> ([&mut Wear; 5], [&mut f32; 10]) {
    let Settings { softness, scanlines, mask_strength, bloom, persistence, curvature, corners, vignette, .. } = s;
    let (bleed, dot_crawl) = (&mut s.bleed, &mut s.dot_crawl);
    (
        [&mut s.tracking, &mut s.jitter, &mut s.warp, &mut s.color_damage, &mut s.noise],
        [softness, scanlines, mask_strength, bloom, persistence, curvature, corners, vignette, bleed, dot_crawl],
    )
}

pub fn install(api: &mut Api) {
    api.function("tv.set", set).function("tv.get", get);
}

fn set(machine: &mut Machine, call: &Call) -> Result {
    let options = call.options(1, OPTIONS)?;
    let [preset, interlace, scaling, mask, scanline_texture, mask_texture, ..] = options;
    let mut tv = match preset.optional(|field| field.choice(&Preset::ALL.map(|preset| (preset.name(), preset))))? {
        Some(preset) => Suggestion { settings: preset.settings(), ..Suggestion::default() },
        None => machine.tv.clone(),
    };
    let s = &mut tv.settings;
    interlace.update(&mut s.interlace, |field| field.choice(&INTERLACES))?;
    scaling.update(&mut s.scaling, |field| field.choice(&SCALINGS))?;
    mask.update(&mut s.mask, |field| field.choice(&MASKS))?;
    let (faults, amounts) = knobs(s);
    for (wear, field) in faults.into_iter().zip(&options[FAULTS]) {
        update_wear(wear, field)?;
    }
    for (knob, field) in amounts.into_iter().zip(&options[AMOUNTS]) {
        field.update(knob, amount)?;
    }
    scanline_texture.update(&mut tv.scanline_texture, |field| pattern(machine, field))?;
    mask_texture.update(&mut tv.mask_texture, |field| pattern(machine, field))?;
    machine.tv = tv;
    Ok(())
}

fn get(machine: &mut Machine, call: &Call) -> Result {
    let mut settings = machine.tv.settings;
    let table = call
        .table(OPTIONS.len())
        .with("interlace", name_of(&INTERLACES, settings.interlace))
        .with("scaling", name_of(&SCALINGS, settings.scaling))
        .with("mask", name_of(&MASKS, settings.mask));
    let (faults, amounts) = knobs(&mut settings);
    for (&name, &mut Wear { strength, speed, size }) in OPTIONS[FAULTS].iter().zip(faults) {
        table.set(name, call.table(3).with("strength", strength).with("speed", speed).with("size", size));
    }
    for (&name, &mut amount) in OPTIONS[AMOUNTS].iter().zip(amounts) {
        table.set(name, amount);
    }
    call.ret(table)
}

fn name_of<T: Copy + PartialEq>(choices: &[(&'static str, T)], chosen: T) -> Option<&'static str> {
    choices.iter().find(|&&(_, choice)| choice == chosen).map(|&(name, _)| name)
}

fn amount(field: &Field) -> Result<f32> {
    field.within(0.0..=1.0)
}

fn update_wear(wear: &mut Wear, field: &Field) -> Result {
    if !matches!(field.value, Value::Table(_)) {
        return field.update(&mut wear.strength, amount);
    }
    let [strength, speed, size] = field.options(["strength", "speed", "size"])?;
    strength.update(&mut wear.strength, amount)?;
    speed.update(&mut wear.speed, |field| field.within(0.0..=10.0))?;
    size.update(&mut wear.size, |field| field.within(0.1..=10.0))
}

/// A copy of a texture as it is now, or nothing for `false`.
fn pattern(machine: &mut Machine, field: &Field) -> Result<Option<Pattern>> {
    if matches!(field.value, Value::Bool(false)) {
        return Ok(None);
    }
    let texture = &field.get::<&TextureObject>()?.texture;
    texture.ensure_live()?;
    machine.scene.flush();
    let texel = |x, y| texture.get(x as i32, y as i32).unwrap_or_default().to_rgb().channels();
    Ok(Some(Pattern::from_fn(texture.width() as usize, texture.height() as usize, texel)))
}
