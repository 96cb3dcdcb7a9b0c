//! `polywob pack`.

use std::path::{Path, PathBuf};

use polywob_cart::{Cart, LeftOut, slug};
use polywob_ship::Written;

use crate::failure::Result;

/// Make a cart into one file: a picture of its cartridge, or a plain zip
#[derive(clap::Args)]
pub struct Arguments {
    /// The cart's folder
    cart: PathBuf,
    /// NAME.wob.png or NAME.zip [default: TITLE.wob.png]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result {
    let cart = super::open(&arguments.cart)?;
    let out = arguments.output.clone().unwrap_or_else(|| format!("{}.wob.png", slug(&cart.manifest().title)).into());
    report(&cart, &polywob_ship::pack(&cart, &out)?, &out);
    Ok(())
}

/// Says what was written, and what its author might have expected to be in it.
pub fn report(cart: &Cart, written: &Written, out: &Path) {
    for (path, why) in cart.left_out() {
        match why {
            LeftOut::Link => eprintln!("warning: {path} is left out: {why}"),
            LeftOut::SourceArt => eprintln!("Left out {path}, as source art"),
            _ => {}
        }
    }
    if let Some(fault) = &written.fault {
        eprintln!("warning: the cart stopped with an error while its picture was being taken:\n{fault}");
    }
    eprintln!("Wrote {} ({} KB)", out.display(), written.bytes.div_ceil(1000));
}
