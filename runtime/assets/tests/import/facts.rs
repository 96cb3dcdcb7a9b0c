//! Other people's files, against what is known of them.

use std::fs;
use std::path::{Path, PathBuf};

use glam::Vec3;
use polywob_assets::PictureOptions;
use polywob_gpu::Bits;
use polywob_model::ModelData;
use serde_json::Value;

use crate::{Loader, path, texels};

fn folder() -> PathBuf {
    Path::new(&std::env::var_os("POLYWOB_FIXTURES").unwrap()).join("assets")
}

fn facts(kind: &str) -> serde_json::Map<String, Value> {
    let all: Value = serde_json::from_slice(&fs::read(folder().join("facts.json")).unwrap()).unwrap();
    all[kind].as_object().unwrap().clone()
}

fn loader(names: &[String]) -> Loader {
    Loader::new(names.iter().map(|name| (name, fs::read(folder().join(name)).unwrap())))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn check_shape(name: &str, data: &ModelData, facts: &Value) {
    assert_eq!(data.triangle_count(), facts["triangles"], "{name}");
    let lined = data.parts().iter().filter(|part| !part.lines.is_empty()).count();
    assert_eq!(lined, facts["point_or_line_primitives"], "{name}");

    let kinds = ["bounds_skinned_rest", "bounds_default_morph", "bounds"];
    let bounds = kinds.iter().find_map(|kind| facts.get(kind)).unwrap();
    let [min, max] = ["min", "max"].map(|end| Vec3::from_array(serde_json::from_value(bounds[end].clone()).unwrap()));
    let (least, most) = data.bounds();
    let slack = min.distance(max) * 1e-4;
    assert!(
        least.abs_diff_eq(min, slack) && most.abs_diff_eq(max, slack),
        "{name}: {least} to {most}, not {min} to {max}"
    );
}

fn check_nodes_and_clips(name: &str, data: &ModelData, facts: &Value) {
    assert_eq!(data.nodes().len(), facts["nodes"], "{name}");
    assert_eq!(data.nodes().iter().filter(|node| node.camera.is_some()).count(), facts["cameras"], "{name}");
    assert_eq!(data.nodes().iter().filter(|node| node.light.is_some()).count(), facts["lights"], "{name}");
    assert_eq!(data.nodes().iter().map(|node| node.morphs.len()).max().unwrap(), facts["morph_targets"], "{name}");
    let mirrored = |part: &&polywob_model::Part| data.rest().part_matrix(part).matrix3.determinant() < 0.0;
    assert_eq!(data.parts().iter().filter(mirrored).count(), facts["mirrored_mesh_nodes"], "{name}");

    assert_eq!(data.clips().len(), list(&facts["animations"]).len(), "{name}");
    for (clip, known) in data.clips().iter().zip(list(&facts["animations"])) {
        assert!(known["name"].is_null() || known["name"] == clip.name, "{name}: {}", clip.name);
        assert!((f64::from(clip.duration) - known["duration"].as_f64().unwrap()).abs() < 1e-5, "{name}: {}", clip.name);
    }
}

#[test]
#[cfg_attr(not(fixtures), ignore = "needs POLYWOB_FIXTURES")]
fn every_model_agrees_with_its_facts() {
    for (name, facts) in facts("models") {
        let beside =
            |file: &Value| path(&name).resolve(&file.as_str().unwrap().replace("%20", " ")).unwrap().to_string();
        let mut loader =
            loader(&list(&facts["external_files"]).iter().map(beside).chain([name.clone()]).collect::<Vec<_>>());
        let model = loader.model(&name);
        if facts["expect"] == "refuse" {
            assert!(model.unwrap_err().to_string().contains("Draco"));
            continue;
        }
        let data = model.unwrap().data().unwrap();
        check_shape(&name, &data, &facts);
        check_nodes_and_clips(&name, &data, &facts);

        // The colour maps are in VRAM, and no others.
        let size = |texture: &Value| ["width", "height"].map(|side| texture[side].as_u64().unwrap().min(256) as u32);
        let mut known: Vec<_> =
            list(&facts["textures"]).iter().filter(|texture| texture["base_colour"] == true).map(size).collect();
        let textures = data.parts().iter().filter_map(|part| part.look.texture.as_ref());
        let mut held: Vec<_> = textures.map(|texture| [texture.width(), texture.height()]).collect();
        for sizes in [&mut known, &mut held] {
            sizes.sort_unstable();
            sizes.dedup();
        }
        assert_eq!(held, known, "{name}");
    }
}

#[test]
#[cfg_attr(not(fixtures), ignore = "needs POLYWOB_FIXTURES")]
fn every_picture_has_its_size_and_frames_and_every_png_its_pixels() {
    for (name, facts) in facts("images") {
        let mut loader = loader(std::slice::from_ref(&name));
        let image =
            loader.library.image(&path(&name), PictureOptions { bits: Some(Bits::Fifteen), fit: false }).unwrap();
        let image = image.tiles();
        if let Some(frames) = facts.get("frames") {
            assert_eq!(image.sheet.frames.len(), *frames, "{name}");
            assert!(
                image
                    .sheet
                    .frames
                    .iter()
                    .all(|frame| frame.area[2] == facts["width"] && frame.area[3] == facts["height"])
            );
            continue;
        }
        assert!(image.width == facts["width"] && image.height == facts["height"], "{name}");
        let expected = image::open(folder().join(&name)).unwrap().into_rgba16();
        for (left, top, tile) in &image.tiles {
            for (texel, at) in texels(tile).into_iter().zip(0..) {
                let [r, g, b, alpha] = expected.get_pixel(left + at % tile.width(), top + at / tile.width()).0;
                assert_eq!(texel, (alpha >= 0x8000).then_some([r, g, b].map(|level| (level >> 11) as u8)), "{name}");
            }
        }
    }
}

#[test]
#[cfg_attr(not(fixtures), ignore = "needs POLYWOB_FIXTURES")]
fn an_aseprite_frame_is_what_aseprite_exports() {
    let names = ["png/aseprite/indexed.aseprite", "png/aseprite/indexed_01.png"].map(String::from);
    let mut loader = loader(&names);
    let [sheet, exported] = names.map(|name| loader.texture(&name).unwrap());
    let first: Vec<_> =
        texels(&sheet).chunks(sheet.width() as usize).take(64).flat_map(|row| row[..64].to_vec()).collect();
    assert_eq!(first, texels(&exported));
}

#[test]
#[cfg_attr(not(fixtures), ignore = "needs POLYWOB_FIXTURES")]
fn the_knight_and_his_sword_share_a_texture() {
    let names = ["Knight.glb", "sword_1handed.gltf", "sword_1handed.bin", "knight_texture.png"]
        .map(|name| format!("art/kaykit/{name}"));
    let mut loader = loader(&names);
    let _both = [loader.model(&names[0]).unwrap(), loader.model(&names[1]).unwrap()];
    assert_eq!(loader.vram_taken(), Bits::Eight.bytes(256, 256));
}
