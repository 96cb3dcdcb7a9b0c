//! Nodes: the named places that make up a model's tree.

use std::ops::Range;

use glam::{Affine3A, Mat3A, Quat, Vec3};

/// A place relative to a parent: scaled, then rotated, then moved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// The move, in metres.
    pub translation: Vec3,
    /// The rotation, of unit length.
    pub rotation: Quat,
    /// The scale along each axis. An odd number of negative ones mirrors.
    pub scale: Vec3,
}

impl Default for Transform {
    fn default() -> Self {
        Self { translation: Vec3::ZERO, rotation: Quat::IDENTITY, scale: Vec3::ONE }
    }
}

impl Transform {
    /// The nearest transform to a matrix. A matrix that flattens space has no rotation to find.
    pub fn from_matrix(matrix: &Affine3A) -> Self {
        let Mat3A { x_axis, y_axis, z_axis } = matrix.matrix3;
        let mirror = if matrix.matrix3.determinant() < 0.0 { -1.0 } else { 1.0 };
        let scale = Vec3::new(x_axis.length() * mirror, y_axis.length(), z_axis.length());
        let axes = Mat3A::from_cols(x_axis / scale.x, y_axis / scale.y, z_axis / scale.z);
        let rotation = if axes.is_finite() { unit(Quat::from_mat3a(&axes)) } else { Quat::IDENTITY };
        Self { translation: matrix.translation.into(), rotation, scale }
    }

    /// The same as a matrix.
    pub fn matrix(&self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.scale, self.rotation, self.translation)
    }

    /// The transform `amount` of the way to `other`.
    pub fn mix(&self, other: &Self, amount: f32) -> Self {
        Self {
            translation: self.translation + (other.translation - self.translation) * amount,
            rotation: turn_towards(self.rotation, other.rotation, amount),
            scale: self.scale + (other.scale - self.scale) * amount,
        }
    }
}

/// `rotation` at unit length, or no rotation if it has no length.
pub fn unit(rotation: Quat) -> Quat {
    let length = rotation.length();
    if length.is_normal() { rotation / length } else { Quat::IDENTITY }
}

/// Turns the short way round at an even pace. The ends, and a rotation that does not change, are exact.
pub(crate) fn turn_towards(from: Quat, to: Quat, amount: f32) -> Quat {
    if amount <= 0.0 || from == to {
        from
    } else if amount >= 1.0 {
        to
    } else if from.dot(to).abs() > 0.995 {
        // Under 12° apart, a straight line is within 0.002° of the arc, and needs no trigonometry.
        from.lerp(to, amount)
    } else {
        from.slerp(to, amount)
    }
}

/// An object, bone, empty, camera or light.
#[derive(Clone, Debug, Default)]
pub struct Node {
    /// Never empty, but not always unique.
    pub name: String,
    /// The parent's index, which is less than this node's.
    pub parent: Option<usize>,
    /// Its place in its parent, at rest.
    pub local: Transform,
    /// What `local` cannot express of a node that was given as a skewed matrix. It applies first.
    pub skew: Option<Mat3A>,
    /// Its morph targets, as a range of [`ModelData::morphs`](crate::ModelData::morphs).
    pub morphs: Range<usize>,
    /// The custom properties set in the editor.
    pub properties: Vec<(String, Property)>,
    /// The camera here, looking along the node's −Z.
    pub camera: Option<Camera>,
    /// The light here, shining along the node's −Z.
    pub light: Option<Light>,
}

/// A morph target (a shape key, in Blender) of one node.
#[derive(Clone, Debug)]
pub struct Morph {
    /// Never empty.
    pub name: String,
    /// Its weight at rest.
    pub weight: f32,
}

/// The value of a custom property.
#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    /// True or false.
    Flag(bool),
    /// A number.
    Number(f64),
    /// A string.
    Text(String),
    /// An array.
    List(Vec<Property>),
    /// Named values.
    Table(Vec<(String, Property)>),
}

/// A camera placed in the editor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The vertical field of view in radians, for a perspective camera.
    pub fov: Option<f32>,
    /// The height of the view in metres, for an orthographic camera.
    pub height: Option<f32>,
    /// The distance to the near plane.
    pub near: f32,
    /// The distance to the far plane, if it has one.
    pub far: Option<f32>,
}

/// A light placed in the editor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// How it shines.
    pub kind: LightKind,
    /// Its colour, as `0xRRGGBB`.
    pub color: u32,
    /// Its strength, in the file's units.
    pub intensity: f32,
    /// How far it reaches, in metres, if the file says.
    pub range: Option<f32>,
}

/// How a light shines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LightKind {
    /// One way everywhere, like the sun.
    Directional,
    /// Every way from a point.
    Point,
    /// In a cone.
    Spot {
        /// The angle from the axis, in radians, at which it starts to fade.
        inner: f32,
        /// The angle from the axis at which it is gone.
        outer: f32,
    },
}

/// The matrix of every node in the model's space, given their places in their parents.
pub(crate) fn node_matrices(nodes: &[Node], locals: impl Iterator<Item = Transform>, scale: Vec3) -> Vec<Affine3A> {
    let root = Affine3A::from_scale(scale);
    let mut matrices: Vec<Affine3A> = Vec::with_capacity(nodes.len());
    for (node, local) in nodes.iter().zip(locals) {
        let mut matrix = local.matrix();
        if let Some(skew) = node.skew {
            matrix.matrix3 *= skew;
        }
        matrices.push(node.parent.map_or(root, |parent| matrices[parent]) * matrix);
    }
    matrices
}

/// Extends a mark on nodes to all that hangs from them.
pub(crate) fn mark_descendants(nodes: &[Node], marked: &mut [bool]) {
    for (index, node) in nodes.iter().enumerate() {
        marked[index] |= node.parent.is_some_and(|parent| marked[parent]);
    }
}
