//! A cart: its manifest, and a folder or an archive as one read-only file system.
//!
//! Every source is first turned into the same list of files, and every lookup goes through that list. So a cart
//! behaves alike on every system, packed or not: case matters, accents are composed, and what `pack` would leave
//! out cannot be read from the folder either.

mod archive;
mod cart;
mod error;
mod folder;
mod identity;
mod listing;
mod manifest;
mod path;
mod rules;

pub use archive::is_packed;
pub use cart::Cart;
pub use error::CartError;
pub use identity::{FORMAT, slug};
pub use manifest::{Depth, Manifest};
pub use path::CartPath;
pub use rules::{LeftOut, SITE_MARKER};

/// The file that makes a folder a cart, and runs first.
pub const MAIN: &str = "main.lua";
/// The manifest's file.
pub const MANIFEST: &str = "cart.toml";
/// The most that a cart's files may add up to, unpacked.
pub const MAX_BYTES: u64 = 64 << 20;
/// The most files that a cart may hold.
pub const MAX_FILES: usize = 16_384;
