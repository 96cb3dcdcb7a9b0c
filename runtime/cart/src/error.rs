//! What can go wrong with a cart's files.

use crate::{CartPath, FORMAT, LeftOut, MAX_FILES};

/// A cart, or one of its files, cannot be used. The text names the file, the cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CartError {
    /// The cart has no such file. `near` is the one most like it.
    #[error("{path}: no such file in the cart{}", hint(path, near.as_ref()))]
    NotFound { path: CartPath, near: Option<CartPath> },
    /// The file is there, but would not be packed.
    #[error("{path}: {why}")]
    LeftOut { path: CartPath, why: LeftOut },
    /// An absolute path, or one with too many `..`.
    #[error("{0}: this path leads outside the cart; put the file in the cart's folder and give its path from there")]
    Outside(String),
    /// An empty or endless path, or one with control characters.
    #[error("{0:?} is not a file name; write a path from the cart's folder, with forward slashes: \"art/hero.png\"")]
    BadName(String),
    /// A file that was read as text is in another encoding.
    #[error("{path}:{line}: this is not UTF-8 text; save the file as UTF-8")]
    NotText { path: CartPath, line: usize },
    /// The system would not give or take a file.
    #[error("{path}: {cause}")]
    Io { path: String, cause: String },
    /// A mistake in `cart.toml`.
    #[error("cart.toml:{line}: {message}")]
    Manifest { line: usize, message: String },
    /// Nothing is at the path that was opened.
    #[error("{0}: no such file or folder; a cart is a folder with main.lua in it, a .wob.png or a .zip")]
    Missing(String),
    /// A folder or archive without `main.lua`.
    #[error("{cart}: there is no main.lua in it, and every cart starts from one{}", rename(near.as_deref()))]
    NoMain { cart: String, near: Option<String> },
    /// A file that is no archive.
    #[error("{0}: this is not a cart; a cart is a folder with main.lua in it, a .wob.png or a .zip")]
    NotACart(String),
    /// A picture with no archive after it.
    #[error(
        "{0}: this picture has no cart in it. Sites and chat programs that re-encode pictures strip the cart; \
         download the original file, or ask its author for a .zip"
    )]
    OnlyAPicture(String),
    /// An archive that cannot be read whole.
    #[error("{cart}: the archive is damaged ({cause}); download or pack it again")]
    Damaged { cart: String, cause: String },
    /// An archive with a password, or compressed in an unusual way.
    #[error("{cart}: {file} has a password or an unusual compression; make the file with `polywob pack`")]
    Unsupported { cart: String, file: String },
    /// An archive with a file that would land outside its folder.
    #[error("{cart}: it holds {file:?}, which is not a path inside the cart; make the file with `polywob pack`")]
    Escapes { cart: String, file: String },
    /// An archive from a later release.
    #[error("{cart}: it is packed in format {format}, and this Polywob reads up to {FORMAT}; update Polywob")]
    TooNew { cart: String, format: u32 },
    /// Two files whose names differ only in slashes or in how an accent is stored.
    #[error("{cart}: two files are both called {path}; remove or rename one")]
    Duplicate { cart: String, path: CartPath },
    /// Over [`MAX_BYTES`](crate::MAX_BYTES).
    #[error(
        "{cart}: it is {bytes} bytes unpacked, and a cart may be 67108864 (64 MiB); shrink or remove the largest \
         files: {}",
        sizes(largest)
    )]
    TooLarge { cart: String, bytes: u64, largest: Vec<(String, u64)> },
    /// Over [`MAX_FILES`].
    #[error("{0}: it has more than the {MAX_FILES} files that a cart may hold; move out what the game does not use")]
    TooManyFiles(String),
}

impl CartError {
    pub(crate) fn io(path: impl std::fmt::Display, cause: impl std::fmt::Display) -> Self {
        Self::Io { path: path.to_string(), cause: cause.to_string() }
    }
}

fn hint(path: &CartPath, near: Option<&CartPath>) -> String {
    match near {
        Some(near) if near.to_lowercase() == path.to_lowercase() => {
            format!("; did you mean \"{near}\"? Upper and lower case must match")
        }
        Some(near) => format!("; did you mean \"{near}\"?"),
        None => "; check the name, and that the file is inside the cart's folder".into(),
    }
}

fn rename(near: Option<&str>) -> String {
    near.map_or_else(|| "; `polywob new` makes a cart".into(), |near| format!("; rename {near} to main.lua"))
}

fn sizes(files: &[(String, u64)]) -> String {
    let sizes: Vec<_> =
        files.iter().map(|(path, bytes)| format!("{path} ({:.1} MiB)", *bytes as f64 / f64::from(1 << 20))).collect();
    sizes.join(", ")
}
