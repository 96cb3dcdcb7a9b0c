//! Times one field of the mix: `cargo bench -p polywob-audio [-- FILES_TO_STREAM]`.

use std::rc::Rc;
use std::time::Instant;

use polywob_audio::synth::{Instrument, PRESETS, Song, Track};
use polywob_audio::{Recording, SoundFormat, Stream};
use polywob_spu::{Controls, FIELD, Mixer, Room, SoundRam, VOICES};

fn song() -> Recording {
    let track = |name, notes: &str| {
        let instrument = PRESETS.iter().find(|preset| preset.0 == name).map(|preset| Instrument::Patch(preset.1));
        Track { echo: 0.2, ..Track::new(instrument.unwrap_or(Instrument::Drums), notes.into()) }
    };
    let tracks = vec![
        track("drums", "k.h.s.h.k.hks.o."),
        track("bass", "a1 . a1 a2"),
        track("pad", "a3:m7*16 f3:maj7*16"),
        track("lead", "e5*3 d5*3 c5*2"),
    ];
    Song { tracks, ..Song::default() }.record("a song of four tracks").unwrap()
}

/// The mean and the worst of 600 fields, in milliseconds. Each field counts its best of five runs.
fn time(music: Option<&Recording>) -> (f64, f64) {
    let mut best = [f64::MAX; 600];
    for _ in 0..5 {
        let (mut mixer, mut ram) = (Mixer::default(), SoundRam::default());
        let looped = Controls { looping: true, ..Controls::default() };
        mixer.set_reverb(Some(Room::HALL), 0.5);
        for (index, (name, patch)) in PRESETS.iter().take(VOICES).enumerate() {
            let sound = ram.store(name, patch.record(name).to_pcm(SoundFormat::default()).unwrap()).unwrap();
            let position = Some([index as f32 - 12.0, 0.0, 4.0].into());
            mixer.play(&sound, Controls { pitch: 0.6 + index as f32 * 0.07, position, ..looped }, 0.0).unwrap();
        }
        if let Some(music) = music {
            mixer.stream(Box::new(Stream::new(music.clone(), Rc::default()).unwrap()), looped, 0.0).unwrap();
        }
        let mut field = [[0; 2]; FIELD];
        for best in &mut best {
            let start = Instant::now();
            mixer.mix(std::hint::black_box(&mut field));
            *best = best.min(start.elapsed().as_secs_f64() * 1000.0);
        }
        assert_eq!(mixer.in_use(), (VOICES, music.iter().len()));
    }
    (best.iter().sum::<f64>() / 600.0, best.into_iter().fold(0.0, f64::max))
}

fn main() {
    let paths = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let files = paths.map(|path| Recording::open(&path, std::fs::read(&path).unwrap().into()).unwrap());
    for music in [None, Some(song())].into_iter().chain(files.map(Some)) {
        let (mean, worst) = time(music.as_ref());
        let stream = music.as_ref().map_or("no stream", Recording::name);
        println!("{mean:.3} ms a field (worst {worst:.3}): 24 voices, reverb and {stream}");
    }
}
