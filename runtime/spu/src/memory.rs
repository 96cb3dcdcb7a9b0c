//! Sample memory, and the sounds that live in it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use crate::adpcm::{self, BLOCK_BYTES, BLOCK_SAMPLES};
use crate::{Error, RAM_BYTES};

/// A recording, in one or two channels of equal length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pcm {
    /// Samples a second.
    pub rate: u32,
    /// The left or only channel.
    pub left: Vec<i16>,
    /// The right channel of a stereo recording.
    pub right: Option<Vec<i16>>,
}

impl Pcm {
    /// The sample memory that a recording of this length takes.
    pub fn bytes_for(frames: u64, stereo: bool) -> u64 {
        frames.div_ceil(BLOCK_SAMPLES as u64).max(1).saturating_mul((BLOCK_BYTES as u64) << u8::from(stereo))
    }

    fn bytes(&self) -> u64 {
        Self::bytes_for(self.left.len() as u64, self.right.is_some())
    }
}

/// A sound in sample memory. Its bytes come back when it is freed, or when the last handle and voice are gone.
#[derive(Clone, Debug)]
pub struct Sound(Rc<Resident>);

#[derive(Debug)]
struct Resident {
    name: String,
    /// The ADPCM, decoded once for every voice that plays it. `None` once freed.
    pcm: RefCell<Option<Pcm>>,
}

impl Sound {
    /// The file or preset that it came from.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Its length in seconds.
    pub fn duration(&self) -> Result<f64, Error> {
        self.with(|pcm| pcm.left.len() as f64 / f64::from(pcm.rate))
    }

    /// The sample memory that it takes.
    pub fn bytes(&self) -> usize {
        self.with(|pcm| pcm.bytes() as usize).unwrap_or(0)
    }

    /// Gives its bytes back now, and ends the voices that play it.
    pub fn free(&self) {
        self.0.pcm.take();
    }

    /// Whether [`Self::free`] has been called.
    pub fn is_freed(&self) -> bool {
        self.0.pcm.borrow().is_none()
    }

    /// A handle that does not keep it in memory.
    pub fn downgrade(&self) -> WeakSound {
        WeakSound(Rc::downgrade(&self.0))
    }

    pub(crate) fn with<T>(&self, read: impl FnOnce(&Pcm) -> T) -> Result<T, Error> {
        self.0.pcm.borrow().as_ref().map(read).ok_or_else(|| Error::Freed(self.0.name.clone()))
    }
}

/// A sound, for as long as something else keeps it.
#[derive(Clone, Debug)]
pub struct WeakSound(Weak<Resident>);

impl WeakSound {
    /// The sound, unless it is gone or freed.
    pub fn upgrade(&self) -> Option<Sound> {
        self.0.upgrade().map(Sound).filter(|sound| !sound.is_freed())
    }
}

/// The 512 KiB of sample memory.
#[derive(Debug, Default)]
pub struct SoundRam {
    residents: Vec<WeakSound>,
}

impl SoundRam {
    /// Compresses a recording into memory.
    pub fn store(&mut self, name: &str, pcm: Pcm) -> Result<Sound, Error> {
        self.residents.retain(|resident| resident.upgrade().is_some());
        let sound = Sound(Rc::new(Resident { name: name.into(), pcm: RefCell::default() }));
        self.replace(&sound, pcm)?;
        self.residents.push(sound.downgrade());
        Ok(sound)
    }

    /// Swaps the recording behind a sound that has not been freed. Voices that play it carry on with the new one.
    pub fn replace(&self, sound: &Sound, mut pcm: Pcm) -> Result<(), Error> {
        self.check(sound.name(), pcm.bytes(), sound.bytes())?;
        adpcm::round_trip(&mut pcm.left);
        adpcm::round_trip(pcm.right.as_deref_mut().unwrap_or_default());
        sound.0.pcm.replace(Some(pcm));
        Ok(())
    }

    /// Whether `needed` bytes would fit if `released` were given back first.
    pub fn check(&self, name: &str, needed: u64, released: usize) -> Result<(), Error> {
        let free = self.free_bytes() + released;
        if needed <= free as u64 {
            return Ok(());
        }
        let mut sounds: Vec<Sound> = self.sounds().collect();
        sounds.sort_by_key(|sound| std::cmp::Reverse(sound.bytes()));
        let largest: Vec<_> = sounds.iter().take(3).map(|s| format!("{} {}", s.name(), s.bytes())).collect();
        let residents = if largest.is_empty() { String::new() } else { format!(" (largest: {})", largest.join(", ")) };
        Err(Error::NoRoom { name: name.into(), needed, free, residents })
    }

    /// The bytes not in use.
    pub fn free_bytes(&self) -> usize {
        RAM_BYTES - self.sounds().map(|sound| sound.bytes()).sum::<usize>()
    }

    fn sounds(&self) -> impl Iterator<Item = Sound> {
        self.residents.iter().filter_map(WeakSound::upgrade)
    }
}
