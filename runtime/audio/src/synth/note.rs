//! One sounding note of a patch.

use std::f32::consts::{PI, TAU};

use polywob_spu::{Envelope, Frame, RATE};

use super::{Patch, Wave};

/// Pitch, level and filter are worked out once for this many frames.
pub const BLOCK: usize = 32;
const BLOCK_SECONDS: f32 = BLOCK as f32 / RATE as f32;
/// The time that a note takes to glide from the one before.
const GLIDE: f32 = 0.12;
/// Phases are fractions of a turn in 32 bits, so that they wrap by themselves.
const TURN: f32 = 4_294_967_296.0;

/// The frequency of a MIDI note.
pub fn hertz(note: f32) -> f32 {
    440.0 * libm::exp2f((note - 69.0) / 12.0)
}

pub struct Note {
    pub patch: Patch,
    /// How far from its own pitch it starts, when it glides from another note.
    pub glide: f32,
    held: f32,
    blocks: u32,
    level: f32,
    oscillators: [Oscillator; 2],
    modulator: u32,
    sub: u32,
    random: u32,
    low_pass: Filter,
    high_pass: Filter,
}

impl Note {
    /// A note whose key is down for `held` seconds. `seed` picks its noise.
    pub fn new(patch: Patch, held: f32, seed: u32) -> Self {
        let random = seed.wrapping_mul(0x9e37_79b9) | 1;
        // The second oscillator starts a quarter turn on, so that the pair neither doubles nor cancels.
        let oscillators = [0, 1 << 30].map(|phase| Oscillator { phase, noise: 0.0 });
        let (low_pass, high_pass) = Default::default();
        Self {
            patch,
            glide: 0.0,
            held,
            blocks: 0,
            level: 0.0,
            oscillators,
            modulator: 0,
            sub: 0,
            random,
            low_pass,
            high_pass,
        }
    }

    pub fn is_over(&self) -> bool {
        self.blocks > 0 && self.level == 0.0 && self.age() >= self.patch.attack.min(self.held)
    }

    /// Ends it within a few milliseconds.
    pub fn choke(&mut self) {
        if self.age() < self.held {
            (self.held, self.patch.release) = (self.age(), 0.01);
        }
    }

    /// The next block of sound.
    pub fn render(&mut self) -> [Frame; BLOCK] {
        let (patch, age) = (self.patch, self.age());
        let mut frames = self.oscillate(age);
        if patch.cutoff < Patch::PLAIN.cutoff || patch.sweep < 0.0 {
            let cutoff = patch.cutoff * libm::exp2f(dying(patch.sweep, age, patch.sweep_time));
            self.low_pass.run(&mut frames, cutoff, patch.resonance, false);
        }
        if patch.highpass > Patch::PLAIN.highpass {
            self.high_pass.run(&mut frames, patch.highpass, 0.0, true);
        }
        self.blocks += 1;
        let next = self.envelope(self.age());
        let (push, slope) = (8.0 * patch.drive, (next - self.level) / BLOCK as f32);
        for (i, frame) in (0u8..).zip(&mut frames) {
            let level = self.level + slope * f32::from(i);
            *frame = frame.map(|x| x * level).map(|x| patch.volume * x * (1.0 + push) / (1.0 + push * x.abs()));
        }
        self.level = next;
        frames
    }

    fn age(&self) -> f32 {
        self.blocks as f32 * BLOCK_SECONDS
    }

    fn envelope(&self, age: f32) -> f32 {
        let Patch { attack, decay, sustain, release, .. } = self.patch;
        let envelope = Envelope { attack, decay, sustain, release };
        let left = (1.0 - (age - self.held) / release.max(0.003)).clamp(0.0, 1.0);
        if sustain == 0.0 && age > attack + 1.4 * decay { 0.0 } else { envelope.level(age) * left * left }
    }

    fn pitch(&self, age: f32) -> f32 {
        let patch = &self.patch;
        let time = if patch.every > 0.0 { age - (age / patch.every).floor() * patch.every } else { age };
        let step = patch.arp[((time / patch.arp_time) as usize).min(patch.arp_steps.saturating_sub(1))];
        // A singer's slight vibrato comes in late; a siren's is there from the start.
        let depth = patch.vibrato * if patch.vibrato < 0.5 { (age * 2.5).min(1.0) } else { 1.0 };
        let wobble = depth * sine(((age * patch.vibrato_rate).fract() * TURN) as u32);
        let bend = patch.slide * time + dying(patch.drop, time, patch.drop_time) + dying(self.glide, age, GLIDE);
        (patch.note + step + wobble + bend).clamp(-24.0, 135.0)
    }

