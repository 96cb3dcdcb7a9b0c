//! Shaders, trails, particles and filters.

use polywob_cart::CartPath;

use crate::bind::{Api, Result};
use crate::machine::Machine;

#[derive(Default)]
pub struct Effects {}

pub fn install(_api: &mut Api) {}

/// Ages what ages, once a field, whether or not the field was drawn.
pub fn end_field(_machine: &mut Machine) {}

/// Replaces what was loaded from `path`, if anything was.
pub fn reload(_machine: &mut Machine, _path: &CartPath) -> Result {
    Ok(())
}
