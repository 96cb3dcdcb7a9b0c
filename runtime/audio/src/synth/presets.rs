//! Ready-made sound effects, instruments and drums.

use super::Patch;
use super::Wave::{Noise, Saw, Sine, Square, Triangle};

/// A patch that differs from the plain one, or from `base`, in the dials named.
macro_rules! tuned {
    ($wave:ident $(, $dial:ident: $value:expr)*) => { tuned!(Patch::PLAIN => $wave $(, $dial: $value)*) };
    ($base:expr => $wave:ident $(, $dial:ident: $value:expr)*) => { Patch { wave: $wave, $($dial: $value,)* ..$base } };
}

/// Struck, and left to die away.
const STRUCK: Patch = Patch { length: 20.0, sustain: 0.0, ..Patch::PLAIN };

#[rustfmt::skip]
mod drums {
    use super::{Noise, Patch, STRUCK, Sine, Square, Triangle};

    pub const KICK: Patch = tuned!(STRUCK => Sine, note: 31.5, drop: 30.0, drop_time: 0.13, decay: 0.36, drive: 0.15,
        noise: 0.25, noise_time: 0.012, volume: 0.62, reverb: 0.05);
    pub const SNARE: Patch = tuned!(STRUCK => Triangle, note: 54.0, drop: 10.0, drop_time: 0.06, decay: 0.24, noise: 1.3,
        cutoff: 9000.0, highpass: 140.0, drive: 0.15, volume: 0.34, reverb: 0.7);
    pub const CLAP: Patch = tuned!(STRUCK => Noise, note: 96.0, attack: 0.012, decay: 0.22, cutoff: 2400.0,
        resonance: 0.4, highpass: 900.0, drive: 0.3, volume: 0.42);
    pub const HAT: Patch = tuned!(STRUCK => Square, note: 81.3, fm: 9.0, fm_ratio: 1.447, noise: 1.2, decay: 0.075,
        highpass: 7500.0, volume: 0.16, reverb: 0.2);
    pub const OPEN_HAT: Patch = Patch { decay: 0.5, volume: 0.13, ..HAT };
    pub const CRASH: Patch = Patch { decay: 2.4, highpass: 3800.0, cutoff: 9000.0, sweep: 1.0, sweep_time: 2.0,
        volume: 0.15, reverb: 0.8, ..HAT };
    pub const RIM: Patch = tuned!(STRUCK => Triangle, note: 70.0, fm: 2.5, fm_ratio: 3.7, decay: 0.05, highpass: 350.0,
        volume: 0.4);
    pub const TOM: Patch = tuned!(STRUCK => Sine, note: 45.0, drop: 9.0, drop_time: 0.35, decay: 0.45, noise: 0.3,
        noise_time: 0.04, drive: 0.1, volume: 0.42, reverb: 0.6);
}
use drums::{CLAP, CRASH, HAT, KICK, OPEN_HAT, RIM, SNARE, TOM};

/// The drum that each letter plays in a `drums` track, and where it stands from left to right.
pub const KIT: [(char, Patch, f32); 10] = [
    ('k', KICK, 0.0),
    ('s', SNARE, 0.0),
    ('c', CLAP, -0.1),
    ('h', HAT, 0.25),
    ('o', OPEN_HAT, 0.25),
    ('y', CRASH, -0.3),
    ('r', RIM, -0.2),
    ('t', Patch { note: 50.0, ..TOM }, 0.3),
    ('m', TOM, 0.0),
    ('l', Patch { note: 40.0, ..TOM }, -0.3),
];

