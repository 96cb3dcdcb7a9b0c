//! Models in memory: meshes, node trees, clips and poses.
