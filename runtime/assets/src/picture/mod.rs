//! Pictures: decoding their files, and converting them to the GPU's formats.

mod aseprite;
mod convert;
mod jpeg;
mod png;
mod quantise;
mod scale;
mod sheet;

pub use sheet::{Direction, Frame, Sheet, Tag};

use crate::error::{AssetError, Result};

/// Red, green and blue in sRGB, and alpha.
pub type Rgba = [u8; 4];

/// The alpha from which a pixel shows, where the file does not say.
pub const HALF_ALPHA: u8 = 128;

/// The most pixels that a picture may have: 8192×8192.
const MOST_PIXELS: u64 = 1 << 26;
const LONGEST_SIDE: u32 = 16_384;

/// A decoded picture, at least one pixel in size.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// Row by row from the top.
    pub pixels: Vec<Rgba>,
    /// The same pixels as the file had them, if it has a palette.
    indexed: Option<Indexed>,
    /// Where its frames are, if it is an animation.
    pub sheet: Sheet,
}

/// Pixels as entries of a palette.
#[derive(Clone, Debug)]
struct Indexed {
    /// At most 256 colours.
    pub palette: Vec<Rgba>,
    /// Each is within the palette.
    pub indices: Vec<u8>,
}

impl Picture {
    /// Decodes a PNG, JPEG or Aseprite file, whatever it is called. A photo is turned upright if `upright` is set;
    /// models do not ask for that, as their texture coordinates follow the pixels as stored.
    pub fn decode(name: &str, bytes: &[u8], upright: bool) -> Result<Self> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => png::decode(name, bytes),
            [0xff, 0xd8, ..] => jpeg::decode(name, bytes, upright),
            [_, _, _, _, 0xe0, 0xa5, ..] => aseprite::decode(name, bytes),
            _ => Err(AssetError::wrong_format(name, bytes, "PNG, JPEG or Aseprite")),
        }
    }

    pub(crate) fn new(width: u32, height: u32, pixels: Vec<Rgba>) -> Self {
        Self { width, height, pixels, ..Self::default() }
    }

    /// Its width and height.
    pub fn size(&self) -> [u32; 2] {
        [self.width, self.height]
    }

    /// A pixel within it.
    pub fn pixel(&self, x: u32, y: u32) -> Rgba {
        self.pixels[(y * self.width + x) as usize]
    }

    /// A picture made of this one's pixels, with its palette.
    fn gathered(&self, [width, height]: [u32; 2], sources: &[usize]) -> Self {
        let indexed = self.indexed.as_ref().map(|Indexed { palette, indices }| Indexed {
            palette: palette.clone(),
            indices: sources.iter().map(|&source| indices[source]).collect(),
        });
        Self { indexed, ..Self::new(width, height, sources.iter().map(|&source| self.pixels[source]).collect()) }
    }
}

/// Refuses a size that a file claims, before any memory is set aside for it.
fn check_size(name: &str, width: u32, height: u32) -> Result<()> {
    if width == 0 || height == 0 {
        Err(AssetError::damaged(name, format_args!("it claims to be {width}x{height}")))
    } else if width.max(height) > LONGEST_SIDE || u64::from(width) * u64::from(height) > MOST_PIXELS {
        let what = format!("the picture is {width}x{height}, which is too large to read");
        Err(AssetError::unsupported(name, what, "scale it down to 8192x8192 or less"))
    } else {
        Ok(())
    }
}
