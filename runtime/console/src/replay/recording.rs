//! Writing a replay as the cart is played.

use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use polywob_cart::Cart;

use super::{FORMAT, Replay, fingerprint};
use crate::Event;

/// A recording's first line.
pub(super) const TITLE: &str = "# A Polywob replay";
const HASHES_PER_LINE: usize = 20;
/// Recording stops at this many bytes of input and hashes, so that the file can always be read back.
const LARGEST: usize = Replay::LARGEST as usize / 2;

/// A replay in the making.
pub struct Recording {
    head: String,
    input: String,
    hashes: Vec<u16>,
    fields: u64,
}

impl Recording {
    pub fn new(seed: u64, save: Option<&[u8]>) -> Self {
        let save = save.map_or_else(String::new, |save| format!("save {}\n", BASE64_STANDARD.encode(save)));
        let head = format!("{TITLE}\nformat {FORMAT}\nseed {seed}\n{save}");
        Self { head, input: String::new(), hashes: Vec::new(), fields: 0 }
    }

    /// Adds a field's input, and the running hash unless the field ended in a fault.
    pub fn add(&mut self, events: &[Event], hash: Option<u64>) {
        if self.input.len() + self.hashes.len() * 6 < LARGEST {
            for event in events {
                _ = writeln!(self.input, "{} {event}", self.fields);
            }
            self.hashes.extend(hash.map(|hash| hash as u16));
            self.fields += 1;
        }
    }

    /// Notes that the cart's files have just changed, for the message if the replay strays.
    pub fn note_edit(&mut self) {
        // A field that failed is played again.
        self.fields = self.hashes.len() as u64;
        if !self.head.contains("\nedited ") {
            _ = writeln!(self.head, "edited {}", self.fields);
        }
    }

    pub fn to_text(&self, cart: &Cart) -> String {
        let mut text =
            format!("{}cart {:016x}\nframes {}\n\n{}", self.head, fingerprint(cart), self.fields, self.input);
        for (line, hashes) in self.hashes.chunks(HASHES_PER_LINE).enumerate() {
            _ = write!(text, "\nhashes {}", line * HASHES_PER_LINE);
            for hash in hashes {
                _ = write!(text, " {hash:04x}");
            }
        }
        text + "\n"
    }
}
