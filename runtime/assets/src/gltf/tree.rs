//! The node tree, with what hangs on its nodes: properties, cameras, lights, morph weights and skins.

use std::f32::consts::FRAC_PI_4;

use glam::{Affine3A, Mat3A, Mat4, Quat, Vec3};
use polywob_model::{Camera, Light, LightKind, Morph, Node, Property, Skin, Transform, unit};
use serde_json::Value;

use super::document::Document;
use super::schema;
use crate::error::Result;
use crate::srgb;

/// What making a node counts for against [`Document::spend`].
const NODE_WORK: usize = 128;

/// The file's nodes in the model's order: parents first, and those of the default scene before any others.
pub struct Tree {
    pub nodes: Vec<Node>,
    pub morphs: Vec<Morph>,
    /// The model's index for each of the file's nodes.
    pub index_of: Vec<usize>,
    pub meshes: Vec<Placement>,
}

/// A mesh that the default scene shows.
pub struct Placement {
    /// In the model's order.
    pub node: usize,
    pub mesh: usize,
    pub skin: Option<usize>,
}

impl Tree {
    pub fn read(document: &Document) -> Result<Self> {
        let root = &document.root;
        let parents = parents(document)?;
        let mut shown = vec![root.scenes.is_empty(); root.nodes.len()];
        if !root.scenes.is_empty() {
            for &node in &document.get(&root.scenes, root.scene, "scene")?.nodes {
                document.get(&root.nodes, node, "node")?;
                shown[node] = true;
            }
        }
        let mut pending: Vec<_> = (0..root.nodes.len()).rev().filter(|&node| parents[node].is_none()).collect();
        pending.sort_by_key(|&node| shown[node]);

        let index_of = vec![usize::MAX; root.nodes.len()];
        let mut tree = Self { nodes: Vec::new(), morphs: Vec::new(), index_of, meshes: Vec::new() };
        while let Some(index) = pending.pop() {
            let source = &root.nodes[index];
            shown[index] |= parents[index].is_some_and(|parent| shown[parent]);
            tree.index_of[index] = tree.nodes.len();
            tree.add(document, index, parents[index].map(|parent| tree.index_of[parent]))?;
            if let Some(mesh) = source.mesh.filter(|_| shown[index]) {
                tree.place(document, source, mesh)?;
            }
            pending.extend(source.children.iter().rev());
        }
        match tree.index_of.iter().position(|&index| index == usize::MAX) {
            Some(node) => Err(document.damaged(format_args!("node {node} is its own ancestor"))),
            None => Ok(tree),
        }
    }

    pub fn skins(&self, document: &Document) -> Result<Vec<Skin>> {
        let skin = |skin: &schema::Skin| {
            let matrices = skin.inverse_bind_matrices.map(|accessor| document.numbers(accessor, 16)).transpose()?;
            if matrices.as_ref().is_some_and(|numbers| numbers.len() / 16 < skin.joints.len()) {
                return Err(document.damaged("a skin has fewer matrices than joints"));
            }
            let joint = |(joint, &node): (usize, &usize)| {
                let matrix = matrices.as_ref().map_or(Mat4::IDENTITY, |all| Mat4::from_cols_slice(&all[joint * 16..]));
                Ok((*document.get(&self.index_of, node, "node")?, Affine3A::from_mat4(matrix)))
            };
            skin.joints.iter().enumerate().map(joint).collect::<Result<_>>().map(Skin)
        };
        document.root.skins.iter().map(skin).collect()
    }

    fn add(&mut self, document: &Document, index: usize, parent: Option<usize>) -> Result<()> {
        let (root, source) = (&document.root, &document.root.nodes[index]);
        document.spend(NODE_WORK)?;
        let first_morph = self.morphs.len();
        if let Some(mesh) = source.mesh {
            self.add_morphs(document, source, document.get(&root.meshes, mesh, "mesh")?)?;
        }
        let lights = &root.extensions.punctual.lights;
        let light = source.extensions.punctual.as_ref().map(|link| document.get(lights, link.light, "light"));
        let camera = source.camera.map(|camera| document.get(&root.cameras, camera, "camera"));
        let (local, skew) = transform(source);
        self.nodes.push(Node {
            name: source.name.clone().filter(|name| !name.is_empty()).unwrap_or_else(|| format!("node{}", index + 1)),
            parent,
            local,
            skew,
            morphs: first_morph..self.morphs.len(),
            properties: source.extras.as_object().map(table).unwrap_or_default(),
            camera: camera.transpose()?.and_then(convert_camera),
            light: light.transpose()?.map(convert_light),
        });
        Ok(())
    }

    fn add_morphs(&mut self, document: &Document, node: &schema::Node, mesh: &schema::Mesh) -> Result<()> {
        document.spend(mesh.primitives.len())?;
        for target in 0..mesh.primitives.iter().map(|primitive| primitive.targets.len()).max().unwrap_or(0) {
            let name = mesh.extras["targetNames"][target].as_str().filter(|name| !name.is_empty());
            document.spend(NODE_WORK + name.map_or(0, str::len))?;
            self.morphs.push(Morph {
                name: name.map_or_else(|| format!("morph{}", target + 1), str::to_owned),
                weight: node.weights.get(target).or(mesh.weights.get(target)).copied().unwrap_or(0.0),
            });
        }
        Ok(())
    }

