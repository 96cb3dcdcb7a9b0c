//! A glTF file opened: its JSON and its buffers, with every lookup checked.

use std::cell::Cell;
use std::fmt::Display;
use std::rc::Rc;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use percent_encoding::percent_decode_str;
use polywob_model::ModelError;
use serde_json::Value;

use super::schema::{Asset, Header, Root};
use crate::error::{AssetError, Result};
use crate::import::{Import, Source};

/// The most objects and the most values in a file's JSON. Each takes far more memory parsed than written.
const MOST_OBJECTS: usize = 500_000;
const MOST_VALUES: usize = 4_000_000;

/// The most elements read from accessors. Accessors can overlap, so the file's size does not limit this.
const MOST_ELEMENTS: usize = 16 << 20;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

pub struct Document<'a> {
    pub path: String,
    pub root: Root,
    /// The buffer inside a `.glb`.
    binary: &'a [u8],
    /// Each buffer that has a URI.
    buffers: Vec<Option<Rc<Vec<u8>>>>,
    elements_read: Cell<usize>,
}

impl<'a> Document<'a> {
    pub fn open(import: &mut Import, bytes: &'a [u8]) -> Result<Self> {
        let path = import.path.to_string();
        let (json, binary) = if bytes.starts_with(b"glTF") { split_glb(&path, bytes)? } else { (bytes, &[][..]) };
        let root = parse(&path, json)?;
        for extension in &root.extensions_required {
            check_extension(&path, extension)?;
        }
        let mut load = |uri: &String| match uri.strip_prefix("data:") {
            Some(data) => decode_data(&path, data),
            None => Ok(import.read(import.path, &file_name(import, uri))?.1),
        };
        let buffers = root.buffers.iter().map(|buffer| buffer.uri.as_ref().map(&mut load).transpose());
        let buffers = buffers.collect::<Result<_>>()?;
        Ok(Self { path, root, binary, buffers, elements_read: Cell::new(0) })
    }

    pub fn damaged(&self, cause: impl Display) -> AssetError {
        AssetError::damaged(&self.path, cause)
    }

    /// An item of one of the file's lists, whose items are called `kind`.
    pub fn get<'list, T>(&self, list: &'list [T], index: usize, kind: &str) -> Result<&'list T> {
        list.get(index).ok_or_else(|| self.damaged(format_args!("it refers to {kind} {index}, which it lacks")))
    }

    /// Counts elements that are about to be read, and refuses far more than model memory could hold.
    pub fn spend(&self, elements: usize) -> Result<()> {
        self.elements_read.set(self.elements_read.get().saturating_add(elements));
        if self.elements_read.get() > MOST_ELEMENTS { Err(self.too_large()) } else { Ok(()) }
    }

    pub fn too_large(&self) -> AssetError {
        ModelError::too_large(&self.path).into()
    }

    /// A buffer view's bytes, and its stride if it has one.
    pub fn view(&self, index: usize) -> Result<(&[u8], usize)> {
        let view = self.get(&self.root.buffer_views, index, "buffer view")?;
        let buffer = self.get(&self.buffers, view.buffer, "buffer")?.as_ref().map_or(self.binary, |bytes| bytes);
        let bytes = buffer.get(view.byte_offset..).and_then(|rest| rest.get(..view.byte_length)).ok_or_else(|| {
            let uri = self.root.buffers[view.buffer].uri.as_deref().filter(|uri| !uri.starts_with("data:"));
            self.damaged(format_args!("{} is cut off at {} bytes", uri.unwrap_or("its data"), buffer.len()))
        })?;
        Ok((bytes, view.byte_stride))
    }

    /// The file of one of its images.
    pub fn image(&self, import: &mut Import, index: usize) -> Result<Rc<Source>> {
        let image = self.get(&self.root.images, index, "image")?;
        let bytes = match (&image.uri, image.buffer_view) {
            (_, Some(view)) => {
                let bytes = self.view(view)?.0;
                self.spend(bytes.len() / 16)?;
                Rc::new(bytes.to_vec())
            }
            (Some(uri), None) => match uri.strip_prefix("data:") {
                Some(data) => decode_data(&self.path, data)?,
                None => return import.source(import.path, &file_name(import, uri)),
            },
            (None, None) => return Err(self.damaged(format_args!("image {index} has no data"))),
        };
        let name = image.name.clone().filter(|name| !name.is_empty()).unwrap_or_else(|| format!("image {index}"));
        Ok(Rc::new(Source::new(format!("{} ({name})", self.path), bytes)))
    }
}

