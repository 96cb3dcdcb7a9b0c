//! Textures and images.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};
use polywob_assets::PictureOptions;
use polywob_gpu::{Bits, Rgb555};

use crate::more_samples::aseprite;
use crate::samples::png;
use crate::{Loader, path, texels};

pub fn jpeg(width: u32, height: u32) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let picture = RgbImage::from_fn(width, height, |x, _| [if x < width / 2 { 252 } else { 4 }; 3].into());
    picture.write_to(&mut file, ImageFormat::Jpeg).unwrap();
    file.into_inner()
}

#[test]
fn aseprite_flattens_visible_layers_linked_cels_and_tiles() {
    let mut loader = Loader::new([("a.aseprite", aseprite())]);
    let texture = loader.texture("a.aseprite").unwrap();
    let (red, pink, blue) = ([31, 0, 0], [31, 16, 16], [0, 0, 31]);
    assert_eq!(texels(&texture), [red, pink, red, blue, red, red, red, blue].map(Some));
    let sheet = loader.library.sheet(&texture);
    let frames: Vec<_> = sheet.frames.iter().map(|frame| (frame.area, frame.milliseconds)).collect();
    assert_eq!(frames, [([0, 0, 2, 2], 100), ([2, 0, 2, 2], 300)]);
    assert_eq!((sheet.tags[0].name.as_str(), sheet.tags[0].frames.clone()), ("blink", 0..=1));
}

#[test]
fn an_indexed_png_keeps_its_palette() {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 3, 1);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Two);
    encoder.set_palette(vec![255, 255, 255, 9, 9, 9, 0, 0, 0, 255, 0, 0]);
    encoder.set_trns(vec![255, 0]);
    encoder.write_header().unwrap().write_image_data(&[0b1110_0100]).unwrap();
    let texture = Loader::new([("a.png", file)]).texture("a.png").unwrap();
    let palette = [Rgb555::new(31, 31, 31), Rgb555::TRANSPARENT, Rgb555::BLACK, Rgb555::new(31, 0, 0)];
    assert_eq!(texture.palette()[..4], palette);
    assert_eq!(texels(&texture), [Some([31, 0, 0]), Some([0; 3]), None]);
}

#[test]
fn a_jpeg_loads_whatever_it_is_called() {
    let texels = texels(&Loader::new([("photo.PNG", jpeg(16, 8))]).texture("photo.PNG").unwrap());
    assert_eq!((texels[0], texels[15]), (Some([31; 3]), Some([0; 3])));
}

#[test]
fn a_texture_past_256_needs_fit_which_keeps_its_shape_and_is_noted() {
    let mut loader =
        Loader::new([("edge.png", png(256, 256, |_, _| [255; 4])), ("wide.png", png(257, 100, |_, _| [255; 4]))]);
    assert_eq!(loader.texture("edge.png").unwrap().width(), 256);
    assert_eq!(
        loader.texture("wide.png").unwrap_err().to_string(),
        "wide.png is 257x100, and a texture can be 256x256 at most. \
         Scale it down with gfx.texture(path, { fit = true }), or keep every pixel with gfx.image(path)"
    );
    let fitted = loader.library.texture(&path("wide.png"), PictureOptions { bits: None, fit: true }).unwrap();
    assert_eq!((fitted.width(), fitted.height()), (256, 100));
    let notes: Vec<_> = loader.library.notes().map(ToString::to_string).collect();
    assert_eq!(notes, ["wide.png was scaled down from 257x100 to 256x100"]);
}

#[test]
fn an_image_that_does_not_fit_takes_nothing_and_says_its_whole_size() {
    let mut loader = Loader::new([("big.png", png(640, 480, |_, _| [255; 4]))]);
    let options = PictureOptions { bits: Some(Bits::Fifteen), fit: false };
    let error = loader.library.image(&path("big.png"), options).err().unwrap().to_string();
    assert!(error.starts_with("out of VRAM: big.png needs 614400 bytes"), "{error}");
    assert_eq!(loader.vram_taken(), 0);
    let _fitted = loader.library.image(&path("big.png"), PictureOptions { fit: true, ..options }).ok().unwrap();
    assert_eq!(loader.vram_taken(), 320 * 240 * 2);
}
