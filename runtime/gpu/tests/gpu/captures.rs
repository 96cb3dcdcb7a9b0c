//! Replays published draw lists from the original hardware, and compares every pixel that they record.

use std::path::{Path, PathBuf};

use glam::DVec2;
use polywob_gpu::{
    Blend, Corner, DepthMode, Line, Painter, Rect, Rgb, Rgb555, SimdLevel, Sprite, Surface, Texels, Texture,
    TextureData, TriangleStyle, Vram,
};
use serde::Deserialize;

const WIDTH: usize = 1024;
const HEIGHT: usize = 512;

#[derive(Deserialize)]
struct DrawList {
    expected: Option<String>,
    ops: Vec<Op>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Op {
    #[serde(rename = "op")]
    kind: String,
    name: String,
    x: i32,
    y: i32,
    w: i32,
    h: i32,
    x0: i32,
    y0: i32,
    x1: i32,
    y1: i32,
    value: u16,
    hex: Option<String>,
    color: [u8; 3],
    colors: Vec<[u8; 3]>,
    xy: Vec<[f64; 2]>,
    uv: serde_json::Value,
    tex: Option<Page>,
    blend: Option<usize>,
    dither: bool,
}

#[derive(Deserialize)]
struct Page {
    #[serde(rename = "page")]
    origin: [usize; 2],
    bpp: usize,
    raw: bool,
    clut: Option<[usize; 2]>,
}

/// The original's video memory, which is both the surface drawn to and the source of textures.
struct Replay {
    words: Vec<u16>,
    clip: Rect,
    level: SimdLevel,
}

fn rgb([r, g, b]: [u8; 3]) -> Rgb {
    Rgb { r, g, b }
}

impl Replay {
    fn word(&mut self, x: usize, y: usize) -> &mut u16 {
        &mut self.words[y % HEIGHT * WIDTH + x % WIDTH]
    }

    fn painter(&mut self, clip: Rect) -> Painter<'_> {
        let mut painter = Painter::new(Surface::new(&mut self.words, WIDTH)).with_level(self.level);
        painter.set_clip(clip);
        painter
    }

    fn cut_out(&mut self, vram: &Vram, page: &Page) -> Texture {
        let bits = page.bpp.next_power_of_two();
        let [x, y] = page.origin;
        let values: Vec<u16> = (0..256 * 256)
            .map(|i| *self.word(x + i % 256 * bits / 16, y + i / 256) >> (i * bits % 16) & (u16::MAX >> (16 - bits)))
            .collect();
        let [x, y] = page.clut.unwrap_or_default();
        let palette = (0..1 << bits.min(8)).map(|i| Rgb555(*self.word(x + i, y))).collect();
        let indices = values.iter().map(|&value| value as u8).collect();
        let texels = match bits {
            4 => Texels::Four { indices, palette },
            8 => Texels::Eight { indices, palette },
            _ => Texels::Fifteen(values.into_iter().map(Rgb555).collect()),
        };
        Texture::new(vram, "page", &TextureData { width: 256, height: 256, texels }).unwrap()
    }

    fn draw(&mut self, vram: &Vram, op: &Op) {
        let texture = op.tex.as_ref().map(|page| self.cut_out(vram, page));
        let raw = op.tex.as_ref().is_some_and(|page| page.raw);
        let blend = op.blend.map(|mode| Blend::NAMES[mode].1);
        let color =
            |i: usize| rgb(if raw { [128; 3] } else { *op.colors.get(i).or(op.colors.first()).unwrap_or(&op.color) });
        let painter = self.painter(self.clip);
        match (op.kind.as_str(), &texture) {
            ("rect", None) => painter.rect(Rect::new(op.x, op.y, op.w, op.h), color(0), blend),
            ("rect", Some(texture)) => {
                let [u, v]: [i32; 2] = serde_json::from_value(op.uv.clone()).unwrap();
                let src = Some(Rect::new(u, v, op.w, op.h));
                painter.sprite(texture, &Sprite { src, tint: color(0), blend, ..Sprite::at(op.x.into(), op.y.into()) });
            }
            ("line", _) => {
                let ends = [op.xy[0].into(), op.xy[1].into()];
                painter.shaded_line(&Line { ends, colors: [color(0), color(1)], blend, dither: op.dither });
            }
            ("triangle" | "quad", _) => {
                let uv: Vec<[f64; 2]> = serde_json::from_value(op.uv.clone()).unwrap_or_else(|_| vec![[0.0; 2]; 4]);
                let corner = |i: usize| Corner { pos: op.xy[i].into(), color: color(i), uv: DVec2::from(uv[i]) };
                let style = TriangleStyle {
                    texture: texture.as_ref(),
                    blend,
                    dither: op.dither && !raw,
                    gouraud: op.colors.len() > 1,
                };
                for first in 0..op.xy.len() - 2 {
                    painter.triangle(&[corner(first), corner(first + 1), corner(first + 2)], &style);
                }
            }
            (other, _) => panic!("unknown operation {other}"),
        }
    }

