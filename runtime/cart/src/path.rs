//! Paths inside a cart.

use std::{borrow::Borrow, fmt, ops::Deref};

use unicode_normalization::UnicodeNormalization;

use crate::CartError;

/// The longest path, in bytes, before it is tidied.
const MAX_LENGTH: usize = 1024;

/// A path from a cart's root in its one spelling: forward slashes, composed accents, and no `.` or `..`.
///
/// Two paths name the same file exactly when they are equal, so this is the key for any cache of loaded files.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CartPath(String);

impl CartPath {
    /// Tidies a path from the cart's root, and refuses one that leads out of the cart.
    pub fn new(text: &str) -> Result<Self, CartError> {
        Self::join("", text)
    }

    /// The file that `relative` means when this file mentions it, as a model does its textures.
    pub fn resolve(&self, relative: &str) -> Result<Self, CartError> {
        Self::join(self.folder(), relative)
    }

    fn join(folder: &str, text: &str) -> Result<Self, CartError> {
        if folder.len() + text.len() > MAX_LENGTH || text.contains(char::is_control) {
            return Err(CartError::BadName(text.chars().take(60).collect()));
        }
        let composed: String = text.nfc().collect();
        let drive_or_scheme = composed.split(['/', '\\']).next().is_some_and(|first| {
            first.ends_with(':') || matches!(first.as_bytes(), [drive, b':', ..] if drive.is_ascii_alphabetic())
        });
        if drive_or_scheme || composed.starts_with(['/', '\\']) {
            return Err(CartError::Outside(composed));
        }
        let mut parts = Vec::new();
        for part in folder.split('/').chain(composed.split(['/', '\\'])) {
            match part {
                "" | "." => {}
                ".." => _ = parts.pop().ok_or_else(|| CartError::Outside(composed.clone()))?,
                name => parts.push(name),
            }
        }
        if parts.is_empty() {
            return Err(CartError::BadName(composed));
        }
        Ok(Self(parts.join("/")))
    }

    /// The whole path.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The folder that holds the file: empty at the root.
    pub fn folder(&self) -> &str {
        self.0.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    /// The last part of the path.
    pub fn file_name(&self) -> &str {
        self.0.rsplit_once('/').map_or(&self.0, |(_, name)| name)
    }

    /// What follows the name's last dot, in lower case: `ogg` for `JUMP.OGG`. Empty if there is no dot.
    pub fn extension(&self) -> String {
        self.file_name().rsplit_once('.').map_or_else(String::new, |(_, extension)| extension.to_lowercase())
    }
}

impl Deref for CartPath {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl AsRef<str> for CartPath {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for CartPath {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for CartPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
