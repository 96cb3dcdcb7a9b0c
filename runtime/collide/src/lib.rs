//! Rays, overlaps, the capsule mover and path-finding.
//!
//! A [`Shape`] is a model's triangles in a tree of boxes. A [`World`] holds bodies, each of which is a shape in a
//! place, and answers every question about them. Triangles are stored in `f32` and tested in `f64`, with nothing but
//! arithmetic and square roots, so answers are the same on every processor and stay sharp far from the origin.
//!
//! The tree is this crate's own because of model memory: parry's takes 64 bytes for each triangle before the triangle
//! itself, which would not fit beside a flat-shaded level of 50,000. Here all of it comes to about 40.

mod bounds;
mod capsule;
mod effort;
mod error;
mod models;
mod mover;
mod paths;
mod queries;
mod shape;
mod tree;
mod triangle;
mod world;

pub use error::Error;
pub use models::{Selection, Shapes};
pub use mover::{Moved, Walker};
pub use paths::Path;
pub use queries::Hit;
pub use shape::Shape;
pub use world::{BodyId, Filter, Kind, World};

/// How far from the origin anything may be, in metres. Beyond it, `f32` positions are coarser than a centimetre.
pub const EXTENT: f32 = 100_000.0;
