//! The picture of a game: the one that its manifest names, or else a frame of the game itself.

use std::collections::BTreeSet;
use std::io::Cursor;
use std::time::{Duration, Instant};

use image::imageops::{self, FilterType};
use image::{ImageFormat, Rgba, RgbaImage};
use polywob_assets::Picture;
use polywob_cart::Cart;
use polywob_console::{Config, Console, HEIGHT, Request, WIDTH};
use polywob_gpu::Rgb555;

use crate::error::{Result, ShipError};

/// Long enough for a title screen to fade in.
const FIELDS: u32 = 90;
const FIELDS_BETWEEN_SHOTS: u32 = 15;
/// A cart that crawls is photographed early.
const PATIENCE: Duration = Duration::from_secs(10);

/// A picture of a game at 320×240.
pub(crate) struct Shot {
    pub picture: RgbaImage,
    /// The error that the cart stopped with, if it was run and did.
    pub fault: Option<String>,
}

impl Shot {
    /// The manifest's label, or else a screenshot.
    pub fn of(cart: &Cart) -> Result<Self> {
        Ok(named(cart)?.map_or_else(|| Self::play(cart), |picture| Self { picture, fault: None }))
    }

    /// Plays the start of the cart with no input, and keeps the frame with the most colours: the latest, of equals.
    pub fn play(cart: &Cart) -> Self {
        let mut console = Console::new(cart.clone(), Config::default());
        let (mut most_colours, mut best) = (0, vec![0; WIDTH * HEIGHT]);
        let start = Instant::now();
        for field in 1..=FIELDS {
            console.step(&[]);
            if console.fault().is_some() {
                break;
            }
            let is_last = console.take_requests().contains(&Request::Quit) || start.elapsed() > PATIENCE;
            if is_last || field % FIELDS_BETWEEN_SHOTS == 0 {
                let colours = console.frame().iter().step_by(7).collect::<BTreeSet<_>>().len();
                if colours >= most_colours {
                    (most_colours, best) = (colours, console.frame().to_vec());
                }
            }
            if is_last {
                break;
            }
        }
        let picture = RgbaImage::from_fn(WIDTH as u32, HEIGHT as u32, |x, y| {
            let [r, g, b] = Rgb555(best[y as usize * WIDTH + x as usize]).to_rgb().channels();
            Rgba([r, g, b, 255])
        });
        Self { picture, fault: console.fault().map(ToString::to_string) }
    }
}

/// The label that the manifest names, cut and scaled to fill the screen's shape.
pub(crate) fn named(cart: &Cart) -> Result<Option<RgbaImage>> {
    let Some(path) = &cart.manifest().label else { return Ok(None) };
    let picture = read(cart, path).map_err(|cause| ShipError::Picture(format!("the label in cart.toml: {cause}")))?;
    Ok(Some(cover(&picture, WIDTH as u32, HEIGHT as u32)))
}

pub(crate) fn read(cart: &Cart, path: &str) -> Result<RgbaImage> {
    decode(path, &cart.read(path)?)
}

pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<RgbaImage> {
    let Picture { width, height, pixels, .. } =
        Picture::decode(name, bytes, true).map_err(|cause| ShipError::Picture(cause.to_string()))?;
    Ok(RgbaImage::from_raw(width, height, pixels.into_flattened()).expect("a picture has all its pixels"))
}

/// The middle of `picture` at this size. Pixel art that grows stays sharp.
pub(crate) fn cover(picture: &RgbaImage, width: u32, height: u32) -> RgbaImage {
    let (full_width, full_height) = picture.dimensions();
    let cut_width = full_width.min(full_height * width / height).max(1);
    let cut_height = full_height.min(full_width * height / width).max(1);
    let (left, top) = ((full_width - cut_width) / 2, (full_height - cut_height) / 2);
    let cut = imageops::crop_imm(picture, left, top, cut_width, cut_height).to_image();
    if cut_width > width {
        imageops::thumbnail(&cut, width, height)
    } else {
        imageops::resize(&cut, width, height, FilterType::Nearest)
    }
}

pub(crate) fn png(picture: &RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).expect("any picture can be a PNG in memory");
    bytes.into_inner()
}
