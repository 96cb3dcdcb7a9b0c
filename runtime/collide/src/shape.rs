//! Triangles made ready for collision.

use std::collections::BTreeMap;
use std::collections::HashMap;
use std::f32::consts::PI;

use glam::{DVec3, Vec3};
use polywob_model::{Lease, MODEL_MEMORY_BYTES, ModelError, ModelMemory};

use crate::bounds::Bounds;
use crate::error::Error;
use crate::tree::{Item, Tree};

/// A triangle's corners, and the number that a hit on it gives back.
type Tagged = ([Vec3; 3], u32);

/// No more could fit, as a triangle takes over 32 bytes.
const MOST_TRIANGLES: usize = MODEL_MEMORY_BYTES / 32;

/// A surface that any number of bodies can share.
pub struct Shape {
    points: Box<[Vec3]>,
    /// Indices of points, in the order of the tree's leaves.
    triangles: Box<[[u32; 3]]>,
    /// For each triangle, the number that it was given with.
    pub(crate) parts: Vec<u32>,
    /// The node and material of each part of a model that it was made from.
    pub(crate) names: BTreeMap<u32, (Box<str>, Option<Box<str>>)>,
    pub(crate) tree: Tree,
    pub(crate) bounds: Bounds,
    inside: Inside,
    _lease: Lease,
}

/// What counts as being in a shape without touching its surface.
#[derive(Clone, Copy)]
enum Inside {
    Nothing,
    Bounds,
    Ball(f32),
}

impl Shape {
    /// A hollow surface, charged to `memory` under `name`. Each triangle comes with a number that a hit gives back.
    /// Those with no area, or with a corner that is not finite, are left out.
    pub fn new(name: &str, triangles: impl IntoIterator<Item = Tagged>, memory: &ModelMemory) -> Result<Self, Error> {
        let has_area = |&([a, b, c], _): &Tagged| (b - a).cross(c - a).length_squared().is_normal();
        let triangles: Vec<Tagged> = triangles.into_iter().filter(has_area).take(MOST_TRIANGLES + 1).collect();
        if triangles.len() > MOST_TRIANGLES {
            return Err(ModelError::too_large(&format!("collision for {name}")).into());
        }
        let mut items: Vec<Item> = triangles
            .iter()
            .zip(0..)
            .map(|((corners, _), index)| Item { bounds: Bounds::around(corners), index })
            .collect();
        let tree = Tree::new(&mut items);
        let bounds = items.iter().fold(Bounds::EMPTY, |all, item| all.union(item.bounds));
        let parts: Vec<u32> = items.iter().map(|item| triangles[item.index as usize].1).collect();
        let (points, triangles) = weld(items.iter().map(|item| triangles[item.index as usize].0));
        let bytes = size_of_val(&points[..]) + size_of_val(&triangles[..]) + size_of_val(&parts[..]) + tree.bytes();
        let lease = memory.reserve(&format!("collision for {name}"), bytes)?;
        Ok(Self {
            points,
            triangles,
            parts,
            names: BTreeMap::new(),
            tree,
            bounds,
            inside: Inside::Nothing,
            _lease: lease,
        })
    }

    #[inline]
    pub(crate) fn corners(&self, triangle: usize) -> [Vec3; 3] {
        let [a, b, c] = self.triangles[triangle];
        [self.points[a as usize], self.points[b as usize], self.points[c as usize]]
    }

    /// A filled box.
    pub fn cuboid(min: Vec3, max: Vec3, memory: &ModelMemory) -> Result<Self, Error> {
        crate::error::finite("the box's size", max - min)?;
        crate::error::size("the box's size", (max - min).min_element())?;
        let corner = |bits: usize| Vec3::select([bits & 1 != 0, bits & 2 != 0, bits & 4 != 0].into(), max, min);
        let faces = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
        let triangles = faces.into_iter().flat_map(|face| halves(face.map(corner)));
        Ok(Self { inside: Inside::Bounds, ..Self::new("a box", triangles, memory)? })
    }

    /// The filled box around some triangles. Hits give back the first one's number.
    pub(crate) fn around(triangles: impl Iterator<Item = Tagged>, memory: &ModelMemory) -> Result<Self, Error> {
        let boxes = triangles.map(|(corners, part)| (Bounds::around(&corners), part));
        let Some((bounds, part)) = boxes.reduce(|all, next| (all.0.union(next.0), all.1)) else {
            return Self::new("a box", [], memory);
        };
        let mut shape = Self::cuboid(bounds.min, bounds.max, memory)?;
        shape.parts.fill(part);
        Ok(shape)
    }

    /// A filled ball around the origin. Its surface is made of flat faces, within 2% of the radius.
    pub fn ball(radius: f32, memory: &ModelMemory) -> Result<Self, Error> {
        const RINGS: usize = 12;
        crate::error::size("radius", radius)?;
        let point = |ring: usize, spoke: usize| {
            let (across, up) = libm::sincosf(PI * ring as f32 / RINGS as f32);
            let (x, z) = libm::sincosf(PI * (spoke % (2 * RINGS)) as f32 / RINGS as f32);
            let across = if ring == RINGS { 0.0 } else { across };
            Vec3::new(x * across, up, z * across) * radius
        };
        let quad = |r: usize, s: usize| halves([point(r, s), point(r + 1, s), point(r + 1, s + 1), point(r, s + 1)]);
        let triangles = (0..2 * RINGS * RINGS).flat_map(|face| quad(face % RINGS, face / RINGS));
        Ok(Self { inside: Inside::Ball(radius), ..Self::new("a sphere", triangles, memory)? })
    }

    /// Whether a point in the shape's own space is inside it.
    pub(crate) fn contains(&self, point: DVec3) -> bool {
        let point = point.as_vec3();
        match self.inside {
            Inside::Nothing => false,
            Inside::Bounds => point.cmpge(self.bounds.min).all() && point.cmple(self.bounds.max).all(),
            Inside::Ball(radius) => point.length() <= radius,
        }
    }
}

/// Keeps each point once. A flat-shaded mesh repeats them many times over.
fn weld(triangles: impl ExactSizeIterator<Item = [Vec3; 3]>) -> (Box<[Vec3]>, Box<[[u32; 3]]>) {
    let (mut points, mut known) = (Vec::new(), HashMap::with_capacity(triangles.len()));
    let mut index = |point: Vec3| {
        *known.entry(point.to_array().map(f32::to_bits)).or_insert_with(|| {
            points.push(point);
            points.len() as u32 - 1
        })
    };
    let triangles = triangles.map(|corners| corners.map(&mut index)).collect();
    (points.into(), triangles)
}

fn halves([a, b, c, d]: [Vec3; 4]) -> [Tagged; 2] {
    [([a, b, c], 0), ([a, c, d], 0)]
}
