//! `polywob check`.

use std::io::Write;
use std::path::PathBuf;

use polywob_console::{Config, Replay, check};

use crate::failure::{Failure, Result};
use crate::session::read_replay;

const DEFAULT_FRAMES: u64 = 300;

/// Run a cart briefly, and report its errors and its use of every limit
#[derive(clap::Args)]
pub struct Arguments {
    /// A folder, or a packed cart
    cart: PathBuf,
    /// How many frames to play [default: 300, or the whole replay]
    #[arg(long, value_name = "N")]
    frames: Option<u64>,
    /// Take input from a replay, to get past the title screen
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Report as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result {
    let cart = super::open(&arguments.cart)?;
    let replay = arguments.replay.as_deref().map(read_replay).transpose()?;
    let frames = arguments.frames.unwrap_or(replay.as_ref().map_or(0, Replay::fields).max(DEFAULT_FRAMES));
    let report = check(&cart, &replay.into_iter().fold(Config::default(), Config::with_replay), frames);
    let text = if arguments.json {
        serde_json::to_string_pretty(&report).expect("a report is plain data")
    } else {
        report.to_string()
    };
    // A closed pipe does not change the verdict.
    _ = writeln!(std::io::stdout(), "{text}");
    for error in &report.errors {
        eprintln!("error: {error}");
    }
    if report.errors.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}
