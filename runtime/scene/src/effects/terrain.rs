//! Ground made from a grid of heights.

use glam::{Vec2, Vec3};
use polywob_gpu::{Look, Texture};
use polywob_model::{Geometry, ModelBuilder, ModelData, ModelError, Node};

use super::shaders::sdk;
use crate::{Material, PropertyValue};

/// The most heights along a side.
pub const MAX_TERRAIN_SIDE: usize = 257;

/// The squares along a side of each part, which is drawn only if it is in view.
const PART_SIDE: usize = 8;

/// What covers a terrain.
#[derive(Clone, Debug)]
pub struct Cover {
    /// Up to four textures.
    pub layers: Vec<Texture>,
    /// Its red, green and blue are the shares of the layers after the first.
    pub control: Option<Texture>,
    /// How often the layers repeat along X and Z.
    pub repeats: Vec2,
}

impl Cover {
    /// `base`, changed to draw this. One texture alone stays on the hardware path.
    pub fn material(&self, base: &Material) -> Material {
        let mut material = base.clone();
        match &self.control {
            Some(control) if self.layers.len() > 1 => {
                material.shader = material.shader.or_else(|| Some(sdk("terrain")));
                material.set_property("control", PropertyValue::Texture(control.clone()));
                material.set_property("repeats", PropertyValue::Vector(self.repeats.extend(0.0)));
                for (name, layer) in ["second", "third", "fourth"].into_iter().zip(&self.layers[1..]) {
                    material.set_property(name, PropertyValue::Texture(layer.clone()));
                }
            }
            _ => material.tiling *= self.repeats,
        }
        material
    }
}

/// Heights over a rectangle that is centred on the origin. Columns run along +X, and rows along +Z.
#[derive(Debug)]
pub struct HeightMap {
    /// In metres, row by row.
    pub heights: Vec<f32>,
    /// At least 2, as is the number of rows.
    pub columns: usize,
    /// Metres along X and Z.
    pub size: Vec2,
}

impl HeightMap {
    /// The number of squares along X and Z.
    fn squares(&self) -> [usize; 2] {
        [self.columns - 1, self.heights.len() / self.columns - 1]
    }

    fn uv(&self, column: usize, row: usize) -> Vec2 {
        let [across, down] = self.squares();
        Vec2::new(column as f32 / across as f32, row as f32 / down as f32)
    }

    fn corner(&self, column: usize, row: usize) -> Vec3 {
        let place = (self.uv(column, row) - 0.5) * self.size;
        Vec3::new(place.x, self.heights[row * self.columns + column], place.y)
    }

    /// The height and normal of the mesh at X and Z. Past its edge they are the edge's.
    pub fn surface(&self, place: Vec2) -> (f32, Vec3) {
        let [across, down] = self.squares();
        let at = (place / self.size + 0.5).clamp(Vec2::ZERO, Vec2::ONE) * Vec2::new(across as f32, down as f32);
        let (column, row) = ((at.x as usize).min(across - 1), (at.y as usize).min(down - 1));
        let within = at - Vec2::new(column as f32, row as f32);
        let height = |x, z| self.heights[(row + z) * self.columns + column + x];
        let slope = if within.x > within.y {
            Vec2::new(height(1, 0) - height(0, 0), height(1, 1) - height(1, 0))
        } else {
            Vec2::new(height(1, 1) - height(0, 1), height(0, 1) - height(0, 0))
        };
        let rise = slope * Vec2::new(across as f32, down as f32) / self.size;
        (height(0, 0) + slope.dot(within), Vec3::new(-rise.x, 1.0, -rise.y).normalize_or(Vec3::Y))
    }

    /// The mesh, with texture coordinates from 0 to 1 over the whole of it.
    pub fn model(&self, look: &Look) -> Result<ModelData, ModelError> {
        let node = Node { name: "terrain".into(), ..Node::default() };
        let mut builder = ModelBuilder::new("a terrain", vec![node], Vec::new(), Vec::new(), Vec3::ONE)?;
        let [across, down] = self.squares();
        for top in (0..down).step_by(PART_SIDE) {
            for left in (0..across).step_by(PART_SIDE) {
                let shape = builder.shape(self.part(left, top), 0, None)?;
                builder.add_part(0, &shape, None, None, look.clone())?;
            }
        }
        Ok(builder.finish())
    }

    fn part(&self, left: usize, top: usize) -> Geometry {
        let [across, down] = self.squares();
        let (right, bottom) = ((left + PART_SIDE).min(across), (top + PART_SIDE).min(down));
        let (mut part, stride) = (Geometry::default(), (right - left + 1) as u32);
        for row in top..=bottom {
            for column in left..=right {
                let along_x = self.corner((column + 1).min(across), row) - self.corner(column.saturating_sub(1), row);
                let along_z = self.corner(column, (row + 1).min(down)) - self.corner(column, row.saturating_sub(1));
                let here = part.positions.len() as u32;
                part.positions.push(self.corner(column, row));
                part.normals.push(along_z.cross(along_x));
                part.uvs.push(self.uv(column, row));
                if column < right && row < bottom {
                    part.triangles
                        .extend([[here, here + stride, here + stride + 1], [here, here + stride + 1, here + 1]]);
                }
            }
        }
        part
    }
}
