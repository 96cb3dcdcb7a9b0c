//! A mesh primitive's vertices and triangles.

use std::collections::HashMap;

use glam::{Affine2, Vec3, Vec4};
use polywob_model::{Geometry, Influence, MOST_VERTICES, MorphTarget};

use super::accessor::Accessor;
use super::document::Document;
use super::schema::{Attributes, Primitive};
use crate::error::Result;
use crate::srgb;

const TRIANGLES: u32 = 4;

/// Which set of texture coordinates a material uses, and how it moves them.
#[derive(Clone, Copy, Default)]
pub struct Mapping {
    pub set: usize,
    pub transform: Affine2,
}

/// The vertices that a primitive's indices use. Its accessors may hold those of other primitives too.
struct Vertices<'a> {
    document: &'a Document<'a>,
    used: Vec<usize>,
    /// How many elements each accessor must have.
    needed: usize,
}

impl<'a> Vertices<'a> {
    fn accessor(&self, attributes: &Attributes, name: &str, widths: &[usize]) -> Result<Option<Accessor<'a>>> {
        let Some(&index) = attributes.get(name) else { return Ok(None) };
        let accessor = self.document.accessor(index, widths)?;
        if accessor.count < self.needed {
            let (last, count) = (self.needed - 1, accessor.count);
            return Err(self.document.damaged(format_args!("a mesh uses vertex {last}, but its {name} has {count}")));
        }
        self.document.spend(self.used.len())?;
        Ok(Some(accessor))
    }

    /// Each vertex's value, or an empty list if there is no accessor.
    fn list<const N: usize, T>(&self, accessor: Option<Accessor>, convert: impl Fn([f32; N]) -> T) -> Vec<T> {
        accessor.map_or_else(Vec::new, |accessor| self.used.iter().map(|&at| convert(accessor.get(at))).collect())
    }

    fn vectors(&self, attributes: &Attributes, name: &str) -> Result<Vec<Vec3>> {
        Ok(self.list(self.accessor(attributes, name, &[3])?, Vec3::from_array))
    }

    fn influences(&self, attributes: &Attributes) -> Result<Vec<Influence>> {
        let mut sets = Vec::new();
        while let Some(joints) = self.accessor(attributes, &format!("JOINTS_{}", sets.len()), &[4])?
            && let Some(weights) = self.accessor(attributes, &format!("WEIGHTS_{}", sets.len()), &[4])?
        {
            sets.push((joints, weights));
        }
        let mut pulls = Vec::new();
        let influence = |&vertex: &usize| {
            pulls.clear();
            for (joints, weights) in &sets {
                pulls.extend(
                    joints.get::<4>(vertex).map(|joint| joint as u16).into_iter().zip(weights.get::<4>(vertex)),
                );
            }
            pulls.retain(|&(_, weight)| weight > 0.0);
            Influence::new(&mut pulls)
        };
        Ok(if sets.is_empty() { Vec::new() } else { self.used.iter().map(influence).collect() })
    }
}

/// Reads a primitive. There is nothing to show if it has no positions, or too few for its mode.
pub fn read(document: &Document, primitive: &Primitive, mapping: Mapping, skinned: bool) -> Result<Option<Geometry>> {
    let attributes = &primitive.attributes;
    let Some(&positions) = attributes.get("POSITION") else { return Ok(None) };
    let (indices, used) = indices(document, primitive, document.accessor(positions, &[3])?.count)?;
    let mut geometry = connect(document, &indices, primitive.mode.unwrap_or(TRIANGLES))?;
    if geometry.triangles.is_empty() && geometry.lines.is_empty() {
        return Ok(None);
    }

    let vertices = Vertices { document, needed: used.iter().max().map_or(0, |last| last.saturating_add(1)), used };
    geometry.positions = vertices.vectors(attributes, "POSITION")?;
    geometry.normals = vertices.vectors(attributes, "NORMAL")?;
    let uvs = vertices.accessor(attributes, &format!("TEXCOORD_{}", mapping.set), &[2])?;
    geometry.uvs = vertices.list(uvs, |uv| mapping.transform.transform_point2(uv.into()));
    let colors = vertices.accessor(attributes, "COLOR_0", &[3, 4])?.map(Accessor::normalized);
    geometry.colors = vertices.list(colors, |color| {
        let color = Vec4::from_array(color);
        let [r, g, b] = srgb::encode(color.truncate()).channels();
        [r, g, b, srgb::byte(color.w)]
    });
    if skinned {
        geometry.influences = vertices.influences(attributes)?;
    }
    for target in &primitive.targets {
        let (positions, normals) = (vertices.vectors(target, "POSITION")?, vertices.vectors(target, "NORMAL")?);
        geometry.targets.push(MorphTarget { positions, normals });
    }
    Ok(Some(geometry))
}

/// The primitive's indices, renumbered in order of first use, and the file's number for each of those vertices.
fn indices(document: &Document, primitive: &Primitive, vertex_count: usize) -> Result<(Vec<u32>, Vec<usize>)> {
    let accessor = primitive.indices.map(|index| document.accessor(index, &[1])).transpose()?;
    let count = accessor.as_ref().map_or(vertex_count, |accessor| accessor.count);
    if count > MOST_VERTICES * if accessor.is_some() { 6 } else { 1 } {
        return Err(document.too_large());
    }
    document.spend(count)?;
    let Some(accessor) = accessor else { return Ok(((0..count as u32).collect(), (0..count).collect())) };

    let mut used = Vec::new();
    // A table is quicker, but only in proportion to the work when the primitive uses much of its accessors.
    let (mut table, mut map) = (vec![None; vertex_count.min(count)], HashMap::new());
    let renumber = |element: usize| {
        let vertex = accessor.index(element) as usize;
        *table.get_mut(vertex).unwrap_or_else(|| map.entry(vertex).or_default()).get_or_insert_with(|| {
            used.push(vertex);
            used.len() as u32 - 1
        })
    };
    let indices = (0..count).map(renumber).collect();
    if used.len() > MOST_VERTICES { Err(document.too_large()) } else { Ok((indices, used)) }
}

fn connect(document: &Document, indices: &[u32], mode: u32) -> Result<Geometry> {
    let mut geometry = Geometry::default();
    let strip = || indices.windows(2).map(|pair| [pair[0], pair[1]]);
    let triples = indices.windows(3);
    match mode {
        0 => geometry.lines = indices.iter().map(|&point| [point; 2]).collect(),
        1 => geometry.lines = indices.as_chunks().0.to_vec(),
        2 => geometry.lines = strip().chain(indices.last().map(|&last| [last, indices[0]])).collect(),
        3 => geometry.lines = strip().collect(),
        TRIANGLES => geometry.triangles = indices.as_chunks().0.to_vec(),
        5 => {
            geometry.triangles =
                triples.enumerate().map(|(n, three)| [three[0], three[1 + n % 2], three[2 - n % 2]]).collect();
        }
        6 => geometry.triangles = triples.map(|three| [three[1], three[2], indices[0]]).collect(),
        _ => return Err(document.damaged(format_args!("a mesh has the unknown mode {mode}"))),
    }
    Ok(geometry)
}
