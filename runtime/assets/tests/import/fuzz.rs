//! Small sound files, changed at random. Each must load or be refused by name, and give back all that it took.
//!
//! `FUZZ_ROUNDS=1000000` makes a longer run of it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use polywob_assets::{AssetError, FontOptions, ModelOptions, PictureOptions};
use polywob_model::{Model, Playback, Pose};
use serde_json::{Value, json};

use crate::more_samples::{BMFONT, MTL, OBJ, aseprite, nested_truetype};
use crate::pictures::jpeg;
use crate::samples::{Gltf, png};
use crate::{Loader, path};

const WORDS: [&str; 12] =
    ["0", "-1", "1e39", "1e30", "nan", "4294967296", "65535", "\n", "/", "\\\n", "\"", "f 1 2 3 4 5"];

fn change_bytes(rng: &mut Rng, mut bytes: Vec<u8>) -> Vec<u8> {
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..bytes.len());
        match rng.u8(..8) {
            0 => bytes.insert(at, rng.u8(..)),
            1 => drop(bytes.remove(at)),
            2 | 3 => bytes[at] = rng.choice([0, 1, 2, 3, 8, 127, 128, 255]).unwrap(),
            4 => bytes[at] ^= 1 << rng.u8(..8),
            _ => bytes[at] = rng.u8(..),
        }
    }
    bytes
}

fn change_text(rng: &mut Rng, text: &str) -> Vec<u8> {
    let mut words: Vec<_> = text.split_inclusive([' ', '\n', '/', '=']).map(str::to_owned).collect();
    for _ in 0..rng.usize(1..4) {
        let (at, other) = (rng.usize(..words.len()), rng.usize(..words.len()));
        words[at] = if rng.bool() { format!("{} ", rng.choice(WORDS).unwrap()) } else { words[other].clone() };
    }
    if rng.u8(..4) == 0 { change_bytes(rng, words.concat().into_bytes()) } else { words.concat().into_bytes() }
}

/// Changes or removes one value, somewhere inside.
fn change_json(rng: &mut Rng, value: &mut Value) {
    match value {
        Value::Object(object) if !object.is_empty() => {
            let key = object.keys().nth(rng.usize(..object.len())).unwrap().clone();
            if rng.u8(..12) == 0 { drop(object.remove(&key)) } else { change_json(rng, &mut object[&key]) }
        }
        Value::Array(items) if !items.is_empty() => {
            let at = rng.usize(..items.len());
            match rng.u8(..16) {
                0 => drop(items.remove(at)),
                1 => items.push(items[at].clone()),
                _ => change_json(rng, &mut items[at]),
            }
        }
        Value::String(_) => {
            let words = [
                "SCALAR",
                "VEC2",
                "VEC3",
                "VEC4",
                "MAT4",
                "STEP",
                "CUBICSPLINE",
                "weights",
                "rotation",
                "MASK",
                "data:,",
                "",
            ];
            *value = json!(rng.choice(words));
        }
        _ => {
            let odd =
                [json!(u32::MAX), json!(u64::MAX), json!(1e38), json!(-1), json!(70_000), json!(5120 + rng.u32(..7))];
            *value = if rng.bool() { json!(rng.u8(..10)) } else { rng.choice(odd).unwrap() };
        }
    }
}

/// A rig with a texture, morphs, sparse data, a light and a camera.
fn everything() -> Gltf {
    let mut gltf = Gltf::rig();
    let (picture, indices) = (gltf.view(&png(2, 2, |x, _| [9, 9, 9, x as u8 * 99])), gltf.view(&[0, 3]));
    gltf.add("images", json!({ "bufferView": picture }));
    gltf.add("samplers", json!({ "wrapS": 33071 }));
    gltf.add("textures", json!({ "source": 0, "sampler": 0 }));
    let map = json!({ "index": 0, "texCoord": 0, "extensions": { "KHR_texture_transform": { "rotation": 1, "scale": [1, 2] } } });
    *gltf.unlit() = json!({ "alphaMode": "BLEND", "pbrMetallicRoughness": { "baseColorTexture": map } });
    let sparse = json!({ "count": 2, "indices": { "bufferView": indices, "componentType": 5121 }, "values": { "bufferView": 0 } });
    let target = gltf.add("accessors", json!({ "componentType": 5126, "count": 6, "type": "VEC3", "sparse": sparse }));
    let (uvs, order) = (gltf.floats("VEC2", &[0.3; 12]), gltf.accessor("SCALAR", 5121, &[0, 1, 2, 5]));
    let primitive = gltf.primitive();
    (primitive["targets"], primitive["indices"], primitive["mode"]) =
        (json!([{ "POSITION": target }]), json!(order), json!(5));
    (primitive["attributes"]["TEXCOORD_0"], primitive["attributes"]["COLOR_0"]) = (json!(uvs), json!(2));
    gltf.clip(None, 0, "weights", &[0.0, 1.0], &[0.0, 1.0]);
    gltf.json["animations"][0]["samplers"][0]["interpolation"] = json!("LINEAR");
    gltf.json["bufferViews"][0]["byteStride"] = json!(12);
    gltf.json["extensions"] = json!({ "KHR_lights_punctual": { "lights": [{ "type": "spot" }] } });
    gltf.add("cameras", json!({ "perspective": { "yfov": 1, "znear": 1 } }));
    let extensions =
        json!({ "KHR_lights_punctual": { "light": 0 }, "EXT_mesh_gpu_instancing": { "attributes": { "SCALE": 0 } } });
    gltf.add(
        "nodes",
        json!({ "camera": 0, "mesh": 0, "weights": [1], "matrix": vec![1; 16], "extensions": extensions }),
    );
    gltf.add("scenes", json!({ "nodes": [1, 4] }));
    gltf
}

