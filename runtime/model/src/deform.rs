//! Skinning and morphing. This is the hot path of an animated model.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use glam::{Affine3A, Mat3A, Vec3};
use polywob_gpu::{LANES, VertexBlock};

use crate::{Geometry, Influence};

/// The vertices of a mesh as they were modelled, and what moves them.
#[derive(Debug)]
pub(crate) struct Deformer {
    /// Each vertex's position and normal.
    vertices: Vec<[Vec3; 2]>,
    targets: Vec<Target>,
    /// The different influences, which are far fewer than the vertices, so each one's matrix is mixed only once.
    influences: Vec<Influence>,
    /// Each vertex's index in `influences`.
    influence_of: Vec<u32>,
    /// For each joint in use, the box around the vertices that it pulls.
    reaches: Vec<(u16, Extent)>,
    extent: Extent,
}

/// A morph target, kept as only the vertices that it moves.
#[derive(Debug)]
struct Target {
    changes: Vec<(u32, [Vec3; 2])>,
    /// The furthest that it moves any, along each axis.
    reach: Vec3,
}

/// A box that grows around points.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    pub min: Vec3,
    pub max: Vec3,
}

impl Extent {
    pub const EMPTY: Self = Self { min: Vec3::INFINITY, max: Vec3::NEG_INFINITY };

    pub fn with(self, point: Vec3) -> Self {
        Self { min: self.min.min(point), max: self.max.max(point) }
    }
}

impl Deformer {
    /// None if nothing can move the vertices. `geometry` has normals.
    pub fn new(geometry: &Geometry) -> Option<Self> {
        if geometry.influences.is_empty() && geometry.targets.is_empty() {
            return None;
        }
        let targets = geometry.targets.iter().map(|target| {
            let change = |vertex| [&target.positions, &target.normals].map(|list| list.get(vertex).copied());
            let changes: Vec<_> = (0..target.positions.len().max(target.normals.len()))
                .map(|vertex| (vertex as u32, change(vertex).map(Option::unwrap_or_default)))
                .filter(|(_, change)| *change != [Vec3::ZERO; 2])
                .collect();
            let reach = changes.iter().fold(Vec3::ZERO, |reach, (_, [position, _])| reach.max(position.abs()));
            Target { changes, reach }
        });

        let (mut influences, mut indices, mut reaches) = (Vec::new(), HashMap::new(), BTreeMap::new());
        let mut influence_of = Vec::with_capacity(geometry.influences.len());
        for (influence, &position) in geometry.influences.iter().zip(&geometry.positions) {
            influence_of.push(*indices.entry(influence.key()).or_insert_with(|| {
                influences.push(*influence);
                influences.len() as u32 - 1
            }));
            for (joint, _) in influence.pulls() {
                let reach = reaches.entry(joint).or_insert(Extent::EMPTY);
                *reach = reach.with(position);
            }
        }
        Some(Self {
            vertices: geometry.positions.iter().zip(&geometry.normals).map(|(&p, &n)| [p, n]).collect(),
            targets: targets.collect(),
            influences,
            influence_of,
            reaches: reaches.into_iter().collect(),
            extent: geometry.positions.iter().copied().fold(Extent::EMPTY, Extent::with),
        })
    }

    /// How many joints its skin must have. None are needed if it only morphs.
    pub fn joints_needed(&self) -> usize {
        self.reaches.last().map_or(0, |&(joint, _)| usize::from(joint) + 1)
    }

    /// Its cost in model memory.
    pub fn bytes(&self) -> usize {
        let targets: usize = self.targets.iter().map(|target| 24 + target.changes.len() * 28).sum();
        (self.vertices.len() + self.influences.len()) * 24
            + self.influence_of.len() * 4
            + self.reaches.len() * 28
            + targets
    }

    /// A box around what [`Self::apply`] would give. A skinned vertex lies between the places where each of its
    /// joints alone would put it, so the boxes of the joints hold them all.
    pub fn bounds(&self, joints: &[Affine3A], weights: &[f32]) -> (Vec3, Vec3) {
        let slack: Vec3 = self.targets.iter().zip(weights).map(|(target, weight)| target.reach * weight.abs()).sum();
        if joints.is_empty() {
            return (self.extent.min - slack, self.extent.max + slack);
        }
        let extent = self.reaches.iter().fold(Extent::EMPTY, |extent, &(joint, reach)| {
            let joint = &joints[usize::from(joint)];
            let centre = joint.transform_point3((reach.min + reach.max) * 0.5);
            let half = joint.matrix3.abs() * ((reach.max - reach.min) * 0.5 + slack);
            extent.with(centre - half).with(centre + half)
        });
        (extent.min, extent.max)
    }

    /// Writes the vertices into `blocks`, morphed by `weights`, then skinned by `joints` if there are any.
    pub fn apply(&self, joints: &[Affine3A], weights: &[f32], blocks: &mut [VertexBlock]) {
        let mut vertices = Cow::from(&self.vertices);
        for (target, &weight) in self.targets.iter().zip(weights).filter(|&(_, &weight)| weight != 0.0) {
            let vertices = vertices.to_mut();
            for &(vertex, [position, normal]) in &target.changes {
                let vertex = &mut vertices[vertex as usize];
                *vertex = [vertex[0] + position * weight, vertex[1] + normal * weight];
            }
        }
        if joints.is_empty() {
            return fill(blocks, vertices.len(), |vertex| vertices[vertex]);
        }
        let matrices: Vec<_> = self.influences.iter().map(|influence| mix_joints(influence, joints)).collect();
        fill(blocks, vertices.len(), |vertex| {
            let (matrix, normal_matrix) = &matrices[self.influence_of[vertex] as usize];
            let [position, normal] = vertices[vertex];
            [matrix.transform_point3(position), *normal_matrix * normal]
        });
    }
}

/// Sets the position and normal of `count` vertices. Spare lanes repeat the last.
#[inline]
fn fill(blocks: &mut [VertexBlock], count: usize, vertex: impl Fn(usize) -> [Vec3; 2]) {
    for (index, block) in blocks.iter_mut().enumerate() {
        for lane in 0..LANES {
            let [position, normal] = vertex((index * LANES + lane).min(count - 1));
            for axis in 0..3 {
                block.position[axis][lane] = position[axis];
                block.normal[axis][lane] = normal[axis];
            }
        }
    }
}

/// The matrices for the positions and the normals of the vertices under one influence.
#[inline]
fn mix_joints(influence: &Influence, joints: &[Affine3A]) -> (Affine3A, Mat3A) {
    let mut mixed = Affine3A::ZERO;
    for (joint, weight) in influence.pulls() {
        let joint = &joints[usize::from(joint)];
        mixed.matrix3 += joint.matrix3 * weight;
        mixed.translation += joint.translation * weight;
    }
    // The cofactors keep normals square to the surface when a joint squashes or stretches.
    let Mat3A { x_axis: x, y_axis: y, z_axis: z } = mixed.matrix3;
    let size = x.length_squared().max(f32::MIN_POSITIVE);
    (mixed, Mat3A::from_cols(y.cross(z), z.cross(x), x.cross(y)) * size.recip())
}
