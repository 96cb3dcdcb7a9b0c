//! `polywob` alone, or on a folder of carts.

use std::path::Path;

use crate::failure::{Failure, Result};
use crate::session::Flags;

pub fn is_folder_of_carts(_path: &Path) -> bool {
    false
}

pub fn run(_folder: Option<&Path>, _flags: &Flags) -> Result {
    Err(Failure::call("not written yet"))
}
