//! `polywob export`.

use crate::failure::{Failure, Result};

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_arguments: &Arguments) -> Result {
    Err(Failure::call("not written yet"))
}

/// The cart that this program carries, if it is an exported game.
pub fn own_cart() -> Result<Option<polywob_cart::Cart>> {
    Ok(None)
}
