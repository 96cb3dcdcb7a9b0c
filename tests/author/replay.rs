//! Recording and replaying.

use polywob_console::Replay;

use crate::support::{Folder, Outcome, assert_has, repository};

const GAME: &str = "local x = (save.read() or { x = 0 }).x
function _update()
  x += input.stick('left') + math.random()
  if input.pressed('south') then print(sys.frame()) save.write { x = x } end
  if input.pressed('east') then error('crash at ' .. x) end
end
function _draw() gfx.clear(0) gfx.print(x, 0, 0) end";

fn run(folder: &Folder, flags: &str) -> Outcome {
    folder.polywob(&format!("run cart --headless --stats s.json {flags}").split(' ').collect::<Vec<_>>())
}

fn game() -> Folder {
    let folder = Folder::new();
    folder.write("cart/main.lua", GAME).write("typed.txt", "30 south 1\n31 south 0\n45 left_x -0.5\n");
    folder
}

#[test]
fn a_recording_carries_its_seed_save_and_length() {
    let folder = game();
    assert_eq!(run(&folder, "--replay typed.txt --save-dir saves").ok().stdout, "30\n");
    run(&folder, "--replay typed.txt --save-dir saves --seed 77 --frames 90 --record rec.txt").ok();
    let recorded = folder.json("s.json");
    run(&folder, "--replay rec.txt").ok();
    assert_eq!(
        [&folder.json("s.json")["hash"], &folder.json("s.json")["frames"]],
        [&recorded["hash"], &recorded["frames"]]
    );
}

#[test]
fn a_recording_reproduces_a_crash() {
    let folder = game();
    folder.write("typed.txt", "20 east 1");
    let crash = run(&folder, "--replay typed.txt --seed 5 --record rec.txt");
    assert_has(&crash.stderr, "crash at ");
    assert_eq!(run(&folder, "--replay rec.txt").stderr, crash.stderr);
}

#[test]
fn a_replay_of_a_changed_cart_says_where_it_strays() {
    let folder = game();
    run(&folder, "--replay typed.txt --frames 90 --record rec.txt").ok();
    folder.write("cart/main.lua", GAME.replace("x += input.stick('left')", "x += 2 * input.stick('left')"));
    let outcome = run(&folder, "--replay rec.txt");
    assert_eq!(outcome.status, 1);
    assert_has(&outcome.stderr, "the replay strayed at frame 45: the cart's files have changed");
}

#[cfg(target_os = "linux")]
#[test]
fn a_replay_that_depends_on_addresses_says_so() {
    let folder = Folder::new();
    let main = "local set = {} for i = 1, 5000 do set[{}] = i end
        function _draw()
          if sys.frame() < 7 then return end
          local order = 0 for _, i in set do order = (order * 31 + i) % 1e9 end gfx.print(order, 0, 0)
        end";
    folder.write("cart/main.lua", main);
    run(&folder, "--frames 20 --record rec.txt").ok();
    assert_has(
        &run(&folder, "--replay rec.txt").stderr,
        "strayed at frame 7: the files are the same, so the cart may depend on addresses",
    );
}

#[test]
fn a_replay_plays_however_it_was_typed() {
    let folder = game();
    folder.write("typed.txt", "\u{feff}# jump twice\r\n\r\n  40\tsouth   1  # again\r\n10 south 1\r\n11 south 0");
    assert_eq!(run(&folder, "--replay typed.txt").ok().stdout, "10\n40\n");
}

#[test]
fn a_bad_line_is_named() {
    let problem = |text| Replay::parse("r.txt", text).unwrap_err().to_string();
    assert_has(&problem("1 south 1\n2 suoth 1"), "r.txt:2: ");
    assert_has(&problem("south 1"), "r.txt:1: a line starts with the number of its frame");
    assert_has(&problem("format 2"), "a later Polywob recorded this");
    assert_has(&problem("seed x"), "`seed` needs a whole number");
}

#[test]
fn damaged_replays_are_read_or_refused() {
    let text = std::fs::read_to_string(repository("tests/author/stored/replay-1.txt")).unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    let mut refused = 0;
    for _ in 0..2000 {
        let (at, mut text) = (random.usize(..text.len()), text.clone());
        text.replace_range(
            at..=at,
            ["", " ", "\n", "-", "é", "99999999999999999999", "18446744073709551615"][random.usize(..7)],
        );
        match Replay::parse("r.txt", &text) {
            Ok(replay) => assert!(replay.fields() > 0),
            Err(error) => refused += usize::from(error.to_string().starts_with("r.txt:")),
        }
    }
    assert!(refused > 500);
}

#[test]
fn a_replay_in_format_1_still_plays() {
    let folder = game();
    folder.write("rec.txt", std::fs::read(repository("tests/author/stored/replay-1.txt")).unwrap());
    assert_eq!(run(&folder, "--replay rec.txt").ok().stdout, "30\n");
    assert_eq!(folder.json("s.json")["frames"], 60);
}
