//! The shelf's sounds, which are all made of one bell-like tone.

use std::f32::consts::TAU;
use std::io::Cursor;

use libm::{expf, sinf};

const RATE: u32 = 22_050;

/// When a note starts and how long it takes to fade to a third, in seconds, and its pitch in hertz.
type Note = (f32, f32, f32);

/// A low D, and a D major ninth that climbs from it as the mark's four bands arrive.
const BOOT: [Note; 8] = [
    (0.0, 0.9, 73.42),
    (0.0, 0.9, 146.83),
    (0.35, 0.5, 293.66),
    (0.5, 0.5, 440.0),
    (0.65, 0.5, 554.37),
    (0.8, 0.5, 659.26),
    (1.15, 0.6, 739.99),
    (1.15, 0.6, 1108.73),
];
const MOVE: [Note; 1] = [(0.0, 0.03, 880.0)];
const CHOOSE: [Note; 3] = [(0.0, 0.08, 587.33), (0.07, 0.1, 880.0), (0.38, 0.03, 110.0)];

/// Each sound's path in the shelf's cart, and its WAV file.
pub(super) fn all() -> [(&'static str, Vec<u8>); 3] {
    [("boot.wav", wav(&BOOT)), ("move.wav", wav(&MOVE)), ("choose.wav", wav(&CHOOSE))]
}

fn wav(notes: &[Note]) -> Vec<u8> {
    let tone = |(start, fade, pitch): Note, time: f32| {
        let age = (time - start).max(0.0);
        let (phase, level) = (TAU * pitch * age, expf(-age / fade));
        sinf(phase + 1.5 * level * sinf(2.0 * phase)) * level * (age * 400.0).min(1.0)
    };
    let seconds = notes.iter().map(|(start, fade, _)| start + 5.0 * fade).fold(0.0, f32::max);
    let format =
        hound::WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format: hound::SampleFormat::Int };
    let mut file = Cursor::new(Vec::new());
    let mut write = || {
        let mut writer = hound::WavWriter::new(&mut file, format)?;
        for index in 0..(seconds * RATE as f32) as u32 {
            let sum: f32 = notes.iter().map(|&note| tone(note, index as f32 / RATE as f32)).sum();
            writer.write_sample((sum * 6000.0) as i16)?;
        }
        writer.finalize()
    };
    write().expect("a WAV can be written to memory");
    file.into_inner()
}
