//! A piece of music: tracks of written notes, turned into one list of timed notes.

use std::rc::Rc;

use polywob_spu::RATE;

use super::Patch;
use super::notation::{self, Mistake, Phrase};
use super::presets::KIT;
use super::sequencer::{Cue, Score, Sequencer};
use crate::decode::Shape;
use crate::{Error, Recording};

const MAX_TRACKS: usize = 16;
const MAX_NOTES: usize = 100_000;
const MAX_SECONDS: f64 = 3600.0;

/// What plays a track.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Instrument {
    /// One sound, at the pitches written.
    Patch(Patch),
    /// The drum kit, with a letter for each drum.
    Drums,
}

/// One instrument's part.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    /// What plays it.
    pub instrument: Instrument,
    /// The written notes. A track shorter than the longest repeats.
    pub notes: String,
    /// A factor on the instrument's level.
    pub volume: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
    /// How much goes to the echo, which repeats three quarters of a beat later on alternate sides.
    pub echo: f32,
    /// Semitones added to every note.
    pub transpose: f32,
    /// How many of the song's steps one of this track's lasts.
    pub step: f32,
    /// The share of a note's time for which its key is down.
    pub gate: f32,
    /// The beat, from 0, at which it comes in.
    pub start: f32,
}

impl Track {
    /// A track with the usual settings.
    pub fn new(instrument: Instrument, notes: String) -> Self {
        Self { instrument, notes, volume: 1.0, pan: 0.0, echo: 0.0, transpose: 0.0, step: 1.0, gate: 0.9, start: 0.0 }
    }

    fn parse(&self) -> Result<Phrase, Mistake> {
        let own_pitch = if let Instrument::Patch(patch) = self.instrument { Some(patch.note) } else { None };
        let phrase = notation::parse(&self.notes, own_pitch)?;
        if phrase.steps < 1.0 / 64.0 {
            return Err(Mistake { near: String::new(), cause: "it has no notes; write some, such as c4 e4 g4".into() });
        }
        Ok(phrase)
    }
}

/// A piece of music.
#[derive(Clone, Debug, PartialEq)]
pub struct Song {
    /// Beats a minute.
    pub bpm: f32,
    /// Steps in a beat.
    pub steps: f32,
    /// How far every second step is put back, as a share of a step: a third is a shuffle.
    pub swing: f32,
    /// The level of the song's own reverb.
    pub reverb: f32,
    /// The parts.
    pub tracks: Vec<Track>,
}

impl Default for Song {
    fn default() -> Self {
        Self { bpm: 120.0, steps: 4.0, swing: 0.0, reverb: 0.3, tracks: Vec::new() }
    }
}

impl Song {
    /// Checks the notes, and gives something that can be streamed or stored as a sound.
    pub fn record(&self, name: &str) -> Result<Recording, Error> {
        self.check_size()?;
        let parse = |(index, track): (usize, &Track)| {
            track.parse().map_err(|Mistake { near, cause }| Error::Notes { track: index + 1, near, cause })
        };
        let phrases = self.tracks.iter().enumerate().map(parse).collect::<Result<Vec<_>, _>>()?;
        let end_of = |(track, phrase): (&Track, &Phrase)| self.entry(track) + phrase.steps * f64::from(track.step);
        let steps = self.tracks.iter().zip(&phrases).map(end_of).fold(0.0, f64::max);
        if !(0.01..=MAX_SECONDS).contains(&self.seconds(steps)) {
            return Err(Error::Song("a song lasts from 0.01 s to an hour; change its notes or its bpm".into()));
        }
        let mut score = Score {
            patches: KIT.iter().map(|drum| drum.1).collect(),
            cues: Vec::new(),
            frames: (self.seconds(steps) * f64::from(RATE)).round() as u64,
            echo_frames: (45.0 / self.bpm * RATE as f32) as usize,
            reverb: self.reverb,
        };
        for (track, phrase) in self.tracks.iter().zip(&phrases) {
            self.write_out(track, phrase, steps, &mut score)?;
        }
        score.cues.sort_by_key(|cue| cue.frame);
        score.cues.shrink_to_fit();
        let score_bytes = size_of_val(&score.cues[..]) + size_of_val(&score.patches[..]);
        let (shape, score) = (Shape { rate: RATE, frames: score.frames, stereo: true }, Rc::new(score));
        let mut recording = Recording::new(name, shape, Rc::new(move || Ok(Box::new(Sequencer::new(score.clone())))));
        recording.score_bytes = score_bytes;
        Ok(recording)
    }

