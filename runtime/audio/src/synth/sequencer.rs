//! Plays a song's notes as it goes, through an echo and a reverb of its own.

use std::rc::Rc;

use polywob_spu::{Frame, RATE, Reverb, Room};

use super::Patch;
use super::note::{BLOCK, Note};
use crate::decode::Decoder;

/// The most notes that sound at once. A further one takes the oldest one's place.
const POLYPHONY: usize = 48;
/// Leaves room for several tracks, and for sound effects over them.
const LEVEL: f32 = 0.6;
/// A song that does not loop is over when it has been this quiet for as long as its echo.
const SILENCE: f32 = 0.001;

/// Everything that a song plays.
pub struct Score {
    pub patches: Vec<Patch>,
    /// In the order of their frames, all of which are below `frames`.
    pub cues: Vec<Cue>,
    pub frames: u64,
    pub echo_frames: usize,
    pub reverb: f32,
}

/// One note of a score.
#[derive(Clone, Copy)]
pub struct Cue {
    pub frame: u64,
    pub patch: usize,
    pub pitch: f32,
    pub glide: f32,
    pub held: f32,
    pub velocity: f32,
    pub gains: Frame,
    pub echo: f32,
}

pub struct Sequencer {
    score: Rc<Score>,
    frame: u64,
    next_cue: usize,
    sounding: Vec<(Note, Cue)>,
    echo: Vec<Frame>,
    echo_at: usize,
    echo_tone: f32,
    reverb: Reverb,
    quiet_frames: usize,
}

impl Sequencer {
    pub fn new(score: Rc<Score>) -> Self {
        let has_echo = score.cues.iter().any(|cue| cue.echo > 0.0);
        let echo = vec![[0.0; 2]; if has_echo { score.echo_frames } else { BLOCK }];
        let (sounding, reverb) = (Vec::new(), Reverb::new(Room::HALL));
        Self { score, frame: 0, next_cue: 0, sounding, echo, echo_at: 0, echo_tone: 0.0, reverb, quiet_frames: 0 }
    }

    /// Starts the notes that fall in the next block, and moves past it.
    fn start_notes(&mut self, repeat: Option<f32>) {
        self.frame += BLOCK as u64;
        loop {
            while let Some(&cue) = self.score.cues.get(self.next_cue).filter(|cue| cue.frame < self.frame) {
                self.next_cue += 1;
                self.start(cue);
            }
            let Some(from) = repeat.filter(|_| self.frame > self.score.frames) else { return };
            let from = ((f64::from(from) * f64::from(RATE)).round() as u64).min(self.score.frames - BLOCK as u64);
            self.frame = from + (self.frame - self.score.frames).min(BLOCK as u64);
            // A time in seconds may round to just after the note that it means.
            self.next_cue = self.score.cues.partition_point(|cue| cue.frame + (BLOCK as u64) < from);
        }
    }

    fn start(&mut self, cue: Cue) {
        let patch = self.score.patches[cue.patch];
        // A harder note is brighter as well as louder.
        let bite = 0.6 + 0.4 * cue.velocity.min(1.5);
        let volume = patch.volume * cue.velocity * LEVEL;
        let patch = Patch { note: cue.pitch, volume, fm: patch.fm * bite, sweep: patch.sweep * bite, ..patch };
        let rings_on = patch.sustain == 0.0 && patch.length >= patch.attack + 2.0 * patch.decay;
        if rings_on {
            // A drum that is struck again stops its last stroke.
            self.sounding
                .iter_mut()
                .filter(|(_, old)| old.patch == cue.patch && old.pitch == cue.pitch)
                .for_each(|(note, _)| note.choke());
        }
        if self.sounding.len() == POLYPHONY {
            self.sounding.remove(0);
        }
        let mut note = Note::new(patch, if rings_on { patch.length } else { cue.held }, self.next_cue as u32);
        note.glide = cue.glide;
        self.sounding.push((note, cue));
    }

    fn render(&mut self) -> [Frame; BLOCK] {
        let (mut mix, mut to_reverb, mut to_echo) = ([[0.0; 2]; BLOCK], [[0.0; 2]; BLOCK], [0.0; BLOCK]);
        self.sounding.retain_mut(|(note, cue)| {
            for (i, frame) in note.render().iter().enumerate() {
                for side in 0..2 {
                    let sample = frame[side] * cue.gains[side];
                    mix[i][side] += sample;
                    to_reverb[i][side] += sample * note.patch.reverb;
                    to_echo[i] += sample * 0.5 * cue.echo;
                }
            }
            !note.is_over()
        });
        for (frame, input) in mix.iter_mut().zip(to_echo) {
            // The echo goes left, then right, then round again, duller each time.
            let [left, right] = self.echo[self.echo_at];
            self.echo_tone += (input + 0.55 * right - self.echo_tone) * 0.4 + 1e-20;
            self.echo[self.echo_at] = [self.echo_tone, 0.6 * left];
            self.echo_at = if self.echo_at + 1 < self.echo.len() { self.echo_at + 1 } else { 0 };
            *frame = [frame[0] + left + 0.3 * right, frame[1] + right + 0.3 * left];
        }
        self.reverb.process(&to_reverb, &mut mix, self.score.reverb);
        mix
    }
}

impl Decoder for Sequencer {
    fn decode(&mut self, out: &mut Vec<Frame>, repeat: Option<f32>) -> Result<bool, String> {
        self.start_notes(repeat);
        let block = self.render();
        let quiet = self.sounding.is_empty() && block.as_flattened().iter().all(|sample| sample.abs() < SILENCE);
        self.quiet_frames = if quiet { self.quiet_frames + BLOCK } else { 0 };
        out.extend(block);
        Ok(self.frame < self.score.frames + BLOCK as u64 || self.quiet_frames < self.echo.len().max(2048))
    }

    fn own_time(&self) -> Option<f64> {
        Some(self.frame as f64 / f64::from(RATE))
    }
}
