//! `polywob export`.

use std::path::PathBuf;

use clap::ValueEnum;
use polywob_cart::slug;
use polywob_ship::{System, WebPlayer, export_desktop, export_web};

use crate::builtin;
use crate::failure::Result;

/// Make a cart into a web page or a program, in a zip
#[derive(clap::Args)]
pub struct Arguments {
    /// A folder, a packed cart, or the name of a built-in one
    cart: PathBuf,
    /// Where the game is to run
    #[arg(long, short)]
    target: Target,
    /// The zip to write [default: TITLE-TARGET.zip]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// A polywob built for the target, or the web player's folder [default: the one that came with this program]
    #[arg(long, value_name = "FILE")]
    player: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Target {
    Web,
    Linux,
    Windows,
    Macos,
}

pub fn run(arguments: &Arguments) -> Result {
    let Arguments { cart, target, output, player } = arguments;
    let (cart, player) = (super::open(cart)?, player.as_deref());
    let named = || format!("{}-{target:?}.zip", slug(&cart.manifest().title)).to_lowercase().into();
    let out = output.clone().unwrap_or_else(named);
    let written = match target {
        Target::Web => export_web(&cart, &WebPlayer::find(player, builtin::WEB_PLAYER)?, &out),
        Target::Linux => export_desktop(&cart, System::Linux, player, &out),
        Target::Windows => export_desktop(&cart, System::Windows, player, &out),
        Target::Macos => export_desktop(&cart, System::MacOs, player, &out),
    }?;
    super::pack::report(&cart, &written, &out);
    Ok(())
}
