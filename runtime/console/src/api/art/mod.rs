//! Loading pictures, models and fonts.

use polywob_cart::CartPath;

use crate::bind::{Api, Result};
use crate::machine::Machine;

#[derive(Default)]
pub struct Art {}

pub fn install(_api: &mut Api) {}

/// Replaces what was loaded from `path`, if anything was.
pub fn reload(_machine: &mut Machine, _path: &CartPath) -> Result {
    Ok(())
}

/// The font that an option holds.
pub fn typeface<'a>(font: &crate::bind::Field<'a>) -> Result<&'a dyn crate::text::Typeface> {
    Err(font.expected("a Font"))
}
