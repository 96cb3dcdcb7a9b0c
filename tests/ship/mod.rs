//! Carts as files: packing, exporting, the gallery and the shelf.

mod export;
mod gallery;
mod pack;
mod shelf;

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use crate::support::Folder;

const GAME: &str = "print('playing')
function _draw()
  gfx.clear(0x2040f8)
  gfx.print('HELLO', 100 + 50 * math.sin(sys.time()) ^ 3, 100)
end";
/// The colour that `GAME` clears to, after 15 bits.
const BLUE: [u8; 3] = [0x21, 0x42, 0xff];
/// A title that would do harm if it were taken for markup, a template, a path or Lua.
const TRICKY: &str = "title = '''../<script>alert(\"{{cart}}\")</script> & ]]'''\nauthor = '<img src=x onerror=y>'";

/// A folder with a cart in `game`, and a web player of two files in `player`.
fn workshop() -> Folder {
    let folder = Folder::new();
    folder.write("game/main.lua", GAME).write("game/cart.toml", "title = 'Night Ferry'\nauthor = 'Zoë'\nid = 'ferry'");
    folder.write("player/index.html", "<title>{{title}}</title><body data-cart=\"{{cart}}\">").write("player/a.js", "");
    folder
}

fn hash(folder: &Folder, cart: &str) -> serde_json::Value {
    folder.polywob(&["run", cart, "--headless", "--frames", "20", "--stats", "stats.json"]).ok();
    folder.json("stats.json")["hash"].clone()
}

fn unzip(bytes: Vec<u8>) -> BTreeMap<String, Vec<u8>> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let count = zip.len();
    let read = |index| {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.name().unwrap().into(), bytes)
    };
    (0..count).map(read).collect()
}

/// Every file and folder under a path, with each file's bytes.
fn snapshot(path: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let inside = std::fs::read_dir(path).into_iter().flatten().flat_map(|item| snapshot(&item.unwrap().path()));
    inside.chain([(path.into(), std::fs::read(path).unwrap_or_default())]).collect()
}

fn pixel(png: &[u8], x: u32, y: u32) -> [u8; 3] {
    image::load_from_memory(png).unwrap().into_rgb8().get_pixel(x, y).0
}
