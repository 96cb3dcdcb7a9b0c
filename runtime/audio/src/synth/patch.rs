//! The description of a synthesised sound.

use std::ops::RangeInclusive;
use std::rc::Rc;

use polywob_spu::{Frame, RATE};

use super::note::{BLOCK, Note, hertz};
use crate::Recording;
use crate::decode::{Decoder, Shape};

/// The most steps in an arpeggio.
pub const MAX_ARP: usize = 8;
/// The frames over which the end of a looping sound is blended into its start.
const SEAM: usize = 2048;

/// The shape of the oscillator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    /// Pure.
    Sine,
    /// Soft and hollow.
    Triangle,
    /// Reedy, with a `duty`.
    Square,
    /// Bright and full.
    Saw,
    /// Random steps, which rumble at a low note and hiss at a high one.
    Noise,
}

impl Wave {
    /// Each wave after its name.
    pub const NAMES: [(&str, Self); 5] = [
        ("sine", Self::Sine),
        ("triangle", Self::Triangle),
        ("square", Self::Square),
        ("saw", Self::Saw),
        ("noise", Self::Noise),
    ];
}

/// One of a patch's numbers.
pub struct Dial {
    /// The name that carts use.
    pub name: &'static str,
    /// The values that it may have.
    pub range: RangeInclusive<f32>,
    /// Finds it in a patch.
    pub of: fn(&mut Patch) -> &mut f32,
}

macro_rules! patch {
    ($($(#[$doc:meta])* $dial:ident = $default:expr, $range:expr;)*) => {
        /// An oscillator, a filter and an envelope. Times are in seconds, and pitches in semitones.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Patch {
            /// The oscillator's shape.
            pub wave: Wave,
            /// Offsets that the pitch steps through, staying on the last. The first `arp_steps` count.
            pub arp: [f32; MAX_ARP],
            /// The length of the arpeggio.
            pub arp_steps: usize,
            /// Whether the sound is only the sustained part, with its ends made to meet.
            pub seamless: bool,
            $($(#[$doc])* pub $dial: f32,)*
        }

        impl Patch {
            /// A plain beep.
            pub const PLAIN: Self =
                Self { wave: Wave::Square, arp: [0.0; MAX_ARP], arp_steps: 0, seamless: false, $($dial: $default,)* };

            /// Every number that a cart can set.
            pub const DIALS: &[Dial] =
                &[$(Dial { name: stringify!($dial), range: $range, of: |patch| &mut patch.$dial },)*];
        }
    };
}

patch! {
    /// The pitch, as a MIDI number: 69 is A4, at 440 Hz.
    note = 69.0, 0.0..=135.0;
    /// How long the key is down.
    length = 0.15, 0.0..=20.0;
    /// The peak level.
    volume = 0.4, 0.0..=4.0;
    /// The rise from silence.
    attack = 0.0, 0.0..=10.0;
    /// The fall to `sustain`.
    decay = 0.0, 0.0..=20.0;
    /// The level while the key is down.
    sustain = 1.0, 0.0..=1.0;
    /// The fall to silence after the key is let go.
    release = 0.05, 0.0..=10.0;
    /// A steady change of pitch, each second.
    slide = 0.0, -2000.0..=2000.0;
    /// How far above its note the pitch starts.
    drop = 0.0, -96.0..=96.0;
    /// The time that `drop` takes to settle.
    drop_time = 0.1, 0.001..=20.0;
    /// The time on each step of the arpeggio.
    arp_time = 0.07, 0.005..=10.0;
    /// If not 0, the slide, drop and arpeggio start again this often.
    every = 0.0, 0.0..=10.0;
    /// The depth of the pitch's wobble.
    vibrato = 0.0, 0.0..=48.0;
    /// Wobbles a second.
    vibrato_rate = 5.5, 0.0..=100.0;
    /// The share of a square wave's cycle that is high.
    duty = 0.5, 0.02..=0.98;
    /// If not 0, there are two oscillators this far either side of the note, spread left and right.
    detune = 0.0, 0.0..=12.0;
    /// The level of a sine an octave down.
    sub = 0.0, 0.0..=2.0;
    /// The depth, in radians, to which a second sine bends the oscillator's phase.
    fm = 0.0, 0.0..=30.0;
    /// That sine's frequency over the note's.
    fm_ratio = 1.0, 0.0..=32.0;
    /// If not 0, the time in which `fm` dies away.
    fm_time = 0.0, 0.0..=20.0;
    /// The level of added white noise.
    noise = 0.0, 0.0..=8.0;
    /// If not 0, the time in which `noise` dies away.
    noise_time = 0.0, 0.0..=20.0;
    /// Where the low-pass filter closes, in hertz.
    cutoff = 18_000.0, 20.0..=20_000.0;
    /// How much the filter rings.
    resonance = 0.0, 0.0..=1.0;
    /// How many octaves above `cutoff` the filter starts.
    sweep = 0.0, -10.0..=10.0;
    /// The time that `sweep` takes to settle.
    sweep_time = 0.3, 0.001..=20.0;
    /// Where the high-pass filter opens, in hertz.
    highpass = 10.0, 10.0..=20_000.0;
    /// Distortion.
    drive = 0.0, 0.0..=1.0;
    /// In a song, how much goes to the reverb.
    reverb = 1.0, 0.0..=4.0;
}

impl Patch {
    /// The same patch with an arpeggio of at most [`MAX_ARP`] steps.
    pub const fn with_arp(mut self, steps: &[f32]) -> Self {
        self.arp.split_at_mut(steps.len()).0.copy_from_slice(steps);
        self.arp_steps = steps.len();
        self
    }

    /// One note of it, to be stored as a sound.
    pub fn record(self, name: &str) -> Recording {
        let frames: Rc<[Frame]> = if self.seamless { self.render_loop() } else { self.render(self.length) }.into();
        let shape = Shape { rate: RATE, frames: frames.len() as u64, stereo: self.detune > 0.0 };
        Recording::new(name, shape, Rc::new(move || Ok(Box::new(Rendered(Some(frames.clone()))))))
    }

    fn render(self, length: f32) -> Vec<Frame> {
        let (mut note, mut frames) = (Note::new(self, length, 1), Vec::new());
        while !note.is_over() {
            frames.extend(note.render());
        }
        frames
    }

    fn render_loop(self) -> Vec<Frame> {
        // A whole number of the lowest oscillator's cycles lets the two ends meet in phase.
        let cycle = 2.0 * RATE as f32 / hertz(self.note);
        let length = ((self.length * RATE as f32).max(2.0 * SEAM as f32) / cycle).round().max(1.0) * cycle;
        let length = length.round() as usize;
        let held = Self { attack: 0.0, sustain: 1.0, ..self };
        let frames = held.render((2 * SEAM + length + BLOCK) as f32 / RATE as f32);
        // The first stretch, in which the filters settle, is left out.
        let (mut body, overrun) = (frames[SEAM..SEAM + length].to_vec(), &frames[SEAM + length..]);
        for (i, (frame, old)) in body.iter_mut().zip(overrun).take(SEAM).enumerate() {
            *frame = [0, 1].map(|side| old[side] + (frame[side] - old[side]) * i as f32 / SEAM as f32);
        }
        body
    }
}

struct Rendered(Option<Rc<[Frame]>>);

impl Decoder for Rendered {
    fn decode(&mut self, out: &mut Vec<Frame>, _: Option<f32>) -> Result<bool, String> {
        Ok(self.0.take().map(|frames| out.extend_from_slice(&frames)).is_some())
    }
}
