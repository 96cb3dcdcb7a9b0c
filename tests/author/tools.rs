//! The author's keys, and `polywob check`.

use polywob_cart::Cart;
use polywob_console::Config;

use crate::support::{Folder, Rig, assert_has};

const GAME: &str = "local shapes = require('sdk/shapes')
local box = shapes.box(vec3(2, 2, 2))
local material = gfx.new_material { levels = 8 }
local trail = gfx.new_trail()
local texture = gfx.new_texture(64, 32)
local world = collide.new_world()
world:add(box, vec3(0, 0, 0))
local function busy() local n = 0 for i = 1, 3e5 do n += i end return n end
function _update() busy() trail:add(vec3(sys.time(), 0, 0)) if input.key('right') then print('right') end end
function _draw() gfx.clear(0) gfx.draw(box, vec3(0, 0, 0), { material = material }) gfx.sprite(texture, 0, 0) trail:draw() end
kept = world";

fn desk(developer: bool) -> Rig {
    Rig::start(Cart::from_files("test", [("main.lua", GAME)]).unwrap(), Config { developer, ..Config::default() })
}

fn tap<'a>(rig: &'a mut Rig, keys: &str) -> &'a mut Rig {
    keys.split(' ')
        .fold(rig, |rig, key| rig.send(&format!("key {key} 1")).step(1).send(&format!("key {key} 0")).step(1))
}

#[test]
fn each_page_shows_over_the_game_without_changing_it() {
    for key in ["f1", "f2", "f4", "f8"] {
        let (mut author, mut player) = (desk(true), desk(false));
        assert!(tap(&mut author, key).pixels() != tap(&mut player, key).pixels(), "{key}");
        assert!(tap(&mut author, key).pixels() == tap(&mut player, key).pixels(), "{key}");
        assert_eq!(author.console.hash(), player.console.hash());
    }
}

#[test]
fn the_three_views_differ_and_lead_back_to_the_game() {
    let mut rig = desk(true);
    let mut pictures: Vec<_> =
        (0..5).map(|_| (rig.step(1).pixels()[60 * 320..180 * 320].to_vec(), tap(&mut rig, "f3")).0).collect();
    pictures.pop();
    pictures.sort();
    pictures.dedup();
    assert_eq!(pictures.len(), 4);
}

#[test]
fn the_game_can_be_paused_stepped_and_restarted() {
    let mut rig = desk(true);
    rig.step(5);
    assert_eq!(tap(&mut rig, "f6").step(9).console.fields(), 5);
    assert_eq!(tap(&mut rig, "f7 f7").console.fields(), 7);
    assert_eq!(tap(&mut rig, "f6").console.fields(), 9);
    assert_eq!(tap(&mut rig, "f5").console.fields(), 2);
}

#[test]
fn the_panel_tunes_live_and_prints_the_lua() {
    let mut rig = desk(true);
    tap(&mut rig, "f8 down right enter");
    assert_eq!(std::mem::take(&mut rig.printed), "tv.set { preset = \"arcade\" }\n");
    let lit = tap(&mut rig, "up right").pixel(185, 120);
    assert_ne!(tap(&mut rig, "down right enter").pixel(185, 120), lit);
    assert_eq!(rig.printed, "gfx.new_material { levels = 8, lighting = \"unlit\" } -- main.lua:3\n");
}

#[test]
fn every_knob_turns() {
    for (subject, knobs) in [("", 19), (" right", 18), (" right right", 10)] {
        let mut rig = desk(true);
        tap(&mut rig, &format!("f8{subject}{} enter", " down right".repeat(knobs)));
        assert_eq!(rig.printed.matches(" = ").count(), knobs, "{}", rig.printed);
        Rig::new(&rig.printed).step(1);
    }
}

#[test]
fn check_reports_the_limits_the_imports_and_the_profile() {
    let folder = Folder::new();
    folder.write("main.lua", format!("{GAME}\nbig = gfx.texture('big.png', {{ fit = true }})"));
    image::RgbImage::new(512, 512).save(folder.path("big.png")).unwrap();
    let text = folder.polywob(&["check", ".", "--frames", "20"]).ok().stdout;
    for expected in ["20 frames, no errors", "of 1 MiB", "of 24", "Changed on import\n  big.png", "main.lua:8 in busy"]
    {
        assert_has(&text, expected);
    }
    let json: serde_json::Value =
        serde_json::from_str(&folder.polywob(&["check", ".", "--frames", "2", "--json"]).ok().stdout).unwrap();
    assert_eq!([&json["vram"]["used"], &json["vram"]["limit"]], [460_800 + 64 * 32 * 2 + 256 * 256 / 2 + 32, 1 << 20]);
}

#[test]
fn check_finds_errors_in_files_that_have_not_been_loaded() {
    let folder = Folder::new();
    folder.write("main.lua", "function _update() error('late') end").write("boss.lua", "\nlocal = 1");
    let outcome = folder.polywob(&["check", ".", "--json"]);
    assert_eq!(outcome.status, 1);
    assert_has(&outcome.stderr, "main.lua:1: late");
    assert_has(&outcome.stderr, "boss.lua:2: Expected identifier");
    let json: serde_json::Value = serde_json::from_str(&outcome.stdout).unwrap();
    assert_eq!((json["errors"][1]["file"].as_str(), json["errors"][1]["line"].as_u64()), (Some("boss.lua"), Some(2)));
}
