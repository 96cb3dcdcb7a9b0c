//! Writes the generated files. Run from the repository's root, with a folder to write them under if not there.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use polywob_api::Description;

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(std::env::args_os().nth(1).unwrap_or(".".into()));
    for (path, text) in Description::read(Path::new("."))?.files() {
        let path = root.join(path);
        fs::create_dir_all(path.parent().unwrap_or(&root))?;
        fs::write(path, text)?;
    }
    Ok(())
}
