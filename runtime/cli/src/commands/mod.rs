//! A module for each command.

pub mod check;
pub mod export;
pub mod gallery;
pub mod new;
pub mod pack;
pub mod run;
pub mod shelf;
pub mod test;
pub mod unpack;

use std::path::Path;

use polywob_cart::Cart;
use polywob_ship::ShipError;

use crate::builtin;
use crate::failure::{Failure, Result};

/// Opens the cart that an argument names: a folder, a packed cart, or else a built-in one.
pub fn open(path: &Path) -> Result<Cart> {
    if path.exists() {
        return Cart::open(path).map_err(Failure::cart);
    }
    path.to_str().and_then(builtin::cart).ok_or_else(|| {
        Failure::Call(format!("there is no cart or command called {}; see `polywob --help`", path.display()))
    })
}

impl From<ShipError> for Failure {
    fn from(error: ShipError) -> Self {
        if error.is_the_carts() { Self::cart(error) } else { Self::call(error) }
    }
}
