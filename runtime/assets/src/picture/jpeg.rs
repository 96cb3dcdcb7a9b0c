//! JPEG.

use std::io::Cursor;

use image::codecs::jpeg::JpegDecoder;
use image::{DynamicImage, ImageDecoder, ImageError};

use super::{Picture, check_size};
use crate::error::{AssetError, Result};

const START_OF_SCAN: u8 = 0xda;
const END_OF_IMAGE: u8 = 0xd9;

pub fn decode(name: &str, bytes: &[u8], upright: bool) -> Result<Picture> {
    if !is_whole(bytes) {
        return Err(AssetError::damaged(name, "it is cut off"));
    }
    let damaged = |error: ImageError| AssetError::damaged(name, error.to_string().trim_end());
    let mut decoder = JpegDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(name, width, height)?;
    // Even a flat picture takes a bit for each block of 8×8. The decoder would paint what is missing grey.
    if u64::from(width) * u64::from(height) / 64 > bytes.len() as u64 * 8 {
        return Err(AssetError::damaged(name, format_args!("it is too short to be {width}x{height}")));
    }
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    if upright {
        image.apply_orientation(orientation);
    }
    let image = image.into_rgba8();
    Ok(Picture::new(image.width(), image.height(), image.as_chunks().0.to_vec()))
}

/// Whether an end marker follows the first scan. Headers are stepped over, as they can hold a whole thumbnail.
fn is_whole(bytes: &[u8]) -> bool {
    let mut rest = &bytes[2..];
    loop {
        rest = match rest {
            [0xff, START_OF_SCAN, scans @ ..] => return scans.windows(2).any(|pair| pair == [0xff, END_OF_IMAGE]),
            [0xff, 0xc0..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([*high, *low]))..).unwrap_or_default()
            }
            [_, padding @ ..] => padding,
            [] => return false,
        };
    }
}
