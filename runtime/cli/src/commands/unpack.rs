//! `polywob unpack`.

use std::path::PathBuf;

use polywob_cart::slug;

use crate::failure::Result;

/// Turn a packed or built-in cart back into a folder
#[derive(clap::Args)]
pub struct Arguments {
    /// A .wob.png, a zip, or the name of a built-in cart
    cart: PathBuf,
    /// A new or empty folder [default: TITLE]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result {
    let cart = super::open(&arguments.cart)?;
    let out = arguments.output.clone().unwrap_or_else(|| slug(&cart.manifest().title).into());
    polywob_ship::unpack(&cart, &out)?;
    eprintln!("Wrote {}", out.display());
    Ok(())
}
