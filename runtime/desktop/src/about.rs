//! A cart's title, icon and folder.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::{ImageReader, Limits, RgbaImage};
use polywob_cart::Cart;

/// A picture that needs more memory than this would slow the start, and gives no icon.
const LARGEST_PICTURE: u64 = 16 << 20;

/// What the window knows of a cart.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct About {
    /// The window's title, and the name of screenshots.
    pub title: String,
    /// The window's icon, in place of Polywob's.
    pub icon: Option<RgbaImage>,
    /// The folder to watch. Files that change in it are reloaded.
    pub folder: Option<PathBuf>,
}

impl About {
    /// Describes a cart. Its icon is the middle of `icon.png`, or else of its label.
    pub fn of(cart: &Cart) -> Self {
        Self { title: cart.manifest().title.clone(), icon: icon_of(cart), folder: cart.folder().map(Path::to_owned) }
    }
}

fn icon_of(cart: &Cart) -> Option<RgbaImage> {
    let bytes = cart.read("icon.png").ok().or_else(|| cart.read(cart.manifest().label.as_ref()?).ok())?;
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(LARGEST_PICTURE);
    reader.limits(limits);
    let picture = reader.decode().ok()?;
    let side = picture.width().min(picture.height());
    let middle = picture.crop_imm((picture.width() - side) / 2, (picture.height() - side) / 2, side, side);
    Some(middle.thumbnail_exact(64, 64).into_rgba8())
}
