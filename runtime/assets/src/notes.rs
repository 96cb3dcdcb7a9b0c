//! What import changed or left out, for `polywob check` to report.

use std::collections::BTreeSet;
use std::fmt;

/// Something that an author may want to know about a file that loaded.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Note {
    /// A picture was scaled down.
    Scaled {
        /// Its file, or its model and its name there.
        picture: String,
        /// Its width and height in the file.
        from: [u32; 2],
        /// Its width and height in VRAM.
        to: [u32; 2],
    },
    /// A model has a texture that names no picture.
    NoPicture {
        /// The model's file.
        model: String,
    },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scaled { picture, from, to } => {
                write!(f, "{picture} was scaled down from {}x{} to {}x{}", from[0], from[1], to[0], to[1])
            }
            Self::NoPicture { model } => {
                write!(f, "{model} has a texture with no picture; draw it with gfx.new_material {{ texture = ... }}")
            }
        }
    }
}

/// Every different note so far.
#[derive(Default)]
pub(crate) struct Notes(pub BTreeSet<Note>);

impl Notes {
    pub fn add(&mut self, note: Note) {
        self.0.insert(note);
    }

    pub fn scaled(&mut self, picture: &str, from: [u32; 2], to: [u32; 2]) {
        if from != to {
            self.add(Note::Scaled { picture: picture.to_owned(), from, to });
        }
    }
}
