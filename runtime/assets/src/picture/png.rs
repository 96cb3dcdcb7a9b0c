//! PNG. The `png` crate is used directly, as `image` does not give out palettes.

use std::io::Cursor;

use png::{ColorType, Decoder, DecodingError, Transformations};

use super::{Indexed, Picture, Rgba, check_size};
use crate::error::{AssetError, Result};

pub fn decode(name: &str, bytes: &[u8]) -> Result<Picture> {
    let damaged = |error: DecodingError| match error {
        DecodingError::IoError(_) => AssetError::damaged(name, "it is cut off"),
        other => AssetError::damaged(name, other.to_string().trim_end_matches('.')),
    };
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let (width, height) = header.size();
    check_size(name, width, height)?;
    if header.color_type != ColorType::Indexed {
        decoder.set_transformations(Transformations::normalize_to_color8());
    }
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().ok_or_else(|| damaged(DecodingError::LimitsExceeded))?];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    if (frame.width, frame.height) != (width, height) {
        return Err(AssetError::damaged(name, "its first frame is not the size of the picture"));
    }

    let mut indexed = None;
    let pixels = match frame.color_type {
        ColorType::Rgba => samples.as_chunks().0.to_vec(),
        ColorType::Rgb => samples.as_chunks().0.iter().map(|&[r, g, b]| [r, g, b, 255]).collect(),
        ColorType::GrayscaleAlpha => samples.as_chunks().0.iter().map(|&[v, alpha]| [v, v, v, alpha]).collect(),
        ColorType::Grayscale => samples.iter().map(|&v| [v, v, v, 255]).collect(),
        ColorType::Indexed => {
            let indices = unpack(&samples, frame.line_size, width as usize, frame.bit_depth as usize);
            let mut palette = palette(reader.info()).ok_or_else(|| AssetError::damaged(name, "it has no palette"))?;
            // Viewers show an index past the palette's end as black.
            let needed = usize::from(indices.iter().copied().max().unwrap_or(0)) + 1;
            palette.resize(palette.len().clamp(needed, 256), [0, 0, 0, 255]);
            let pixels = indices.iter().map(|&index| palette[usize::from(index)]).collect();
            indexed = Some(Indexed { palette, indices });
            pixels
        }
    };
    Ok(Picture { indexed, ..Picture::new(width, height, pixels) })
}

fn palette(info: &png::Info) -> Option<Vec<Rgba>> {
    let alphas = info.trns.as_deref().unwrap_or_default().iter().copied().chain(std::iter::repeat(255));
    Some(info.palette.as_ref()?.as_chunks().0.iter().zip(alphas).map(|(&[r, g, b], alpha)| [r, g, b, alpha]).collect())
}

/// One byte for each index, from rows in which they are packed from the high bits down.
fn unpack(samples: &[u8], line_size: usize, width: usize, bits: usize) -> Vec<u8> {
    let index = move |row: &[u8], x: usize| (row[x * bits / 8] << (x * bits % 8)) >> (8 - bits);
    samples.chunks_exact(line_size).flat_map(|row| (0..width).map(move |x| index(row, x))).collect()
}
