//! A model at one instant: where its nodes are, and what its meshes become.

use glam::{Affine3A, Vec3};
use polywob_gpu::VertexBlock;

use crate::node::{Transform, mark_descendants, node_matrices};
use crate::{ModelData, Part};

/// Where every node of a model is. It means something only with the [`ModelData`] that made it.
#[derive(Clone, Debug, Default)]
pub struct Posture {
    matrices: Vec<Affine3A>,
    skins: Vec<SkinPosture>,
    weights: Vec<f32>,
    /// Empty when nothing is hidden.
    hidden: Vec<bool>,
    /// Whether each part's own mesh is already right, so that nothing needs deforming.
    pub(crate) at_rest: bool,
}

#[derive(Clone, Debug)]
struct SkinPosture {
    /// From the mesh as it was bound to the space in which it is drawn.
    joints: Vec<Affine3A>,
    /// From that space to the model's. A mirrored rig shows here, as that is where the GPU looks for its winding.
    matrix: Affine3A,
}

impl ModelData {
    pub(crate) fn posture(&self, locals: &[Transform], weights: Vec<f32>) -> Posture {
        let matrices = node_matrices(&self.nodes, locals.iter().copied(), self.scale);
        let skins = self.skins.iter().map(|skin| {
            let mut joints: Vec<_> = skin.0.iter().map(|&(node, into_node)| matrices[node] * into_node).collect();
            let mut matrix = Affine3A::IDENTITY;
            if joints.iter().all(|joint| joint.matrix3.determinant() < 0.0) {
                matrix = Affine3A::from_scale(Vec3::NEG_ONE);
                for joint in &mut joints {
                    *joint = matrix * *joint;
                }
            }
            SkinPosture { joints, matrix }
        });
        Posture { skins: skins.collect(), matrices, weights, hidden: Vec::new(), at_rest: false }
    }
}

impl Posture {
    /// The same, without `nodes` or anything that hangs from them.
    pub fn hiding(mut self, data: &ModelData, nodes: &[usize]) -> Self {
        if !nodes.is_empty() {
            self.hidden.resize(data.nodes.len(), false);
            for &node in nodes {
                self.hidden[node] = true;
            }
            mark_descendants(&data.nodes, &mut self.hidden);
        }
        self
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        let joints = self.skins.iter().map(|skin| size_of_val(skin) + size_of_val(&skin.joints[..]));
        size_of_val(&self.matrices[..]) + size_of_val(&self.weights[..]) + joints.sum::<usize>()
    }

    /// From a node's space to the model's.
    pub fn node_matrix(&self, node: usize) -> Affine3A {
        self.matrices[node]
    }

    /// Whether a part is to be drawn.
    #[inline]
    pub fn shows(&self, part: &Part) -> bool {
        self.hidden.get(part.node) != Some(&true)
    }

    /// From the space of [`Self::part_vertices`] to the model's. It mirrors if the part's winding is reversed.
    #[inline]
    pub fn part_matrix(&self, part: &Part) -> Affine3A {
        part.skin.map_or(self.matrices[part.node], |skin| self.skins[skin].matrix)
    }

    /// Whether [`Self::part_vertices`] has to skin or morph this part's vertices.
    #[inline]
    pub fn deforms(&self, part: &Part) -> bool {
        !self.at_rest && part.deformer.is_some()
    }

    /// The corners of a box that holds [`Self::part_vertices`], found without deforming it.
    #[inline]
    pub fn part_bounds(&self, data: &ModelData, part: &Part) -> (Vec3, Vec3) {
        match &part.deformer {
            Some(deformer) if !self.at_rest => deformer.bounds(self.joints(part), self.weights(data, part)),
            _ => part.mesh.bounds(),
        }
    }

    /// A part's vertices, in `scratch` if they have moved. This is where skinning is paid for, so cull first.
    #[inline]
    pub fn part_vertices<'a>(
        &self,
        data: &ModelData,
        part: &'a Part,
        scratch: &'a mut Vec<VertexBlock>,
    ) -> &'a [VertexBlock] {
        match &part.deformer {
            Some(deformer) if !self.at_rest => {
                part.mesh.blocks().clone_into(scratch);
                deformer.apply(self.joints(part), self.weights(data, part), scratch);
                scratch
            }
            _ => part.mesh.blocks(),
        }
    }

    pub(crate) fn parent_matrix(&self, data: &ModelData, node: usize) -> Affine3A {
        data.nodes[node].parent.map_or(Affine3A::from_scale(data.scale), |parent| self.matrices[parent])
    }

    fn joints(&self, part: &Part) -> &[Affine3A] {
        part.skin.map_or(&[], |skin| &self.skins[skin].joints)
    }

    fn weights(&self, data: &ModelData, part: &Part) -> &[f32] {
        &self.weights[data.nodes[part.node].morphs.clone()]
    }
}
