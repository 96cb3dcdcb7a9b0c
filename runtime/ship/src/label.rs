//! The picture of a cartridge, which is the face of a packed cart. The shelf's 3D cartridge has the same outline.

use image::{Rgba, RgbaImage, imageops};
use polywob_cart::Manifest;
use polywob_console::text::{Glyph, LINE_HEIGHT, Style};
use polywob_gpu::Rgb;

pub(crate) const WIDTH: u32 = 384;
pub(crate) const HEIGHT: u32 = 480;
/// The top left of the game's picture, which is there pixel for pixel.
pub(crate) const PICTURE: (u32, u32) = (32, 96);

const RIGHT: i32 = WIDTH as i32;
/// Where the shell ends and the contacts begin.
const SHELL: i32 = 456;
const PLASTIC: u32 = 0xc6c3bc;
const LIGHT: u32 = 0xeceae4;
const SHADE: u32 = 0x918e8c;
const DARK: u32 = 0x55535a;
const INK: u32 = 0x15142a;
const STRIPES: [u32; 4] = [0xf0484c, 0xf8c038, 0x38c890, 0x4878f0];

/// Draws the cartridge for a game, given its 320×240 picture.
pub(crate) fn draw(manifest: &Manifest, picture: &RgbaImage) -> RgbaImage {
    let mut canvas = Canvas(RgbaImage::new(WIDTH, HEIGHT));
    canvas.contacts();
    canvas.shell();
    canvas.sticker(&manifest.version);
    imageops::overlay(&mut canvas.0, picture, PICTURE.0.into(), PICTURE.1.into());
    canvas.credits(&manifest.title, &manifest.author);
    canvas.0
}

struct Canvas(RgbaImage);

impl Canvas {
    fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, colour: u32) {
        let [_, r, g, b] = colour.to_be_bytes();
        for y in y..y + height {
            for x in x..x + width {
                if let Some(pixel) = self.0.get_pixel_mut_checked(x as u32, y as u32) {
                    *pixel = Rgba([r, g, b, 255]);
                }
            }
        }
    }

    /// A hollow in the plastic, lit from the top left.
    fn hollow(&mut self, x: i32, y: i32, width: i32, height: i32, floor: u32) {
        self.rect(x, y, width + 2, height + 2, LIGHT);
        self.rect(x - 2, y - 2, width + 2, height + 2, SHADE);
        self.rect(x, y, width, height, floor);
    }

    fn contacts(&mut self) {
        self.rect(48, SHELL, RIGHT - 96, 24, 0x14583c);
        for pin in 0..23 {
            self.rect(56 + pin * 12, SHELL, 8, 21, 0xd8a838);
            self.rect(56 + pin * 12, SHELL, 2, 21, 0xf8e088);
        }
        self.rect(48, SHELL, RIGHT - 96, 5, 0x0c2820);
    }

    fn shell(&mut self) {
        // How far a point is inside the outline: the corners are cut, and the top right one deeply, as a key.
        let depth = |x: i32, y: i32| {
            let (right, bottom) = (RIGHT - 1 - x, SHELL - 1 - y);
            let corners = [x + y - 12, right + y - 36, x + bottom - 12, right + bottom - 12];
            corners.into_iter().map(|corner| (corner * 3).div_euclid(4)).fold(x.min(y).min(right).min(bottom), i32::min)
        };
        for y in 0..SHELL {
            for x in 0..RIGHT {
                let colour = match depth(x, y) {
                    ..0 => continue,
                    0..2 => DARK,
                    2..6 if depth(x + 2, y + 3) > depth(x, y) => LIGHT,
                    2..6 => SHADE,
                    // The plastic darkens towards the foot, through the console's own kind of dither.
                    _ => PLASTIC - 0x060605 * ((y + [0, 48, 72, 24][(x / 2 % 2 + y / 2 % 2 * 2) as usize]) / 96) as u32,
                };
                self.rect(x, y, 1, 1, colour);
            }
        }
        for groove in 0..3 {
            self.hollow(26, 18 + groove * 10, 300, 2, DARK);
        }
        for row in 0..10 {
            self.rect(RIGHT / 2 - 20 + row * 2, 435 + row, 40 - row * 4, 2, LIGHT);
            self.rect(RIGHT / 2 - 20 + row * 2, 434 + row, 40 - row * 4, 1, SHADE);
        }
    }

    fn sticker(&mut self, version: &str) {
        self.hollow(24, 56, RIGHT - 48, 368, INK);
        // The mark: a leaning triangle in four bands.
        for row in 0..12 {
            self.rect(32 + 16 - row * 4 / 3, 64 + row * 2, 2 + row * 2, 2, STRIPES[row as usize / 3]);
        }
        self.text("POLYWOB", 66, 66, 2, 0xffffff);
        self.text("POLYWOB", 67, 66, 2, 0xffffff);
        let (note, _) = fit(if version.is_empty() { "3D GAME CARTRIDGE" } else { version }, 1, 150, 1);
        self.text(&note[0], 352 - width_of(&note[0], 1), 72, 1, 0x9898c0);
        for (index, colour) in (0..).zip(STRIPES) {
            self.rect(32 + index * 80, 340, 80, 4, colour);
        }
    }

    /// Sets the title as large as it fits, with the author under it.
    fn credits(&mut self, title: &str, author: &str) {
        let sizes = [(3, 1), (2, 2), (1, 3)].map(|(scale, lines)| (scale, fit(title, scale, 320, lines)));
        let (scale, (title, _)) = sizes.iter().find(|(_, (_, fits))| *fits).unwrap_or(&sizes[2]);
        let author_scale = if width_of(author, 2) <= 320 && *scale > 1 { 2 } else { 1 };
        let (author, _) = fit(author, author_scale, 320, 1);
        let title = title.iter().map(|line| (line, *scale, 0xffffff));
        let author = author.iter().filter(|line| !line.is_empty()).map(|line| (line, author_scale, STRIPES[1]));
        let lines: Vec<_> = title.chain(author).collect();
        let height_at = |scale: i32| LINE_HEIGHT as i32 * scale + 2;
        let mut y = 384 - lines.iter().map(|&(_, scale, _)| height_at(scale)).sum::<i32>() / 2;
        for (line, scale, colour) in lines {
            self.text(line, (RIGHT - width_of(line, scale)) / 2, y, scale, colour);
            y += height_at(scale);
        }
    }

    fn text(&mut self, text: &str, mut x: i32, y: i32, scale: i32, colour: u32) {
        for glyph in text.chars().map(Glyph::of) {
            for (row, bits) in (0..).zip(glyph.rows) {
                for column in (0..16).filter(|column| bits >> column & 1 == 1) {
                    self.rect(x + column * scale, y + row * scale, scale, scale, colour);
                }
            }
            x += glyph.advance() * scale;
        }
    }
}

fn width_of(text: &str, scale: i32) -> i32 {
    text.chars().map(|character| Glyph::of(character).advance() * scale).sum()
}

/// Breaks `text` into at most `most` lines, and says whether all of it is in them.
fn fit(text: &str, scale: i32, width: i32, most: usize) -> (Vec<String>, bool) {
    let style = Style { scale, wrap: Some(width - width_of("...", scale)), ..Style::new(Rgb::WHITE) };
    let mut lines: Vec<String> = style.lines(text).map(|(line, _)| line.into()).take(most + 1).collect();
    let fits = lines.len() <= most;
    if !fits {
        lines.pop();
        lines[most - 1].push_str("...");
    }
    (lines, fits)
}
