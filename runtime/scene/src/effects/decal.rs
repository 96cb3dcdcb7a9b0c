//! Pictures projected onto whatever is inside a box: decals, and blob shadows.

use glam::{Affine3A, Quat, Vec2, Vec3};
use polywob_gpu::{Blend, Look, Rgb, Vertex, Wrap};
use polywob_model::{Geometry, MOST_VERTICES, ModelBuilder, ModelData, ModelError};
use polywob_shader::{Dither, Lighting, Surface};

use super::shaders::sdk;
use super::sketch::{Sketch, cut};
use crate::{Material, Order, Scene, Space};

/// `base`, changed to lie on a surface without fighting it for depth.
pub fn decal_material(base: &Material) -> Material {
    // Depth is interpolated from corners that have snapped, so a piece of a triangle strays a little from the whole.
    const BIAS: f32 = 0.02;
    let order = base.order.or(Some(Order::DECAL));
    Material { order, depth_bias: base.depth_bias + BIAS, casts_shadow: false, ..base.clone() }
}

/// Something that a picture can be projected onto.
pub trait Receiver {
    /// Visits at least the triangles that reach into a box. They are in world space, and anticlockwise.
    fn triangles_in(&self, low: Vec3, high: Vec3, visit: &mut dyn FnMut([Vec3; 3]));
}

/// A model at rest, and its place.
impl Receiver for (&ModelData, Affine3A) {
    fn triangles_in(&self, low: Vec3, high: Vec3, visit: &mut dyn FnMut([Vec3; 3])) {
        let (model, rest) = (self.0, self.0.rest());
        for part in model.parts() {
            let matrix = self.1 * rest.part_matrix(part);
            // The box in the part's own space, so that only the triangles that are near have to be placed.
            let inverse = matrix.inverse();
            let (middle, reach) =
                (inverse.transform_point3((low + high) / 2.0), inverse.matrix3.abs() * ((high - low) / 2.0));
            let meets = |least: Vec3, most: Vec3| least.cmple(middle + reach).all() && most.cmpge(middle - reach).all();
            if !meets(part.mesh.bounds().0, part.mesh.bounds().1) {
                continue;
            }
            let mirrored = matrix.matrix3.determinant() < 0.0;
            for triangle in part.mesh.triangles() {
                let [a, b, c] = triangle.map(|corner| part.mesh.vertex(corner as usize).position);
                if meets(a.min(b).min(c), a.max(b).max(c)) {
                    visit(if mirrored { [a, c, b] } else { [a, b, c] }.map(|corner| matrix.transform_point3(corner)));
                }
            }
        }
    }
}

/// A box, and the way that a picture goes through it.
#[derive(Clone, Copy, Debug)]
pub struct Projector {
    centre: Vec3,
    /// The picture's right, its up, and the way that it faces.
    axes: [Vec3; 3],
    size: Vec3,
}

impl Projector {
    /// The cosine of the steepest surface that takes the picture, which would be smeared across any steeper.
    const STEEPEST: f32 = 0.1;

    /// A box whose picture faces along `normal`, upright on a wall, and then turned clockwise by `angle`.
    pub fn new(centre: Vec3, normal: Vec3, size: Vec3, angle: f32) -> Self {
        let normal = normal.normalize_or(Vec3::Y);
        let right = if normal.y.abs() > 0.999 { Vec3::X } else { Vec3::Y.cross(normal) };
        let right = Quat::from_axis_angle(normal, -angle) * right.reject_from_normalized(normal).normalize();
        Self { centre, axes: [right, normal.cross(right), normal], size }
    }

