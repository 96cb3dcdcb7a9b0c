//! A cart and a player in one zip, for people who do not have Polywob.

mod desktop;
mod macos;
mod web;
mod windows;

use std::fs::File;
use std::io::{BufReader, Cursor, Write};
use std::path::Path;

use polywob_cart::Cart;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipArchive, ZipWriter};

pub use self::desktop::{System, export_desktop, own_cart};
pub use self::web::{WebPlayer, export_web};
use crate::error::{Result, ShipError};
use crate::output::{self, ends_with};

/// The notices of everything in a player, which `scripts/gather-licences` writes.
pub(crate) const LICENCES: &str = include_str!("../../licences.txt");
pub(crate) const LICENCES_FILE: &str = "LICENSES.txt";

/// An export that is being put together.
struct Export<'a> {
    out: &'a Path,
    zip: ZipWriter<Cursor<Vec<u8>>>,
}

impl<'a> Export<'a> {
    /// Refuses to go on if `out` is anything but an earlier export of the same cart.
    fn begin(cart: &Cart, out: &'a Path) -> Result<Self> {
        if !ends_with(out, ".zip") {
            return Err(ShipError::Ending { path: out.into(), endings: ".zip" });
        }
        let comment = format!("Polywob export of {}", cart.save_id());
        output::check_file(out, cart, || {
            let old = File::open(out).ok().and_then(|file| ZipArchive::new(BufReader::new(file)).ok());
            old.is_some_and(|old| old.comment() == comment.as_bytes())
        })?;
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.set_comment(comment).map_err(|cause| ShipError::io(out, cause))?;
        Ok(Self { out, zip })
    }

    fn add(&mut self, path: &str, bytes: &[u8]) -> Result {
        let is_compressed = [".zip", ".png", ".icns"].iter().any(|ending| path.ends_with(ending));
        let method = if is_compressed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        self.add_as(path, bytes, options().compression_method(method).unix_permissions(0o644))
    }

    fn add_program(&mut self, path: &str, bytes: &[u8]) -> Result {
        // A player is many megabytes, which the usual level would take seconds over.
        self.add_as(path, bytes, options().compression_level(Some(1)).unix_permissions(0o755))
    }

    fn add_as(&mut self, path: &str, bytes: &[u8], options: SimpleFileOptions) -> Result {
        self.zip.start_file(path, options).map_err(|cause| ShipError::io(self.out, cause))?;
        self.zip.write_all(bytes).map_err(|cause| ShipError::io(self.out, cause))
    }

    /// Writes the zip, and gives its size.
    fn finish(self) -> Result<usize> {
        let bytes = self.zip.finish().map_err(|cause| ShipError::io(self.out, cause))?.into_inner();
        output::write_file(self.out, &bytes).map(|()| bytes.len())
    }
}

fn options() -> SimpleFileOptions {
    SimpleFileOptions::default().last_modified_time(DateTime::default()).system(zip::System::Unix)
}
