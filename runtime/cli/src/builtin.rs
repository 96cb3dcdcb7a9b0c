//! What comes with the console: its carts, and the web player.

use polywob_cart::{Cart, MAIN};

type Files = &'static [(&'static str, &'static [u8])];

/// Every file under `carts/`.
static CARTS: Files = include!(concat!(env!("OUT_DIR"), "/carts.rs"));
/// The web player's files, or none if it had not been built.
pub static WEB_PLAYER: Files = include!(concat!(env!("OUT_DIR"), "/web.rs"));

/// Each cart's folder under `carts/`.
fn folders() -> impl Iterator<Item = &'static str> {
    CARTS.iter().filter_map(|(path, _)| path.strip_suffix(MAIN)?.strip_suffix('/'))
}

fn open(folder: &str) -> Cart {
    let inside = |&(path, bytes): &(&'static str, _)| Some((path.strip_prefix(folder)?.strip_prefix('/')?, bytes));
    let files: Vec<_> = CARTS.iter().filter_map(inside).collect();
    Cart::from_embedded(folder.rsplit('/').next().unwrap_or(folder), &files).expect("the built-in carts are tested")
}

/// The built-in cart of this name. An example goes by `examples/NAME`, or by `NAME` alone.
pub fn cart(name: &str) -> Option<Cart> {
    let example = || folders().find(|folder| folder.strip_prefix("examples/") == Some(name));
    folders().find(|&folder| folder == name).or_else(example).map(open)
}

/// The carts for the shelf: the games, and then the examples.
pub fn all() -> Vec<Cart> {
    let (examples, games): (Vec<_>, Vec<_>) = folders().partition(|folder| folder.contains('/'));
    games.into_iter().chain(examples).map(open).collect()
}
