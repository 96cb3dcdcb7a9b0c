//! Files, modules, globals and repeatable runs.

use polywob_cart::Cart;
use polywob_console::Config;

use crate::support::{Rig, assert_has, error, lua};

#[test]
fn callbacks_run_in_order_at_sixty_hertz() {
    let mut rig = Rig::new(
        "print('main') function _init() print('init') end
        function _update(dt) print('update', sys.frame(), sys.time() * 60, dt * 60) end function _draw() print('draw') end",
    );
    assert_eq!(rig.step(2).printed, "main\ninit\nupdate\t0\t0\t1\ndraw\nupdate\t1\t1\t1\ndraw\n");
}

#[test]
fn a_file_sees_changes_to_another_files_global_table() {
    let main = "player = { hp = 3 } local hud = require('hud') player.hp = 1 print(hud())
        player = { hp = 7 } print(hud(), loadstring('return player.hp')())";
    let mut rig = Rig::with_files(main, [("hud.lua", "return function() return player.hp end")]);
    assert_eq!(rig.step(1).printed, "1\n7\t7\n");
}

#[test]
fn additions_to_the_standard_library_are_seen_and_can_change() {
    let main = "math.tau2 = 1 function string.shout(s) return s:upper() end local read = require('lib')
        math.tau2 = 2 print(read(), ('hi'):shout())";
    let mut rig = Rig::with_files(main, [("lib.lua", "return function() return math.tau2 end")]);
    assert_eq!(rig.step(1).printed, "2\tHI\n");
}

#[test]
fn a_replaced_built_in_is_used_in_every_file() {
    let main = "local f = require('lib') print(f())
        local m = math m.floor = function() return 'mine' end print(f(), math.floor(1.5))
        tostring = function() return 'x' end input = { held = 4 } print(input.held)";
    let mut rig = Rig::with_files(main, [("lib.lua", "return function() return math.floor(2.5) end")]);
    assert_eq!(rig.step(1).printed, "2\nmine\tmine\n4\n");
}

#[test]
fn require_takes_dots_slashes_and_backslashes_and_runs_a_file_once() {
    let main = r"local a = require('lib/util')
        print(a == require('lib.util'), a == require('lib\\util'), a == require('./lib/util.lua'), require('pkg'))";
    let mut rig = Rig::with_files(main, [("lib/util.lua", "print(...) return {}"), ("pkg/init.lua", "return 5")]);
    assert_eq!(rig.step(1).printed, "lib/util\ntrue\ttrue\ttrue\t5\n");
}

#[test]
fn require_names_circles_and_near_misses() {
    let files = [("a.lua", "require('b')"), ("b.lua", "\nrequire('a')"), ("Enemy.lua", "")];
    let fault = |main| Rig::with_files(main, files).fault_within(1);
    assert_has(&fault("require('a')"), "b.lua:2: require: these files need each other as they load");
    assert_has(&fault("require('a')"), "a.lua → b.lua → a.lua");
    assert_has(&fault("require('enemy')"), "Enemy.lua");
    assert_has(&fault("require('sdk/nothing')"), "the library has no `nothing`");
}

#[test]
fn source_runs_however_it_was_saved() {
    for (mark, ending) in [("", "\n"), ("\u{feff}", "\r\n"), ("", "\r")] {
        let lines = ["-- héllo, мир", "print('żółw', #[[a", "b]])", "error('four')", "-- end"];
        let mut rig = Rig::new(&format!("{mark}{}", lines.join(ending)));
        assert_has(&rig.fault_within(1), "main.lua:4: four\n    4 | error('four')");
        assert_eq!(rig.printed, "żółw\t3\n");
    }
    assert_has(&error("print(1)\n\0print(2)"), "main.lua:2: there is a NUL byte here");
}

#[test]
fn random_numbers_follow_the_seed_and_ignore_drawing() {
    let printed = |seed, draws| {
        let source = format!(
            "function _update() print(math.random(1e9)) end function _draw() for _ = 1, {draws} do math.random() end end"
        );
        let cart = Cart::from_files("test", [("main.lua", source)]).unwrap();
        Rig::start(cart, Config { seed, ..Config::default() }).step(3).printed.clone()
    };
    assert_eq!(printed(1, 0), printed(1, 50));
    assert_ne!(printed(1, 0), printed(2, 0));
}

#[test]
fn maths_gives_the_bits_of_the_portable_library() {
    let printed =
        lua("for i = 1, 2000 do local x = i / 7.3 print(math.sin(x), math.cos(x), math.exp(x / 99), x ^ 1.7) end");
    for (i, line) in (1..).zip(printed.lines()) {
        let x = f64::from(i) / 7.3;
        let numbers: Vec<f64> = line.split('\t').map(|number| number.parse().unwrap()).collect();
        assert_eq!(numbers, [libm::sin(x), libm::cos(x), libm::exp(x / 99.0), libm::pow(x, 1.7)]);
    }
}

#[test]
fn long_needles_are_found_and_split_on_as_short_ones_are() {
    let source = "local n = ('ab'):rep(40) local s = 'x' .. n .. 'y' .. n
        print(s:find(n)) print(s:find(n, 3, true)) print(s:find(n, -80)) print(s:find(n, 999))
        print(table.concat(s:split(n), '|'))";
    assert_eq!(lua(source), "2\t81\n83\t162\n83\t162\nnil\nx|y|");
}

#[test]
fn what_lua_5_1_libraries_use_is_there() {
    let source =
        "print(debug.getinfo(1).currentline, unpack({ 2 }), load('return x', 'x', 't', { x = 3 })(), os.clock())
        local list = { 'b', 'a' } table.sort(list) print(list[1], collectgarbage('count') > 0, _G.list)";
    assert_eq!(lua(source), "1\t2\t3\t0\na\ttrue\tnil");
}
