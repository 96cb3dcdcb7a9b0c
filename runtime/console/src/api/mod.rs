//! The Lua API: a module of bindings for each area. `sdk/api` describes the same names for the manual and for editors.

pub mod art;
pub mod audio;
pub mod collide;
pub mod effects;
pub mod graphics;
pub mod input;
pub mod maths;
pub mod save;
mod sys;
mod text;
mod tv;

use polywob_cart::CartPath;

use crate::bind::{Api, Result};
use crate::machine::Machine;

pub fn install(api: &mut Api) {
    crate::rom::install(api);
    if crate::console::FOR_AUTHORS {
        crate::reload::install(api);
    }
    sys::install(api);
    maths::install(api);
    graphics::install(api);
    text::install(api);
    art::install(api);
    effects::install(api);
    collide::install(api);
    input::install(api);
    audio::install(api);
    save::install(api);
    tv::install(api);
}

/// Replaces, in place, whatever was loaded from the file at `path`.
pub fn reload(machine: &mut Machine, path: &CartPath) -> Result {
    art::reload(machine, path)?;
    collide::reload(machine)?;
    effects::reload(machine, path)?;
    audio::reload(machine, path)
}
