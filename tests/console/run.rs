//! `polywob run --headless`.

use crate::support::{Folder, assert_has};

#[test]
fn a_run_writes_what_its_flags_ask_for() {
    let folder = Folder::new();
    folder.write("cart/main.lua", "function _update() print(sys.frame()) end function _draw() gfx.clear(0xff8000) end");
    let flags = "cart --headless --frames 3 --screenshot out/a.png --wav out/a.wav --stats out/a.json";
    let outcome = folder.polywob(&flags.split(' ').collect::<Vec<_>>()).ok();
    assert_eq!((outcome.stdout.as_str(), outcome.stderr.as_str()), ("0\n1\n2\n", ""));

    let picture = image::open(folder.path("out/a.png")).unwrap().into_rgb8();
    assert_eq!((picture.dimensions(), picture.get_pixel(319, 239).0), ((320, 240), [255, 132, 0]));
    assert_eq!(hound::WavReader::open(folder.path("out/a.wav")).unwrap().duration(), 3 * 735);
    let stats = folder.json("out/a.json");
    assert_eq!(
        [&stats["frames"], &stats["vram_bytes"], &stats["slow_frames"], &stats["triangles"]],
        [3, 460_800, 0, 0]
    );
    assert!(stats["frame_ms_median"].as_f64() <= stats["frame_ms_p99"].as_f64() && stats["hash"].is_string());
    assert!(!folder.path(".home").exists(), "a headless run touches no real save");
}

#[test]
fn the_hash_follows_the_seed() {
    let folder = Folder::new();
    folder.write("cart/main.lua", "function _draw() gfx.print(math.random(1000), 0, 0) end");
    let hash = |seed: &[&str]| {
        folder.polywob(&[&["run", "cart", "--headless", "--frames", "5", "--stats", "s.json"], seed].concat()).ok();
        folder.json("s.json")["hash"].clone()
    };
    assert_eq!(hash(&[]), hash(&["--seed", "0"]));
    assert_ne!(hash(&[]), hash(&["--seed", "1"]));
}

#[test]
fn quitting_ends_the_run() {
    let folder = Folder::new();
    folder.write("cart/main.lua", "function _update() if sys.frame() == 9 then sys.quit() end end");
    folder.polywob(&["run", "cart", "--headless", "--stats", "s.json"]).ok();
    assert_eq!(folder.json("s.json")["frames"], 10);
}

#[test]
fn the_exit_status_tells_a_faulty_cart_from_a_wrong_call() {
    let folder = Folder::new();
    folder.write("bad/main.lua", "print('before') error('boom')").write("good/main.lua", "");
    let fault = folder.polywob(&["run", "bad", "--headless", "--frames", "0"]);
    assert_eq!((fault.status, fault.stdout.as_str()), (1, "before\n"));
    assert_has(&fault.stderr, "error: main.lua:1: boom");
    for call in ["run nowhere --headless", "run good --frames x", "run good --headless --replay none.txt", "frobnicate"]
    {
        assert_eq!(folder.polywob(&call.split(' ').collect::<Vec<_>>()).status, 2, "{call}");
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_still_writes_its_files() {
    use std::io::BufRead;
    use std::process::{Command, Stdio};

    let folder = Folder::new();
    folder.write("cart/main.lua", "print('started')");
    let mut run = folder.command(&["cart", "--headless", "--record", "r.txt"]).stdout(Stdio::piped()).spawn().unwrap();
    std::io::BufReader::new(run.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    Command::new("sh").args(["-c", &format!("kill -TERM {}", run.id())]).status().unwrap();
    assert!(run.wait().unwrap().success());
    assert_has(&String::from_utf8(folder.read("r.txt")).unwrap(), "format 1");
}
