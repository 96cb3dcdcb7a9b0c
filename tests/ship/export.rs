//! `export`.

use std::env::consts::{EXE_SUFFIX, OS};

use super::{TRICKY, hash, unzip, workshop};
use crate::support::assert_has;

/// How a 64-bit program for macOS starts, which is all that `export` looks at.
const MACH_O: &[u8] = b"\xcf\xfa\xed\xfe";

#[test]
fn a_game_for_this_system_takes_the_flags_of_run_and_plays_the_same() {
    let folder = workshop();
    folder.polywob(&["export", "game", "--target", OS, "-o", "out.zip"]).ok();
    let mut zip = zip::ZipArchive::new(std::fs::File::open(folder.path("out.zip")).unwrap()).unwrap();
    zip.extract(folder.path("out")).unwrap();
    let program = match OS {
        "linux" => "night-ferry",
        "macos" => "Night Ferry.app/Contents/MacOS/game",
        _ => "Night Ferry",
    };
    let played = std::process::Command::new(folder.path(&format!("out/Night Ferry/{program}{EXE_SUFFIX}")))
        .args(["--headless", "--frames", "20", "--stats"])
        .arg(folder.path("exported.json"))
        .output()
        .unwrap();
    assert_eq!((played.status.code(), played.stdout.as_slice()), (Some(0), &b"playing\n"[..]));
    assert_eq!(folder.json("exported.json")["hash"], hash(&folder, "game"));
    let licences = String::from_utf8(folder.read("out/Night Ferry/LICENSES.txt")).unwrap();
    assert!(["Roblox", "wgpu", "winit"].iter().all(|name| licences.contains(name)));
}

#[test]
fn a_web_export_has_its_page_at_the_root_and_its_title_as_text() {
    let folder = workshop();
    folder.write("game/cart.toml", TRICKY);
    let export = || {
        folder.polywob(&["export", "game", "--target", "web", "--player", "player", "-o", "web.zip"]).ok();
        folder.read("web.zip")
    };
    let first = export();
    assert!(export() == first);
    let files = unzip(first);
    assert!(files.keys().eq(["LICENSES.txt", "a.js", "cart.zip", "index.html"]));
    assert_eq!(
        String::from_utf8_lossy(&files["index.html"]),
        "<title>../&lt;script&gt;alert(&quot;{{cart}}&quot;)&lt;/script&gt; &amp; ]]</title><body data-cart=\"cart.zip\">"
    );
    folder.write("cart.zip", &files["cart.zip"]);
    assert_eq!(hash(&folder, "cart.zip"), hash(&folder, "game"));
}

#[test]
fn a_macos_export_is_a_bundle_with_its_player_untouched_and_its_title_as_text() {
    let folder = workshop();
    folder.write("game/cart.toml", TRICKY).write("mac", MACH_O);
    folder.polywob(&["export", "game", "--target", "macos", "--player", "mac", "-o", "mac.zip"]).ok();
    let files = unzip(folder.read("mac.zip"));
    let part = |path| &files[&format!("script alert cart script/script alert cart script.app/Contents/{path}")];
    assert_eq!(part("MacOS/game"), MACH_O);
    assert_has(&String::from_utf8_lossy(part("Info.plist")), "<string>../&lt;script&gt;");
    let icon = part("Resources/icon.icns");
    assert_eq!(icon[..8], [*b"icns", (icon.len() as u32).to_be_bytes()].concat());
    assert!(unzip(part("Resources/polywob-cart.zip").clone()).keys().eq(["cart.toml", "icon.png", "main.lua"]));
}

#[test]
fn a_missing_or_wrong_player_says_how_to_get_one() {
    let folder = workshop();
    folder.write("mac", MACH_O).write("cut.exe", "MZ");
    let other = if OS == "windows" { "linux" } else { "windows" };
    for (options, expected) in [
        (&["--target", other][..], "Use the polywob from a release archive"),
        (&["--target", "windows", "--player", "mac"], "this is not a program for windows"),
        (&["--target", "windows", "--player", "cut.exe"], "this program cannot be given an icon"),
        (&["--target", "web", "--player", "game"], "this is not the web player"),
    ] {
        let outcome = folder.polywob(&[&["export", "game", "-o", "out.zip"], options].concat());
        assert_eq!((outcome.status, folder.path("out.zip").exists()), (2, false));
        assert_has(&outcome.stderr, expected);
    }
}
