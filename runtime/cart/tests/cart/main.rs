//! Carts as folders and as archives.

mod archives;
mod files;
mod manifests;

use std::fs;
use std::io::{Cursor, Write};

use polywob_cart::Cart;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

/// A cart's folder, called `game`, in a temporary one.
fn folder(files: &[(&str, &str)]) -> (TempDir, std::path::PathBuf) {
    let outer = TempDir::new().unwrap();
    let game = outer.path().join("game");
    for (path, text) in files {
        fs::create_dir_all(game.join(path).parent().unwrap()).unwrap();
        fs::write(game.join(path), text).unwrap();
    }
    (outer, game)
}

/// A zip as another tool would make it.
fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Checks a cart as a folder, packed, zipped by another tool, and in memory.
fn in_every_form(files: &[(&str, &str)], check: impl Fn(&Cart)) {
    let (_outer, game) = folder(files);
    let cart = Cart::open(game).unwrap();
    check(&cart);
    check(&Cart::from_archive("game.zip", zip(files)).unwrap());
    check(&Cart::from_files("game", files.iter().copied()).unwrap());
    if cart.left_out().is_empty() {
        check(&Cart::from_archive("game.zip", cart.pack(Vec::new()).unwrap()).unwrap());
    }
}

fn refusal(archive: Vec<u8>) -> String {
    Cart::from_archive("game.zip", archive).unwrap_err().to_string()
}
