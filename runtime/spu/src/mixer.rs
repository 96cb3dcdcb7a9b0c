//! Shares out the voices and streams, and adds them up.

use crate::sampler::Sampler;
use crate::voice::Voice;
use crate::{Controls, Error, FIELD, Listener, Reverb, Room, STREAMS, Sound, Source, VOICES};

/// How much of its gain the limiter wins back with each sample: all of it in about a quarter of a second.
const RECOVERY: f32 = 1.0 / 11_025.0;

/// Names one playing of a sound or stream. It is never used again, so a stale one does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct VoiceId(u64);

/// The state of a voice that is still heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// How it is being played.
    pub controls: Controls,
    /// How far into the recording it is, in seconds.
    pub time: f64,
    /// Whether it has been stopped, and is fading.
    pub stopping: bool,
}

/// The mixer.
#[derive(Default)]
pub struct Mixer {
    /// Where positional sounds are heard from.
    pub listener: Listener,
    voices: Vec<Voice>,
    streams: Vec<Voice>,
    /// Voices that lost their place in this field, fading for two milliseconds so as not to click.
    evicted: Vec<Voice>,
    reverb: Option<(Reverb, f32)>,
    /// How far the limiter has turned the mix down, from 0 to 1.
    reduction: f32,
    started: u64,
}

impl Mixer {
    /// Starts a sound. If all the voices are busy the least important gives way, unless it has a higher priority.
    pub fn play(&mut self, sound: &Sound, controls: Controls, fade: f32) -> Result<VoiceId, Error> {
        sound.with(|_| ())?;
        let id = self.next_id();
        if self.voices.len() == VOICES {
            let least = (0..VOICES).min_by_key(|&i| self.voices[i].importance(self.listener)).unwrap_or(0);
            if !self.voices[least].is_stopping() && self.voices[least].controls.priority > controls.priority {
                return Ok(id);
            }
            let voice = self.voices.remove(least);
            self.evict(voice);
        }
        self.voices.push(Voice::new(id, Box::new(Sampler::new(sound.clone())), controls, fade));
        Ok(id)
    }

    /// Starts a stream. One that is fading out gives way if it must.
    pub fn stream(&mut self, source: Box<dyn Source>, controls: Controls, fade: f32) -> Result<VoiceId, Error> {
        if self.streams.len() == STREAMS {
            let Some(fading) = self.streams.iter().position(Voice::is_stopping) else {
                let playing: Vec<_> = self.streams.iter().map(|stream| stream.source.name()).collect();
                return Err(Error::NoStream { name: source.name().into(), playing: playing.join(", ") });
            };
            let voice = self.streams.remove(fading);
            self.evict(voice);
        }
        let id = self.next_id();
        self.streams.push(Voice::new(id, source, controls, fade));
        Ok(id)
    }

    /// The state of a voice, or `None` if it has ended.
    pub fn progress(&self, id: VoiceId) -> Option<Progress> {
        let voice = self.voices.iter().chain(&self.streams).find(|voice| voice.id == id)?;
        Some(Progress { controls: voice.controls, time: voice.source.time(), stopping: voice.is_stopping() })
    }

    /// Changes a voice. Its volume moves over `fade` seconds.
    pub fn set(&mut self, id: VoiceId, controls: Controls, fade: f32) {
        if let Some(voice) = self.playing().find(|voice| voice.id == id) {
            voice.set(controls, fade);
        }
    }

    /// Gives a stream other samples to play.
    pub fn replace_source(&mut self, id: VoiceId, source: Box<dyn Source>) {
        if let Some(voice) = self.playing().find(|voice| voice.id == id) {
            voice.source = source;
        }
    }

    /// Ends one voice, or all of them, over `fade` seconds or else the envelope's release.
    pub fn stop(&mut self, id: Option<VoiceId>, fade: Option<f32>) {
        let chosen = |voice: &Voice| id.is_none_or(|id| voice.id == id);
        let fade_of = |voice: &Voice| fade.unwrap_or(voice.controls.envelope.release);
        for list in [&mut self.voices, &mut self.streams] {
            // What is cut off before it has sounded is never heard.
            list.retain(|voice| !chosen(voice) || voice.has_sounded() || fade_of(voice) > 1.0 / 60.0);
            list.iter_mut().filter(|voice| chosen(voice)).for_each(|voice| voice.stop(fade_of(voice)));
        }
    }

    /// Chooses the reverb and its level. A new level keeps the tail that is sounding.
    pub fn set_reverb(&mut self, room: Option<Room>, level: f32) {
        let current = self.reverb.take().map(|(reverb, _)| reverb).filter(|reverb| Some(reverb.room()) == room);
        self.reverb = room.map(|room| (current.unwrap_or_else(|| Reverb::new(room)), level));
    }

    /// How many voices and streams are in use.
    pub fn in_use(&self) -> (usize, usize) {
        (self.voices.len(), self.streams.len())
    }

    /// Plays one field.
    pub fn mix(&mut self, out: &mut [[i16; 2]; FIELD]) {
        let (mut dry, mut wet) = ([[0.0; 2]; FIELD], [[0.0; 2]; FIELD]);
        for list in [&mut self.voices, &mut self.streams, &mut self.evicted] {
            list.retain_mut(|voice| voice.mix(self.listener, &mut dry, &mut wet));
        }
        if let Some((reverb, level)) = &mut self.reverb {
            reverb.process(&wet, &mut dry, *level);
        }
        // A mix that is too loud is turned down, not clipped. One that fits passes untouched.
        for (frame, out) in dry.iter().zip(out) {
            let peak = frame[0].abs().max(frame[1].abs());
            self.reduction = (self.reduction - RECOVERY).max(0.0);
            if peak * (1.0 - self.reduction) > 1.0 {
                self.reduction = 1.0 - 1.0 / peak;
            }
            *out = frame.map(|sample| (sample * (1.0 - self.reduction) * 32768.0 + 0.5f32.copysign(sample)) as i16);
        }
    }

    fn playing(&mut self) -> impl Iterator<Item = &mut Voice> {
        self.voices.iter_mut().chain(&mut self.streams)
    }

    fn next_id(&mut self) -> VoiceId {
        self.started += 1;
        VoiceId(self.started)
    }

    fn evict(&mut self, mut voice: Voice) {
        if voice.has_sounded() {
            voice.stop(0.0);
            self.evicted.push(voice);
        }
    }
}
