//! Copies of a mesh that some materials need: with a normal for each triangle, or one for each place.

use glam::Vec3;
use polywob_gpu::{LANES, Triples, VertexBlock};

/// A mesh in which no triangles share a vertex, for lighting each once.
#[derive(Default)]
pub(crate) struct Facets {
    pub blocks: Vec<VertexBlock>,
    pub triangles: Vec<[u32; 3]>,
    /// The centre of each vertex's triangle.
    pub centers: Vec<Triples>,
}

impl Facets {
    pub fn fill(&mut self, blocks: &[VertexBlock], triangles: &[[u32; 3]]) {
        let len = (3 * triangles.len()).div_ceil(LANES);
        self.blocks.resize(len, VertexBlock::default());
        self.centers.resize(len, Triples::default());
        self.triangles.clear();
        for (first, corners) in (0..).step_by(3).zip(triangles) {
            let vertices = corners.map(|corner| blocks[corner as usize / LANES].get(corner as usize % LANES));
            let [a, b, c] = vertices.map(|vertex| vertex.position);
            let (normal, center) = ((b - a).cross(c - a), (a + b + c) / 3.0);
            for (number, vertex) in (first as usize..).zip(vertices) {
                let (block, lane) = (number / LANES, number % LANES);
                self.blocks[block].set(lane, &polywob_gpu::Vertex { normal, ..vertex });
                (0..3).for_each(|axis| self.centers[block][axis][lane] = center[axis]);
            }
            self.triangles.push([first, first + 1, first + 2]);
        }
    }
}

/// A mesh whose vertices have the same normal wherever they are in the same place, so that it swells in one piece.
#[derive(Default)]
pub(crate) struct Hull {
    pub blocks: Vec<VertexBlock>,
    sums: Vec<Vec3>,
}

impl Hull {
    /// `welds` gives, for each vertex, the first that is in the same place.
    pub fn fill(&mut self, blocks: &[VertexBlock], welds: &[u32]) {
        self.sums.clear();
        self.sums.resize(welds.len(), Vec3::ZERO);
        for (number, &first) in welds.iter().enumerate() {
            let normal = &blocks[number / LANES].normal;
            self.sums[first as usize] += Vec3::from_array(std::array::from_fn(|axis| normal[axis][number % LANES]));
        }
        blocks.clone_into(&mut self.blocks);
        for (number, &first) in welds.iter().enumerate() {
            let normal = &mut self.blocks[number / LANES].normal;
            (0..3).for_each(|axis| normal[axis][number % LANES] = self.sums[first as usize][axis]);
        }
        self.blocks.iter_mut().for_each(|block| block.color = [[255; LANES]; 4]);
    }
}
