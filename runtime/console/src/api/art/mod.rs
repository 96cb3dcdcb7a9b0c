//! Loading pictures, models and fonts, and posing models.

mod fonts;
mod models;
mod nodes;
mod pictures;
mod poses;

pub use fonts::prepare_glyphs;
pub use pictures::TextureObject;
use polywob_assets::{AssetError, Library};
use polywob_cart::CartPath;
use polywob_gpu::Bits;
pub use poses::posture;

use crate::bind::{Api, Call, Field, Result};
use crate::machine::Machine;

/// What a run has loaded.
#[derive(Default)]
pub struct Art {
    /// Made by the first load.
    library: Option<Library>,
    node_lists: nodes::Lists,
}

impl Art {
    /// What import has scaled down or left out, as sentences.
    pub fn notes(&self) -> Vec<String> {
        self.library.iter().flat_map(Library::notes).map(ToString::to_string).collect()
    }
}

pub fn install(api: &mut Api) {
    pictures::install(api);
    models::install(api);
    poses::install(api);
    fonts::install(api);
}

/// Replaces what was loaded from `path`, if anything was.
pub fn reload(machine: &mut Machine, path: &CartPath) -> Result {
    machine.scene.flush();
    Ok(library(machine).reload(path)?)
}

/// Runs a load. Queued draws can hold VRAM that the cart has let go of, so they are drawn before it is tried again.
fn load<T>(machine: &mut Machine, load: impl FnOnce(&mut Library) -> std::result::Result<T, AssetError>) -> Result<T> {
    let outcome = load(library(machine));
    if outcome.as_ref().is_err_and(AssetError::is_no_room) {
        machine.scene.flush();
    }
    Ok(outcome?)
}

fn library(machine: &mut Machine) -> &mut Library {
    let Machine { art, cart, scene, model_memory, .. } = machine;
    art.library.get_or_insert_with(|| Library::new(cart.clone(), scene.vram().clone(), model_memory.clone()))
}

/// A loader's first argument.
fn path(call: &Call) -> Result<CartPath> {
    Ok(CartPath::new(call.get(1, "path")?)?)
}

fn bits(field: &Field) -> Result<Option<Bits>> {
    field.optional(|field| field.whole(4..=15).ok().and_then(Bits::new).ok_or_else(|| field.expected("4, 8 or 15")))
}
