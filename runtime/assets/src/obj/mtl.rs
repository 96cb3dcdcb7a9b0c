//! MTL: the materials of an OBJ file.

use std::collections::BTreeMap;

use glam::{Affine2, Vec2};
use polywob_cart::CartPath;
use polywob_gpu::{Look, Rgb, Wrap};

use super::MOST_GROUPS;
use super::text::{Statement, statements};
use crate::error::Result;
use crate::import::{Import, set_opacity};
use crate::picture::HALF_ALPHA;
use crate::srgb::byte;

/// A material whose picture has not been read yet.
#[derive(Clone, Default)]
pub struct Material {
    look: Look,
    /// `d`, which outranks `Tr`.
    opacity: Option<f32>,
    transparency: f32,
    /// The MTL file, and the picture's path from it.
    map: Option<(CartPath, String)>,
    /// From the OBJ's texture coordinates to the picture's, both with v upwards.
    pub uv_transform: Affine2,
}

/// Adds the materials in a file to `materials`.
pub fn read(path: &CartPath, bytes: &[u8], materials: &mut BTreeMap<String, Material>) -> Result<()> {
    let mut current = String::new();
    statements(path, bytes, |statement| {
        if statement.keyword == "newmtl" {
            if materials.len() >= MOST_GROUPS {
                return Err(statement.error(format_args!("a model can have {MOST_GROUPS} materials at most")));
            }
            statement.rest.clone_into(&mut current);
            materials.insert(current.clone(), Material::default());
        }
        let Some(material) = materials.get_mut(&current) else { return Ok(()) };
        match statement.keyword.to_ascii_lowercase().as_str() {
            "kd" => material.look.color = color(statement)?,
            "ke" => material.look.emissive = color(statement)?,
            "d" => material.opacity = Some(statement.numbers::<1>(1)?.0[0]),
            "tr" => material.transparency = statement.numbers::<1>(1)?.0[0],
            "map_kd" => material.set_map(path, statement.rest),
            _ => {}
        }
        Ok(())
    })
}

fn color(statement: &Statement) -> Result<Rgb> {
    let (channels, count) = statement.numbers::<3>(1)?;
    let [r, g, b] = if count < 3 { [channels[0]; 3] } else { channels }.map(byte);
    Ok(Rgb { r, g, b })
}

impl Material {
    /// Takes options such as `-s 2 2 1`, then a path that may have spaces in it.
    fn set_map(&mut self, file: &CartPath, mut text: &str) {
        const OPTIONS: [&str; 12] =
            ["-blendu", "-blendv", "-bm", "-boost", "-cc", "-clamp", "-imfchan", "-mm", "-o", "-s", "-t", "-texres"];
        fn first_word(text: &str) -> Option<(&str, &str)> {
            text.split_once(char::is_whitespace).map(|(word, rest)| (word, rest.trim_start()))
        }
        let (mut scale, mut offset) = (Vec2::ONE, Vec2::ZERO);
        while let Some((option, rest)) = first_word(text).filter(|(word, _)| OPTIONS.contains(word)) {
            let Some((value, rest)) = first_word(rest) else { break };
            let mut numbers: Vec<f32> = value.parse().into_iter().collect();
            text = rest;
            while let Some((number, rest)) = first_word(text).and_then(|(word, rest)| Some((word.parse().ok()?, rest)))
            {
                numbers.push(number);
                text = rest;
            }
            let pair = |default| Vec2::from_array([0, 1].map(|axis| numbers.get(axis).copied().unwrap_or(default)));
            match option {
                "-s" => scale = pair(1.0),
                "-o" => offset = pair(0.0),
                "-clamp" if value == "on" => self.look.wrap = [Wrap::Clamp; 2],
                _ => {}
            }
        }
        self.uv_transform = Affine2::from_scale_angle_translation(scale, 0.0, offset);
        self.map = (!text.is_empty()).then(|| (file.clone(), text.trim_matches('"').to_owned()));
    }

    /// How it looks. Its texture goes into VRAM.
    pub fn look(&self, import: &mut Import) -> Result<Look> {
        let mut look = self.look.clone();
        if let Some((file, relative)) = &self.map {
            let source = import.source(file, relative)?;
            // Editors show a map in place of the colour, and export whatever the colour last was, even black.
            (look.texture, look.color) = (Some(import.texture(&source, HALF_ALPHA)?), Rgb::WHITE);
        }
        // Some exporters write `Tr 1` for solid, and nobody exports a material that is not there at all.
        set_opacity(
            &mut look,
            self.opacity.unwrap_or(if self.transparency < 1.0 { 1.0 - self.transparency } else { 1.0 }),
        );
        Ok(look)
    }
}