    fn oscillate(&mut self, age: f32) -> [Frame; BLOCK] {
        let (patch, pitch) = (self.patch, self.pitch(age));
        let turns = hertz(pitch) / RATE as f32;
        let mut bends = [0; BLOCK];
        if patch.fm > 0.0 {
            let (depth, step) = (dying(patch.fm, age, patch.fm_time) / TAU, (turns * patch.fm_ratio).fract() * TURN);
            for bend in &mut bends {
                *bend = (sine(self.modulator) * depth * TURN) as i64 as u32;
                self.modulator = self.modulator.wrapping_add(step as u32);
            }
        }
        let mut run = |index: usize, turns: f32| self.oscillators[index].run(&patch, turns, &bends, &mut self.random);
        let mut frames = if patch.detune > 0.0 {
            let spread = libm::exp2f(patch.detune / 12.0);
            let (low, high) = (run(0, turns / spread), run(1, turns * spread));
            // One is the stronger, so that the pair never cancels on a single loudspeaker.
            std::array::from_fn(|i| [0.8 * low[i] + 0.2 * high[i], 0.6 * low[i] + 0.55 * high[i]])
        } else {
            run(0, turns).map(|sample| [sample; 2])
        };
        if patch.sub > 0.0 || patch.noise > 0.0 {
            let (noise, step) = (dying(patch.noise, age, patch.noise_time), (turns * 0.5 * TURN) as u32);
            for frame in &mut frames {
                let added = sine(self.sub) * patch.sub + white(&mut self.random) * noise;
                self.sub = self.sub.wrapping_add(step);
                *frame = frame.map(|sample| sample + added);
            }
        }
        frames
    }
}

struct Oscillator {
    phase: u32,
    noise: f32,
}

impl Oscillator {
    fn run(&mut self, patch: &Patch, turns: f32, bends: &[u32; BLOCK], random: &mut u32) -> [f32; BLOCK] {
        let turns = turns.min(0.49);
        let (step, duty) = ((turns * TURN) as u32, (patch.duty * TURN) as u32);
        let phases: [u32; BLOCK] =
            std::array::from_fn(|i| self.phase.wrapping_add(step.wrapping_mul(i as u32)).wrapping_add(bends[i]));
        self.phase = self.phase.wrapping_add(step.wrapping_mul(BLOCK as u32));
        match patch.wave {
            Wave::Sine => phases.map(sine),
            Wave::Triangle => phases.map(|phase| 2.0 * signed(phase.wrapping_add(1 << 30)).abs() - 1.0),
            Wave::Saw => phases.map(|phase| saw(phase, turns)),
            Wave::Square => phases.map(|phase| saw(phase, turns) - saw(phase.wrapping_add(duty), turns)),
            // Sixteen steps to a cycle.
            Wave::Noise => phases.map(|phase| {
                if phase % (1 << 28) < step {
                    self.noise = white(random);
                }
                self.noise
            }),
        }
    }
}

/// A phase as a number from -1 to 1, which jumps at half a turn.
fn signed(phase: u32) -> f32 {
    phase as i32 as f32 * (2.0 / TURN)
}

/// A sine from two parabolas, to a thousandth.
fn sine(phase: u32) -> f32 {
    let x = signed(phase);
    let rough = 4.0 * x * (1.0 - x.abs());
    rough * (0.775 + 0.225 * rough.abs())
}

/// A saw whose jump is rounded over two samples, so that high notes do not alias.
fn saw(phase: u32, turns: f32) -> f32 {
    let x = signed(phase);
    let nearness = (1.0 - (1.0 - x.abs()) / (2.0 * turns)).max(0.0);
    x - (nearness * nearness).copysign(x)
}

fn white(state: &mut u32) -> f32 {
    *state ^= *state << 13;
    *state ^= *state >> 17;
    *state ^= *state << 5;
    signed(*state)
}

/// `amount` dying away, so that a hundredth is left after `time`. It stays whole if `time` is 0.
fn dying(amount: f32, age: f32, time: f32) -> f32 {
    if amount == 0.0 || time == 0.0 { amount } else { amount * libm::exp2f((-6.64 * age / time).max(-30.0)) }
}

/// A two-pole state-variable filter, which stays stable while its cutoff moves.
#[derive(Default)]
struct Filter {
    band: Frame,
    low: Frame,
}

impl Filter {
    fn run(&mut self, frames: &mut [Frame; BLOCK], cutoff: f32, resonance: f32, high_pass: bool) {
        let g = libm::tanf(PI * cutoff.clamp(10.0, 20_000.0) / RATE as f32);
        let damping = 1.414 - 1.3 * resonance;
        let scale = 1.0 / (1.0 + g * (g + damping));
        for frame in frames {
            for (side, sample) in frame.iter_mut().enumerate() {
                let high = (*sample - (g + damping) * self.band[side] - self.low[side]) * scale;
                let band = g * high + self.band[side];
                let low = g * band + self.low[side];
                (self.band[side], self.low[side]) = (band + g * high, low + g * band);
                *sample = if high_pass { high } else { low };
            }
        }
    }
}
