//! Other people's sound files, measured from `--wav`.

use std::fs;

use crate::support::{Folder, fixture};

/// What the program writes for a cart with one sound file, and what the cart printed.
fn record(name: &str, source: &str, fields: u32) -> (Vec<[i16; 2]>, String) {
    let folder = Folder::new();
    folder.write(&format!("cart/{name}"), fs::read(fixture(&format!("assets/audio/{name}"))).unwrap());
    folder.write("cart/main.lua", source.replace("FILE", &format!("{name:?}")));
    let outcome =
        folder.polywob(&["run", "cart", "--headless", "--frames", &fields.to_string(), "--wav", "out.wav"]).ok();
    let bytes = folder.read("out.wav");
    let frames = bytes[bytes.len() - fields as usize * 735 * 4..].as_chunks().0.iter();
    (frames.map(|&[a, b, c, d]| [i16::from_le_bytes([a, b]), i16::from_le_bytes([c, d])]).collect(), outcome.stdout)
}

#[test]
#[cfg_attr(not(fixtures), ignore = "needs POLYWOB_FIXTURES")]
fn every_file_has_its_length_and_sounds_the_same_stored_or_streamed() {
    let facts: serde_json::Value = serde_json::from_slice(&fs::read(fixture("assets/facts.json")).unwrap()).unwrap();
    for (path, facts) in facts["audio"].as_object().unwrap() {
        let name = path.trim_start_matches("audio/");
        let (streamed, _) = record(name, "audio.stream(FILE)", 60);
        assert!(streamed.iter().any(|frame| frame[0] != 0), "{name} is silent");
        let Some(seconds) = facts["seconds"].as_f64().filter(|&seconds| seconds < 40.0) else { continue };
        let (stored, printed) = record(name, "local sound = audio.sound(FILE) print(sound.duration) sound:play()", 60);
        assert!((printed.trim().parse::<f64>().unwrap() - seconds).abs() < 1e-4, "{name}: {printed}");
        let dot = |a: &[[i16; 2]], b: &[[i16; 2]]| -> f64 {
            a.iter()
                .zip(b)
                .map(|(a, b)| (f64::from(a[0]) + f64::from(a[1])) * (f64::from(b[0]) + f64::from(b[1])))
                .sum()
        };
        let likeness = dot(&stored, &streamed) / (dot(&stored, &stored) * dot(&streamed, &streamed)).sqrt();
        assert!(seconds < 0.01 || likeness > 0.85, "{name}: {likeness}");
    }
}

#[test]
#[cfg_attr(not(fixtures), ignore = "needs POLYWOB_FIXTURES")]
fn an_ogg_loop_has_no_click() {
    for play in ["audio.stream(FILE, { loop = true })", "audio.sound(FILE):play { loop = true }"] {
        let (heard, _) = record("engine.ogg", play, 490);
        assert!(heard[4..7000] == heard[352_804..359_800], "{play}");
        let steepest = |frames: &[[i16; 2]]| frames.windows(2).map(|pair| pair[0][0].abs_diff(pair[1][0])).max();
        assert!(steepest(&heard[352_790..352_810]) <= steepest(&heard[350_000..352_790]), "{play}");
    }
}
