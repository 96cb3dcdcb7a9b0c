//! The chunks of an Aseprite file, with their pixels still compressed.

use std::collections::BTreeMap;

use crate::picture::{Direction, Rgba, Tag};

const HEADER_BYTES: usize = 128;
const FRAME_MAGIC: u16 = 0xf1fa;

/// What a picture needs of a file.
#[derive(Default)]
pub struct Sprite<'a> {
    pub size: [u32; 2],
    /// 4 for RGBA, 2 for grey with alpha, 1 for an index.
    pub pixel_bytes: usize,
    pub clear_index: u8,
    pub palette: Vec<Rgba>,
    pub layers: Vec<Layer>,
    pub tilesets: BTreeMap<u32, Tileset<'a>>,
    /// How long each frame shows.
    pub milliseconds: Vec<u32>,
    /// By frame and layer.
    pub cels: BTreeMap<(usize, usize), Cel<'a>>,
    pub tags: Vec<Tag>,
    /// The layers that the next one may be inside, outermost first.
    groups: Vec<usize>,
    flags: u32,
}

/// A layer, with the visibility and opacity of its groups folded in.
pub struct Layer {
    pub visible: bool,
    pub background: bool,
    pub blend_mode: u16,
    pub opacity: f32,
    pub tileset: u32,
}

/// What one layer shows in one frame.
#[derive(Clone, Copy)]
pub struct Cel<'a> {
    pub origin: [i32; 2],
    pub opacity: f32,
    /// How many layers up it is moved in this frame.
    pub z_index: i32,
    /// In pixels, or in tiles.
    pub size: [usize; 2],
    pub content: Content<'a>,
}

#[derive(Clone, Copy)]
pub enum Content<'a> {
    Raw(&'a [u8]),
    Compressed(&'a [u8]),
    /// 32 bits a tile, with masks for its number and its flips in x, y and the diagonal.
    Tiles(&'a [u8], [u32; 4]),
}

/// Tiles one above another.
pub struct Tileset<'a> {
    pub count: usize,
    pub tile_size: [usize; 2],
    pub compressed: &'a [u8],
}

/// Little-endian fields. Each read gives nothing if the bytes have run out.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.take(N)?.try_into().ok()
    }

    fn byte(&mut self) -> Option<u8> {
        self.array().map(u8::from_le_bytes)
    }

    fn word(&mut self) -> Option<u16> {
        self.array().map(u16::from_le_bytes)
    }

    fn short(&mut self) -> Option<i32> {
        self.array().map(i16::from_le_bytes).map(i32::from)
    }

    fn dword(&mut self) -> Option<u32> {
        self.array().map(u32::from_le_bytes)
    }

    fn size(&mut self) -> Option<[usize; 2]> {
        Some([self.word()?.into(), self.word()?.into()])
    }

    fn string(&mut self) -> Option<&'a [u8]> {
        let length = self.word()?;
        self.take(length.into())
    }

    /// A block that starts with its own length.
    fn block(&mut self) -> Option<Self> {
        let length = self.dword()?.checked_sub(4)?;
        self.take(length as usize).map(Self)
    }
}

impl<'a> Sprite<'a> {
    /// Nothing if the file is cut off or contradicts itself.
    pub fn parse(bytes: &'a [u8]) -> Option<Self> {
        let mut file = Reader(bytes);
        let mut header = Reader(&file.take(HEADER_BYTES)?[6..]);
        let frames = header.word().filter(|&frames| frames > 0)?;
        let size = header.size()?.map(|side| side as u32);
        let pixel_bytes = usize::from(header.word().filter(|bits| [8, 16, 32].contains(bits))? / 8);
        let (flags, old_speed) = (header.dword()?, header.word()?);
        let clear_index = header.take(9)?[8];
        let mut sprite = Self { size, pixel_bytes, clear_index, flags, ..Self::default() };

        for frame in 0..usize::from(frames) {
            let mut chunks = file.block()?;
            chunks.word().filter(|&magic| magic == FRAME_MAGIC)?;
            let (old_count, milliseconds, _, count) = (chunks.word()?, chunks.word()?, chunks.word()?, chunks.dword()?);
            sprite.milliseconds.push(if milliseconds > 0 { milliseconds } else { old_speed.max(1) }.into());
            let mut has_new_palette = false;
            for _ in 0..if count > 0 { count } else { old_count.into() } {
                let mut chunk = chunks.block()?;
                match chunk.word()? {
                    0x0004 if frame == 0 && !has_new_palette => sprite.old_palette(chunk, 255)?,
                    0x0011 if frame == 0 && !has_new_palette => sprite.old_palette(chunk, 63)?,
                    0x2004 => sprite.layer(chunk)?,
                    0x2005 => sprite.cel(chunk, frame)?,
                    0x2018 => sprite.tags(chunk, frames.into())?,
                    0x2019 if frame == 0 => has_new_palette = sprite.new_palette(chunk).map(|()| true)?,
                    0x2023 => sprite.tileset(chunk)?,
                    _ => {}
                }
            }
        }
        Some(sprite)
    }

