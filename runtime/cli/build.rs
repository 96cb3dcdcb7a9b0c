//! Lists what the program embeds: the built-in carts, and the web player if `scripts/build-web` has made it.

#[path = "../fixtures.rs"]
mod fixtures;
#[path = "../cart/src/rules.rs"]
#[allow(dead_code)]
mod rules;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    fixtures::main();
    let root = Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap()).join("../..");
    embed("carts.rs", &root.join("carts"));
    // `new` embeds the templates, the library and the types.
    println!("cargo::rerun-if-changed=../../sdk");

    println!("cargo::rerun-if-env-changed=POLYWOB_WEB_PLAYER");
    let target = root.join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let web = env::var_os("POLYWOB_WEB_PLAYER").map_or(target.join("web"), |folder| root.join(folder));
    // Cargo would build everything again, every time, while it watched a folder that is not there.
    _ = fs::create_dir_all(&web);
    embed("web.rs", &web);
}

/// Writes a slice of each file's path from `folder` and its bytes.
fn embed(name: &str, folder: &Path) {
    let mut code = String::from("&[");
    if folder.exists() {
        println!("cargo::rerun-if-changed={}", folder.display());
        for (path, file) in files(folder, "") {
            writeln!(code, "({path:?}, include_bytes!({:?})),", file.to_str().unwrap()).unwrap();
        }
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join(name), code + "]").unwrap();
}

/// What `pack` would take from a folder, in order.
fn files(folder: &Path, prefix: &str) -> Vec<(String, PathBuf)> {
    let mut found = Vec::new();
    for item in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (name, kind) = (item.file_name().into_string().unwrap(), item.file_type().unwrap());
        match rules::LeftOut::by_name(&name) {
            None if kind.is_dir() => found.extend(files(&item.path(), &format!("{prefix}{name}/"))),
            None if kind.is_file() => found.push((format!("{prefix}{name}"), item.path())),
            _ => {}
        }
    }
    found.sort();
    found
}
