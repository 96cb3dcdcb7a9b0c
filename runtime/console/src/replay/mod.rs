//! Replays: a run's input as text, a change on each line, such as `30 south 1`.
//!
//! A recording adds `format`, `seed`, `save`, `cart` and `frames` lines at the top, and `hashes` lines that hold 16
//! bits of the running hash for each field, so that a replay which strays is caught on the field where it does.

mod recording;

use base64::prelude::{BASE64_STANDARD, Engine};
use polywob_cart::Cart;
use xxhash_rust::xxh3::xxh3_64_with_seed;

pub use self::recording::Recording;
use crate::{Event, Fault};

/// The version of the format. A release that changes a meaning raises it, and converts older ones in `parse`.
const FORMAT: u64 = 1;

/// Input to play back.
#[derive(Clone, Debug, Default)]
pub struct Replay {
    is_recorded: bool,
    seed: Option<u64>,
    save: Option<Vec<u8>>,
    cart: Option<u64>,
    /// The field from which the cart was not the one that the recording began with.
    edited: Option<u64>,
    length: u64,
    /// The field of each event, in order.
    times: Vec<u64>,
    events: Vec<Event>,
    /// Runs of hashes, by their first field, in order.
    hashes: Vec<(u64, Vec<u16>)>,
}

/// Why a replay cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("{file}:{line}: {problem}")]
pub struct ReplayError {
    file: String,
    line: usize,
    problem: String,
}

impl Replay {
    /// The most bytes in a replay's file.
    pub const LARGEST: u64 = 64 << 20;

    /// Reads the text of a replay. Errors call it `file`.
    pub fn parse(file: &str, text: &str) -> Result<Self, ReplayError> {
        let (mut replay, mut events) = (Self::default(), Vec::new());
        for (index, line) in text.trim_start_matches('\u{feff}').replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
            let line = line.split('#').next().unwrap_or_default().trim();
            if !line.is_empty() {
                let error = |problem| ReplayError { file: file.into(), line: index + 1, problem };
                events.extend(replay.read_line(line).map_err(error)?);
            }
        }
        events.sort_by_key(|&(field, _)| field);
        replay.hashes.sort_by_key(|&(field, _)| field);
        (replay.times, replay.events) = events.into_iter().unzip();
        replay.length = replay.length.max(replay.times.last().map_or(0, |last| last.saturating_add(1)));
        Ok(replay)
    }

    fn read_line(&mut self, line: &str) -> Result<Option<(u64, Event)>, String> {
        let (first, rest) =
            line.split_once(char::is_whitespace).map_or((line, ""), |(first, rest)| (first, rest.trim()));
        let number = || rest.parse::<u64>().map_err(|_| format!("`{first}` needs a whole number after it"));
        let damaged = || format!("the `{first}` line is damaged; record the replay again");
        match first {
            "format" if number()? > FORMAT => return Err("a later Polywob recorded this; update to play it".into()),
            "format" => self.is_recorded = true,
            "seed" => self.seed = Some(number()?),
            "frames" => self.length = number()?,
            "edited" => self.edited = Some(number()?),
            "save" => self.save = Some(BASE64_STANDARD.decode(rest).map_err(|_| damaged())?),
            "cart" => self.cart = Some(u64::from_str_radix(rest, 16).map_err(|_| damaged())?),
            "hashes" => {
                let mut words = rest.split_whitespace();
                let field = words.next().and_then(|field| field.parse().ok()).ok_or_else(damaged)?;
                let hashes: Result<_, _> = words.map(|hash| u16::from_str_radix(hash, 16)).collect();
                self.hashes.push((field, hashes.map_err(|_| damaged())?));
            }
            _ => {
                let field = first.parse().map_err(|_| {
                    let first: String = first.chars().take(40).collect();
                    format!("a line starts with the number of its frame, as in `30 south 1`, not with `{first}`")
                })?;
                return rest.parse::<Event>().map(|event| Some((field, event))).map_err(|error| error.to_string());
            }
        }
        Ok(None)
    }

    /// Whether the console recorded it, in which case it holds the save that the run began with, or says there was none.
    pub fn is_recorded(&self) -> bool {
        self.is_recorded
    }

    /// The seed that it asks for.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// The save that the run began with.
    pub fn save(&self) -> Option<&[u8]> {
        self.save.as_deref()
    }

    /// How many fields it lasts.
    pub fn fields(&self) -> u64 {
        self.length
    }

    pub(crate) fn events(&self, field: u64) -> &[Event] {
        &self.events
            [self.times.partition_point(|&time| time < field)..self.times.partition_point(|&time| time <= field)]
    }

    /// Compares the running hash after `field` with the recording's, if that has one.
    pub(crate) fn check(&self, field: u64, hash: u64, cart: &Cart) -> Result<(), Fault> {
        let run = self.hashes[..self.hashes.partition_point(|&(first, _)| first <= field)].last();
        let recorded = run.and_then(|(first, hashes)| hashes.get(usize::try_from(field - first).ok()?));
        if recorded.is_none_or(|&recorded| recorded == hash as u16) {
            return Ok(());
        }
        let cause = if self.cart.is_some_and(|recorded| recorded != fingerprint(cart)) {
            "the cart's files have changed since it was recorded".into()
        } else if let Some(edited) = self.edited {
            format!("the cart was edited while it was being recorded, at frame {edited}")
        } else {
            "the files are the same, so the cart may depend on addresses, which differ between runs: it iterates a \
             table whose keys are tables, functions or objects, has a weak table, or reads how much memory is in use"
                .into()
        };
        let hint = "to play the input regardless, delete the replay's `hashes` lines".into();
        Err(Fault { hint: Some(hint), ..Fault::new(format!("the replay strayed at frame {field}: {cause}")) })
    }
}

/// A hash of a cart's files. The manifest is left out, because packing adds to it, and so are replays.
fn fingerprint(cart: &Cart) -> u64 {
    let files = cart.files().into_iter().filter(|path| path.as_str() != polywob_cart::MANIFEST);
    let contents =
        files.filter_map(|path| cart.read(&path).ok()).filter(|bytes| !bytes.starts_with(recording::TITLE.as_bytes()));
    contents.fold(0, |hash, bytes| xxh3_64_with_seed(&bytes, hash))
}
