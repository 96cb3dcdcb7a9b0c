//! A build script that sets `cfg(fixtures)` when `POLYWOB_FIXTURES` names the folder of reference pictures and
//! other people's files, so that the tests which read them show as ignored without it.

pub fn main() {
    println!("cargo::rustc-check-cfg=cfg(fixtures)");
    println!("cargo::rerun-if-env-changed=POLYWOB_FIXTURES");
    if std::env::var_os("POLYWOB_FIXTURES").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=fixtures");
    }
}