    /// Visits the pieces of the receiver that are in the box and face the picture, until they are more than a model
    /// can hold.
    fn project(&self, receiver: &dyn Receiver, visit: &mut dyn FnMut(&mut dyn Iterator<Item = Vertex>)) {
        let reach: Vec3 = (0..3).map(|axis| self.axes[axis].abs() * self.size[axis] / 2.0).sum();
        let along = |point: Vec3, axis: usize| (point - self.centre).dot(self.axes[axis]) / self.size[axis];
        let (mut polygon, mut corners) = (Vec::new(), 0);
        receiver.triangles_in(self.centre - reach, self.centre + reach, &mut |[a, b, c]| {
            let normal = (b - a).cross(c - a).normalize_or_zero();
            if corners > MOST_VERTICES || normal.dot(self.axes[2]) < Self::STEEPEST {
                return;
            }
            polygon.clear();
            polygon.extend([a, b, c]);
            for axis in 0..3 {
                cut(&mut polygon, |point| 0.5 - along(point, axis));
                cut(&mut polygon, |point| 0.5 + along(point, axis));
            }
            corners += polygon.len();
            visit(&mut polygon.iter().map(|&position| {
                let uv = Vec2::new(0.5 + along(position, 0), 0.5 - along(position, 1));
                Vertex { position, normal, uv, ..Vertex::default() }
            }));
        });
    }

    /// A decal's mesh, in world space, unless there is nothing in the box.
    pub fn model(&self, receiver: &dyn Receiver, look: Look) -> Result<Option<ModelData>, ModelError> {
        let mut geometry = Geometry::default();
        self.project(receiver, &mut |corners| {
            let first = geometry.positions.len() as u32;
            for (number, corner) in (first..).zip(corners) {
                geometry.positions.push(corner.position);
                geometry.normals.push(corner.normal);
                geometry.uvs.push(corner.uv);
                geometry.triangles.extend((number >= first + 2).then(|| [first, number - 1, number]));
            }
        });
        let look = Look { wrap: [Wrap::Clamp; 2], ..look };
        (!geometry.triangles.is_empty()).then(|| ModelBuilder::single("a decal", geometry, look)).transpose()
    }
}

/// A round shadow on the ground below a point.
#[derive(Clone, Copy, Debug)]
pub struct Blob {
    pub position: Vec3,
    pub radius: f32,
    /// How far below it the ground can be. The shadow shrinks and thins on the way.
    pub reach: f32,
    /// The share of its pixels that are shaded.
    pub opacity: f32,
    /// What the ground is mixed with.
    pub color: Rgb,
}

impl Blob {
    /// Queues the shadow.
    pub fn draw(&self, scene: &mut Scene, sketch: &mut Sketch, ground: &dyn Receiver) {
        let material = Material {
            shader: Some(sdk("blob")),
            lighting: Some(Lighting::Unlit),
            surface: Surface { dither: Dither::Off, ..Surface::default() },
            blend: Some(Some(Blend::Average)),
            color: Some(self.color),
            affine: 0.0,
            ..Material::default()
        };
        self.sketch(sketch, ground);
        sketch.submit(scene, Space::World, &Look::PLAIN, &decal_material(&material));
    }

    /// Lays out the shadow, with its texture coordinates from -1 to 1.
    fn sketch(&self, sketch: &mut Sketch, ground: &dyn Receiver) {
        // The floor is what is highest under the middle, or failing that, under any of it. Feet may have sunk a little.
        let (top, bottom) = (self.position.y + self.radius / 2.0, self.position.y - self.reach);
        let highest = |width: f32| {
            let mut highest = None::<f32>;
            let shaft = Vec3::new(width, width, top - bottom);
            Projector::new(self.position.with_y(top.midpoint(bottom)), Vec3::Y, shaft, 0.0).project(
                ground,
                &mut |corners| {
                    highest = corners.map(|corner| corner.position.y).chain(highest).reduce(f32::max);
                },
            );
            highest
        };
        let Some(floor) = highest(self.radius / 16.0).or_else(|| highest(self.radius * 2.0)) else { return };
        let height = ((self.position.y - floor) / self.reach).clamp(0.0, 1.0);
        let width = self.radius * (2.0 - height);
        let alpha = (self.opacity * (1.0 - height * height) * 255.0) as u8;
        let projector = Projector::new(self.position.with_y(floor), Vec3::Y, Vec3::new(width, width, width * 1.5), 0.0);
        projector.project(ground, &mut |corners| {
            sketch.polygon(corners.map(|corner| Vertex {
                uv: corner.uv * 2.0 - 1.0,
                color: [255, 255, 255, alpha],
                ..corner
            }));
        });
    }
}
