//! From raw events to what a cart reads.

use polywob_cart::Cart;
use polywob_console::event::{Button, Control, Key};
use polywob_console::settings::Layout;
use polywob_console::{Config, Replay, Request, Settings};

use crate::support::{Rig, assert_has, error};

/// A cart that prints `values` in every field, and has run for one.
fn watching(values: &str) -> Rig {
    let mut rig = Rig::new(&format!("function _update() print({values}) end"));
    rig.after("");
    rig
}

#[test]
fn a_press_and_release_inside_one_field_is_seen() {
    let mut rig = watching("input.pressed('south'), input.held('south'), input.released('south')");
    for tap in ["south 1,south 0", "key space 1,key space 0"] {
        assert_eq!([rig.after(tap), rig.after("")], ["true true true", "false false false"]);
    }
    let mut rig = watching("input.key_pressed('d'), input.mouse_pressed(), input.stick()");
    assert_eq!(rig.after("key d 1,key d 0,click left 1,click left 0"), "true true 1 0");
    assert_eq!(rig.after(""), "false false 0 0");
}

#[test]
fn losing_focus_releases_every_key_and_the_mouse_until_the_next_click() {
    let mut rig = watching("input.key('w'), input.held('south'), input.mouse_held('right'), input.stick()");
    assert_eq!(rig.after("key w 1,key z 1,click right 1"), "true true true 0 1");
    assert_eq!(rig.after("focus_lost"), "false false false 0 0");

    let mut rig = Rig::new("input.capture_mouse(true)");
    for events in ["", "focus_lost", "", "click left 1"] {
        rig.after(events);
    }
    assert_eq!(rig.requests, [true, false, true].map(Request::CaptureMouse));
}

#[test]
fn keys_go_by_place_and_text_by_layout() {
    let mut rig = watching("input.key('w'), input.stick()");
    assert_eq!(rig.after("key w 1,text \"z\""), "true 0 1");

    let mut rig =
        Rig::new("name = '' function _update() name = input.edit(name, 3) print(name, input.held('south')) end");
    rig.after("");
    assert_eq!(rig.after("key space 1,text \"zé \\rx\""), "zé  false");
    assert_eq!(rig.after("key backspace 1,key backspace 1,text \"\\b\",text \"o\""), "zo false");
}

#[test]
fn a_stick_rests_at_zero_is_exact_further_out_and_stays_in_its_circle() {
    let mut rig = watching("string.format('%.2f %.2f', input.stick('right'))");
    assert_eq!(rig.after("right_x 0.1,right_y -0.1"), "0.00 0.00");
    assert_eq!(rig.after("right_x 0.2,right_y 0"), "0.08 0.00");
    assert_eq!(rig.after("right_x -0.5"), "-0.50 0.00");
    assert_eq!(rig.after("right_x 1,right_y 1"), "0.71 0.71");
    assert_eq!(rig.after("disconnect"), "0.00 0.00");
}

#[test]
fn a_trigger_is_an_axis_and_a_button() {
    let mut rig = watching("input.trigger('right'), input.held('r2')");
    let seen = ["right_trigger 0.25", "right_trigger 0.5", "right_trigger 0.25", "right_trigger 0", "key f 1"];
    assert_eq!(seen.map(|event| rig.after(event)), ["0.25 false", "0.5 true", "0.25 true", "0 false", "1 true"]);
}

#[test]
fn the_stick_and_the_d_pad_stand_in_for_each_other_unless_both_are_read() {
    assert_eq!(watching("input.stick()").after("key up 1"), "0 1");
    assert_eq!(watching("input.held('left')").after("key a 1"), "true");
    assert_eq!(watching("input.held('left')").after("left_x -0.9"), "true");
    assert_eq!(watching("input.held('left'), input.stick()").after("key a 1,key up 1"), "false -1 0");
}

#[test]
fn two_players_share_the_keyboard_until_a_second_pad_comes() {
    let mut rig = watching("input.held('up', 1), input.held('up', 2), input.held('south', 2), input.connected(2)");
    assert_eq!(rig.after("key up 1,key period 1"), "false true true false");
    assert_eq!(rig.after("p2 connect xbox"), "true false false true");
    assert_eq!(watching("input.held('north', 4), input.held('north', 3)").after("p4 north 1"), "true false");
}

#[test]
fn a_held_button_repeats() {
    let mut rig = Rig::new("function _update() if input.repeated('down') then print(sys.frame()) end end");
    assert_eq!(rig.send("down 1").step(31).printed, "0\n20\n25\n30\n");
}

#[test]
fn the_mouse_has_a_place_and_a_motion() {
    let mut rig = watching("input.wheel(), input.mouse()");
    assert_eq!(rig.after("mouse 10.7 20.2,motion 3 -1,motion 2 0,wheel -1"), "-1 10 20 5 -1");
    assert_eq!(rig.after(""), "0 10 20 0 0");
}

#[test]
fn prompts_follow_the_device_used_last() {
    let mut rig = watching("input.device(), input.label('south'), input.label('left_stick')");
    assert_eq!(rig.after(""), "keyboard Space WASD");
    assert_eq!(rig.after("connect playstation"), "playstation Cross Left stick");
    assert_eq!(rig.after("key a 1"), "keyboard Space WASD");
    assert_eq!(rig.after("disconnect,connect nintendo"), "nintendo B Left stick");
}

#[test]
fn rumble_reaches_the_host_once_a_field() {
    let rig = Rig::new("input.rumble(1, 1, { player = 2 }) input.rumble(0.5, 0.25, { player = 2, buzz = 0 })");
    assert!(
        matches!(rig.requests[..], [Request::Rumble { player, low: 0.5, high: 0.0, seconds: 0.25 }] if player.index() == 1)
    );
}

#[test]
fn a_replay_needs_neither_the_settings_nor_the_pauses_of_its_recording() {
    let source = "sys.menu { { label = 'Red', action = function() red = true end } }
        function _update() if input.pressed('south') then audio.synth('coin'):play() end end
        function _draw() gfx.clear(red and 0xff0000 or 0) input.prompt('south', 9, 9) end";
    let start = |config| Rig::start(Cart::from_files("test", [("main.lua", source)]).unwrap(), config);
    let mut settings = Settings::default();
    settings.volume = 2;
    settings.bind_key(Layout::Solo, Control::South, Key::KeyB);
    settings.bind_button(Button::South, Button::North);
    let mut live = start(Config { settings, record: true, ..Config::default() });
    live.step(2).tap("b escape down enter").step(2).send("north 1").step(9);
    assert_eq!(live.pixel(100, 100), [31, 0, 0]);

    let replay = Replay::parse("test", &live.console.recording().unwrap()).unwrap();
    let mut again = start(Config::default().with_replay(replay));
    assert_eq!(again.step(live.console.fields() as u32).console.hash(), live.console.hash());
}

#[test]
fn a_misspelt_name_gets_the_right_one() {
    assert_has(&error("input.held('sooth')"), "unknown button \"sooth\"; did you mean \"south\"?");
    assert_has(&error("input.held('a')"), "unknown button \"a\"; choose from up, down, left, right, south,");
    assert_has(&error("input.key('Space')"), "unknown key \"Space\"; did you mean \"space\"?");
    assert_has(&error("input.held('up', 0)"), "`player` must be a whole number from 1 to 4, not 0");
}
