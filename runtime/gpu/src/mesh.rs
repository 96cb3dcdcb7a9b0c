//! Triangles and their vertices, laid out for the geometry stage.

use std::cell::OnceCell;
use std::collections::HashMap;

use glam::{Vec2, Vec3};

use crate::{Blend, GpuError, LANES, Rgb, Texture, Wrap};

/// One corner of a triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// Its place, in metres.
    pub position: Vec3,
    /// The way its surface faces. The geometry stage makes it unit length.
    pub normal: Vec3,
    /// Its place on the texture: (0, 0) is the top left and (1, 1) the bottom right.
    pub uv: Vec2,
    /// Red, green, blue and alpha, in sRGB. Only shaders see alpha.
    pub color: [u8; 4],
}

impl Default for Vertex {
    fn default() -> Self {
        Self { position: Vec3::ZERO, normal: Vec3::Y, uv: Vec2::ZERO, color: [255; 4] }
    }
}

/// Sixteen vertices, with one array for each component of a [`Vertex`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C, align(64))]
pub struct VertexBlock {
    /// x, y and z.
    pub position: [[f32; LANES]; 3],
    /// x, y and z.
    pub normal: [[f32; LANES]; 3],
    /// u and v.
    pub uv: [[f32; LANES]; 2],
    /// Red, green, blue and alpha.
    pub color: [[u8; LANES]; 4],
}

impl VertexBlock {
    /// The vertex in one lane.
    #[inline]
    pub fn get(&self, lane: usize) -> Vertex {
        Vertex {
            position: Vec3::from_array(std::array::from_fn(|axis| self.position[axis][lane])),
            normal: Vec3::from_array(std::array::from_fn(|axis| self.normal[axis][lane])),
            uv: Vec2::new(self.uv[0][lane], self.uv[1][lane]),
            color: std::array::from_fn(|channel| self.color[channel][lane]),
        }
    }

    /// Puts a vertex in one lane.
    #[inline]
    pub fn set(&mut self, lane: usize, vertex: &Vertex) {
        for axis in 0..3 {
            self.position[axis][lane] = vertex.position[axis];
            self.normal[axis][lane] = vertex.normal[axis];
        }
        (self.uv[0][lane], self.uv[1][lane]) = vertex.uv.into();
        for channel in 0..4 {
            self.color[channel][lane] = vertex.color[channel];
        }
    }

    /// Replaces the contents of `blocks` with `vertices`. Spare lanes repeat the last vertex.
    pub fn pack(vertices: &[Vertex], blocks: &mut Vec<Self>) {
        blocks.clear();
        blocks.resize(vertices.len().div_ceil(LANES), Self::default());
        for (block, vertices) in blocks.iter_mut().zip(vertices.chunks(LANES)) {
            for lane in 0..LANES {
                block.set(lane, &vertices[lane.min(vertices.len() - 1)]);
            }
        }
    }
}

/// Indexed triangles that share one [`Look`]. Fronts are anticlockwise.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    blocks: Vec<VertexBlock>,
    vertex_count: usize,
    triangles: Vec<[u32; 3]>,
    bounds: (Vec3, Vec3),
    welds: OnceCell<Vec<u32>>,
}

impl Mesh {
    /// Fails if a triangle names a vertex that is not there.
    pub fn new(vertices: &[Vertex], triangles: Vec<[u32; 3]>) -> Result<Self, GpuError> {
        if let Some(&index) = triangles.as_flattened().iter().find(|&&index| index as usize >= vertices.len()) {
            return Err(GpuError::BadIndex { index, vertices: vertices.len() });
        }
        let mut blocks = Vec::new();
        VertexBlock::pack(vertices, &mut blocks);
        let boxes = vertices.iter().map(|vertex| (vertex.position, vertex.position));
        let bounds = boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
        Ok(Self { blocks, vertex_count: vertices.len(), triangles, bounds, welds: OnceCell::new() })
    }

    /// The model memory that a mesh of this size takes.
    pub const fn bytes_for(vertices: usize, triangles: usize) -> usize {
        vertices.div_ceil(LANES) * size_of::<VertexBlock>() + triangles * size_of::<[u32; 3]>()
    }

    /// The model memory that it takes.
    pub fn bytes(&self) -> usize {
        Self::bytes_for(self.vertex_count, self.triangles.len())
    }

    /// The vertices: number `i` is in lane `i % 16` of block `i / 16`.
    pub fn blocks(&self) -> &[VertexBlock] {
        &self.blocks
    }

    /// The number of vertices.
    pub fn vertex_count(&self) -> usize {
        self.vertex_count
    }

    /// One vertex.
    #[inline]
    pub fn vertex(&self, index: usize) -> Vertex {
        self.blocks[index / LANES].get(index % LANES)
    }

    /// The vertex numbers of each triangle.
    pub fn triangles(&self) -> &[[u32; 3]] {
        &self.triangles
    }

    /// For each vertex, the first that is in the same place.
    pub fn welds(&self) -> &[u32] {
        self.welds.get_or_init(|| {
            let mut firsts = HashMap::new();
            let place = |index| (self.vertex(index).position + 0.0).to_array().map(f32::to_bits);
            (0..self.vertex_count).map(|index| *firsts.entry(place(index)).or_insert(index as u32)).collect()
        })
    }

    /// The least and the greatest corner of the box around the vertices.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        self.bounds
    }
}

/// How a mesh looks when no material says otherwise.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    /// Its picture.
    pub texture: Option<Texture>,
    /// What u and v do past the picture's edges.
    pub wrap: [Wrap; 2],
    /// Multiplies the picture and the vertex colours.
    pub color: Rgb,
    /// Light that the surface has of its own, added to what falls on it.
    pub emissive: Rgb,
    /// How it mixes with what is behind it.
    pub blend: Option<Blend>,
    /// The share of its pixels that are drawn, as a screen-door pattern.
    pub opacity: f32,
    /// Whether the backs of triangles are drawn.
    pub double_sided: bool,
    /// Whether lights are ignored.
    pub unlit: bool,
}

impl Look {
    /// White, lit and opaque.
    pub const PLAIN: Self = Self {
        texture: None,
        wrap: [Wrap::Repeat; 2],
        color: Rgb::WHITE,
        emissive: Rgb::BLACK,
        blend: None,
        opacity: 1.0,
        double_sided: false,
        unlit: false,
    };
}

impl Default for Look {
    fn default() -> Self {
        Self::PLAIN
    }
}
