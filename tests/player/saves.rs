//! Saves, in the console and on disk.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use polywob_cart::Cart;
use polywob_console::{Config, Request};

use crate::support::{Folder, Outcome, Rig, assert_has, error, lua};

const COUNTER: &str = "local runs = (save.read() or { runs = 0 }).runs + 1 save.write { runs = runs } print(runs)";

fn run(folder: &Folder, cart: &str) -> Outcome {
    folder.polywob(&["run", cart, "--headless", "--frames", "1", "--save-dir", "data"]).ok()
}

fn the_save(folder: &Folder) -> PathBuf {
    let mut paths = fs::read_dir(folder.path("data")).unwrap().map(|entry| entry.unwrap().path());
    paths.find(|path| path.extension().is_some_and(|end| end == "save")).unwrap()
}

#[test]
fn a_save_of_version_1_opens() {
    let source = r#"local s = save.read()
        print(s.name == "Zoë\0\255", s.level, s.best, s.half, s.done, s.pos, s.items[1], s.items[2][1], s[10])"#;
    let config = Config { save: Some(include_bytes!("stored/save-1.save").into()), ..Config::default() };
    let rig = Rig::start(Cart::from_files("test", [("main.lua", source)]).unwrap(), config);
    assert_eq!(rig.printed, "true\t3\t61.37\t0.5\tfalse\t1, -2, 0.25\tkey\t7\tinf\n");
}

#[test]
fn a_save_is_nil_at_first_and_then_a_copy() {
    let source = "print(save.read()) local t = { 1, nil, 3, [2.5] = 'x', [true] = {} } save.write(t) t[1] = 9
        local s = save.read() print(s[1], s[2], s[3], s[2.5], #s[true])";
    assert_eq!(lua(source), "nil\n1\tnil\t3\tx\t0");
}

#[test]
fn a_save_holds_128_kib_and_a_larger_one_leaves_the_old() {
    let rig = Rig::new(
        "save.write { string.rep('x', 131066) }
        print(select(2, pcall(save.write, { string.rep('y', 131067) })), #save.read()[1])",
    );
    assert_has(
        &rig.printed,
        "the table takes 131073 bytes, and a save holds 131072; save less. The old save is kept\t131066",
    );
    assert!(matches!(rig.requests[..], [Request::Save(_)]));
}

#[test]
fn what_cannot_be_saved_is_named() {
    assert_has(&error("save.write { items = { 1, print } }"), "`data.items[2]` is a function, but a save holds only");
    assert_has(&error("local t = { a = {} } t.a.b = t save.write(t)"), "`data.a.b` is a table that it lies inside");
    assert_has(&error("save.write { [{}] = 1 }"), "`data` has a table as a key");
    assert_has(&error("save.write(nil)"), "`data` must be a table, not nil");
    let nest = |depth, inner| {
        format!("local t = {{}} for _ = 2, {depth} do t = {inner} end save.write(t) print(#save.read())")
    };
    assert_eq!(lua(&nest(100, "{ t }")), "1");
    assert_has(&error(&nest(101, "{ t }")), "more than 100 deep");
    assert_has(&error(&nest(90, "{ t, t }")), "takes at least 131073 bytes");
}

#[test]
fn a_save_survives_an_edit_a_new_version_and_packing_but_is_not_shared() {
    let folder = Folder::new();
    folder.write("a/main.lua", COUNTER).write("a/cart.toml", "id = 'one'\ntitle = 'Same'\nversion = '1'");
    folder
        .write("b/main.lua", COUNTER)
        .write("b/cart.toml", "id = 'two'\ntitle = 'Same'")
        .write("bare/main.lua", COUNTER);
    assert_eq!(["a", "b", "bare"].map(|cart| run(&folder, cart).stdout), ["1\n"; 3]);
    folder.write("a/main.lua", format!("-- edited\n{COUNTER}")).write("a/cart.toml", "id = 'one'\nversion = '2'");
    assert_eq!(run(&folder, "a").stdout, "2\n");
    for (cart, runs) in [("a", "3\n"), ("bare", "2\n")] {
        folder.write("packed.zip", Cart::open(folder.path(cart)).unwrap().pack(Vec::new()).unwrap());
        assert_eq!(run(&folder, "packed.zip").stdout, runs);
    }
}

#[test]
fn a_headless_run_touches_no_real_save() {
    let folder = Folder::new();
    folder.write("cart/main.lua", COUNTER);
    folder.polywob(&["run", "cart", "--headless", "--frames", "1"]).ok();
    assert!(!folder.path(".home").exists());
}

#[test]
fn a_save_that_cannot_be_read_is_set_aside_and_never_overwritten() {
    let folder = Folder::new();
    folder.write("cart/main.lua", COUNTER);
    run(&folder, "cart");
    let path = the_save(&folder);
    let whole = fs::read(&path).unwrap();
    let bad_files = [&whole[..whole.len() - 6], b"polywob-save 2 from the future", b""];
    for bad in bad_files {
        fs::write(&path, bad).unwrap();
        let outcome = run(&folder, "cart");
        assert_eq!(outcome.stdout, "1\n");
        assert_has(&outcome.stderr, "(it is damaged, or from a newer Polywob); it is kept as ");
    }
    assert_eq!([1, 2, 3].map(|n| fs::read(path.with_extension(format!("save.unreadable-{n}"))).unwrap()), bad_files);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_play_goes_on() {
    let folder = Folder::new();
    folder.write("cart/main.lua", COUNTER).write("data", "a file");
    assert_has(&run(&folder, "cart").stderr, "choose another folder with --save-dir");
}

#[test]
fn a_kill_at_any_moment_leaves_the_old_save_or_the_new() {
    let folder = Folder::new();
    // Each field prints its number, and then the host stores the save that holds it.
    let source = "local function body(n) return string.rep(string.char(n % 256), 100000) end
        local old = save.read() or { n = 0, body = body(0) }
        assert(old.body == body(old.n)) print(old.n)
        function _update() old.n += 1 print(old.n) save.write { n = old.n, body = body(old.n) } end";
    folder.write("cart/main.lua", source);
    let (mut random, mut last) = (fastrand::Rng::with_seed(29), 0);
    for _ in 0..200 {
        let mut command = folder.command(&["run", "cart", "--headless", "--save-dir", "data"]);
        let mut game = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut numbers =
            BufReader::new(game.stdout.take().unwrap()).lines().map(|n| n.unwrap().parse::<u32>().unwrap());
        let (loaded, first) = (numbers.next(), numbers.next());
        std::thread::sleep(Duration::from_micros(random.u64(..6000)));
        game.kill().unwrap();
        game.wait().unwrap();
        assert!(loaded.is_some_and(|loaded| loaded == last || loaded + 1 == last), "{loaded:?} after {last}");
        last = numbers.last().or(first).unwrap();
    }
    assert!(last > 1, "nothing was ever saved");
}
