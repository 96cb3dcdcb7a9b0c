//! The shader unit: a subset of Lua compiled to straight-line SIMD programs.

mod ports;
mod settings;
mod texture;

pub use ports::*;
pub use settings::*;
pub use texture::*;
