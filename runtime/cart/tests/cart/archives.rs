//! Archives from other tools, from strangers, and from earlier releases.

use std::io::Cursor;

use polywob_cart::{Cart, CartError, MAX_FILES};
use zip::write::SimpleFileOptions;

use crate::{refusal, zip};

/// Changes the size that every file claims, in the archive's directory.
fn claim(mut archive: Vec<u8>, size: u32) -> Vec<u8> {
    let headers: Vec<_> = (0..archive.len()).filter(|&at| archive[at..].starts_with(b"PK\x01\x02")).collect();
    for at in headers {
        archive[at + 24..at + 28].copy_from_slice(&size.to_le_bytes());
    }
    archive
}

#[test]
fn a_zip_of_the_folder_itself_opens_with_the_litter_of_macos_beside_it() {
    let files = [
        ("Mon jeu/main.lua", "x = 1"),
        ("Mon jeu/lib/main.lua", "x = 2"),
        ("Mon jeu\\e\u{301}te\u{301}.txt", "summer"),
        ("Mon jeu/.DS_Store", ""),
        ("__MACOSX/Mon jeu/._main.lua", ""),
    ];
    let cart = Cart::from_archive("jeu.zip", zip(&files)).unwrap();
    assert_eq!(cart.files().len(), 3);
    assert_eq!(cart.read_text("main.lua").unwrap(), "x = 1");
    assert_eq!(cart.read_text("\u{e9}t\u{e9}.txt").unwrap(), "summer");
}

#[test]
fn an_archive_cannot_lead_out_of_its_folder() {
    for path in ["../out.txt", "a/../../out.txt", "/out.txt", "..\\out.txt", "C:\\out.txt"] {
        assert!(
            refusal(zip(&[("main.lua", ""), (path, "")])).contains("which is not a path inside the cart"),
            "{path}"
        );
    }
    let mut writer = zip::ZipWriter::new_append(Cursor::new(zip(&[("main.lua", "")]))).unwrap();
    writer.add_symlink("link", "../secret", SimpleFileOptions::default()).unwrap();
    let cart = Cart::from_archive("game.zip", writer.finish().unwrap().into_inner()).unwrap();
    assert_eq!(cart.files().len(), 1);
    assert!(matches!(cart.read("link"), Err(CartError::LeftOut { .. })));
}

#[test]
fn bombs_are_refused_whether_they_claim_too_much_or_too_little() {
    let bomb = zip(&[("main.lua", &" ".repeat(1 << 20))]);
    assert!(refusal(claim(bomb.clone(), 3 << 30)).contains("it is 3221225472 bytes unpacked"));
    assert!(refusal(claim(bomb.clone(), 100)).starts_with("game.zip: the archive is damaged (main.lua"));

    let mut writer = zip::ZipWriter::new_append(Cursor::new(bomb)).unwrap();
    writer.shallow_copy_file("main.lua", "twin.lua").unwrap();
    assert!(refusal(writer.finish().unwrap().into_inner()).contains("its files overlap"));
}

#[test]
fn a_cart_may_hold_16384_files_and_not_one_more() {
    let files = |count| (0..count).map(|number| (format!("{number}.txt"), ""));
    assert_eq!(Cart::from_files("t", files(MAX_FILES)).unwrap().files().len(), MAX_FILES);
    assert_eq!(Cart::from_files("t", files(MAX_FILES + 1)).unwrap_err(), CartError::TooManyFiles("t".into()));

    // A directory that is this long is refused by its count alone: these entries could not be read.
    let (count, length) = (60_000_u16, 60_000 * 46);
    let mut archive = b"PK\x01\x02".to_vec();
    archive.resize(length, 0);
    let counts = [count.to_le_bytes(); 2].concat();
    archive.extend([&b"PK\x05\x06\0\0\0\0"[..], &counts, &(length as u32).to_le_bytes(), &[0; 6]].concat());
    assert!(refusal(archive).contains("more than the 16384 files that a cart may hold"));
}

#[test]
fn what_is_no_cart_is_told_apart() {
    let good = zip(&[("main.lua", "x = 1")]);
    assert!(refusal(Vec::new()).starts_with("game.zip: this is not a cart"));
    assert!(refusal(b"\x89PNG\r\n\x1a\n and no more".into()).starts_with("game.zip: this picture has no cart in it"));
    assert!(refusal(good[..good.len() / 2].into()).contains("it is cut short"));
    assert!(refusal(zip(&[("readme.txt", "")])).contains("there is no main.lua in it"));
    assert!(refusal(zip(&[("main.lua", ""), ("a/b", ""), ("a\\b", "")])).contains("two files are both called a/b"));
}

#[test]
fn a_later_format_asks_for_a_later_release() {
    let mut packed = Cart::from_files("t", [("main.lua", "")]).unwrap().pack(Vec::new()).unwrap();
    let at = packed.windows(10).position(|text| text == b"format = 1").unwrap();
    packed[at + 9] = b'9';
    assert_eq!(refusal(packed), "game.zip: it is packed in format 9, and this Polywob reads up to 1; update Polywob");
}

#[test]
fn damage_gives_an_error_or_the_same_bytes() {
    let text = "print('hello') ".repeat(20);
    let files = [("main.lua", text.as_str()), ("art/a.png", &text), ("cart.toml", "title = 'Fuzz'")];
    let good = Cart::from_files("t", files).unwrap().pack(b"\x89PNG".into()).unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    let mut refused = 0;
    for _ in 0..3000 {
        let mut bytes = good.clone();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..bytes.len());
            match random.u8(..8) {
                0 => bytes.truncate(at + 1),
                1 => bytes[at..].iter_mut().take(4).for_each(|byte| *byte = 0xff),
                _ => bytes[at] = random.u8(..),
            }
        }
        match Cart::from_archive("fuzz", bytes) {
            Ok(cart) => assert_eq!(cart.read_text("main.lua").unwrap(), text),
            Err(_) => refused += 1,
        }
    }
    assert!((1000..3000).contains(&refused), "{refused} were refused");
}
