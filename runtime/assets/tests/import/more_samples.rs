//! Small Aseprite, TrueType, `.fnt` and OBJ files.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

pub const OBJ: &str = "\
mtllib crate.mtl
o Lid
v 0 0 0 1 0 0
v 2 0 0 0 1 0
v 2 2 0 0 0 1
v 1 0.5 0 1 1 1
v 0 2 0 1 1 1
vt 0 0
vt 1 0.25
vn 0 0 1
usemtl wood
f 3/1/1 4/2/1 5/1/1 1/1/1 2/2/1
o Pane
usemtl glass
s 1
f -5 -4 -3
l 1 2 3
";

pub const MTL: &str = "\
newmtl wood
Kd 0 0 0
map_Kd -s 2 1 1 -clamp on old wood.png
newmtl glass
Kd 0.2 0.4 1
d 0.5
";

pub const BMFONT: &str = "\
info face=\"Two words\" size=8 padding=0,0,0,0
common lineHeight=9 base=7 pages=1
page id=0 file=\"old wood.png\"
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=3 page=0
char id=233 x=1 y=1 width=3 height=2 xoffset=1 yoffset=4 xadvance=5 page=0
";

fn little(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn big(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_be_bytes()).collect()
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::none());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Two frames of 2×2, of 0.1 and 0.3 s, under the tag "blink".
///
/// Both show a red layer, under a green one in a hidden group. Over the first, a white pixel at half opacity is at the
/// top right. Over the second, a tile whose left column is blue is laid mirrored.
pub fn aseprite() -> Vec<u8> {
    let block = |body: Vec<u8>| [(body.len() as u32 + 4).to_le_bytes().to_vec(), body].concat();
    let chunk = |kind: u16, parts: &[&[u8]]| block([little(&[kind]), parts.concat()].concat());
    let layer = |visible: u16, kind: u16, depth: u16| {
        chunk(0x2004, &[&little(&[visible, kind, depth, 0, 0, 0, 255, 0, 0, 0, 0])])
    };
    let cel = |layer: u16, x: u16, opacity: u8, kind: u16, rest: &[&[u8]]| {
        chunk(0x2005, &[&little(&[layer, x, 0]), &[opacity], &little(&[kind, 0]), &[0; 5], &rest.concat()])
    };
    let frame = |milliseconds: u16, chunks: &[Vec<u8>]| {
        block([little(&[0xf1fa, chunks.len() as u16, milliseconds, 0, 0, 0]), chunks.concat()].concat())
    };
    let tiles = zlib(&[[0; 16].to_vec(), [0, 0, 255, 255, 0, 0, 0, 0].repeat(2)].concat());
    let first = [
        chunk(0x2019, &[&little(&[1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]), &[9, 9, 9, 255]]),
        chunk(0x2023, &[&little(&[0, 0, 2, 0, 2, 0, 2, 2]), &[0; 18], &little(&[tiles.len() as u16, 0]), &tiles]),
        layer(1, 0, 0),
        layer(0, 1, 0),
        layer(1, 0, 1),
        layer(1, 0, 0),
        layer(1, 2, 0),
        chunk(0x2018, &[&little(&[1, 0, 0, 0, 0, 0, 1]), &[0; 13], &little(&[5]), b"blink"]),
        cel(0, 0, 255, 2, &[&little(&[2, 2]), &zlib(&[255, 0, 0, 255].repeat(4))]),
        cel(2, 0, 255, 0, &[&little(&[2, 2]), &[0, 255, 0, 255].repeat(4)]),
        cel(3, 1, 128, 0, &[&little(&[1, 1]), &[255; 4]]),
    ];
    let masks = little(&[1, 1, 32, 0xffff, 0x1fff, 0, 0x8000, 0, 0x4000, 0, 0x2000, 0, 0, 0, 0, 0]);
    let second = [cel(0, 0, 255, 1, &[&little(&[0])]), cel(4, 0, 255, 3, &[&masks, &zlib(&[1, 0, 0, 0x80])])];
    let mut header = little(&[0, 0, 0xa5e0, 2, 2, 2, 32, 1]);
    header.resize(128, 0);
    [header, frame(100, &first), frame(300, &second)].concat()
}

/// A font of 1024 units to the em, with an ascent of 768 and a descent of 256. Its only letter, A, is a box on the
/// baseline from 128 to 640 across and 512 high, and advances 768.
pub fn truetype() -> Vec<u8> {
    nested_truetype(0)
}

/// The same, but that the box is reached through `depth` glyphs, each made of two of the next.
pub fn nested_truetype(depth: u16) -> Vec<u8> {
    let minus = |number: u16| number.wrapping_neg();
    let glyph = [big(&[1, 128, 0, 640, 512, 3, 0]), vec![1; 4], big(&[128, 0, 512, 0, 0, 512, 0, minus(512)])].concat();
    let pairs: Vec<_> =
        (2..depth + 2).flat_map(|next| big(&[0xffff, 0, 0, 0, 0, 0x22, next, 0, 0x02, next, 0])).collect();
    let glyphs = [pairs, glyph].concat();
    let offsets: Vec<_> =
        [0].into_iter().chain((0..=depth).map(|pair| pair * 11)).chain([glyphs.len() as u16 / 2]).collect();
    let tables = [
        (b"cmap", big(&[0, 1, 0, 3, 0, 12, 6, 12, 0, 65, 1, 1])),
        (b"glyf", glyphs),
        (b"head", [big(&[1, 0, 0, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1024]), vec![0; 34]].concat()),
        (b"hhea", [big(&[1, 0, 768, minus(256)]), vec![0; 26], big(&[2])].concat()),
        (b"hmtx", big(&[512, 0, 768, 128])),
        (b"loca", big(&offsets)),
        (b"maxp", big(&[0, 0x5000, depth + 2])),
    ];
    let (mut directory, mut contents) = (big(&[1, 0, tables.len() as u16, 0, 0, 0]), Vec::new());
    for (tag, table) in &tables {
        directory.extend(*tag);
        directory.extend(big(&[0, 0, 0, (12 + tables.len() * 16 + contents.len()) as u16, 0, table.len() as u16]));
        contents.extend(table);
    }
    [directory, contents].concat()
}
