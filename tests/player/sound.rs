//! `audio`, as a cart uses it.

use polywob_cart::Cart;
use polywob_console::Config;

use super::{peak, wav};
use crate::support::{Folder, Rig, assert_has, error, lua};

/// A cart with `hum.wav`, a second of a steady level.
fn with_hum(source: &str) -> Rig {
    Rig::with_files(source, [("hum.wav", wav(22_050, vec![8192; 22_050]))])
}

fn level(rig: &mut Rig, fields: u32) -> [i16; 2] {
    rig.step(fields).console.samples()[734].map(|sample| (sample + 50) / 100)
}

#[test]
fn sound_ram_fills_to_the_byte_and_garbage_never_blocks_a_load() {
    let files = [("full.wav", wav(22_050, vec![0; 917_504])), ("one.wav", wav(22_050, [0]))];
    let source = "local full = audio.sound('full.wav')
        print(sys.stats().sound_free, full == audio.sound('full.wav'), select(2, pcall(audio.sound, 'one.wav')))
        full:free() print(sys.stats().sound_free, select(2, pcall(full.play, full)))
        function _init() audio.sound('full.wav') end
        function _update() print(audio.sound('one.wav').bytes) end";
    let mut rig = Rig::with_files(source, files);
    let lines: Vec<_> = rig.step(1).printed.lines().collect();
    assert!(lines[0].starts_with("0\ttrue\t") && lines[1].starts_with("524288\t") && lines[2] == "16", "{lines:?}");
    assert_has(
        lines[0],
        "one.wav needs 16 bytes of sound RAM, but only 0 of 524288 are free (largest: full.wav 524288)",
    );
    assert_has(lines[1], "this Sound has been freed");
}

#[test]
fn a_25th_voice_takes_the_oldest_ones_place() {
    let mut rig = with_hum(
        "local voices = {} for i = 1, 25 do voices[i] = audio.sound('hum.wav'):play { volume = 0.1 } end
        print(voices[1].playing, voices[2].playing, voices[25].playing, sys.stats().voices) voices[1]:stop()",
    );
    assert_eq!((level(&mut rig, 2), &*rig.printed), ([197; 2], "false\ttrue\ttrue\t24\n"));
}

#[test]
fn a_fifth_stream_is_an_error_unless_one_is_fading_out() {
    let four = "local last for _ = 1, 4 do last = audio.stream('hum.wav') end";
    assert_has(
        &with_hum(&format!("{four} audio.stream('hum.wav')")).fault_within(1),
        "all 4 streams are playing (hum.wav,",
    );
    with_hum(&format!("{four} last:stop {{ fade = 1 }} audio.stream('hum.wav')")).step(1);
}

#[test]
fn a_stream_fades_in_loops_once_over_and_fades_out() {
    let mut rig = with_hum(
        "function _update()
          if sys.frame() < 90 then music = audio.stream('hum.wav', { loop = true, fade = 0.5 }) end
          if sys.frame() == 90 then print(string.format('%.2f', music.time)) music:stop { fade = 1 } end
        end",
    );
    assert_eq!([15, 75, 30, 31].map(|fields| level(&mut rig, fields)[0]), [41, 82, 41, 0]);
    assert_eq!(rig.printed, "0.50\n");
}

#[test]
fn the_ears_follow_the_camera_unless_they_are_set() {
    let mut rig = with_hum(
        "audio.sound('hum.wav'):play { pos = vec3(3, 0, 0) }
        function _update()
          gfx.camera { pos = vec3(0, 0, 0), target = vec3(0, 0, if sys.frame() == 0 then -1 else 1) }
          if sys.frame() == 2 then audio.listener { pos = vec3(3, 0, 0) } end
          if sys.frame() == 3 then audio.listener() end
        end",
    );
    assert_eq!([1; 4].map(|fields| level(&mut rig, fields)), [[12, 82], [82, 12], [82, 82], [82, 12]]);
}

#[test]
fn reverb_rings_after_a_sound_but_not_after_a_stream() {
    let tail = |play: &str| peak(&with_hum(&format!("audio.reverb('hall') {play}")).step(80).samples[62 * 735..])[0];
    assert!(tail("audio.sound('hum.wav'):play()") > 100);
    assert_eq!(tail("audio.stream('hum.wav')"), 0);
}

#[test]
fn the_synthesiser_takes_presets_changes_and_songs() {
    let source = "print(audio.synth('coin') == audio.synth { preset = 'coin' }, audio.synth('coin') == audio.synth('coin', { note = 'c5' }))
        print(math.round(audio.synth { length = 0.5, release = 0.25 }.duration * 100))
        local song = audio.song { bpm = 60, tracks = { { instrument = { wave = 'sine' }, notes = 'c e g c5' } } }
        print(song.duration, song:sound().duration > 1)";
    assert_eq!(lua(source), "true\tfalse\n75\n1\ttrue");
    assert_has(&error("audio.synth('jmup')"), "jump");
    assert_has(&error("audio.synth { cuttoff = 1 }"), "there is no option `cuttoff`; did you mean");
    assert_has(&error("audio.synth { length = 99 }"), "`length` must be a number from 0 to 20, not 99");
    assert_has(
        &error("audio.song { tracks = { { instrument = 'drums', notes = 'k.x.' } } }"),
        "at \"x.\": expected a drum",
    );
}

#[test]
fn the_mix_gives_the_same_samples_on_every_computer() {
    let mut rig = Rig::new(
        "audio.reverb('cave') audio.synth('explosion'):play { pitch = 0.7, pan = 0.3 }
        audio.song { swing = 0.2, tracks = {
          { instrument = 'drums', notes = 'k+y.hsco' }, { instrument = 'piano', notes = 'a3:m7*2 ~e4', echo = 0.3 },
        } }:play()",
    );
    let add = |sum: u32, &sample: &i16| sum.wrapping_mul(31).wrapping_add_signed(sample.into());
    assert_eq!(rig.step(40).samples.as_flattened().iter().fold(0, add), 2_188_721_310);
}

#[test]
fn an_edited_sound_stream_or_song_is_heard_at_once() {
    let song = "local song = audio.song { tracks = { { instrument = 'organ', notes = '. . . .', volume = 1 } } }
        function _init() song:play { loop = true } end";
    for (source, path, edit) in [
        ("audio.sound('hum.wav'):play { loop = true }", "hum.wav", wav(44_100, [8192; 99])),
        ("audio.stream('hum.wav', { loop = true })", "hum.wav", wav(44_100, [8192; 99])),
        (song, "main.lua", song.replace(". . . .", "c4*4").into()),
    ] {
        let folder = Folder::new();
        folder.write("main.lua", source).write("hum.wav", wav(22_050, [0; 5000]));
        let mut rig = Rig::start(Cart::open(folder.path("")).unwrap(), Config { developer: true, ..Config::default() });
        assert_eq!(peak(&rig.step(3).samples), [0, 0]);
        folder.write(path, edit);
        assert!(rig.console.reload());
        assert!(peak(&rig.step(3).samples)[0] > 1000 && rig.console.fields() == 6, "{source}");
    }
}
