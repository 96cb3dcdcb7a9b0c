//! The pause menu and the settings.

use polywob_console::event::{Button, Control, Key};
use polywob_console::settings::Layout;
use polywob_console::{Request, Settings};

use super::peak;
use crate::support::{Folder, Rig, assert_has, error};

const GAME: &str = "print('start')
    function _update() if input.pressed('south') then print('jump') end end
    function _draw() gfx.clear(0x808080) end";

fn game() -> Rig {
    let mut rig = Rig::new(GAME);
    rig.step(40).printed.clear();
    rig
}

#[test]
fn escape_stops_the_game_and_the_key_that_resumes_it_is_not_seen() {
    let mut rig = game();
    rig.tap("escape").step(20);
    assert!(rig.console.paused() && rig.console.fields() == 40 && rig.pixel(5, 5)[0] < 10);
    assert_eq!([rig.after("key space 1"), rig.after(""), rig.after("key space 0")], ["", "", ""]);
    assert_eq!((rig.after("key space 1"), rig.pixel(5, 5)), ("jump".into(), [16; 3]));
}

#[test]
fn start_opens_the_menu_unless_the_cart_reads_it() {
    assert!(game().send("start 1").step(1).console.paused());
    let mut rig = Rig::new("function _update() print(input.pressed('start')) end");
    rig.step(40).printed.clear();
    assert_eq!(rig.after("start 1,start 0"), "true");
    assert!(rig.send("select 1").send("start 1").step(1).console.paused());
    assert!(Rig::new("sys.pause()").step(1).console.paused());
}

#[test]
fn keys_a_pad_and_the_mouse_each_change_a_setting() {
    let mut rig = game();
    rig.tap("escape down down left left");
    assert_eq!(rig.console.settings().volume, 8);
    for event in ["p2 left_y -1", "p2 left_y 0", "p2 south 1"] {
        rig.after(event);
    }
    assert!(rig.requests.contains(&Request::FullScreen(true)));
    rig.after("mouse 240 140,click left 1,click left 0");
    assert_eq!(rig.console.tv().choice.map(polywob_tv::Preset::name), Some("clean"));
    rig.after("mouse 190 112,click left 1");
    assert_eq!(rig.console.settings().volume, 3);
    assert_eq!(rig.requests.last(), Some(&Request::Settings(rig.console.settings().clone())));
}

#[test]
fn a_key_and_a_button_can_be_remapped() {
    let mut rig = game();
    rig.tap("escape up up enter enter down down down down enter b escape down enter down down down down enter");
    rig.after("r1 1,r1 0");
    rig.after("menu");
    let seen = ["key space 1", "south 1", "key b 1,key b 0", "r1 1"].map(|events| rig.after(events));
    assert_eq!(seen, ["", "", "jump", "jump"]);
}

#[test]
fn restart_and_quit_work_even_from_the_error_screen() {
    assert_eq!(game().tap("escape down enter").printed, "start\n");
    let mut rig = Rig::new("error('broken')");
    for event in ["key escape 1", "key up 1", "key enter 1"] {
        rig.send(event).try_step(1);
    }
    assert_eq!(rig.requests, [Request::Quit]);
}

#[test]
fn a_carts_own_item_runs_its_action() {
    let mut rig = Rig::new("sys.menu { { label = 'Hint', action = function() print('look up') end } }");
    assert_eq!(rig.tap("escape down enter").printed, "look up\n");
    assert_has(&error("sys.menu { { label = 'Hint' } }"), "`items[1]`: `action` must be a function, not nil");
}

#[test]
fn the_menu_borrows_the_mouse_and_hushes_the_game() {
    let mut rig = Rig::new("input.capture_mouse() audio.synth('engine'):play { loop = true }");
    rig.step(2).tap("escape").step(60);
    assert_eq!(peak(rig.console.samples()), [0, 0]);
    rig.tap("escape").step(60);
    assert!(peak(rig.console.samples())[0] > 2000);
    assert_eq!(rig.requests, [true, false, true].map(Request::CaptureMouse));
}

#[test]
fn any_input_leaves_the_settings_readable() {
    let mut random = fastrand::Rng::with_seed(4);
    let keys = ["up", "down", "down", "left", "right", "enter", "enter", "b", "escape"];
    let mut rig = Rig::new("");
    for _ in 0..400 {
        for _ in 0..random.usize(..20) {
            let (key, button) = (keys[random.usize(..keys.len())], Button::ALL[random.usize(..Button::ALL.len())]);
            rig.send(&match random.u8(..9) {
                0 => format!("mouse {} {}", random.i32(-50..400), random.i32(-50..300)),
                1 => format!("click left {}", random.u8(..2)),
                2 => format!("wheel {}", [1.0, -0.4, 3e38, -3e38][random.usize(..4)]),
                3 => format!("{button} {}", random.u8(..2)),
                _ => format!("key {key} {}", random.u8(..2)),
            });
        }
        let settings = rig.step(1).console.settings();
        let mut text = settings.to_text().into_bytes();
        assert_eq!(Settings::parse(str::from_utf8(&text).unwrap()).as_ref(), Ok(settings));
        let at = random.usize(..text.len());
        text[at] = random.u8(..128);
        assert!(Settings::parse(str::from_utf8(&text).unwrap()).map_or(true, |read| read.volume <= 10));
    }
}

#[test]
fn settings_of_version_1_open() {
    let settings = Settings::parse(include_str!("stored/settings-1.toml")).unwrap();
    assert_eq!(
        (settings.volume, settings.full_screen, settings.tv.map(polywob_tv::Preset::name)),
        (7, true, Some("worn_tape"))
    );
    assert_eq!(settings.keys(Layout::Solo, Control::South), [Key::KeyB, Key::ControlLeft]);
    assert_eq!(settings.keys(Layout::Second, Control::LeftStickUp), [Key::Numpad8]);
    assert_eq!(settings.physical(Button::South), Button::East);
}

#[test]
fn settings_that_cannot_be_read_are_set_aside() {
    let folder = Folder::new();
    folder.write("cart/main.lua", "").write("data/settings.toml", "volume = loud");
    let outcome = folder.polywob(&["run", "cart", "--headless", "--frames", "1", "--save-dir", "data"]).ok();
    assert_has(&outcome.stderr, "settings.toml (line 1: ");
    assert_eq!(folder.read("data/settings.toml.unreadable-1"), b"volume = loud");
}
