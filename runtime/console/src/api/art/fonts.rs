//! `gfx.font`, and a cart's font as text layout sees it.

use glam::{DVec2, Vec2};
use polywob_assets::{Font, FontOptions, LARGEST_FONT};
use polywob_gpu::{MAX_TEXTURE_SIZE, Painter, Rgb, Sprite};
use unicode_normalization::UnicodeNormalization;

use super::{load, path};
use crate::bind::{Api, Call, Field, Object, Result};
use crate::machine::Machine;
use crate::text::{SystemFont, Typeface};

impl Object for Font {
    const NAME: &'static str = "Font";

    fn is_freed(&self) -> bool {
        self.is_freed()
    }
}

/// The system font stands in for what a font lacks.
impl Typeface for Font {
    fn line_height(&self) -> i32 {
        self.line_height()
    }

    fn advance(&self, character: char) -> i32 {
        self.advance(character).unwrap_or_else(|| SystemFont.advance(character))
    }

    fn draw(&self, painter: &mut Painter, character: char, x: i32, y: i32, scale: i32, color: Rgb) {
        let Ok(Some(glyph)) = self.glyph(character) else {
            let centred = (self.line_height() - SystemFont.line_height()) / 2 * scale;
            return SystemFont.draw(painter, character, x, y + centred, scale, color);
        };
        let corner = Sprite::at((x + glyph.offset.x * scale).into(), (y + glyph.offset.y * scale).into());
        let sprite =
            Sprite { src: Some(glyph.src), scale: DVec2::splat(scale.into()), tint: color.as_tint(), ..corner };
        painter.sprite(&glyph.texture, &sprite);
    }
}

pub fn install(api: &mut Api) {
    api.loader("gfx.font", font);
    api.class::<Font>()
        .getter("line_height", |_, call| call.ret(call.this::<Font>()?.line_height()))
        .method("free", |_, call| call.free(Font::free));
}

/// Puts the glyphs of `text` into VRAM, so that a lack of room is an error before anything is drawn.
pub fn prepare_glyphs(font: &Font, text: &str) -> Result {
    text.nfc().try_for_each(|character| font.glyph(character).map(drop))?;
    Ok(())
}

fn font(machine: &mut Machine, call: &Call) -> Result {
    let [size, cell, characters, proportional] = call.options(2, ["size", "cell", "characters", "proportional"])?;
    let options = FontOptions {
        size: size.optional(|size| size.within(4.0..=LARGEST_FONT as f32))?,
        cell: cell.optional(cell_size)?,
        characters: characters.get::<Option<&str>>()?.map(|characters| characters.nfc().collect()),
        proportional: proportional.or(false)?,
    };
    let path = path(call)?;
    call.cached(&format!("{path} {options:?}"), || load(machine, |library| library.font(&path, options)))
}

fn cell_size(field: &Field) -> Result<[u32; 2]> {
    let sides = field.get::<Vec2>()?.to_array();
    if sides.iter().all(|side| side.fract() == 0.0 && (1.0..=MAX_TEXTURE_SIZE as f32).contains(side)) {
        Ok(sides.map(|side| side as u32))
    } else {
        Err(field.expected(&format!("a vec2 of whole numbers from 1 to {MAX_TEXTURE_SIZE}")))
    }
}
