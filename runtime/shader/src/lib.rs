//! The shader unit: a subset of Lua compiled to straight-line SIMD programs.
//!
//! [`Shader::compile`] parses the text (`syntax`) and runs it on symbols (`lower`), which leaves a `graph`. For each
//! draw, [`Unit::bind`] folds that draw's choices into the graph, and has it laid out as steps (`schedule`), which
//! `execute` runs over batches of lanes. The unit knows no triangles: its caller fills the [`Input`]s of a [`Stage`],
//! lends it texels and light as a [`Host`], and takes the [`Output`]s.

mod error;
mod execute;
mod filter;
mod graph;
mod host;
mod lower;
mod ports;
mod schedule;
mod settings;
mod shader;
mod syntax;
mod uniforms;
mod unit;

pub use error::{Error, Problem};
pub use filter::Picture;
pub use host::*;
pub use ports::*;
pub use schedule::Stage;
pub use settings::*;
pub use shader::{MAX_STEPS, Program, Property, PropertyKind, Shader};
pub use unit::{Draw, Unit};