    fn set_color(&mut self, index: usize, color: Rgba) {
        if index < 256 {
            self.palette.resize(self.palette.len().max(index + 1), [0, 0, 0, 255]);
            self.palette[index] = color;
        }
    }

    fn old_palette(&mut self, mut chunk: Reader, full: u32) -> Option<()> {
        let mut index = 0;
        for _ in 0..chunk.word()? {
            index += usize::from(chunk.byte()?);
            // A count of 0 means 256.
            for _ in 0..=chunk.byte()?.wrapping_sub(1) {
                let [r, g, b] = chunk.array()?.map(|level| (u32::from(level) * 255 / full) as u8);
                self.set_color(index, [r, g, b, 255]);
                index += 1;
            }
        }
        Some(())
    }

    fn new_palette(&mut self, mut chunk: Reader) -> Option<()> {
        let (_, first, last, _) = (chunk.dword()?, chunk.dword()?, chunk.dword()?, chunk.take(8)?);
        for index in first..=last {
            let has_name = chunk.word()? & 1 != 0;
            self.set_color(index as usize, chunk.array()?);
            if has_name {
                chunk.string()?;
            }
        }
        Some(())
    }

    fn layer(&mut self, mut chunk: Reader) -> Option<()> {
        const VISIBLE: u16 = 1;
        const BACKGROUND: u16 = 8;
        const REFERENCE: u16 = 64;
        const GROUP: u16 = 1;
        const TILE_MAP: u16 = 2;
        let (flags, kind, depth, _) = (chunk.word()?, chunk.word()?, chunk.word()?, chunk.size()?);
        let (blend_mode, opacity, _, _) = (chunk.word()?, chunk.byte()?, chunk.take(3)?, chunk.string()?);
        // The header says whether layers have an opacity, and whether groups have.
        let has_opacity = self.flags & if kind == GROUP { 2 } else { 1 } != 0;
        self.groups.truncate(depth.into());
        let group = self.groups.last().map(|&group| &self.layers[group]);
        let layer = Layer {
            visible: flags & (VISIBLE | REFERENCE) == VISIBLE && group.is_none_or(|group| group.visible),
            background: flags & BACKGROUND != 0,
            blend_mode,
            opacity: group.map_or(1.0, |group| group.opacity) * if has_opacity { share(opacity) } else { 1.0 },
            tileset: if kind == TILE_MAP { chunk.dword()? } else { 0 },
        };
        self.groups.push(self.layers.len());
        self.layers.push(layer);
        Some(())
    }

    fn cel(&mut self, mut chunk: Reader<'a>, frame: usize) -> Option<()> {
        let layer = chunk.word().map(usize::from).filter(|&layer| layer < self.layers.len())?;
        let (origin, opacity) = ([chunk.short()?, chunk.short()?], share(chunk.byte()?));
        let (kind, z_index, _) = (chunk.word()?, chunk.short()?, chunk.take(5)?);
        let (size, content) = match kind {
            0 => (chunk.size()?, Content::Raw(chunk.0)),
            1 => self.cels.get(&(chunk.word()?.into(), layer)).map(|linked| (linked.size, linked.content))?,
            2 => (chunk.size()?, Content::Compressed(chunk.0)),
            3 => {
                let (size, _) = (chunk.size()?, chunk.word().filter(|&bits| bits == 32)?);
                let masks = [chunk.dword()?, chunk.dword()?, chunk.dword()?, chunk.dword()?];
                (size, Content::Tiles(chunk.0.get(10..)?, masks))
            }
            _ => return None,
        };
        self.cels.insert((frame, layer), Cel { origin, opacity, z_index, size, content });
        Some(())
    }

    fn tags(&mut self, mut chunk: Reader, frames: usize) -> Option<()> {
        const DIRECTIONS: [Direction; 4] =
            [Direction::Forward, Direction::Reverse, Direction::PingPong, Direction::PingPongReverse];
        let (count, _) = (chunk.word()?, chunk.take(8)?);
        for _ in 0..count {
            let [first, last] = chunk.size()?.map(|frame| frame.min(frames - 1));
            let direction = *DIRECTIONS.get(usize::from(chunk.byte()?))?;
            let (repeats, _) = (chunk.word()?.into(), chunk.take(10)?);
            let name = String::from_utf8_lossy(chunk.string()?).into_owned();
            self.tags.push(Tag { name, frames: first..=last.max(first), direction, repeats });
        }
        Some(())
    }

    fn tileset(&mut self, mut chunk: Reader<'a>) -> Option<()> {
        const LINKED: u32 = 1;
        const EMBEDDED: u32 = 2;
        let (id, flags, count, tile_size) = (chunk.dword()?, chunk.dword()?, chunk.dword()? as usize, chunk.size()?);
        let _ = (chunk.take(16)?, chunk.string()?, chunk.take(if flags & LINKED == 0 { 0 } else { 8 })?);
        if flags & EMBEDDED != 0 {
            let length = chunk.dword()?;
            self.tilesets.insert(id, Tileset { count, tile_size, compressed: chunk.take(length as usize)? });
        }
        Some(())
    }
}

fn share(byte: u8) -> f32 {
    f32::from(byte) / 255.0
}
