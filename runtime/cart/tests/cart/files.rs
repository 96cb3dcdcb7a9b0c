//! One file system, whatever the cart's form.

use std::fs;

use polywob_cart::{Cart, CartError, CartPath, MAX_BYTES};

use crate::{folder, in_every_form};

#[test]
fn a_wrong_name_is_answered_with_the_near_match() {
    in_every_form(&[("main.lua", ""), ("art/Hero.png", ""), ("jump.ogg", "")], |cart| {
        let error = |path| cart.read(path).unwrap_err().to_string();
        assert_eq!(
            error("art/hero.png"),
            "art/hero.png: no such file in the cart; did you mean \"art/Hero.png\"? Upper and lower case must match"
        );
        assert!(error("Hero.png").ends_with("did you mean \"art/Hero.png\"?"));
        assert!(error("jump.wav").ends_with("did you mean \"jump.ogg\"?"));
        assert!(error("jmup.ogg").ends_with("did you mean \"jump.ogg\"?"));
        assert!(error("castle.glb").ends_with("that the file is inside the cart's folder"));
    });
}

#[test]
fn slashes_dots_and_accents_may_be_written_either_way() {
    in_every_form(&[("main.lua", ""), ("a/cafe\u{301}.txt", "one"), ("a/th\u{e9}.txt", "two")], |cart| {
        for path in ["a/caf\u{e9}.txt", "a\\cafe\u{301}.txt", "./a//b/../caf\u{e9}.txt"] {
            assert_eq!(cart.read_text(path).unwrap(), "one");
        }
        assert_eq!(cart.read_text("a/the\u{301}.txt").unwrap(), "two");
    });
    assert_eq!(CartPath::new("sfx\\JUMP.OGG").unwrap().extension(), "ogg");
}

#[test]
fn no_path_leads_out() {
    let model = CartPath::new("models/car.glb").unwrap();
    assert_eq!(model.resolve("../art/paint.png").unwrap().as_str(), "art/paint.png");
    for path in ["../../x", "a/../../../x", "..\\..\\x", "/x", "\\\\host\\x", "C:\\x", "C:x", "file:///x"] {
        assert!(matches!(CartPath::new(path), Err(CartError::Outside(_))), "{path}");
        assert!(matches!(model.resolve(path), Err(CartError::Outside(_))), "{path}");
    }
}

#[cfg(unix)]
#[test]
fn links_are_not_followed_even_if_they_appear_later() {
    use std::os::unix::fs::symlink;
    let (outer, game) = folder(&[("main.lua", ""), ("data/secret.txt", "mine"), ("../secret.txt", "theirs")]);
    symlink(outer.path().join("secret.txt"), game.join("link.txt")).unwrap();
    symlink(outer.path(), game.join("up")).unwrap();
    let cart = Cart::open(&game).unwrap();
    fs::remove_dir_all(game.join("data")).unwrap();
    symlink(outer.path(), game.join("data")).unwrap();
    for path in ["link.txt", "up/secret.txt", "data/secret.txt"] {
        let error = cart.read(path).unwrap_err().to_string();
        assert_eq!(error, format!("{path}: a cart does not follow symbolic links; copy the file itself into the cart"));
    }
}

#[test]
fn what_pack_leaves_out_cannot_be_read_before_packing_either() {
    let extras = [".git/config", ".env", "art/hero.blend", "old.wob.png", "web.zip", "main.lua~", "Thumbs.db"];
    let files: Vec<_> = extras.iter().chain(&["main.lua", "hero.aseprite"]).map(|&path| (path, "")).collect();
    in_every_form(&files, |cart| {
        assert_eq!(cart.files(), ["hero.aseprite", "main.lua"].map(|path| CartPath::new(path).unwrap()));
        for path in extras {
            assert!(matches!(cart.read(path), Err(CartError::LeftOut { .. })), "{path}");
        }
    });
}

#[test]
fn text_loses_its_byte_order_mark_and_other_encodings_are_named() {
    let cart = Cart::from_files("t", [("a", &b"\xef\xbb\xbfhi"[..]), ("b", b"one\r\ncaf\xe9")]).unwrap();
    assert_eq!(cart.read_text("a").unwrap(), "hi");
    assert_eq!(cart.read_text("b").unwrap_err().to_string(), "b:2: this is not UTF-8 text; save the file as UTF-8");
}

#[test]
fn a_cart_may_be_64_mib_and_not_a_byte_more() {
    let (_outer, game) = folder(&[("main.lua", "--")]);
    let music = fs::File::create(game.join("music.wav")).unwrap();
    music.set_len(MAX_BYTES - 2).unwrap();
    assert_eq!(Cart::open(&game).unwrap().bytes(), MAX_BYTES);
    music.set_len(MAX_BYTES - 1).unwrap();
    assert!(Cart::open(&game).unwrap_err().to_string().ends_with(
        "it is 67108865 bytes unpacked, and a cart may be 67108864 (64 MiB); shrink or remove the largest files: \
         music.wav (64.0 MiB), main.lua (0.0 MiB)"
    ));
}

#[test]
fn every_clone_sees_a_refresh() {
    let (_outer, game) = folder(&[("main.lua", ""), ("gone.txt", ""), ("same.txt", "")]);
    let cart = Cart::open(&game).unwrap();
    let clone = cart.clone();
    assert_eq!(cart.refresh().unwrap(), []);
    fs::write(game.join("main.lua"), "x = 1").unwrap();
    fs::write(game.join("cart.toml"), "title = 'New'").unwrap();
    fs::remove_file(game.join("gone.txt")).unwrap();
    assert_eq!(cart.refresh().unwrap(), ["cart.toml", "main.lua", "gone.txt"].map(|path| CartPath::new(path).unwrap()));
    assert_eq!(clone.manifest().title, "New");
}

#[test]
fn a_save_id_outlasts_edits_and_packing_and_differs_between_namesakes() {
    let ((outer, game), (_other, namesake)) = (folder(&[("main.lua", "")]), folder(&[("main.lua", "")]));
    let id = Cart::open(&game).unwrap().save_id();
    assert_ne!(Cart::open(namesake).unwrap().save_id(), id);
    fs::write(game.join("main.lua"), "x = 1").unwrap();
    let packed = Cart::from_archive("renamed.zip", Cart::open(&game).unwrap().pack(Vec::new()).unwrap()).unwrap();
    assert_eq!((packed.save_id(), packed.manifest().title.as_str()), (id.clone(), "game"));
    packed.unpack(&outer.path().join("again")).unwrap();
    assert_eq!(Cart::open(outer.path().join("again")).unwrap().save_id(), id);
}

#[test]
fn a_misnamed_main_or_manifest_is_pointed_out() {
    let error = |files| {
        let (_outer, game) = folder(files);
        Cart::open(game).unwrap_err().to_string()
    };
    assert!(error(&[("main.lua.txt", "")]).ends_with("rename main.lua.txt to main.lua"));
    assert_eq!(
        error(&[("main.lua", ""), ("Cart.toml", "")]),
        "Cart.toml: the manifest's name must be exactly cart.toml; rename it"
    );
}