/// Every preset after its name: the effects, then the instruments, then the drums.
#[rustfmt::skip]
pub const PRESETS: &[(&str, Patch)] = &[
    ("jump", tuned!(Square, note: 59.0, slide: 105.0, duty: 0.35, length: 0.09, release: 0.13, cutoff: 4200.0, volume: 0.3)),
    ("coin", tuned!(STRUCK => Square, note: 84.0, arp_time: 0.065, decay: 0.55, cutoff: 7000.0, volume: 0.35)
        .with_arp(&[0.0, 7.0])),
    ("hit", tuned!(STRUCK => Square, note: 41.0, drop: 26.0, drop_time: 0.14, noise: 1.6, noise_time: 0.16, decay: 0.2,
        cutoff: 1100.0, sweep: 3.0, sweep_time: 0.15, drive: 0.4, volume: 0.5)),
    ("hurt", tuned!(Saw, note: 66.0, slide: -70.0, vibrato: 2.5, vibrato_rate: 32.0, length: 0.14, release: 0.16,
        noise: 0.5, noise_time: 0.1, cutoff: 3200.0, drive: 0.2, volume: 0.36)),
    ("explosion", tuned!(STRUCK => Noise, note: 45.0, drop: 24.0, drop_time: 0.9, sub: 0.45, decay: 1.15, cutoff: 420.0,
        sweep: 3.6, sweep_time: 1.0, drive: 0.45, volume: 0.65)),
    ("laser", tuned!(STRUCK => Saw, note: 93.0, slide: -190.0, detune: 0.3, decay: 0.24, drive: 0.3, cutoff: 7000.0)),
    ("shot", tuned!(STRUCK => Noise, note: 50.0, drop: 40.0, drop_time: 0.12, sub: 0.6, decay: 0.28, cutoff: 1500.0,
        sweep: 3.0, sweep_time: 0.2, drive: 0.5, volume: 0.55)),
    ("powerup", tuned!(Square, note: 64.0, arp_time: 0.05, duty: 0.25, length: 0.36, release: 0.3, cutoff: 5500.0,
        volume: 0.28).with_arp(&[0.0, 7.0, 4.0, 12.0, 7.0, 16.0, 19.0, 24.0])),
    ("blip", tuned!(Square, note: 81.0, length: 0.025, release: 0.04, cutoff: 4500.0, volume: 0.25)),
    ("select", tuned!(STRUCK => Sine, note: 79.0, arp_time: 0.06, fm: 1.4, fm_ratio: 2.0, fm_time: 0.5, decay: 0.45,
        volume: 0.45).with_arp(&[0.0, 5.0])),
    ("back", tuned!(STRUCK => Sine, note: 72.0, arp_time: 0.06, fm: 1.2, fm_ratio: 2.0, fm_time: 0.4, decay: 0.35,
        volume: 0.45).with_arp(&[0.0, -5.0])),
    ("step", tuned!(STRUCK => Noise, note: 48.0, sub: 0.5, attack: 0.004, decay: 0.09, cutoff: 600.0, sweep: 1.5,
        sweep_time: 0.08, volume: 0.35)),
    ("land", tuned!(STRUCK => Sine, note: 36.0, drop: 18.0, noise: 1.6, noise_time: 0.18, decay: 0.2, cutoff: 1000.0,
        drive: 0.15, volume: 0.55)),
    ("swing", tuned!(STRUCK => Noise, note: 90.0, attack: 0.08, decay: 0.2, cutoff: 500.0, sweep: 3.0, sweep_time: 0.7,
        resonance: 0.6, highpass: 300.0, volume: 0.7)),
    ("clang", tuned!(STRUCK => Sine, note: 79.0, fm: 4.5, fm_ratio: 1.41, fm_time: 0.9, detune: 0.2, noise: 1.0,
        noise_time: 0.04, decay: 0.7, volume: 0.42)),
    ("splash", tuned!(STRUCK => Noise, note: 84.0, attack: 0.02, decay: 0.7, cutoff: 1000.0, sweep: 2.8, sweep_time: 1.0,
        resonance: 0.45, highpass: 350.0, volume: 0.55)),
    ("alarm", tuned!(Square, note: 79.0, arp_time: 0.2, every: 0.4, length: 0.78, release: 0.03, cutoff: 3000.0,
        volume: 0.25).with_arp(&[0.0, -5.0])),
    ("win", tuned!(Saw, note: 72.0, arp_time: 0.09, detune: 0.08, length: 0.75, release: 0.5, cutoff: 4500.0, sub: 0.3,
        vibrato: 0.2, volume: 0.33).with_arp(&[0.0, 4.0, 7.0, 12.0, 12.0, 7.0, 12.0, 16.0])),
    ("lose", tuned!(Square, note: 62.0, arp_time: 0.2, duty: 0.3, length: 0.9, release: 0.5, cutoff: 900.0, sweep: 2.0,
        sweep_time: 3.0, vibrato: 0.45, volume: 0.28).with_arp(&[0.0, -2.0, -4.0, -9.0])),
    ("engine", tuned!(Saw, note: 36.0, seamless: true, length: 0.6, sub: 0.5, fm: 0.8, fm_ratio: 0.5, noise: 0.6,
        cutoff: 750.0, resonance: 0.3, drive: 0.25, volume: 0.32)),
    ("wind", tuned!(Noise, note: 72.0, seamless: true, length: 2.0, cutoff: 520.0, resonance: 0.6, highpass: 120.0,
        volume: 0.3)),

    ("bass", tuned!(Saw, note: 36.0, length: 0.4, decay: 0.7, sustain: 0.65, release: 0.04, cutoff: 330.0, sweep: 2.7,
        sweep_time: 0.35, resonance: 0.25, drive: 0.1, volume: 0.36, reverb: 0.05)),
    ("slap", tuned!(Sine, note: 36.0, length: 0.4, fm: 4.2, fm_time: 0.8, decay: 1.2, sustain: 0.35, release: 0.04,
        drive: 0.1, volume: 0.33, reverb: 0.05)),
    ("sub", tuned!(Sine, note: 36.0, length: 0.4, attack: 0.006, release: 0.07, drive: 0.12, volume: 0.24, reverb: 0.0)),
    ("acid", tuned!(Saw, note: 36.0, length: 0.3, release: 0.03, cutoff: 340.0, sweep: 3.0, sweep_time: 0.45,
        resonance: 0.85, drive: 0.3, volume: 0.17, reverb: 0.3)),
    ("lead", tuned!(Saw, note: 72.0, length: 0.5, attack: 0.005, decay: 0.5, sustain: 0.75, release: 0.12, detune: 0.07,
        vibrato: 0.18, cutoff: 3600.0, sweep: 1.0, resonance: 0.15, volume: 0.25)),
    ("chip", tuned!(Square, note: 72.0, length: 0.4, duty: 0.25, decay: 0.4, sustain: 0.65, vibrato: 0.15,
        cutoff: 8000.0, volume: 0.15)),
    ("flute", tuned!(Sine, note: 72.0, length: 0.6, attack: 0.05, release: 0.14, fm: 0.7, noise: 0.22, noise_time: 0.9,
        vibrato: 0.2, cutoff: 3200.0, volume: 0.18)),
    ("brass", tuned!(Saw, note: 60.0, length: 0.5, attack: 0.025, decay: 0.6, sustain: 0.75, release: 0.12, detune: 0.06,
        drop: -0.6, cutoff: 2600.0, sweep: -2.5, sweep_time: 0.16, volume: 0.25)),
    ("pluck", tuned!(Saw, note: 60.0, length: 0.5, decay: 1.1, sustain: 0.0, release: 0.25, detune: 0.05, cutoff: 750.0,
        sweep: 3.2, sweep_time: 0.4, resonance: 0.2, volume: 0.38)),
    ("piano", tuned!(Sine, note: 60.0, length: 1.0, decay: 4.0, sustain: 0.0, release: 0.2, fm: 2.1, fm_time: 3.0,
        detune: 0.03, highpass: 40.0, volume: 0.3)),
    ("bell", tuned!(Sine, note: 72.0, length: 0.5, decay: 3.2, sustain: 0.0, release: 1.8, fm: 1.7, fm_ratio: 3.5,
        fm_time: 2.8, detune: 0.03, volume: 0.22, reverb: 1.5)),
    ("marimba", tuned!(Sine, note: 72.0, length: 0.3, decay: 0.75, sustain: 0.0, release: 0.5, fm: 1.5, fm_ratio: 3.0,
        fm_time: 0.14, volume: 0.36)),
    ("organ", tuned!(Sine, note: 60.0, length: 0.6, attack: 0.006, fm: 1.1, fm_ratio: 2.0, sub: 0.55, detune: 0.05,
        volume: 0.15)),
    ("strings", tuned!(Saw, note: 60.0, length: 1.0, attack: 0.14, release: 0.4, detune: 0.1, vibrato: 0.09,
        cutoff: 3200.0, highpass: 180.0, volume: 0.2, reverb: 1.5)),
    ("pad", tuned!(Saw, note: 60.0, length: 1.5, attack: 0.5, release: 1.1, detune: 0.12, cutoff: 1300.0, sweep: -1.5,
        sweep_time: 2.5, resonance: 0.15, highpass: 110.0, volume: 0.19, reverb: 1.8)),

    ("kick", KICK), ("snare", SNARE), ("clap", CLAP), ("hat", HAT), ("open_hat", OPEN_HAT), ("crash", CRASH),
    ("rim", RIM), ("tom", TOM),
];
