//! What a cart can get wrong.

use glam::Vec3;

use crate::EXTENT;

/// Why a call was refused. Nothing has changed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Model(#[from] polywob_model::ModelError),
    #[error("{what} is not a finite number; look for a division by zero, or a zero vector that was normalised")]
    NotFinite { what: &'static str },
    #[error("{what} is {value}, but must be {range}")]
    OutOfRange { what: &'static str, value: f32, range: &'static str },
    #[error("a body's scale is zero along an axis, or so small that it has no size; use a scale such as 1")]
    Flattened,
    #[error("this body was removed from its world; add it again to use it")]
    Removed,
    #[error("millions of triangles lie in the way of this one call; collide with simpler models, or over less space")]
    Crowded,
}

impl Error {
    /// Whether collecting garbage and trying again might succeed.
    pub fn is_no_room(&self) -> bool {
        matches!(self, Self::Model(error) if error.is_no_room())
    }
}

pub(crate) fn finite(what: &'static str, vector: Vec3) -> Result<(), Error> {
    if vector.is_finite() { Ok(()) } else { Err(Error::NotFinite { what }) }
}

pub(crate) fn in_range(what: &'static str, value: f32, ok: bool, range: &'static str) -> Result<(), Error> {
    if ok { Ok(()) } else { Err(Error::OutOfRange { what, value, range }) }
}

/// Checks a radius or the side of a box.
pub(crate) fn size(what: &'static str, value: f32) -> Result<(), Error> {
    in_range(what, value, (0.0..=EXTENT).contains(&value), "from 0 to 100000 metres")
}
