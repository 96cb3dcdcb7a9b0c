//! The sound chip, heard from outside.

use glam::Vec3;
use polywob_spu::{Controls, Envelope, Error, FIELD, Mixer, Pcm, RAM_BYTES, Room, Sound, SoundRam, VOICES};

fn level(value: i16, frames: usize) -> Pcm {
    Pcm { rate: 22_050, left: vec![value; frames], right: None }
}

fn sound(pcm: Pcm) -> Sound {
    SoundRam::default().store("test", pcm).unwrap()
}

fn listen(mixer: &mut Mixer, fields: usize) -> Vec<[i16; 2]> {
    let mut heard = vec![[0; 2]; fields * FIELD];
    heard.as_chunks_mut().0.iter_mut().for_each(|field| mixer.mix(field));
    heard
}

fn hear(pcm: Pcm, controls: Controls, fields: usize) -> Vec<[i16; 2]> {
    let mut mixer = Mixer::default();
    mixer.play(&sound(pcm), controls, 0.0).unwrap();
    listen(&mut mixer, fields)
}

fn largest_step(heard: &[[i16; 2]]) -> u16 {
    heard.windows(2).map(|pair| pair[0][0].abs_diff(pair[1][0])).max().unwrap()
}

/// ADPCM is lossy, so levels are compared to within a small part of full scale.
#[track_caller]
fn assert_near(heard: [i16; 2], wanted: [i16; 2]) {
    assert!((0..2).all(|side| heard[side].abs_diff(wanted[side]) < 100), "{heard:?} is not {wanted:?}");
}

fn looped() -> Controls {
    Controls { looping: true, ..Controls::default() }
}

#[test]
fn sound_ram_fills_to_the_last_block_and_comes_back() {
    let mut ram = SoundRam::default();
    let big = ram.store("big.wav", level(0, (RAM_BYTES / 16 - 1) * 28)).unwrap();
    assert_eq!(
        ram.store("two.wav", level(0, 29)).unwrap_err().to_string(),
        "two.wav needs 32 bytes of sound RAM, but only 16 of 524288 are free (largest: big.wav 524272); \
         play long sounds with audio.stream, lower its rate, or :free() a sound"
    );
    let last = ram.store("one.wav", level(0, 28)).unwrap();
    assert_eq!(ram.free_bytes(), 0);
    drop(last);
    assert_eq!(ram.free_bytes(), 16);
    big.free();
    assert_eq!(ram.free_bytes(), RAM_BYTES);
    assert_eq!(Mixer::default().play(&big, looped(), 0.0), Err(Error::Freed("big.wav".into())));
}

#[test]
fn pitch_changes_the_length_up_to_the_chips_limit() {
    for (pitch, frames) in [(1.0, 4000), (0.5, 8000), (2.0, 2000), (8.0, 500), (100.0, 500)] {
        let heard = hear(level(8000, 2000), Controls { pitch, ..Controls::default() }, 12);
        assert_eq!(heard.iter().filter(|frame| frame[0] != 0).count(), frames, "pitch {pitch}");
    }
}

#[test]
fn a_loop_of_any_length_has_no_seam() {
    let wave = (0..1001).map(|i| (libm::cos(f64::from(i) / 1001.0 * std::f64::consts::TAU * 3.0) * 2e4) as i16);
    let heard = hear(Pcm { rate: 22_050, left: wave.collect(), right: None }, looped(), 10);
    assert!(largest_step(&heard) < 230, "{}", largest_step(&heard));
    assert_eq!(heard[2002..4004], heard[4004..6006]);
}

