//! `gallery`.

use super::{BLUE, GAME, TRICKY, hash, pixel, workshop};
use crate::support::{Folder, assert_has};

fn publish(folder: &Folder) -> String {
    folder.polywob(&["gallery", "jam", "-o", "site", "--player", "player"]).ok().stderr
}

fn text(folder: &Folder, path: &str) -> String {
    String::from_utf8(folder.read(path)).unwrap()
}

#[test]
fn every_form_of_entry_is_published_and_failures_are_reported() {
    let folder = workshop();
    folder.polywob(&["pack", "game", "-o", "jam/ferry.wob.png"]).ok();
    folder.polywob(&["pack", "game", "-o", "jam/Ferry.zip"]).ok();
    folder.write("jam/unzipped/<b> & co/main.lua", GAME).write("jam/unzipped/<b> & co/cart.toml", TRICKY);
    folder.write("jam/crash/main.lua", "function _update() if sys.frame() == 9 then error('boom') end end");
    folder.write("jam/cut.zip", "PK").write("jam/empty/notes.txt", "").write("jam/rules.txt", "");
    assert_has(&publish(&folder), "with 3 of 6 entries");

    let page = text(&folder, "site/index.html");
    for address in ["ferry", "ferry-2", "b-co"] {
        assert_has(&page, &format!("href=\"player/index.html?cart=../carts/{address}.wob.png\""));
        assert_eq!(pixel(&folder.read(&format!("site/labels/{address}.png")), 40, 100), BLUE);
        assert_eq!(hash(&folder, &format!("site/carts/{address}.wob.png")), hash(&folder, "game"));
    }
    assert_has(&page, "&lt;img src=x onerror=y&gt;");
    assert!(!page.contains("<script") && !page.contains("<img src=x"));
    let report = text(&folder, "site/failed.txt");
    for part in ["crash\nmain.lua:1: boom", "cut.zip\nthe archive is damaged", "empty\nthere is no main.lua"] {
        assert_has(&report, part);
    }
}

#[test]
fn publishing_again_drops_withdrawn_entries_and_keeps_the_organisers_files() {
    let folder = workshop();
    folder.write("jam/a/main.lua", GAME).write("jam/b/main.lua", GAME);
    publish(&folder);
    folder.write("site/CNAME", "mine").write("site/carts/notes.txt", "mine");
    std::fs::remove_dir_all(folder.path("jam/b")).unwrap();
    publish(&folder);
    assert!(folder.path("site/carts/a.wob.png").exists() && !folder.path("site/carts/b.wob.png").exists());
    assert_eq!(text(&folder, "site/CNAME") + &text(&folder, "site/carts/notes.txt"), "minemine");
}
