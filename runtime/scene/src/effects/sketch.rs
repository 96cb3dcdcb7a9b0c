//! Triangles that are made afresh for one draw.

use glam::{Vec2, Vec3};
use polywob_gpu::{LANES, Look, Vertex, VertexBlock};

use crate::{Item, Material, Scene, Space};

/// A mesh under construction. Keep one and pass it to every draw, so that its memory is used again.
#[derive(Default)]
pub struct Sketch {
    blocks: Vec<VertexBlock>,
    count: usize,
    pub(super) triangles: Vec<[u32; 3]>,
}

impl Sketch {
    /// Queues what has been laid out, and starts afresh.
    pub(super) fn submit(&mut self, scene: &mut Scene, space: Space, look: &Look, material: &Material) {
        if !self.triangles.is_empty() {
            let blocks = &self.blocks[..self.count.div_ceil(LANES)];
            scene.submit(&Item { space, look, ..Item::new(blocks, &self.triangles, material) });
        }
        self.count = 0;
        self.triangles.clear();
    }

    /// Adds a vertex and gives its number.
    #[inline]
    pub(super) fn push(&mut self, vertex: &Vertex) -> u32 {
        if self.count == self.blocks.len() * LANES {
            self.blocks.push(VertexBlock::default());
        }
        self.blocks[self.count / LANES].set(self.count % LANES, vertex);
        self.count += 1;
        self.count as u32 - 1
    }

    /// Adds a white vertex.
    #[inline]
    pub(super) fn point(&mut self, position: Vec3, uv: Vec2) -> u32 {
        self.push(&Vertex { position, uv, ..Vertex::default() })
    }

    /// Joins four vertices that run anticlockwise.
    #[inline]
    pub(super) fn quad(&mut self, [a, b, c, d]: [u32; 4]) {
        self.triangles.extend([[a, b, c], [a, c, d]]);
    }

    /// Adds a convex polygon.
    pub(super) fn polygon(&mut self, corners: impl IntoIterator<Item = Vertex>) {
        let first = self.count as u32;
        for corner in corners {
            let number = self.push(&corner);
            if number >= first + 2 {
                self.triangles.push([first, number - 1, number]);
            }
        }
    }
}

/// Keeps the part of a convex polygon where `distance`, which is linear, is not negative.
pub(super) fn cut(polygon: &mut Vec<Vec3>, distance: impl Fn(Vec3) -> f32) {
    let count = polygon.len();
    for index in 0..count {
        let (from, to) = (polygon[index], polygon[(index + 1) % count]);
        let (here, there) = (distance(from), distance(to));
        if here >= 0.0 {
            polygon.push(from);
        }
        // Working from the inside out gives neighbours the same point on the edge that they share.
        if here >= 0.0 && there < 0.0 {
            polygon.push(from.lerp(to, here / (here - there)));
        } else if here < 0.0 && there >= 0.0 {
            polygon.push(to.lerp(from, there / (there - here)));
        }
    }
    polygon.drain(..count);
}

/// Values spread evenly over a life, with straight lines between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve<T>(Vec<T>);

impl<T: Copy + std::ops::Add<Output = T> + std::ops::Sub<Output = T> + std::ops::Mul<f32, Output = T>> Curve<T> {
    /// The most values in a curve.
    pub const MOST: usize = 32;

    /// A curve through `values`, if there are some and not too many.
    pub fn new(values: Vec<T>) -> Option<Self> {
        (1..=Self::MOST).contains(&values.len()).then_some(Self(values))
    }

    /// A curve that never changes.
    pub fn flat(value: T) -> Self {
        Self(vec![value])
    }

    /// The value at `age`, from 0 to 1.
    #[inline]
    pub fn at(&self, age: f32) -> T {
        let last = self.0.len() - 1;
        if last == 0 {
            return self.0[0];
        }
        let place = age.clamp(0.0, 1.0) * last as f32;
        let index = (place as usize).min(last - 1);
        self.0[index] + (self.0[index + 1] - self.0[index]) * (place - index as f32)
    }
}
