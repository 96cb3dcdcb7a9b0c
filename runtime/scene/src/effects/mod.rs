//! Trails, particles, skies, decals, terrain, tile maps and filters.
//!
//! Each effect lays out triangles in a [`Sketch`] and queues them with a material. What its pixels look like is a
//! shader in `sdk/shaders`.

mod billboard;
mod decal;
mod enlarge;
mod filter;
mod palettes;
mod particles;
mod recolor;
mod ribbon;
mod shaders;
mod sketch;
mod sky;
mod terrain;
mod tilemap;
mod trail;

pub use billboard::Billboard;
pub use decal::{Blob, Projector, Receiver, decal_material};
pub use filter::{Filter, Filters};
pub use palettes::{MAX_PALETTE_COLORS, Palette};
pub use particles::{Emission, Emitter, MAX_PARTICLE_LIFE, MAX_PARTICLES};
pub use recolor::{NoSuchColor, cycled, swapped};
pub use shaders::{BUILT_IN_SHADERS, built_in_shader};
pub use sketch::{Curve, Sketch};
pub use sky::{draw_sky, sky_material};
pub use terrain::{Cover, HeightMap, MAX_TERRAIN_SIDE};
pub use tilemap::{MAX_TILEMAP_SIDE, TileMap};
pub use trail::{MAX_TRAIL_POINTS, Trail, TrailShape};
