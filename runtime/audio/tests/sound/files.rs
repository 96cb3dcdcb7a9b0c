use std::rc::Rc;

use polywob_audio::{Recording, SoundFormat, Stream};
use polywob_spu::{Controls, FIELD, Source};

use crate::{hertz, looped, peak, stream};

fn wav(rate: u32, samples: &[i16]) -> Vec<u8> {
    let size = samples.len() as u32 * 2;
    let format = [16, 0x0001_0001, rate, rate * 2, 0x0010_0002].map(u32::to_le_bytes).concat();
    let data: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
    [b"RIFF", &(size + 36).to_le_bytes()[..], b"WAVEfmt ", &format, b"data", &size.to_le_bytes(), &data].concat()
}

/// Two channels and four rows at speed 6 and 125 bpm, with a C-4 of a square wave 16 samples long.
fn xm() -> Vec<u8> {
    let words = |words: &[u16]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let padded = |mut bytes: Vec<u8>, length| {
        bytes.resize(length, 0);
        bytes
    };
    let title = [&padded(b"Extended Module: ".to_vec(), 37), &b"\x1aFastTracker v2.00   \x04\x01"[..]].concat();
    let header = padded(words(&[276, 0, 1, 0, 2, 1, 1, 1, 6, 125]), 276);
    let pattern = [&[9, 0, 0, 0, 0, 4, 0, 10, 0, 0x83, 49, 1][..], &[0x80; 7]].concat();
    let instrument = padded([padded(words(&[263]), 27), words(&[1, 40])].concat(), 263);
    let sample = padded([words(&[16, 0, 0, 0, 16, 0]), vec![64, 0, 1, 128]].concat(), 40);
    [title, header, pattern, instrument, sample, padded(vec![60], 8), padded(vec![136], 8)].concat()
}

fn open(name: &str, bytes: &[u8]) -> Recording {
    Recording::open(name, bytes.into()).unwrap()
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/assets/audio/{name}", std::env::var("POLYWOB_FIXTURES").unwrap())).unwrap()
}

#[test]
fn a_stream_at_another_rate_keeps_its_pitch_and_length() {
    let tone: Vec<i16> =
        (0..8000).map(|i| (libm::sin(f64::from(i) * std::f64::consts::TAU / 16.0) * 9e3) as i16).collect();
    let heard = stream(&open("tone.wav", &wav(8000, &tone)), Controls::default(), usize::MAX);
    assert_eq!(heard.len(), 44_100);
    assert!((hertz(&heard) - 500.0).abs() < 0.1);
}

#[test]
fn loops_long_and_short_come_round_on_the_exact_sample() {
    for (length, start) in [(100_000, 0), (100_000, 22_050), (5000, 441), (1, 0)] {
        let ramp: Vec<i16> = (0..length).map(|i| (i % 30_011) as i16).collect();
        let heard = stream(&open("ramp.wav", &wav(44_100, &ramp)), looped(start as f32 / 44_100.0), 300_000);
        let wanted = ramp.iter().chain(ramp[start..].iter().cycle());
        assert_eq!(heard.len(), 300_000);
        assert!(heard.iter().zip(wanted).all(|(frame, &sample)| frame[0] == f32::from(sample) / 32768.0), "{length}");
    }
}

#[test]
fn a_module_plays_at_its_pitch_and_length_and_loops() {
    let module = open("tune.xm", &xm());
    let heard = stream(&module, Controls::default(), 44_100);
    assert!(heard.len().abs_diff(4 * 6 * 882) < 10, "{}", heard.len());
    assert!((hertz(&heard) - 8363.0 / 16.0).abs() < 1.0, "{}", hertz(&heard));
    assert!(peak(&stream(&module, looped(0.0), 100_000)[99_000..]) > 0.05);
}

#[test]
fn a_wav_written_to_a_pipe_plays_to_its_end() {
    let mut bytes = wav(44_100, &[1000; 5000]);
    bytes[4..8].fill(0xff);
    bytes[40..44].fill(0xff);
    assert_eq!(stream(&open("piped.wav", &bytes), Controls::default(), usize::MAX).len(), 5000);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let whole = wav(44_100, &[0; 5000]);
    for (bytes, cause) in [
        (&[][..], "it is empty"),
        (b"version https://git-lfs.github.com/spec/v1", "it is not in a sound format that Polywob reads"),
        (&whole[..6000], "it is cut off or damaged"),
        (&wav(44_100, &[]), "it holds no samples"),
        (&wav(1, &[0; 9]), "its rate of 1 Hz is outside 1,000 to 384,000"),
    ] {
        assert_eq!(
            Recording::open("a.wav", bytes.into()).err().unwrap().to_string(),
            format!("a.wav cannot be played: {cause}; export it again as WAV, Ogg Vorbis, MP3, FLAC, MOD or XM")
        );
    }
}

#[test]
#[cfg_attr(not(fixtures), ignore = "needs POLYWOB_FIXTURES")]
fn an_ogg_loop_is_exactly_its_stated_length() {
    let heard = stream(&open("engine.ogg", &fixture("engine.ogg")), looped(0.0), 2 * 352_800);
    assert!(heard[..352_800] == heard[352_800..]);
}

#[test]
#[cfg_attr(not(fixtures), ignore = "needs POLYWOB_FIXTURES")]
fn a_cut_off_file_of_any_format_is_refused() {
    for name in ["engine.ogg", "country.mp3", "target.flac", "coin.wav"] {
        let bytes = fixture(name);
        let error = Recording::open(name, bytes[..bytes.len() * 2 / 3].into()).err();
        assert!(error.is_some_and(|error| error.to_string().contains("cut off")), "{name}");
    }
}

fn fuzz(files: &[(&str, Vec<u8>)], rounds: usize) {
    let (mut random, mut played) = (fastrand::Rng::with_seed(4), 0);
    for (name, whole) in files.iter().cycle().take(rounds * files.len()) {
        let mut bytes = whole.clone();
        for _ in 0..random.usize(1..6) {
            let reach = [64, 1100, usize::MAX][random.usize(..3)].min(bytes.len());
            bytes[random.usize(..reach)] = [0, 255, random.u8(..)][random.usize(..3)];
        }
        let outcome = Recording::open(name, bytes.into()).and_then(|recording| {
            let mut field = [[0.0; 2]; FIELD];
            Stream::new(recording.clone(), Rc::default())?.read(&mut field, &looped(0.0));
            assert!(peak(&field) < 8.0);
            if recording.duration() < 1.0 { recording.to_pcm(SoundFormat::default()).map(drop) } else { Ok(()) }
        });
        match outcome {
            Ok(()) => played += 1,
            Err(error) => assert!(error.to_string().starts_with(name)),
        }
    }
    assert!(played > 0);
}

#[test]
fn damaged_files_play_or_are_refused() {
    fuzz(&[("a.wav", wav(22_050, &[5000; 300])), ("a.xm", xm())], 150);
}

#[test]
#[cfg_attr(not(fixtures), ignore = "needs POLYWOB_FIXTURES")]
fn damaged_files_of_other_formats_play_or_are_refused() {
    let mut files = ["jump.ogg", "target.flac", "CV_BOSS.MOD"].map(|name| (name, fixture(name))).to_vec();
    files.push(("country.mp3", fixture("country.mp3")[2000..20_000].to_vec()));
    fuzz(&files, 40);
}