    /// Runs one operation, and returns whether it checked a pixel.
    fn run(&mut self, vram: &Vram, op: &Op) -> bool {
        let (x, y) = (op.x as usize, op.y as usize);
        match op.kind.as_str() {
            "reset" => self.clip = Rect::new(0, 0, WIDTH as i32, HEIGHT as i32),
            "clip" => self.clip = Rect { left: op.x0, top: op.y0, right: op.x1 + 1, bottom: op.y1 + 1 },
            "fill" => {
                let (left, width) = (op.x & 0x3f0, ((op.w & 0x3ff) + 15) & !15);
                for left in [left, left - WIDTH as i32] {
                    let color = Rgb555(Rgb555::from(rgb(op.color)).0 & 0x7fff);
                    self.painter(Rect::new(left, op.y & 511, width, op.h & 511)).clear(color);
                }
            }
            "upload" => {
                for i in 0..(op.w * op.h) as usize {
                    let digits = op.hex.as_ref().map(|hex| u16::from_str_radix(&hex[4 * i..4 * i + 4], 16).unwrap());
                    *self.word(x + i % op.w as usize, y + i / op.w as usize) = digits.unwrap_or(op.value);
                }
            }
            "expect" => assert_eq!(*self.word(x, y) & 0x7fff, op.value & 0x7fff, "{} on {:?}", op.name, self.level),
            _ => self.draw(vram, op),
        }
        op.kind == "expect"
    }

    fn compare(&self, picture: &Path) -> usize {
        let picture = image::open(picture).unwrap().into_rgb8();
        for ((x, y, pixel), word) in picture.enumerate_pixels().zip(&self.words) {
            assert_eq!(Rgb555(*word).channels(), pixel.0.map(|level| level >> 3), "at {x}, {y} on {:?}", self.level);
        }
        picture.pixels().len()
    }
}

fn replay(name: &str, pixels: usize) {
    let folder = PathBuf::from(std::env::var_os("POLYWOB_FIXTURES").unwrap()).join("captures").join(name);
    let list: DrawList = serde_json::from_slice(&std::fs::read(folder.join("draws.json")).unwrap()).unwrap();
    let vram = Vram::new(DepthMode::Buffer);
    for level in SimdLevel::all() {
        let mut replay = Replay { words: vec![0; WIDTH * HEIGHT], clip: Rect::new(0, 0, 1024, 512), level };
        let probes = list.ops.iter().filter(|op| replay.run(&vram, op)).count();
        assert_eq!(probes + list.expected.as_ref().map_or(0, |file| replay.compare(&folder.join(file))), pixels);
    }
}

macro_rules! captures {
    ($($test:ident: $name:literal, $pixels:expr;)*) => {$(
        #[test]
        #[cfg_attr(not(fixtures), ignore = "needs POLYWOB_FIXTURES")]
        fn $test() {
            replay($name, $pixels);
        }
    )*};
}

captures! {
    gouraud_triangles_match: "triangle", WIDTH * HEIGHT;
    interpolation_rounds_as_the_original: "uv-interpolation", WIDTH * HEIGHT;
    quads_match: "quad", WIDTH * HEIGHT;
    lines_match: "lines", WIDTH * HEIGHT;
    blends_match: "transparency", WIDTH * HEIGHT;
    clipping_matches: "clipping", WIDTH * HEIGHT;
    modulation_matches: "modulation-table", 308;
    silicon_probes_match: "silicon-probes", 876;
}
