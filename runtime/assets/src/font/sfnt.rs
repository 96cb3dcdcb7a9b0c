//! Checks on a TrueType file that its parser does not make.

/// The most points in one glyph, counting its components. Ornate ones have a few hundred.
const MOST_POINTS: usize = 4096;

/// What each component counts for, whether or not it has points.
const COMPONENT_POINTS: usize = 32;

/// Where a font's outlines are in its file.
pub struct Outlines {
    glyphs: std::ops::Range<usize>,
    offsets: std::ops::Range<usize>,
    long_offsets: bool,
}

/// Why a file has no outlines to draw.
pub enum Fault {
    /// A table runs past the end. The parser would take it as absent, and print nothing.
    CutOff,
    /// It has PostScript outlines, which are programs that the parser runs with no limit, or has only pictures.
    NotTrueType,
}

fn word(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u16::from_be_bytes(*bytes.get(at..)?.first_chunk()?).into())
}

fn long(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}

impl Outlines {
    pub fn find(file: &[u8]) -> Result<Self, Fault> {
        let table = |record: usize| {
            let start = long(file, record + 8)?;
            let range = start..start.checked_add(long(file, record + 12)?)?;
            file.get(range.clone()).map(|_| (&file[record..record + 4], range))
        };
        let directory = || {
            let font = if file.starts_with(b"ttcf") { long(file, 12).filter(|&start| start < file.len())? } else { 0 };
            (0..word(file, font + 4)?).map(|index| table(font + 12 + index * 16)).collect::<Option<Vec<_>>>()
        };
        let tables = directory().ok_or(Fault::CutOff)?;
        let find = |tag: &[u8]| tables.iter().rfind(|table| table.0 == tag).map(|table| table.1.clone());
        match (find(b"glyf"), find(b"loca"), find(b"head"), find(b"CFF ").or(find(b"CFF2"))) {
            (Some(glyphs), Some(offsets), Some(head), None) => {
                Ok(Self { glyphs, offsets, long_offsets: word(&file[head], 50) == Some(1) })
            }
            _ => Err(Fault::NotTrueType),
        }
    }

    /// Whether a glyph is small enough to draw. Glyphs are built from others, so a few bytes can make billions.
    pub fn is_modest(&self, file: &[u8], glyph: u16) -> bool {
        let (mut pending, mut points) = (vec![usize::from(glyph)], 0);
        while points <= MOST_POINTS {
            let Some(glyph) = pending.pop() else { return true };
            let before = pending.len();
            points += self.visit(file, glyph, &mut pending).unwrap_or(0);
            points += (pending.len() - before) * COMPONENT_POINTS;
        }
        false
    }

    /// A glyph's own points. Its components go on `pending`.
    fn visit(&self, file: &[u8], glyph: usize, pending: &mut Vec<usize>) -> Option<usize> {
        const MORE: usize = 0x20;
        let offsets = &file[self.offsets.clone()];
        let offset = |glyph: usize| {
            if self.long_offsets { long(offsets, glyph * 4) } else { word(offsets, glyph * 2).map(|half| half * 2) }
        };
        let data = file[self.glyphs.clone()].get(offset(glyph)?..offset(glyph + 1)?)?;
        let contours = word(data, 0)?;
        if contours < 0x8000 {
            return word(data, 8 + contours * 2).filter(|_| contours > 0);
        }
        let mut at = 10;
        while pending.len() <= MOST_POINTS {
            let flags = word(data, at)?;
            pending.push(word(data, at + 2)?);
            // As the parser does, this steps over the two arguments only when they are offsets.
            let arguments = [0, 0, 2, 4][flags & 3];
            let matrix =
                [(0x80, 8), (0x40, 4), (0x08, 2)].iter().find(|form| flags & form.0 != 0).map_or(0, |form| form.1);
            at += 4 + arguments + matrix;
            if flags & MORE == 0 {
                break;
            }
        }
        Some(0)
    }
}