/// The JSON and the binary chunk of a `.glb`.
fn split_glb<'a>(path: &str, bytes: &'a [u8]) -> Result<(&'a [u8], &'a [u8])> {
    let word = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    let cut_off = || AssetError::damaged(path, format_args!("it is cut off at {} bytes", bytes.len()));
    let (version, length) = word(4).zip(word(8)).ok_or_else(cut_off)?;
    if version != 2 {
        return Err(wrong_version(path, version));
    }
    if length > bytes.len() {
        return Err(AssetError::damaged(path, format_args!("it is cut off at {} of {length} bytes", bytes.len())));
    }
    let (mut json, mut binary, mut at) = (None, None, 12);
    while at + 8 <= length {
        let chunk = word(at).and_then(|size| bytes[at + 8..].get(..size)).ok_or_else(cut_off)?;
        match &bytes[at + 4..at + 8] {
            b"JSON" => json = json.or(Some(chunk)),
            b"BIN\0" => binary = binary.or(Some(chunk)),
            _ => {}
        }
        at += 8 + chunk.len();
    }
    let json = json.ok_or_else(|| AssetError::damaged(path, "it has no JSON chunk"))?;
    // Some exporters pad with zeros where spaces are due.
    let end = json.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    Ok((&json[..end], binary.unwrap_or_default()))
}

fn parse(path: &str, json: &[u8]) -> Result<Root> {
    let count = |sign: u8| json.iter().map(|&byte| usize::from(byte == sign)).sum::<usize>();
    if json.len() > MOST_OBJECTS && (count(b'{') > MOST_OBJECTS || count(b',') + count(b'[') > MOST_VALUES) {
        return Err(ModelError::too_large(path).into());
    }
    let check_version = |asset: &Asset| match asset.version.to_string().trim_matches('"') {
        "null" => Err(AssetError::unsupported(path, "this JSON is not glTF", "export the model as glTF 2.0")),
        version if version.starts_with('2') => Ok(()),
        version => Err(wrong_version(path, version)),
    };
    match serde_json::from_slice::<Root>(json).or_else(|error| parse_loosely(json).ok_or(error)) {
        Ok(root) => check_version(&root.asset).map(|()| root),
        Err(error) if error.is_eof() => {
            Err(AssetError::damaged(path, format_args!("it is cut off at line {}", error.line())))
        }
        Err(error) => {
            if let Ok(header) = serde_json::from_slice::<Header>(json) {
                check_version(&header.asset)?;
            }
            Err(AssetError::damaged(path, error))
        }
    }
}

/// The slower way, for what glTF allows and serde does not: integers written as `3.0` or `1e2`, and repeated keys.
fn parse_loosely(json: &[u8]) -> Option<Root> {
    fn make_integers(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(make_integers),
            Value::Object(fields) => fields.values_mut().for_each(make_integers),
            _ => {
                if let Some(whole) = value.as_f64().filter(|&number| f64::from(number as u32) == number) {
                    *value = (whole as u32).into();
                }
            }
        }
    }

    let mut value = serde_json::from_slice(json).ok()?;
    make_integers(&mut value);
    serde_json::from_value(value).ok()
}

fn wrong_version(path: &str, version: impl Display) -> AssetError {
    AssetError::unsupported(path, format_args!("this is glTF version {version}"), "export it as glTF 2.0")
}

/// Refuses an extension without which the file cannot be shown.
fn check_extension(path: &str, extension: &str) -> Result<()> {
    const PICTURES: &str = "export it with PNG or JPEG textures (in Blender: Data > Material > Images > Automatic)";
    let (what, remedy) = match extension {
        "KHR_mesh_quantization" | "KHR_texture_transform" | "KHR_lights_punctual" | "EXT_mesh_gpu_instancing" => {
            return Ok(());
        }
        // What these add, the console could not show anyway.
        _ if extension.starts_with("KHR_materials_") => return Ok(()),
        "KHR_draco_mesh_compression" => {
            ("Draco compression", "export it without Draco (in Blender's glTF exporter, untick Data > Compression)")
        }
        "EXT_meshopt_compression" | "KHR_meshopt_compression" => {
            ("meshopt compression", "export it without compression (for gltfpack, leave out -c)")
        }
        "KHR_texture_basisu" => ("KTX2 textures", PICTURES),
        "EXT_texture_webp" => ("WebP textures", PICTURES),
        "EXT_texture_avif" => ("AVIF textures", PICTURES),
        _ => ("an extension", "export it without that extension"),
    };
    Err(AssetError::unsupported(path, format_args!("it uses {what} ({extension}), which is not supported"), remedy))
}

/// The path that a URI stands for. Some exporters write a name with a `%` in it as it is.
fn file_name(import: &Import, uri: &str) -> String {
    let decoded = percent_decode_str(uri).decode_utf8_lossy();
    if !import.exists(import.path, &decoded) && import.exists(import.path, uri) { uri.into() } else { decoded.into() }
}

/// The bytes of a data URI, given what follows `data:`.
fn decode_data(path: &str, uri: &str) -> Result<Rc<Vec<u8>>> {
    let bytes = match uri.split_once(',') {
        Some((kind, data)) if kind.ends_with(";base64") => BASE64.decode(data).ok(),
        Some((_, data)) => Some(percent_decode_str(data).collect()),
        None => None,
    };
    bytes.map(Rc::new).ok_or_else(|| AssetError::damaged(path, "its embedded data is garbled"))
}
