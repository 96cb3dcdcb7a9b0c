//! `polywob run`.

use std::path::PathBuf;

use polywob_cart::Cart;

use crate::failure::Result;
use crate::session::{Flags, Session};

/// Play a cart; a folder reloads as it is edited
#[derive(clap::Args)]
pub struct Arguments {
    /// A folder, a packed cart, or the name of a built-in one
    cart: PathBuf,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(arguments: &Arguments) -> Result {
    play(super::open(&arguments.cart)?, &arguments.flags)
}

/// Plays `cart` until it quits.
pub fn play(cart: Cart, flags: &Flags) -> Result {
    let mut session = Session::start(cart, flags)?;
    while !session.is_over() {
        session.step(&[]);
    }
    session.finish()
}
