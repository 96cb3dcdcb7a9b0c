//! Trails, particles, skies, decals, terrain, tile maps and filters.

mod shaders;

pub use shaders::{BUILT_IN_SHADERS, Properties, PropertyValue, Resolved, ShaderHandle, WeakShader, built_in_shader};
