//! What a cart is called, and which save is its own, when its manifest does not say.

use serde::{Deserialize, Serialize};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use xxhash_rust::xxh3::xxh3_64;

/// The version of the packed format that this release writes. It reads every earlier one.
pub const FORMAT: u32 = 1;

/// Holds the stamp in an unpacked cart whose manifest does not give both its id and its title.
pub(crate) const STAMP_FILE: &str = ".polywob";
const STAMP_START: &str = "# Polywob cart\n";

/// A cart's identity as `pack` records it, in TOML, in the archive's comment.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Stamp {
    pub format: u32,
    #[serde(default)]
    pub id: String,
    #[serde(default)]
    pub title: String,
}

impl Stamp {
    /// The identity of a cart that was never packed. It goes by where the cart lies, as that is what stays the same
    /// through edits and differs between namesakes.
    pub fn of_place(name: &str, place: &[u8]) -> Self {
        let lower = name.to_ascii_lowercase();
        let stem = [".wob.png", ".png", ".zip"].iter().find_map(|ending| lower.strip_suffix(ending));
        let title = name[..stem.map_or(name.len(), str::len)].nfc().filter(|c| !c.is_control()).collect();
        Self { format: FORMAT, id: format!("{:016x}", xxh3_64(place)), title }
    }

    /// Reads a stamp. Anything else, such as another zip tool's comment, gives `None`.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let mut stamp: Self = toml::from_slice(bytes.strip_prefix(STAMP_START.as_bytes())?).ok()?;
        for text in [&mut stamp.id, &mut stamp.title] {
            *text = text.chars().filter(|c| !c.is_control()).take(255).collect();
        }
        Some(stamp)
    }

    pub fn to_text(&self) -> String {
        format!("{STAMP_START}{}", toml::to_string(self).expect("a number and two strings are TOML"))
    }
}

/// Turns any text into at most 40 of `a-z`, `0-9` and `-`, which are safe in file names and addresses everywhere.
pub fn slug(text: &str) -> String {
    let plain: String = text.nfkd().filter(|&c| !is_combining_mark(c) && !matches!(c, '\'' | '’')).collect();
    let words: Vec<_> = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let mut slug = words.join("-").to_ascii_lowercase();
    slug.truncate(40);
    match slug.trim_end_matches('-') {
        "" => "cart".into(),
        slug => slug.into(),
    }
}

/// The name of the save that goes with an id. Saves are found by it, so it must never change.
pub(crate) fn save_id(id: &str) -> String {
    format!("{}-{:016x}", slug(id), xxh3_64(id.as_bytes()))
}
