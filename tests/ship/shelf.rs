//! The shelf, and the carts that come on it.

use super::{BLUE, GAME, TRICKY, pixel, workshop};
use crate::support::{Folder, Outcome, assert_has, repository};

/// Skips the boot sequence, moves right to an entry, and plays it.
fn play(folder: &Folder, number: usize) -> Outcome {
    let presses = ["south"].into_iter().chain(["right"].repeat(number - 1)).chain(["south"]);
    let lines = presses.enumerate().map(|(index, button)| format!("{0}0 {button} 1\n{0}5 {button} 0\n", index + 1));
    folder.write("keys.txt", lines.collect::<Vec<_>>().concat());
    let frames = (number * 10 + 80).to_string();
    folder.polywob(&["jam", "--headless", "--replay", "keys.txt", "--frames", &frames, "--screenshot", "shot.png"]).ok()
}

fn jam() -> Folder {
    let folder = workshop();
    folder.write("jam/1.zip", "PK").write("jam/2/main.lua", "error('boom')");
    folder.write("jam/3/main.lua", GAME).write("jam/3/cart.toml", TRICKY);
    folder.write("jam/4/main.lua", "function _update() print('leaving') sys.quit() end");
    folder
}

#[test]
fn a_pad_picks_a_cart_from_among_broken_ones_and_plays_it() {
    let folder = jam();
    assert_eq!(play(&folder, 3).stdout, "playing\n");
    assert_eq!(pixel(&folder.read("shot.png"), 5, 5), BLUE);
}

#[test]
fn a_broken_cart_does_not_take_the_shelf_down() {
    let folder = jam();
    assert_has(&play(&folder, 1).stderr, "the archive is damaged");
    assert_has(&play(&folder, 2).stderr, "main.lua:1: boom");
}

#[test]
fn quitting_a_game_returns_to_the_shelf() {
    let folder = jam();
    assert_eq!(play(&folder, 4).stdout, "leaving\n");
    assert_eq!(pixel(&folder.read("shot.png"), 20, 17), [0x4a, 0x7b, 0xf7], "the mark in the shelf's heading shows");
}

#[test]
fn a_long_shelf_fits_in_vram() {
    let folder = workshop();
    folder.polywob(&["pack", "game", "-o", "jam/0.wob.png"]).ok();
    for number in 1..30 {
        folder.write(&format!("jam/{number}.wob.png"), folder.read("jam/0.wob.png"));
    }
    folder.write("keys.txt", "1 south 1\n5 right 1\n");
    folder.polywob(&["jam", "--headless", "--replay", "keys.txt", "--frames", "220", "--stats", "stats.json"]).ok();
    assert_eq!(folder.json("stats.json")["slow_frames"], 0);
}

#[test]
fn each_built_in_cart_holds_what_pack_would_take_from_its_folder() {
    let folder = Folder::new();
    let mut compared = 0;
    for prefix in ["", "examples/"] {
        for item in std::fs::read_dir(repository(&format!("carts/{prefix}"))).unwrap() {
            let path = item.unwrap().path();
            if !path.join("main.lua").exists() {
                continue;
            }
            let name = format!("{prefix}{}", path.file_name().unwrap().display());
            let copy = format!("copy-{compared}");
            folder.polywob(&["unpack", &name, "-o", &copy]).ok();
            let [source, copy] = [path, folder.path(&copy)].map(|path| polywob_cart::Cart::open(path).unwrap());
            assert_eq!((source.files(), source.bytes()), (copy.files(), copy.bytes()), "{name}");
            compared += 1;
        }
    }
    assert!(compared > 0);
}
