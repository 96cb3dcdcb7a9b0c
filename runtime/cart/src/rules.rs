//! Which files in a cart's folder are no part of the cart.
//!
//! The program's build script includes this file to choose what to embed, so it uses nothing but `std`.

use std::fmt;

/// A folder that holds this file is a site written by `polywob gallery`.
pub const SITE_MARKER: &str = ".polywob-site";

const SOURCE_ART: &[&str] = &[
    "afdesign", "afphoto", "als", "aup3", "blend", "blend1", "blend2", "c4d", "clip", "flp", "kra", "max", "mmpz",
    "pdn", "psd", "py", "spp", "xcf", "ztl",
];
const LITTER: &[&str] = &["__macosx", "__pycache__", "desktop.ini", "thumbs.db"];

/// Why a file or folder is no part of the cart that it lies in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOut {
    /// Its name starts with a dot.
    Hidden,
    /// An editor's backup, or a file manager's notes.
    Litter,
    /// An art or music program's own project file.
    SourceArt,
    /// A packed cart, an export or a gallery.
    Output,
    /// A symbolic link, which could lead out of the cart, or a pipe or device.
    Link,
}

impl LeftOut {
    /// Judges one file or folder by its own name.
    pub fn by_name(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        if name.starts_with('.') {
            Some(Self::Hidden)
        } else if LITTER.contains(&name.as_str()) || name.ends_with('~') {
            Some(Self::Litter)
        } else if SOURCE_ART.contains(&extension) {
            Some(Self::SourceArt)
        } else if extension == "zip" || name.ends_with(".wob.png") {
            Some(Self::Output)
        } else {
            None
        }
    }
}

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Hidden => "names that start with a dot are left out of a cart; rename it",
            Self::Litter => "backups and system files are left out of a cart; rename it",
            Self::SourceArt => "source art is left out of a cart; export it as .glb, .png, .wav or .ogg",
            Self::Output => "zips, packed carts and galleries are left out of a cart; unpack the files that you need",
            Self::Link => "a cart does not follow symbolic links; copy the file itself into the cart",
        })
    }
}
