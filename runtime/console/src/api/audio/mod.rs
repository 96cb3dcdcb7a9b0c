//! `audio`.

use polywob_cart::CartPath;

use crate::bind::{Api, Result};
use crate::machine::Machine;
use crate::{Gauge, SAMPLES_PER_FIELD};

#[derive(Default)]
pub struct Audio {}

impl Audio {
    pub fn memory(&self) -> Gauge {
        Gauge::default()
    }

    pub fn voices(&self) -> Gauge {
        Gauge::default()
    }
}

pub fn install(_api: &mut Api) {}

/// Makes one field's sound.
pub fn mix(_machine: &mut Machine, _samples: &mut [[i16; 2]; SAMPLES_PER_FIELD]) {}

/// Replaces what was loaded from `path`, if anything was.
pub fn reload(_machine: &mut Machine, _path: &CartPath) -> Result {
    Ok(())
}