#[test]
fn the_25th_voice_takes_the_least_important_place() {
    let (mut mixer, sound) = (Mixer::default(), sound(level(100, 22_050)));
    let controls = |index| match index {
        0 => Controls { priority: 1, volume: 0.1, ..Controls::default() },
        1 => looped(),
        7 => Controls { volume: 0.2, ..Controls::default() },
        _ => Controls::default(),
    };
    let voices: Vec<_> = (0..VOICES).map(|index| mixer.play(&sound, controls(index), 0.0).unwrap()).collect();
    let ended = |mixer: &Mixer| (0..VOICES).filter(|&i| mixer.progress(voices[i]).is_none()).collect::<Vec<_>>();
    assert_eq!(ended(&mixer), []);
    mixer.play(&sound, Controls::default(), 0.0).unwrap();
    assert_eq!(ended(&mixer), [7], "the quietest goes first");
    mixer.play(&sound, Controls::default(), 0.0).unwrap();
    assert_eq!(ended(&mixer), [2, 7], "then the oldest that does not loop");
    let lowly = mixer.play(&sound, Controls { priority: -1, ..Controls::default() }, 0.0).unwrap();
    assert_eq!((mixer.progress(lowly), mixer.in_use().0), (None, VOICES));
}

#[test]
fn stopping_and_changing_volume_do_not_click() {
    let mut mixer = Mixer::default();
    let voice = mixer.play(&sound(level(20_480, 100)), looped(), 0.0).unwrap();
    let mut heard = listen(&mut mixer, 1);
    mixer.set(voice, Controls { volume: 0.5, pan: 0.5, ..looped() }, 0.0);
    heard.extend(listen(&mut mixer, 2));
    mixer.stop(Some(voice), None);
    heard.extend(listen(&mut mixer, 1));
    assert!(largest_step(&heard) < 100);
    assert_near(heard[2 * FIELD + 200], [5120, 10_240]);
    assert_eq!((heard[4 * FIELD - 1], mixer.progress(voice)), ([0, 0], None));
}

#[test]
fn an_envelope_rises_then_falls_to_its_sustain() {
    let envelope = Envelope { attack: 0.1, decay: 0.1, sustain: 0.25, release: 0.0 };
    let heard = hear(level(20_480, 100), Controls { envelope, ..looped() }, 30);
    for (seconds, wanted) in [(0.05, 10_240), (0.1, 20_480), (0.2, 5274), (0.45, 5120)] {
        assert_near(heard[(seconds * 44_100.0) as usize], [wanted; 2]);
    }
}

#[test]
fn a_placed_sound_pans_and_fades_with_distance() {
    let at = |x, z| hear(level(20_480, 100), Controls { position: Some(Vec3::new(x, 0.0, z)), ..looped() }, 1)[9];
    assert_near(at(0.0, 0.0), [20_480; 2]);
    assert_near(at(3.0, 0.0), [3072, 20_480]);
    assert_near(at(0.0, -10.0), [10_160; 2]);
    assert_eq!([at(0.0, 60.0), at(3e38, 3e38)], [[0; 2]; 2]);
}

#[test]
fn a_loud_mix_is_turned_down_and_not_clipped() {
    let wave = (0..100).map(|i| (libm::sin(f64::from(i) / 100.0 * std::f64::consts::TAU) * 3e4) as i16).collect();
    let (mut mixer, sound) = (Mixer::default(), sound(Pcm { rate: 22_050, left: wave, right: None }));
    (0..4).for_each(|_| drop(mixer.play(&sound, looped(), 0.0)));
    let heard = listen(&mut mixer, 4);
    assert!(heard.iter().filter(|frame| frame[0].unsigned_abs() >= 32_767).count() < heard.len() / 5);
}

#[test]
fn each_reverb_rings_on_and_then_dies() {
    for room in Room::ALL {
        let mut mixer = Mixer::default();
        mixer.set_reverb(Some(room), 0.5);
        mixer.play(&sound(level(20_000, 200)), Controls::default(), 0.0).unwrap();
        let heard = listen(&mut mixer, 600);
        let peak = |frames: &[[i16; 2]]| frames.iter().map(|frame| frame[1].unsigned_abs()).max().unwrap();
        assert!((200..20_000).contains(&peak(&heard[FIELD..])), "{}", room.name);
        assert!(peak(&heard[590 * FIELD..]) <= 1, "{}", room.name);
    }
}
