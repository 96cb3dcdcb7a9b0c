//! Why something was not shipped.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use polywob_cart::CartError;

pub(crate) type Result<T = ()> = std::result::Result<T, ShipError>;

/// A command was refused or failed. Whatever was at its output's path is still there.
#[derive(Debug, thiserror::Error)]
pub enum ShipError {
    /// The cart cannot be read.
    #[error(transparent)]
    Cart(#[from] CartError),
    /// The cart's label or icon is not a picture.
    #[error("{0}")]
    Picture(String),
    /// The output's name does not say what to write.
    #[error("{}: the name must end in {endings}", path.display())]
    Ending { path: PathBuf, endings: &'static str },
    /// The output would replace the input.
    #[error("{}: this would overwrite what is being read; choose another name after -o", .0.display())]
    OwnInput(PathBuf),
    /// The output would replace a file that the same command did not make from the same cart.
    #[error("{} is already there, and is not this cart's earlier output; remove it, or choose another name after -o", .0.display())]
    Occupied(PathBuf),
    /// The output would be mixed with other files.
    #[error("{} is already there, and is not an empty folder; choose another name after -o", .0.display())]
    NotEmpty(PathBuf),
    /// This build has no web player in it.
    #[error(
        "this polywob was built without the web player. Use the one from a release archive, or run \
         scripts/build-web in Polywob's source and then build polywob again, or pass its output: --player target/web"
    )]
    NoWebPlayer,
    /// There is no program for another system.
    #[error(
        "exporting for {system} needs the {system} player, and there is none at {}. Use the polywob from a release \
         archive, which has all players beside it, or pass a polywob built for {system}: --player FILE", looked.display()
    )]
    NoPlayer { system: &'static str, looked: PathBuf },
    /// What `--player` names is no player.
    #[error("{}: {problem}", path.display())]
    BadPlayer { path: PathBuf, problem: String },
    /// A folder of entries has none.
    #[error("{}: there are no carts in it; put each entry in it as a folder, a .wob.png or a .zip", .0.display())]
    NoEntries(PathBuf),
    /// The system refused.
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: String },
}

impl ShipError {
    /// Whether the cart is at fault, rather than the call.
    pub fn is_the_carts(&self) -> bool {
        matches!(self, Self::Cart(_) | Self::Picture(_))
    }

    pub(crate) fn io(path: &Path, cause: impl Display) -> Self {
        Self::Io { path: path.into(), cause: cause.to_string() }
    }
}