    /// Shows a mesh at the last node added, or at a new child of it for each of its instances.
    fn place(&mut self, document: &Document, source: &schema::Node, mesh: usize) -> Result<()> {
        let node = self.nodes.len() - 1;
        source.skin.map(|skin| document.get(&document.root.skins, skin, "skin")).transpose()?;
        let Some(instancing) = &source.extensions.instancing else {
            self.meshes.push(Placement { node, mesh, skin: source.skin });
            return Ok(());
        };
        let list = |name: &str, width| match instancing.attributes.get(name) {
            Some(&accessor) => document.numbers(accessor, width),
            None => Ok(Vec::new()),
        };
        let (translations, rotations, scales) = (list("TRANSLATION", 3)?, list("ROTATION", 4)?, list("SCALE", 3)?);
        let (translations, rotations, scales) =
            (translations.as_chunks().0, rotations.as_chunks().0, scales.as_chunks().0);
        for instance in 0..translations.len().max(rotations.len()).max(scales.len()) {
            let name = format!("{}.{}", self.nodes[node].name, instance + 1);
            document.spend(NODE_WORK + name.len())?;
            let local = Transform {
                translation: translations.get(instance).copied().map_or(Vec3::ZERO, Vec3::from_array),
                rotation: unit(rotations.get(instance).copied().map_or(Quat::IDENTITY, Quat::from_array)),
                scale: scales.get(instance).copied().map_or(Vec3::ONE, Vec3::from_array),
            };
            self.meshes.push(Placement { node: self.nodes.len(), mesh, skin: None });
            let morphs = self.nodes[node].morphs.clone();
            self.nodes.push(Node { name, parent: Some(node), local, morphs, ..Node::default() });
        }
        Ok(())
    }
}

fn parents(document: &Document) -> Result<Vec<Option<usize>>> {
    let mut parents = vec![None; document.root.nodes.len()];
    for (parent, node) in document.root.nodes.iter().enumerate() {
        for &child in &node.children {
            if document.get(&parents, child, "node")?.is_some() {
                return Err(document.damaged(format_args!("node {child} has two parents")));
            }
            parents[child] = Some(parent);
        }
    }
    Ok(parents)
}

fn transform(node: &schema::Node) -> (Transform, Option<Mat3A>) {
    let matrix = node.matrix.as_ref().map(|matrix| Affine3A::from_mat4(Mat4::from_cols_array(matrix)));
    let Some(matrix) = matrix.filter(|&matrix| matrix != Affine3A::IDENTITY) else {
        let (rotation, scale) = (unit(Quat::from_array(node.rotation)), node.scale.map_or(Vec3::ONE, Vec3::from_array));
        return (Transform { translation: node.translation.into(), rotation, scale }, None);
    };
    let local = Transform::from_matrix(&matrix);
    if !matrix.matrix3.determinant().is_normal() {
        return (Transform { translation: local.translation, ..Transform::default() }, Some(matrix.matrix3));
    }
    let skew = local.matrix().matrix3.inverse() * matrix.matrix3;
    (local, (!skew.abs_diff_eq(Mat3A::IDENTITY, 1e-4)).then_some(skew))
}

fn table(object: &serde_json::Map<String, Value>) -> Vec<(String, Property)> {
    object.iter().filter_map(|(key, value)| Some((key.clone(), property(value)?))).collect()
}

fn property(value: &Value) -> Option<Property> {
    Some(match value {
        Value::Null => return None,
        Value::Bool(flag) => Property::Flag(*flag),
        Value::Number(number) => Property::Number(number.as_f64()?),
        Value::String(text) => Property::Text(text.clone()),
        Value::Array(values) => Property::List(values.iter().filter_map(property).collect()),
        Value::Object(object) => Property::Table(table(object)),
    })
}

fn convert_camera(camera: &schema::Camera) -> Option<Camera> {
    let view = camera.perspective.as_ref().or(camera.orthographic.as_ref())?;
    Some(Camera { fov: view.yfov, height: view.ymag.map(|half| half * 2.0), near: view.znear, far: view.zfar })
}

fn convert_light(light: &schema::Light) -> Light {
    let spot = &light.spot;
    let kind = match light.r#type.as_str() {
        "directional" => LightKind::Directional,
        "spot" => LightKind::Spot { inner: spot.inner_cone_angle, outer: spot.outer_cone_angle.unwrap_or(FRAC_PI_4) },
        _ => LightKind::Point,
    };
    let color = srgb::encode(light.color.map_or(Vec3::ONE, Vec3::from_array)).to_hex();
    Light { kind, color, intensity: light.intensity.unwrap_or(1.0), range: light.range }
}
