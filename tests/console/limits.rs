//! Lua's memory, time and source size, each at its edge and past it.

use std::cell::Cell;
use std::time::Duration;

use polywob_cart::Cart;
use polywob_console::{Config, Request};

use crate::support::{Rig, assert_has, error, lua};

thread_local! {
    static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// A console whose clock gains 10 ms each time it is read.
fn hurried(source: &str) -> Rig {
    let clock = || NOW.replace(NOW.get() + Duration::from_millis(10));
    Rig::start(Cart::from_files("test", [("main.lua", source)]).unwrap(), Config { clock, ..Config::default() })
}

#[test]
fn endless_code_is_stopped_wherever_it_hides() {
    let hiding_places = [
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "xpcall(function() while true do end end, function() while true do end end)",
        "coroutine.resume(coroutine.create(function() while true do end end))",
        "table.sort({ 1, 2, 3 }, function() while true do end end)",
        "return setmetatable({}, { __index = function() repeat until false end }).x",
        "error(setmetatable({}, { __tostring = function() repeat until false end }))",
        "table.sort(table.create(1e5, 1), math.randomseed)",
        "table.foreach(table.create(1e5, 1), math.randomseed)",
        "('a'):rep(40):find(('a*'):rep(40) .. 'b')",
        "local s = ('a'):rep(1e5) local t = table.create(1e5, s) t[2] = s .. 'b' table.sort(t)",
    ];
    for body in hiding_places {
        let fault = hurried(&format!("function _update()\n local _ = 0; {body}\nend")).fault_within(1);
        assert_has(&fault, "_update ran for more than 5 s; look for a loop that never ends");
        assert_has(&fault, "main.lua:2");
    }
}

#[test]
fn a_callback_has_five_seconds_and_start_up_twenty() {
    for (source, seconds, task) in
        [("function _draw() while true do end end", 5, "_draw"), ("while true do end", 20, "start-up")]
    {
        let before = NOW.get();
        assert_has(&hurried(source).fault_within(1), &format!("{task} ran for more than {seconds} s"));
        assert_eq!(NOW.get().saturating_sub(before).as_secs(), seconds);
    }
}

#[test]
fn each_callback_has_its_own_time() {
    let before = NOW.get();
    hurried("function _update() for _ = 1, 30000 do end end").step(4);
    assert!(NOW.get().saturating_sub(before) > Duration::from_secs(4 * 4));
}

#[test]
fn a_huge_plain_search_ends() {
    let source =
        "local s = ('a'):rep(8e6) local n = ('a'):rep(4e6) .. 'b' print(s:find(n, 1, true), s:find(n), #s:split(n))";
    assert_eq!(lua(source), "nil\tnil\t1");
}

#[test]
fn a_huge_pattern_is_refused_for_a_huge_text() {
    for search in ["find(set)", "match(set)", "gmatch(set)", "gsub(set, '')"] {
        let search = |text| format!("local set = '[' .. ('b'):rep(1e5) .. 'a]*' print(({text}):{search} ~= nil)");
        assert_has(&error(&search("('a'):rep(1e6)")), "this pattern is too long for so long a text");
        assert_eq!(lua(&search("'aaa'")), "true");
    }
}

#[test]
fn endless_recursion_is_an_error() {
    assert_has(&error("local function f() return 1 + f() end f()"), "hint: a function keeps calling itself");
    assert_has(
        &error("local t = setmetatable({}, { __index = function(t, k) return t[k] end }) print(t.x)"),
        "overflow",
    );
    assert_has(&error("local function f() coroutine.wrap(f)() end f()"), "overflow");
}

#[test]
fn deeply_nested_source_is_an_error() {
    for source in ["(".repeat(100_000), "{".repeat(100_000), "1+".repeat(100_000) + "1", "a.".repeat(100_000) + "a"] {
        assert_has(&error(&format!("local x = {source}")), "main.lua:1: Exceeded allowed recursion depth");
    }
}

const OUT_OF_MEMORY: &str = "out of Lua memory: a cart may keep 32 MiB of live data";

#[test]
fn live_data_may_reach_32_mib() {
    let keep =
        |mib| format!("kept = {{}} function _update() for i = 1, {mib} * 16 do kept[i] = buffer.create(65500) end end");
    Rig::new(&keep(31)).step(5);
    assert_has(&error(&keep(33)), OUT_OF_MEMORY);
}

#[test]
fn garbage_does_not_count() {
    let source = "kept = buffer.create(30 * 2 ^ 20) function _update() for _ = 1, 200 do buffer.create(2 ^ 20) end end";
    Rig::new(source).step(2);
}

#[test]
fn running_out_of_memory_cannot_be_caught() {
    for body in
        ["local s = 'x' while true do s ..= s end", "local t = {} while true do t[#t + 1] = {} end", "('x'):rep(1e9)"]
    {
        let mut rig = Rig::new(&format!("pcall(function() local _ = 0; {body} end)\nprint('survived')"));
        let fault = rig.fault_within(1);
        assert_has(&fault, OUT_OF_MEMORY);
        assert_has(&fault, "traceback:\n  main.lua:");
        assert_eq!(rig.printed, "");
    }
}

#[test]
fn what_songs_and_poses_hold_counts_until_they_are_collected() {
    let song = "audio.song { bpm = 600, tracks = { { instrument = 'lead', notes = ('c4 '):rep(10000) } } }";
    let nodes = format!(r#"{{ "asset": {{ "version": "2.0" }}, "nodes": [{}] }}"#, vec!["{}"; 10_000].join(","));
    for object in [song, "gfx.model('a.gltf'):new_pose()"] {
        let make = |keep| {
            let source = format!("kept = {{}} for i = 1, 100 do kept[{keep}] = {object} end");
            Rig::with_files(&source, [("a.gltf", &nodes)])
        };
        make("1").step(1);
        assert_has(&make("i").fault_within(1), OUT_OF_MEMORY);
    }
}

#[test]
fn a_list_of_one_long_string_is_not_copied() {
    let body = "collide.new_world():add(require('sdk/shapes').box(vector.one), nil, { only = list })";
    assert_has(&error(&format!("local list = table.create(1e6, ('x'):rep(1e6)) {body}")), "`only[1]`");
}

#[test]
fn freeing_twice_is_no_mistake() {
    let source = "for _, it in { gfx.new_texture(1, 1), require('sdk/shapes').box(vector.one), audio.synth('coin') } do
          it:free() it:free() print((pcall(it.free)))
        end";
    assert_eq!(lua(source), "false\nfalse\nfalse");
}

#[test]
fn a_prompt_takes_no_more_text_than_print_does() {
    assert_has(&error("input.prompt('south', 0, 0, { text = ('W'):rep(1e6) })"), "`text` is longer than 64 KiB");
}

#[test]
fn quitting_is_asked_for_once() {
    let mut rig = Rig::new("function _update() for _ = 1, 100 do sys.quit() end end");
    assert_eq!(rig.step(1).requests, [Request::Quit]);
}

#[test]
fn a_source_file_may_be_2_mib() {
    let source = |bytes: usize| format!("print(1){}", " ".repeat(bytes - 8));
    assert_eq!(lua(&source(2 << 20)), "1");
    assert_has(&error(&source((2 << 20) + 1)), "main.lua is 2097153 bytes, and a source file may be 2097152 (2 MiB)");
}
