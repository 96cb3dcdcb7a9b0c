//! What the GPU refuses, and why.

use std::fmt::Write;

use crate::{MAX_TEXTURE_SIZE, Resident};

/// A request past one of the GPU's limits, or a misuse of one of its resources.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum GpuError {
    /// VRAM is too full. Nothing was changed, so the load can be tried again once garbage is collected.
    #[error(
        "out of VRAM: {name} needs {needed} bytes, and {free} are free. The largest residents:{}\n\
         Free a texture or model with :free(), or use fewer bits or a smaller size",
        list(.largest)
    )]
    NoRoom {
        /// What did not fit.
        name: String,
        /// Its size in bytes.
        needed: usize,
        /// The bytes that were free.
        free: usize,
        /// What takes the most room, largest first.
        largest: Vec<Resident>,
    },
    /// A texture has a side that is zero or too long.
    #[error("{name} is {width}x{height}, but a texture's sides must be from 1 to {MAX_TEXTURE_SIZE} pixels")]
    TextureSize {
        /// The texture.
        name: String,
        /// The width asked for.
        width: u32,
        /// The height asked for.
        height: u32,
    },
    /// A resource was used after `:free()`.
    #[error("{0} was freed, and cannot be used again: load or make it anew")]
    Freed(String),
    /// A colour was written to an indexed texture that has no entry left for it.
    #[error("{name} is a {bits}-bit texture, and its {} colours are all in use: give it more bits", 1 << .bits)]
    PaletteFull {
        /// The texture.
        name: String,
        /// Its depth.
        bits: u32,
    },
    /// An indexed texture was chosen as the target.
    #[error("{0} has a palette, so it cannot be drawn to: make a canvas with gfx.new_texture(width, height)")]
    NotACanvas(String),
    /// A mesh names a vertex that it does not have.
    #[error("a triangle uses vertex {}, but the mesh has {vertices} vertices", u64::from(*.index) + 1)]
    BadIndex {
        /// The vertex, counting from 0.
        index: u32,
        /// How many there are.
        vertices: usize,
    },
    /// One frame cost more than a second of GPU time.
    #[error(
        "out of GPU time: this frame needs more than 60 fields (a whole second) to draw. \
         Draw fewer triangles or pixels, or look for a loop that draws too often"
    )]
    OutOfTime,
}

fn list(residents: &[Resident]) -> String {
    residents.iter().fold(String::new(), |mut text, resident| {
        let _ = write!(text, "\n  {:>7}  {}", resident.bytes, resident.name);
        text
    })
}
