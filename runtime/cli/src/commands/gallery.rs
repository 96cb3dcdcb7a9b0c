//! `polywob gallery`.

use std::path::PathBuf;

use polywob_ship::{Gallery, WebPlayer, write_gallery};

use crate::builtin;
use crate::failure::{Failure, Result};

/// Make a folder of carts into a static site where each can be played
#[derive(clap::Args)]
pub struct Arguments {
    /// A folder of entries: folders, .wob.png files and zips
    folder: PathBuf,
    /// A new or empty folder, or an earlier gallery
    #[arg(short, long, value_name = "SITE")]
    output: PathBuf,
    /// The page's heading [default: the folder's name]
    #[arg(long)]
    title: Option<String>,
    /// The web player's folder [default: the one that came with this program]
    #[arg(long, value_name = "DIR")]
    player: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result {
    let Arguments { folder, output, title, player } = arguments;
    let player = WebPlayer::find(player.as_deref(), builtin::WEB_PLAYER)?;
    let Gallery { shown, failed } = write_gallery(folder, title.as_deref(), &player, output)?;
    for (name, error) in &failed {
        eprintln!("warning: {name} is left out: {error}");
    }
    eprintln!("Wrote {} with {shown} of {} entries", output.join("index.html").display(), shown + failed.len());
    if !failed.is_empty() {
        eprintln!("The rest are listed in {}", output.join("failed.txt").display());
    }
    if shown == 0 { Err(Failure::Reported) } else { Ok(()) }
}
