//! `pack` and `unpack`.

use super::{BLUE, GAME, hash, pixel, snapshot, unzip, workshop};
use crate::support::{assert_has, repository};

#[test]
fn a_packed_cart_is_a_picture_and_a_zip_and_plays_as_its_folder_does() {
    let folder = workshop();
    for name in ["game.wob.png", "game.zip"] {
        folder.polywob(&["pack", "game", "-o", name]).ok();
        assert_eq!(hash(&folder, name), hash(&folder, "game"));
        assert_eq!(unzip(folder.read(name))["main.lua"], GAME.as_bytes());
    }
    assert_eq!(pixel(&folder.read("game.wob.png"), 40, 100), BLUE);
}

#[test]
fn packing_repeats_byte_for_byte_even_after_unpacking_elsewhere() {
    let folder = workshop();
    folder.write("bare/main.lua", GAME).write("bare/z/é.txt", "z").write("bare/a.txt", "a");
    for cart in ["game", "bare"] {
        let [first, copy, second] = ["1.wob.png", "copy", "2.wob.png"].map(|name| format!("{cart}-{name}"));
        folder.polywob(&["pack", cart, "-o", &first]).ok();
        folder.polywob(&["unpack", &first, "-o", &copy]).ok();
        folder.polywob(&["pack", &copy, "-o", &second]).ok();
        assert!(folder.read(&first) == folder.read(&second));
    }
}

#[test]
fn pack_leaves_out_dot_files_source_art_and_earlier_output() {
    let folder = workshop();
    folder.write("game/.git/HEAD", "").write("game/.env", "").write("game/art/hero.blend", "");
    folder.polywob(&["export", "game", "--target", "web", "--player", "player", "-o", "game/web.zip"]).ok();
    folder.polywob(&["pack", "game", "-o", "game/game.wob.png"]).ok();
    assert_has(&folder.polywob(&["pack", "game", "-o", "game/game.wob.png"]).ok().stderr, "Left out art/hero.blend");
    assert!(unzip(folder.read("game/game.wob.png")).keys().eq(["cart.toml", "main.lua"]));
}

#[test]
fn the_manifests_label_takes_the_place_of_a_screenshot() {
    let folder = workshop();
    folder.write("game/cart.toml", "label = 'cover.png'");
    let missing = folder.polywob(&["pack", "game", "-o", "a.wob.png"]);
    assert_eq!(missing.status, 1);
    assert_has(&missing.stderr, "the label in cart.toml: cover.png: no such file");
    image::RgbImage::from_pixel(7, 900, image::Rgb([9, 200, 9])).save(folder.path("game/cover.png")).unwrap();
    folder.polywob(&["pack", "game", "-o", "a.wob.png"]).ok();
    assert_eq!(pixel(&folder.read("a.wob.png"), 40, 100), [9, 200, 9]);
}

#[test]
fn a_wrong_case_is_the_same_error_packed_or_not() {
    let folder = workshop();
    folder.write("game/main.lua", "sys.read('hero.png')").write("game/Hero.png", "");
    assert_has(&folder.polywob(&["pack", "game", "-o", "a.wob.png"]).ok().stderr, "warning: the cart stopped");
    let [loose, packed] = ["game", "a.wob.png"].map(|cart| folder.polywob(&["run", cart, "--headless"]));
    assert_eq!((packed.status, &packed.stderr), (1, &loose.stderr));
    assert_has(&packed.stderr, "did you mean \"Hero.png\"?");
}

#[test]
fn a_picture_that_was_re_encoded_says_that_it_lost_its_cart() {
    let folder = workshop();
    folder.polywob(&["pack", "game", "-o", "a.wob.png"]).ok();
    image::open(folder.path("a.wob.png")).unwrap().save(folder.path("b.wob.png")).unwrap();
    assert_has(&folder.polywob(&["run", "b.wob.png", "--headless"]).stderr, "this picture has no cart in it");
}

#[test]
fn no_command_harms_its_input_or_anyones_work() {
    let folder = workshop();
    folder
        .write("notes.zip", "mine")
        .write("photo.png", "mine")
        .write("work/draft.txt", "mine")
        .write("other/main.lua", "");
    folder.polywob(&["pack", "game", "-o", "game.zip"]).ok();
    folder.polywob(&["pack", "other", "-o", "other.zip"]).ok();
    let before = snapshot(&folder.path(""));
    for (call, expected) in [
        ("pack game -o game/main.lua", "must end in .wob.png or .zip"),
        ("pack game -o game/cover.png", "must end in .wob.png or .zip"),
        ("pack game -o game", "must end in .wob.png or .zip"),
        ("pack game.zip -o ./game.zip", "would overwrite what is being read"),
        ("pack game -o notes.zip", "is not this cart's earlier output"),
        ("pack game -o photo.png", "is not this cart's earlier output"),
        ("pack game -o other.zip", "is not this cart's earlier output"),
        ("unpack game.zip -o work", "is not an empty folder"),
        ("unpack game.zip -o game", "is not an empty folder"),
        ("unpack game.zip -o game.zip", "is not an empty folder"),
        ("unpack game -o game/copy", "would overwrite what is being read"),
        ("export game.zip --target linux -o game.zip", "would overwrite what is being read"),
        ("export game --target linux -o game.zip", "is not this cart's earlier output"),
        ("export game --target web --player player -o notes.zip", "is not this cart's earlier output"),
        ("gallery . --player player -o .", "would overwrite what is being read"),
        ("gallery . --player player -o work", "is not an empty folder"),
    ] {
        let outcome = folder.polywob(&call.split(' ').collect::<Vec<_>>());
        assert_eq!(outcome.status, 2, "{call}");
        assert_has(&outcome.stderr, expected);
        assert!(snapshot(&folder.path("")) == before, "{call} changed something");
    }
}

/// People keep these files, so this one is never packed again.
#[test]
fn a_cart_packed_in_format_1_still_opens_and_finds_its_save() {
    let path = repository("tests/ship/format-1.wob.png");
    let cart = polywob_cart::Cart::open(&path).unwrap();
    assert_eq!((cart.manifest().title.as_str(), cart.manifest().author.as_str()), ("Format One", "Polywob"));
    assert_eq!(cart.save_id(), "format-one-d290ed478a7ca999");
    let played = workshop().polywob(&["run", path.to_str().unwrap(), "--headless", "--frames", "1"]).ok();
    assert_eq!(played.stdout, "été\n");
}
