//! The sound chip, with a memory of where each sound and stream came from: for loading once, and for live reload.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use glam::Vec3;
use polywob_audio::synth::Song;
use polywob_audio::{Recording, SoundFormat, Stream};
use polywob_cart::{Cart, CartPath};
use polywob_spu::{Controls, FIELD, Listener, Mixer, Sound, SoundRam, VoiceId, WeakSound};

use crate::bind::Result;

/// What a stream is playing.
#[derive(PartialEq)]
pub enum Origin {
    File(CartPath),
    Song(Rc<Song>),
}

#[derive(Default)]
pub struct Audio {
    pub ram: SoundRam,
    pub mixer: Mixer,
    /// Where the cart has put the ears and, if it has said, which way their right is.
    pub listener: Option<(Vec3, Option<Vec3>)>,
    /// Files that have been streamed, so that each is read and checked once.
    streamed: BTreeMap<CartPath, Recording>,
    loaded: Vec<(CartPath, SoundFormat, WeakSound)>,
    playing: Vec<(Origin, VoiceId)>,
    /// Why a stream ended early.
    failure: Rc<RefCell<Option<polywob_audio::Error>>>,
    /// Whether the cart's code is being run again after an edit.
    is_reloading: bool,
}

impl Audio {
    pub fn mix(&mut self, camera: Listener, samples: &mut [[i16; 2]; FIELD]) -> Result {
        let (position, right) = self.listener.unwrap_or((camera.position, None));
        self.mixer.listener = Listener { position, right: right.unwrap_or(camera.right) };
        self.mixer.mix(samples);
        self.is_reloading = false;
        self.failure.take().map_or(Ok(()), |error| Err(error.into()))
    }

    /// Decodes a recording into sound RAM. One that cannot fit is refused before it is decoded.
    pub fn store(&mut self, recording: &Recording, format: SoundFormat) -> Result<Sound> {
        self.ram.check(recording.name(), recording.bytes_as_sound(format), 0)?;
        Ok(self.ram.store(recording.name(), recording.to_pcm(format)?)?)
    }

    pub fn load(&mut self, cart: &Cart, path: &CartPath, format: SoundFormat) -> Result<Sound> {
        let sound = self.store(&open(cart, path)?, format)?;
        self.loaded.retain(|(.., sound)| sound.upgrade().is_some());
        self.loaded.push((path.clone(), format, sound.downgrade()));
        Ok(sound)
    }

    pub fn stream_file(&mut self, cart: &Cart, path: &CartPath, controls: Controls, fade: f32) -> Result<VoiceId> {
        if !self.streamed.contains_key(path) {
            self.streamed.insert(path.clone(), open(cart, path)?);
        }
        self.stream(Origin::File(path.clone()), self.streamed[path].clone(), controls, fade)
    }

    /// Starts a stream. Asking for a loop that is already playing in the same place only changes its controls.
    pub fn stream(&mut self, origin: Origin, recording: Recording, controls: Controls, fade: f32) -> Result<VoiceId> {
        self.playing.retain(|&(_, voice)| self.mixer.progress(voice).is_some());
        let is_same_loop = |voice| {
            let now = self.mixer.progress(voice).filter(|now| !now.stopping);
            now.is_some_and(|now| {
                controls.looping && now.controls.looping && now.controls.position == controls.position
            })
        };
        if let Some(&(_, voice)) = self.playing.iter().find(|(other, voice)| *other == origin && is_same_loop(*voice)) {
            self.mixer.set(voice, controls, fade);
            return Ok(voice);
        }
        let voice = self.mixer.stream(Box::new(Stream::new(recording, self.failure.clone())?), controls, fade)?;
        self.playing.push((origin, voice));
        Ok(voice)
    }

    /// Takes note of a new song. One made by an edit replaces the playing song that it is most like, so that a
    /// composer hears each change.
    pub fn note_song(&mut self, song: &Rc<Song>, recording: &Recording) -> Result {
        let likeness = |origin: &Origin| match origin {
            Origin::Song(old) if self.is_reloading && old != song => old.likeness(song),
            _ => 0.0,
        };
        let nearest = self.playing.iter_mut().max_by(|a, b| likeness(&a.0).total_cmp(&likeness(&b.0)));
        if let Some((origin, voice)) = nearest.filter(|(origin, _)| likeness(origin) > 0.5) {
            self.mixer.replace_source(*voice, Box::new(Stream::new(recording.clone(), self.failure.clone())?));
            *origin = Origin::Song(song.clone());
        }
        Ok(())
    }

    pub fn reload(&mut self, cart: &Cart, path: &CartPath) -> Result {
        self.is_reloading = true;
        let loaded = self.loaded.iter().filter(|(from, ..)| from == path);
        for (format, sound) in loaded.filter_map(|(_, format, sound)| Some((*format, sound.upgrade()?))) {
            let recording = open(cart, path)?;
            self.ram.check(recording.name(), recording.bytes_as_sound(format), sound.bytes())?;
            self.ram.replace(&sound, recording.to_pcm(format)?)?;
        }
        if let Some(recording) = self.streamed.get_mut(path) {
            *recording = open(cart, path)?;
            for &(_, voice) in self.playing.iter().filter(|(origin, _)| *origin == Origin::File(path.clone())) {
                self.mixer.replace_source(voice, Box::new(Stream::new(recording.clone(), self.failure.clone())?));
            }
        }
        Ok(())
    }
}

fn open(cart: &Cart, path: &CartPath) -> Result<Recording> {
    Ok(Recording::open(path.as_str(), cart.read(path)?.into())?)
}