/// Does with a model all that drawing and collision would.
fn exercise(model: &Model) {
    let (data, mut pose) = (model.data().unwrap(), Pose::new(model.clone()));
    assert!(data.triangles().all(|triangle| triangle.corners.iter().all(|corner| corner.is_finite())));
    for (clip, step) in data.clips().iter().zip(0..) {
        pose.play(Some(clip), Playback::default(), 0.5, f64::from(step) * 0.2);
        data.nodes().last().map(|node| pose.adjust(&node.name).unwrap());
        let posture = pose.posture(f64::from(step) * 0.2 + 0.1).unwrap();
        for part in data.parts() {
            posture.part_bounds(&data, part);
            assert_eq!(posture.part_vertices(&data, part, &mut Vec::new()).len(), part.mesh.blocks().len());
        }
    }
}

/// Loads `name` from what `change` makes of some files, many times over. Some must load and some must not.
fn fuzz(
    name: &str,
    change: impl Fn(&mut Rng) -> Vec<u8>,
    load: impl Fn(&mut Loader, &mut Rng) -> Result<(), AssetError>,
) {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(600, |rounds| rounds.parse().unwrap());
    let picture = png(4, 4, |x, y| [x as u8 * 60, 0, 0, y as u8 * 80]);
    let mut loaded = 0;
    for seed in 0..rounds {
        let mut rng = Rng::with_seed(seed);
        let file = change(&mut rng);
        let sound = [("old wood.png", &picture[..]), ("crate.mtl", MTL.as_bytes()), ("a.obj", OBJ.as_bytes())];
        let mut loader = Loader::new(sound.into_iter().filter(|file| file.0 != name).chain([(name, &file[..])]));
        let outcome = catch_unwind(AssertUnwindSafe(|| load(&mut loader, &mut rng)));
        match outcome.unwrap_or_else(|_| panic!("{name} panicked with seed {seed}")) {
            Ok(()) => loaded += 1,
            Err(error) => assert!(error.to_string().contains(name), "seed {seed}: {error}"),
        }
        assert_eq!((loader.vram_taken(), loader.memory.used()), (0, 0), "seed {seed}");
    }
    println!("{name}: {loaded} of {rounds} loaded");
    assert!(loaded > rounds / 50 && loaded < rounds);
}

fn model(name: &'static str) -> impl Fn(&mut Loader, &mut Rng) -> Result<(), AssetError> {
    move |loader, rng| {
        let options = ModelOptions {
            subdivide: (rng.u8(..32) == 0).then_some(1.0),
            max_size: rng.u32(1..5),
            ..ModelOptions::default()
        };
        loader.library.model(&path(name), options).map(|model| exercise(&model))
    }
}

fn picture(name: &'static str) -> impl Fn(&mut Loader, &mut Rng) -> Result<(), AssetError> {
    move |loader, rng| {
        let texture = loader.library.texture(&path(name), PictureOptions { bits: None, fit: true })?;
        let sheet = loader.library.sheet(&texture);
        sheet.frame_at(sheet.tags.first(), rng.f64() * 9.0);
        Ok(())
    }
}

fn font(name: &'static str) -> impl Fn(&mut Loader, &mut Rng) -> Result<(), AssetError> {
    move |loader, _| {
        let font = loader.font(name, FontOptions::default())?;
        "A é".chars().try_for_each(|character| font.glyph(character).map(drop))
    }
}

#[test]
fn gltf() {
    let sound = everything();
    let change = |rng: &mut Rng| {
        let mut gltf = sound.clone();
        (0..rng.usize(..4)).for_each(|_| change_json(rng, &mut gltf.json));
        match rng.u8(..8) {
            0 => change_bytes(rng, gltf.glb()),
            1 | 2 => Gltf { binary: change_bytes(rng, gltf.binary), ..gltf }.glb(),
            _ => gltf.glb(),
        }
    };
    fuzz("a.glb", change, model("a.glb"));
}

#[test]
fn obj_and_mtl() {
    fuzz("a.obj", |rng| change_text(rng, OBJ), model("a.obj"));
    let blamed = |loader: &mut Loader, rng: &mut Rng| match model("a.obj")(loader, rng) {
        // A texture's scale can make the OBJ's own coordinates infinite.
        Err(AssetError::Model(_)) => Ok(()),
        other => other,
    };
    fuzz("crate.mtl", |rng| change_text(rng, MTL), blamed);
}

#[test]
fn pictures() {
    fuzz("a.aseprite", |rng| change_bytes(rng, aseprite()), picture("a.aseprite"));
    let (photo, drawing) = (jpeg(16, 16), png(3, 3, |x, y| [x as u8, y as u8, 0, 255]));
    fuzz("a.jpg", |rng| change_bytes(rng, photo.clone()), picture("a.jpg"));
    fuzz("a.png", |rng| change_bytes(rng, drawing.clone()), picture("a.png"));
}

#[test]
fn fonts() {
    fuzz("a.ttf", |rng| change_bytes(rng, nested_truetype(1)), font("a.ttf"));
    fuzz("a.fnt", |rng| change_text(rng, BMFONT), font("a.fnt"));
}
