//! Files and the synthesiser, heard through the sound chip.

mod files;
mod synth;

use std::rc::Rc;

use polywob_audio::{Recording, Stream};
use polywob_spu::{Controls, FIELD, Frame, Source};

/// What a stream plays, up to its end or `most` frames.
fn stream(recording: &Recording, controls: Controls, most: usize) -> Vec<Frame> {
    let failure = Rc::default();
    let (mut stream, mut heard) = (Stream::new(recording.clone(), Rc::clone(&failure)).unwrap(), Vec::new());
    let mut field = [[0.0; 2]; FIELD];
    while heard.len() < most {
        let count = stream.read(&mut field, &controls);
        heard.extend_from_slice(&field[..count]);
        if count < FIELD {
            break;
        }
    }
    assert_eq!(failure.take(), None);
    heard.truncate(most);
    heard
}

fn looped(loop_start: f32) -> Controls {
    Controls { looping: true, loop_start, ..Controls::default() }
}

fn peak(frames: &[Frame]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The pitch of a plain tone, from the time between its first and last rise through zero.
fn hertz(frames: &[Frame]) -> f64 {
    let rises: Vec<_> = (1..frames.len()).filter(|&i| frames[i - 1][0] < 0.0 && frames[i][0] >= 0.0).collect();
    (rises.len() - 1) as f64 * 44_100.0 / (rises[rises.len() - 1] - rises[0]) as f64
}
