//! `polywob test`.

use crate::support::{Folder, assert_has};

fn cart(tests: &str) -> Folder {
    let folder = Folder::new();
    let main = "local game = require('game')
        function _update() if input.pressed('south') then game.jumps += 1 end game.x += input.stick('left') end
        function _draw() gfx.clear(0) gfx.print(game.jumps, 0, 0) end";
    folder.write("main.lua", main).write("game.lua", "return { jumps = 0, x = 0 }");
    folder.write("tests/game.lua", format!("local game = require('game')\n{tests}"));
    folder
}

#[test]
fn each_test_plays_a_fresh_cart() {
    let tests = "test('jumps', function() test.press('south') test.step() test.press('south') test.equal(game, { jumps = 2, x = 0 }) end)
        test('walks', function() test.equal(game.jumps, 0) test.stick('left', 1, 0) test.step(10) test.near(game.x, 10) end)
        test('waits', function() test.wait(function() return sys.frame() == 5 end) test.equal(sys.frame(), 5) end)";
    assert_has(
        &cart(tests).polywob(&["test", "."]).ok().stdout,
        "ok    tests/game.lua: walks\nok    tests/game.lua: waits\n3 passed, 0 failed",
    );
    assert_has(&cart(tests).polywob(&["test", ".", "--only", "jump"]).ok().stdout, "1 passed, 0 failed");
}

#[test]
fn a_failure_names_its_line_and_the_rest_still_run() {
    let tests = "test('a', function() test.equal(game, { jumps = 1, x = 0 }) end)
        test('b', function() test.press('suoth') end)
        test('c', function() test.wait(function() end, 3) end)
        test('d', function() test.near(1, 1.0001) end)";
    let outcome = cart(tests).polywob(&["test", "."]);
    assert_eq!(outcome.status, 1);
    assert_has(&outcome.stdout, "1 passed, 3 failed");
    assert_has(&outcome.stderr, "tests/game.lua:2: expected 1 at [\"jumps\"], but got 0");
    assert_has(&outcome.stderr, "tests/game.lua:3: ");
    assert_has(&outcome.stderr, "tests/game.lua:4: test.wait: it had not happened after 3 fields");
}

#[test]
fn pictures_are_stored_on_request_and_compared_after() {
    let folder = cart("test('look', function() test.step() test.picture('start') end)");
    assert_has(&folder.polywob(&["test", "."]).stderr, "there is no tests/start.png yet");
    folder.polywob(&["test", ".", "--update"]).ok();
    folder.polywob(&["test", "."]).ok();
    folder.write("game.lua", "return { jumps = 8, x = 0 }");
    assert_has(&folder.polywob(&["test", "."]).stderr, "pixels differ from tests/start.png");
    assert!(folder.path("tests/.start.actual.png").exists());
}

#[test]
fn a_cart_with_no_tests_does_not_pass() {
    let outcome = cart("").polywob(&["test", "."]);
    assert_eq!(outcome.status, 1);
    assert_has(&outcome.stderr, "has no tests");
}

#[test]
fn a_test_can_be_recorded_and_played_back() {
    let folder = cart("test('jumps', function() test.step(3) test.press('south') test.step(2) end)");
    folder.polywob(&["test", ".", "--record", ".jump.txt"]).ok();
    assert_has(&String::from_utf8(folder.read(".jump.txt")).unwrap(), "frames 6\n\n3 south 1\n4 south 0\n");
    folder.polywob(&["run", ".", "--headless", "--replay", ".jump.txt"]).ok();
}