    /// Refuses a song with too few tracks or too many.
    pub fn check_size(&self) -> Result<(), Error> {
        if !(1..=MAX_TRACKS).contains(&self.tracks.len()) {
            return Err(Error::Song(format!(
                "a song has 1 to {MAX_TRACKS} tracks, such as {{ instrument = \"lead\", notes = \"c4 e4 g4\" }}"
            )));
        }
        Ok(())
    }

    /// The share of instruments, parts and tempo that two songs have in common, from 0 to 1.
    pub fn likeness(&self, other: &Self) -> f32 {
        let shared = |alike: fn(&Track, &Track) -> bool| {
            self.tracks.iter().filter(|track| other.tracks.iter().any(|theirs| alike(track, theirs))).count()
        };
        let same = shared(|a, b| a.instrument == b.instrument) + shared(|a, b| a.notes == b.notes);
        (same + usize::from(self.bpm == other.bpm)) as f32 / (2 * self.tracks.len().max(other.tracks.len()) + 1) as f32
    }

    /// The step at which a track comes in.
    fn entry(&self, track: &Track) -> f64 {
        f64::from(track.start) * f64::from(self.steps)
    }

    fn seconds(&self, steps: f64) -> f64 {
        steps * 60.0 / f64::from(self.bpm) / f64::from(self.steps)
    }

    /// The time of a step, with swing.
    fn swung(&self, step: f64) -> f64 {
        let from_even = (step - (step / 2.0).round() * 2.0).abs();
        self.seconds(step + f64::from(self.swing) * from_even)
    }

    /// Adds a track's notes to the score, repeating them to fill `steps`.
    fn write_out(&self, track: &Track, phrase: &Phrase, steps: f64, score: &mut Score) -> Result<(), Error> {
        if let Instrument::Patch(patch) = track.instrument {
            score.patches.push(patch);
        }
        let passes = (0..).map(|pass| f64::from(pass) * phrase.steps).take_while(|_| !phrase.notes.is_empty());
        let mut previous = None;
        for (offset, note) in passes.flat_map(|offset| phrase.notes.iter().map(move |note| (offset, note))) {
            let start = self.entry(track) + (offset + note.start) * f64::from(track.step);
            if start > steps - 1e-6 {
                break;
            }
            if score.cues.len() == MAX_NOTES {
                return Err(Error::Song(format!("a song holds at most {MAX_NOTES} notes; shorten it")));
            }
            let (from, to) = (self.swung(start), self.swung(start + note.length * f64::from(track.step)));
            let pitch = note.pitch + track.transpose;
            let pan = track.pan + note.drum.map_or(0.0, |drum| KIT[drum].2);
            score.cues.push(Cue {
                frame: ((from * f64::from(RATE)).round() as u64).min(score.frames - 1),
                patch: note.drum.unwrap_or(score.patches.len() - 1),
                pitch,
                glide: previous.filter(|_| note.glides).map_or(0.0, |previous| previous - pitch),
                held: (to - from) as f32 * track.gate,
                velocity: note.velocity,
                gains: [1.0 - pan, 1.0 + pan].map(|side| side.clamp(0.0, 1.0) * track.volume),
                echo: track.echo,
            });
            previous = Some(pitch);
        }
        Ok(())
    }
}
