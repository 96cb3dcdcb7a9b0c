//! Why a file could not be loaded.

use std::fmt::Display;

use polywob_cart::CartError;
use polywob_gpu::{GpuError, MAX_TEXTURE_SIZE};
use polywob_model::ModelError;

/// A file cannot be loaded. The text names the file, the cause and the remedy.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum AssetError {
    /// The file cannot be read from the cart.
    #[error(transparent)]
    Cart(#[from] CartError),
    /// VRAM cannot take it.
    #[error(transparent)]
    Gpu(#[from] GpuError),
    /// It makes no model, or one that model memory cannot take.
    #[error(transparent)]
    Model(#[from] ModelError),
    /// The file breaks the rules of its format.
    #[error("{path}: the file is damaged ({cause}); export or copy it again")]
    Damaged {
        /// The file.
        path: String,
        /// What is wrong with it.
        cause: String,
    },
    /// The file may be sound, but is of a kind or size that the console does not take.
    #[error("{path}: {what}; {remedy}")]
    Unsupported {
        /// The file.
        path: String,
        /// What it is or has.
        what: String,
        /// What to do about it.
        remedy: String,
    },
    /// A mistake on one line of a text file.
    #[error("{path}:{line}: {problem}")]
    Line {
        /// The file.
        path: String,
        /// The line, counting from 1.
        line: usize,
        /// What is wrong, and what is expected.
        problem: String,
    },
    /// A picture that is addressed in pixels is larger than a texture.
    #[error(
        "{path} is {width}x{height}, and a texture can be {MAX_TEXTURE_SIZE}x{MAX_TEXTURE_SIZE} at most. \
         Scale it down with gfx.texture(path, {{ fit = true }}), or keep every pixel with gfx.image(path)"
    )]
    NeedsFit {
        /// The file.
        path: String,
        /// Its width.
        width: u32,
        /// Its height.
        height: u32,
    },
    /// A file that another one names cannot be loaded.
    #[error("{path} needs another file: {cause}")]
    Needs {
        /// The file that names it.
        path: String,
        /// What went wrong with it.
        cause: Box<AssetError>,
    },
    /// VRAM cannot take one of a model's textures.
    #[error("{path}: {cause}. For a model: gfx.model(path, {{ max_size = 128 }}) or {{ bits = 4 }}")]
    ModelTexture {
        /// The model.
        path: String,
        /// The GPU's refusal.
        cause: GpuError,
    },
}

impl AssetError {
    /// Whether collecting garbage and trying again might succeed.
    pub fn is_no_room(&self) -> bool {
        match self {
            Self::Gpu(cause) | Self::ModelTexture { cause, .. } => matches!(cause, GpuError::NoRoom { .. }),
            Self::Model(cause) => cause.is_no_room(),
            _ => false,
        }
    }

    pub(crate) fn damaged(path: &str, cause: impl Display) -> Self {
        Self::Damaged { path: path.to_owned(), cause: cause.to_string() }
    }

    pub(crate) fn unsupported(path: &str, what: impl Display, remedy: impl Display) -> Self {
        Self::Unsupported { path: path.to_owned(), what: what.to_string(), remedy: remedy.to_string() }
    }

    pub(crate) fn line(path: &str, line: usize, problem: impl Display) -> Self {
        Self::Line { path: path.to_owned(), line, problem: problem.to_string() }
    }

    pub(crate) fn needed_by(self, path: &str) -> Self {
        Self::Needs { path: path.to_owned(), cause: Box::new(self) }
    }

    /// The error for a file that is none of the `expected` formats, naming what it is instead if that is known.
    pub(crate) fn wrong_format(path: &str, bytes: &[u8], expected: &str) -> Self {
        const SIGNS: [(&[u8], &str); 14] = [
            (b"version https://git-lfs", "a Git LFS pointer in place of the real file (run `git lfs pull`)"),
            (b"\x89PNG", "a PNG picture"),
            (b"\xff\xd8\xff", "a JPEG picture"),
            (b"GIF8", "a GIF picture"),
            (b"BM", "a BMP picture or a binary BMFont"),
            (b"8BPS", "a Photoshop document"),
            (b"RIFF", "a WebP picture or a WAV sound"),
            (b"DDS ", "a DDS texture"),
            (b"\xabKTX", "a KTX texture"),
            (b"glTF", "a glTF model"),
            (b"Kaydara FBX", "an FBX model"),
            (b"BLENDER", "a Blender project"),
            (b"wOF", "a WOFF web font"),
            (b"PK\x03\x04", "a zip archive"),
        ];
        let what = match SIGNS.iter().find(|(sign, _)| bytes.starts_with(sign)) {
            _ if bytes.is_empty() => "the file is empty".to_owned(),
            Some((_, kind)) => format!("this is {kind}"),
            None => "the file is in an unknown format".to_owned(),
        };
        Self::unsupported(path, what, format_args!("save it as {expected}"))
    }
}

pub(crate) type Result<T> = std::result::Result<T, AssetError>;
