//! Files that are empty, cut off, of another kind, or that claim too much.

use polywob_assets::FontOptions;
use serde_json::json;

use crate::Loader;
use crate::more_samples::{aseprite, truetype};
use crate::pictures::jpeg;
use crate::samples::{Gltf, png};

/// The error from loading the one file of a cart, which must leave nothing behind.
fn error(name: &str, bytes: &[u8]) -> String {
    let mut loader = Loader::new([(name, bytes)]);
    let error = match name.rsplit('.').next().unwrap() {
        "png" | "jpg" | "aseprite" => loader.texture(name).err(),
        "ttf" | "fnt" => loader.font(name, FontOptions::default()).err(),
        _ => loader.model(name).err(),
    };
    assert_eq!((loader.vram_taken(), loader.memory.used()), (0, 0));
    error.unwrap_or_else(|| panic!("{name} loaded from {} bytes", bytes.len())).to_string()
}

fn changed(change: impl FnOnce(&mut Gltf)) -> String {
    let mut gltf = Gltf::rig();
    change(&mut gltf);
    error("a.glb", &gltf.glb())
}

#[test]
fn an_empty_file_says_so() {
    for name in ["a.png", "a.glb", "a.gltf", "a.obj", "a.ttf", "a.fnt"] {
        assert!(error(name, b"").starts_with(&format!("{name}: the file is empty; save it as ")));
    }
}

#[test]
fn a_file_cut_off_anywhere_is_refused() {
    let gltf = Gltf::rig();
    let mut picture = png(9, 9, |x, y| [x as u8, y as u8, 0, 255]);
    // Its checksums and end marker hold no pixels.
    picture.truncate(picture.len() - 21);
    let files = [
        ("a.png", picture),
        ("a.jpg", jpeg(16, 16)),
        ("a.aseprite", aseprite()),
        ("a.ttf", truetype()),
        ("a.glb", gltf.glb()),
        ("a.gltf", gltf.json.to_string().into_bytes()),
    ];
    for (name, bytes) in files {
        for length in (8..bytes.len()).rev().step_by(3) {
            let error = error(name, &bytes[..length]);
            assert!(error.starts_with(&format!("{name}: the file is damaged (it is cut off")), "{length}: {error}");
        }
    }
}

#[test]
fn another_format_is_named() {
    assert_eq!(error("a.png", b"GIF89a"), "a.png: this is a GIF picture; save it as PNG, JPEG or Aseprite");
    assert_eq!(
        error("a.fbx", b"Kaydara FBX Binary"),
        "a.fbx: this is an FBX model; save it as glTF (.glb or .gltf) or OBJ"
    );
    assert!(error("a.glb", b"version https://git-lfs.github.com/spec/v1").contains("git lfs pull"));
    let old = br#"{ "asset": { "version": "1.0" }, "nodes": { "root": {} } }"#;
    assert_eq!(error("a.gltf", old), "a.gltf: this is glTF version 1.0; export it as glTF 2.0");
    assert_eq!(
        changed(|gltf| gltf.json["extensionsRequired"] = json!(["KHR_draco_mesh_compression"])),
        "a.glb: it uses Draco compression (KHR_draco_mesh_compression), which is not supported; \
         export it without Draco (in Blender's glTF exporter, untick Data > Compression)"
    );
}

#[test]
fn a_huge_claim_is_refused_before_anything_is_allocated() {
    let mut header = Vec::new();
    drop(png::Encoder::new(&mut header, 60_000, 60_000).write_header());
    let too_large = "the picture is 60000x60000, which is too large to read; scale it down to 8192x8192 or less";
    assert_eq!(error("a.png", &header), format!("a.png: {too_large}"));
    let mut sprite = aseprite();
    sprite[8..12].copy_from_slice(&[0x60, 0xea, 0x60, 0xea]);
    assert_eq!(error("a.aseprite", &sprite), format!("a.aseprite: {too_large}"));

    assert_eq!(
        changed(|gltf| gltf.json["accessors"][0]["count"] = json!(u32::MAX)),
        "a.glb: the file is damaged (accessor 0 claims more data than there is); export or copy it again"
    );
    assert_eq!(
        changed(|gltf| gltf.json["accessors"][0] = json!({ "count": u32::MAX, "type": "VEC3", "componentType": 5126 })),
        "a.glb needs more than all 8388608 bytes of model memory. Use fewer vertices (Blender's Decimate modifier) or clips"
    );
}

#[test]
fn a_model_that_contradicts_itself_says_how() {
    assert!(changed(|gltf| gltf.json["nodes"][3]["children"] = json!([1])).contains("is its own ancestor"));
    assert!(changed(|gltf| gltf.json["nodes"][3]["children"] = json!([0])).contains("node 0 has two parents"));
    assert!(changed(|gltf| gltf.json["nodes"][0]["mesh"] = json!(7)).contains("it refers to mesh 7, which it lacks"));
    assert!(changed(|gltf| gltf.json["skins"][0]["joints"] = json!([2])).contains("a joint that its skin lacks"));
    assert!(changed(|gltf| gltf.binary[..4].fill(255)).contains("position 1 is infinite or not a number"));
    assert!(changed(|gltf| gltf.clip(None, 0, "scale", &[1.0, 0.0], &[1.0; 6])).contains("keys that go back in time"));
}
