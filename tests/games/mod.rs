//! The three games, each played to its ending by the tests in its own cart.

mod afterglow;
mod no_running;
mod puffin_point;

use crate::support::{Folder, Outcome, repository};

/// Runs the program on one of the repository's carts, and expects it to succeed.
#[track_caller]
fn on_cart(command: &str, cart: &str, flags: &[&str]) -> Outcome {
    let cart = repository("carts").join(cart);
    Folder::new().polywob(&[&[command, cart.to_str().unwrap()], flags].concat()).ok()
}
