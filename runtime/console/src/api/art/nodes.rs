//! A model's nodes as Lua tables, so that a level can be laid out in Blender.

use std::rc::{Rc, Weak};

use glam::{Affine3A, Vec3};
use polywob_model::{Camera, Light, LightKind, ModelData, Property, Transform};

use crate::bind::{Call, Callback, Field, Push, Result, Table, Value};

/// Each model's `.nodes`, kept so that `model.nodes[i]` in a loop does not build the list every time.
#[derive(Default)]
pub struct Lists(Vec<(Weak<ModelData>, Callback)>);

impl Lists {
    pub fn get(&mut self, call: &Call, data: &Rc<ModelData>) -> Callback {
        self.0.retain(|(source, _)| source.strong_count() > 0);
        if let Some((_, list)) = self.0.iter().find(|(source, _)| source.as_ptr() == Rc::as_ptr(data)) {
            return list.clone();
        }
        let list = call.list(0..data.nodes().len(), |index| describe(call, data, index)).keep();
        self.0.push((Rc::downgrade(data), list.clone()));
        list
    }
}

/// The name that an argument gives, as a string or as one of the tables that [`describe`] makes.
pub fn name<'a>(field: &Field<'a>) -> Result<&'a str> {
    match field.value {
        Value::Table(node) => node.field("name").get().map_err(|_| field.expected("a node or its name")),
        _ => field.get(),
    }
}

/// A node at rest, in the model's space.
pub fn describe<'a>(call: &'a Call, data: &ModelData, index: usize) -> Table<'a> {
    let (node, matrix) = (&data.nodes()[index], data.rest().node_matrix(index));
    let place = Transform::from_matrix(&matrix);
    // Models face +Z, but cameras and lights look along -Z.
    let forward = if node.camera.is_some() || node.light.is_some() { Vec3::NEG_Z } else { Vec3::Z };
    let dir = matrix.transform_vector3(forward).normalize_or(forward);
    call.table(9)
        .with("name", node.name.as_str())
        .with("parent", node.parent.map(|parent| data.nodes()[parent].name.as_str()))
        .with("pos", place.translation)
        .with("rot", place.rotation)
        .with("scale", place.scale)
        .with("dir", dir)
        .with("properties", Properties(&node.properties))
        .with("camera", node.camera.map(|lens| camera(call, &lens, &matrix, dir)))
        .with("light", node.light.map(|lamp| light(call, &lamp)))
}

fn camera<'a>(call: &'a Call, camera: &Camera, matrix: &Affine3A, dir: Vec3) -> Table<'a> {
    let pos = Vec3::from(matrix.translation);
    call.table(6)
        .with("pos", pos)
        .with("target", pos + dir)
        .with("up", matrix.transform_vector3(Vec3::Y).normalize_or(Vec3::Y))
        .with("fov", camera.fov)
        .with("height", camera.height)
        .with("near", camera.near)
        .with("far", camera.far)
}

fn light<'a>(call: &'a Call, light: &Light) -> Table<'a> {
    let table = call.table(6).with("color", light.color).with("intensity", light.intensity).with("range", light.range);
    match light.kind {
        LightKind::Directional => table.with("kind", "directional"),
        LightKind::Point => table.with("kind", "point"),
        LightKind::Spot { inner, outer } => table.with("kind", "spot").with("inner", inner).with("outer", outer),
    }
}

struct Properties<'a>(&'a [(String, Property)]);

impl Push for Properties<'_> {
    fn push(self, call: &Call) {
        let table = call.table(self.0.len());
        for (key, value) in self.0 {
            table.set(key.as_str(), PropertyValue(value));
        }
    }
}

struct PropertyValue<'a>(&'a Property);

impl Push for PropertyValue<'_> {
    fn push(self, call: &Call) {
        match self.0 {
            Property::Flag(flag) => flag.push(call),
            Property::Number(number) => number.push(call),
            Property::Text(text) => text.as_str().push(call),
            Property::List(values) => _ = call.list(values, PropertyValue),
            Property::Table(table) => Properties(table).push(call),
        }
    }
}
