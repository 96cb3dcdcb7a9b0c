//! Small glTF and PNG files, built as a test needs them.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};
use serde_json::{Value, json};

pub const BYTE: u32 = 5121;
pub const SHORT: u32 = 5123;
pub const FLOAT: u32 = 5126;

/// A square two metres wide that faces +Z, as two triangles.
pub const SQUARE: [f32; 18] = [-1., -1., 0., 1., -1., 0., 1., 1., 0., -1., -1., 0., 1., 1., 0., -1., 1., 0.];
pub const SQUARE_UVS: [f32; 12] = [0., 1., 1., 1., 1., 0., 0., 1., 1., 0., 0., 0.];

pub fn png(width: u32, height: u32, color: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbaImage::from_fn(width, height, |x, y| Rgba(color(x, y))).write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

/// A glTF file in the making. With no scene, every node shows.
#[derive(Clone)]
pub struct Gltf {
    pub json: Value,
    pub binary: Vec<u8>,
}

impl Gltf {
    pub fn new() -> Self {
        Self { json: json!({ "asset": { "version": "2.0" } }), binary: Vec::new() }
    }

    /// One node, called "square", with a [`SQUARE`].
    pub fn square() -> Self {
        let mut gltf = Self::new();
        let attributes = json!({ "POSITION": gltf.floats("VEC3", &SQUARE) });
        gltf.add("meshes", json!({ "primitives": [{ "attributes": attributes }] }));
        gltf.add("nodes", json!({ "name": "square", "mesh": 0 }));
        gltf
    }

    /// The same, unlit, showing the picture at `uri`.
    pub fn textured_square(uri: &str) -> Self {
        let mut gltf = Self::square();
        gltf.primitive()["attributes"]["TEXCOORD_0"] = gltf.floats("VEC2", &SQUARE_UVS).into();
        gltf.add("images", json!({ "uri": uri }));
        gltf.add("textures", json!({ "source": 0 }));
        gltf.unlit()["pbrMetallicRoughness"] = json!({ "baseColorTexture": { "index": 0 } });
        gltf
    }

    /// A square whose top edge follows an unnamed joint, in a rig under a scaled and turned parent.
    /// Its clips are "rest", which holds the rest pose, and "bend".
    pub fn rig() -> Self {
        let mut gltf = Self::square();
        let joints: Vec<u8> = SQUARE.chunks(3).flat_map(|corner| [u8::from(corner[1] > 0.0), 0, 0, 0]).collect();
        gltf.primitive()["attributes"]["JOINTS_0"] = gltf.accessor("VEC4", BYTE, &joints).into();
        gltf.primitive()["attributes"]["WEIGHTS_0"] = gltf.floats("VEC4", &[1., 0., 0., 0.].repeat(6)).into();
        gltf.json["nodes"][0]["skin"] = 0.into();
        let turn = [0.0, 0.0, 0.149_438, 0.988_771];
        gltf.add("nodes", json!({ "children": [0, 2], "scale": [0.5, 0.7, 0.5], "rotation": turn }));
        gltf.add("nodes", json!({ "children": [3] }));
        gltf.add("nodes", json!({ "translation": [0, 1, 0], "rotation": turn }));
        let matrix = |y: f32| [1., 0., 0., 0., 0., 1., 0., 0., 0., 0., 1., 0., 0., y, 0., 1.];
        let matrices = gltf.floats("MAT4", &[matrix(0.0), matrix(-1.0)].concat());
        gltf.add("skins", json!({ "joints": [2, 3], "inverseBindMatrices": matrices }));
        gltf.clip(Some("rest"), 3, "rotation", &[0.0, 1.0], &[turn, turn].concat());
        gltf.clip(Some("bend"), 3, "translation", &[0.0, 1.0], &[0., 1., 0., 2., 1., 0.]);
        gltf
    }

    /// Adds an item to one of the file's lists, and gives its index.
    pub fn add(&mut self, list: &str, item: Value) -> usize {
        let list = self.json.as_object_mut().unwrap().entry(list).or_insert(json!([])).as_array_mut().unwrap();
        list.push(item);
        list.len() - 1
    }

    pub fn primitive(&mut self) -> &mut Value {
        &mut self.json["meshes"][0]["primitives"][0]
    }

    /// Gives the first primitive a new, unlit material.
    pub fn unlit(&mut self) -> &mut Value {
        let material = self.add("materials", json!({ "name": "paint", "extensions": { "KHR_materials_unlit": {} } }));
        self.primitive()["material"] = material.into();
        &mut self.json["materials"][material]
    }

    pub fn view(&mut self, bytes: &[u8]) -> usize {
        let view = json!({ "buffer": 0, "byteOffset": self.binary.len(), "byteLength": bytes.len() });
        self.binary.extend(bytes);
        self.binary.resize(self.binary.len().next_multiple_of(4), 0);
        self.json["buffers"] = json!([{ "byteLength": self.binary.len() }]);
        self.add("bufferViews", view)
    }

    pub fn accessor(&mut self, kind: &str, component: u32, bytes: &[u8]) -> usize {
        let width = [("SCALAR", 1), ("VEC2", 2), ("VEC3", 3), ("VEC4", 4), ("MAT4", 16)];
        let width = width.iter().find(|(name, _)| *name == kind).unwrap().1;
        let count = bytes.len()
            / width
            / [(BYTE, 1), (SHORT, 2)].iter().find(|size| size.0 == component).map_or(4, |size| size.1);
        let view = self.view(bytes);
        self.add("accessors", json!({ "bufferView": view, "componentType": component, "count": count, "type": kind }))
    }

    pub fn floats(&mut self, kind: &str, numbers: &[f32]) -> usize {
        self.accessor(kind, FLOAT, &numbers.iter().flat_map(|number| number.to_le_bytes()).collect::<Vec<_>>())
    }

    /// Adds a clip of one linear track.
    pub fn clip(&mut self, name: Option<&str>, node: usize, path: &str, times: &[f32], values: &[f32]) {
        let kind = [("rotation", "VEC4"), ("weights", "SCALAR")]
            .iter()
            .find(|kind| kind.0 == path)
            .map_or("VEC3", |kind| kind.1);
        let sampler = json!({ "input": self.floats("SCALAR", times), "output": self.floats(kind, values) });
        let channel = json!({ "sampler": 0, "target": { "node": node, "path": path } });
        self.add("animations", json!({ "name": name, "samplers": [sampler], "channels": [channel] }));
    }

    pub fn glb(&self) -> Vec<u8> {
        let mut json = self.json.to_string().into_bytes();
        json.resize(json.len().next_multiple_of(4), b' ');
        let word = |number: usize| (number as u32).to_le_bytes();
        let length = word(28 + json.len() + self.binary.len());
        [
            b"glTF",
            &word(2)[..],
            &length,
            &word(json.len()),
            b"JSON",
            &json,
            &word(self.binary.len()),
            b"BIN\0",
            &self.binary,
        ]
        .concat()
    }
}
