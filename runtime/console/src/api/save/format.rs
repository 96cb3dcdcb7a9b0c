//! A save as bytes: a line with the format's version and a checksum, then the table as CBOR in Base64.
//!
//! Lua's strings are byte strings, a list is an array, any other table is a map, and a vector is a tagged array.

use std::convert::Infallible;

use base64::prelude::{BASE64_STANDARD, Engine};
use glam::Vec3;
use minicbor::data::{Tag, Type};
use minicbor::{Decoder, Encoder};
use xxhash_rust::xxh3::xxh3_64;

/// The most that a save's CBOR may take.
pub const LIMIT: usize = 128 * 1024;
/// How deep tables may nest.
pub const DEEPEST: usize = 100;
const MAGIC: &str = "polywob-save 1";
const VECTOR: Tag = Tag::new(1997);

/// A value that can be saved.
#[derive(Clone, Debug, PartialEq)]
pub enum Saved {
    Bool(bool),
    Number(f64),
    String(Vec<u8>),
    Vector(Vec3),
    List(Vec<Saved>),
    Map(Vec<(Saved, Saved)>),
}

impl Saved {
    pub fn to_cbor(&self) -> Vec<u8> {
        let mut encoder = Encoder::new(Vec::new());
        self.encode(&mut encoder).expect("writing to a Vec does not fail");
        encoder.into_writer()
    }

    pub fn from_cbor(cbor: &[u8]) -> Option<Self> {
        let mut decoder = Decoder::new(cbor);
        Self::decode(&mut decoder, 0).filter(|saved| saved.is_table() && decoder.position() == cbor.len())
    }

    /// Whether a table could be found by it again.
    pub fn is_key(&self) -> bool {
        match self {
            Self::Number(number) => !number.is_nan(),
            Self::Vector(vector) => !vector.is_nan(),
            _ => !self.is_table(),
        }
    }

    fn is_table(&self) -> bool {
        matches!(self, Self::List(_) | Self::Map(_))
    }

    fn encode(&self, encoder: &mut Encoder<Vec<u8>>) -> Result<(), minicbor::encode::Error<Infallible>> {
        match *self {
            Self::Bool(value) => encoder.bool(value).map(drop),
            Self::Number(n) if f64::from(n as i32).to_bits() == n.to_bits() => encoder.i32(n as i32).map(drop),
            Self::Number(n) if f64::from(n as f32) == n => encoder.f32(n as f32).map(drop),
            Self::Number(n) => encoder.f64(n).map(drop),
            Self::String(ref bytes) => encoder.bytes(bytes).map(drop),
            Self::Vector(vector) => encoder.tag(VECTOR)?.encode(vector.to_array()).map(drop),
            Self::List(ref items) => {
                encoder.array(items.len() as u64)?;
                items.iter().try_for_each(|item| item.encode(encoder))
            }
            Self::Map(ref pairs) => {
                encoder.map(pairs.len() as u64)?;
                pairs.iter().try_for_each(|(key, value)| key.encode(encoder).and_then(|()| value.encode(encoder)))
            }
        }
    }

    fn decode(decoder: &mut Decoder, depth: usize) -> Option<Self> {
        let inner = |decoder: &mut Decoder| Self::decode(decoder, depth + 1);
        Some(match decoder.datatype().ok()? {
            Type::Array | Type::Map if depth == DEEPEST => return None,
            Type::Array => Self::List((0..decoder.array().ok()??).map(|_| inner(decoder)).collect::<Option<_>>()?),
            Type::Map => {
                let pairs = (0..decoder.map().ok()??).map(|_| inner(decoder).filter(Self::is_key).zip(inner(decoder)));
                Self::Map(pairs.collect::<Option<_>>()?)
            }
            Type::Bool => Self::Bool(decoder.bool().ok()?),
            Type::Bytes => Self::String(decoder.bytes().ok()?.into()),
            Type::F32 | Type::F64 => Self::Number(decoder.f64().ok()?),
            Type::Tag if decoder.tag().ok()? == VECTOR => Self::Vector(Vec3::from_array(decoder.decode().ok()?)),
            Type::Tag => return None,
            _ => Self::Number(decoder.i32().ok()?.into()),
        })
    }
}

/// The file for a table's CBOR.
pub fn seal(cbor: &[u8]) -> Vec<u8> {
    format!("{MAGIC} {:016x}\n{}\n", xxh3_64(cbor), BASE64_STANDARD.encode(cbor)).into()
}

/// The CBOR in a file, if the file is whole and of this version.
pub fn unseal(file: &[u8]) -> Option<Vec<u8>> {
    let mut words = str::from_utf8(file).ok()?.trim_start_matches('\u{feff}').strip_prefix(MAGIC)?.split_whitespace();
    let (sum, cbor) = (u64::from_str_radix(words.next()?, 16).ok()?, BASE64_STANDARD.decode(words.next()?).ok()?);
    (sum == xxh3_64(&cbor) && cbor.len() <= LIMIT && Saved::from_cbor(&cbor).is_some()).then_some(cbor)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Saved {
        let numbers = [0.0, -0.0, 7.0, -70_000.0, 0.5, 0.1, 1e300, f64::INFINITY].map(Saved::Number);
        let keys = [Saved::Bool(true), Saved::String(vec![0, 255]), Saved::Vector(Vec3::NEG_Y)];
        Saved::Map(keys.map(|key| (key, Saved::List(numbers.to_vec()))).to_vec())
    }

    #[test]
    fn a_save_comes_back_exactly_even_with_other_line_ends() {
        let cbor = sample().to_cbor();
        let file = String::from_utf8(seal(&cbor)).unwrap().replace('\n', "\r\n");
        let back = Saved::from_cbor(&unseal(file.as_bytes()).unwrap()).unwrap();
        assert_eq!(format!("{back:?}"), format!("{:?}", sample()));
    }

    #[test]
    fn a_damaged_file_is_never_misread() {
        let (mut random, cbor) = (fastrand::Rng::with_seed(29), sample().to_cbor());
        let mut damage = |bytes: &[u8]| {
            let mut bytes = bytes.to_vec();
            let at = random.usize(..bytes.len());
            bytes[at] = random.u8(..);
            bytes.truncate(random.usize(..4 * bytes.len()));
            bytes
        };
        for _ in 0..3000 {
            assert!(unseal(&damage(&seal(&cbor))).is_none_or(|read| read == cbor));
            // Nor does a stranger's file with a true checksum upset the reader.
            assert!(unseal(&seal(&damage(&cbor))).is_none_or(|read| Saved::from_cbor(&read).is_some()));
        }
        assert_eq!(unseal(&seal(&vec![0x81; 100_000])), None);
    }
}
