//! `polywob unpack`.

use crate::failure::{Failure, Result};

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_arguments: &Arguments) -> Result {
    Err(Failure::call("not written yet"))
}
