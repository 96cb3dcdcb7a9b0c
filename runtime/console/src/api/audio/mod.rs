//! `audio`.

mod jukebox;
mod synth;
mod voice;

use glam::Vec3;
use polywob_audio::SoundFormat;
use polywob_cart::CartPath;
use polywob_spu::{Listener, RAM_BYTES, Room, Sound, VOICES};

pub use self::jukebox::Audio;
use crate::bind::{Api, Call, Field, Object, Result};
use crate::machine::Machine;
use crate::{Gauge, SAMPLES_PER_FIELD};

impl Object for Sound {
    const NAME: &'static str = "Sound";

    fn is_freed(&self) -> bool {
        self.is_freed()
    }
}

impl Audio {
    pub fn memory(&self) -> Gauge {
        Gauge { used: RAM_BYTES - self.ram.free_bytes(), limit: RAM_BYTES }
    }

    pub fn voices(&self) -> Gauge {
        Gauge { used: self.mixer.in_use().0, limit: VOICES }
    }
}

pub fn install(api: &mut Api) {
    api.loader("audio.sound", sound)
        .function("audio.stream", stream)
        .function("audio.listener", listener)
        .function("audio.reverb", reverb)
        .function("audio.stop", |machine, call| {
            machine.audio.mixer.stop(None, voice::fade_of(call, 1)?);
            Ok(())
        });
    api.class::<Sound>()
        .getter("duration", |_, call| call.ret(call.this::<Sound>()?.duration()?))
        .getter("bytes", |_, call| call.ret(call.this::<Sound>()?.bytes()))
        .method("play", |machine, call| {
            let (controls, fade) = voice::controls(call.arg(2, "options"), polywob_spu::Controls::default())?;
            call.ret(machine.audio.mixer.play(call.this()?, controls, fade)?)
        })
        .method("free", |_, call| call.free(Sound::free));
    voice::install(api);
    synth::install(api);
}

/// Makes one field's sound. It fails if a stream has come to a damaged part of its file.
pub fn mix(machine: &mut Machine, samples: &mut [[i16; 2]; SAMPLES_PER_FIELD]) -> Result {
    let camera = machine.scene.camera();
    machine.audio.mix(ears(camera.pos, camera.target, camera.up), samples)
}

/// Replaces what was loaded from `path`, if anything was.
pub fn reload(machine: &mut Machine, path: &CartPath) -> Result {
    machine.audio.reload(&machine.cart, path)
}

fn ears(position: Vec3, target: Vec3, up: Vec3) -> Listener {
    Listener { position, right: (target - position).cross(up).normalize_or(Vec3::X) }
}

fn format_of(rate: Field, stereo: Field) -> Result<SoundFormat> {
    let rate = rate.optional(|rate| rate.whole(4000..=44_100))?.unwrap_or(SoundFormat::default().rate);
    Ok(SoundFormat { rate, stereo: stereo.or(false)? })
}

fn sound(machine: &mut Machine, call: &Call) -> Result {
    let [rate, stereo] = call.options(2, ["rate", "stereo"])?;
    let (path, format) = (CartPath::new(call.get(1, "path")?)?, format_of(rate, stereo)?);
    call.cached(&format!("{} {format:?}", path.as_str()), || machine.audio.load(&machine.cart, &path, format))
}

fn stream(machine: &mut Machine, call: &Call) -> Result {
    let path = CartPath::new(call.get(1, "path")?)?;
    let (controls, fade) = voice::controls(call.arg(2, "options"), voice::streamed())?;
    call.ret(machine.audio.stream_file(&machine.cart, &path, controls, fade)?)
}

fn listener(machine: &mut Machine, call: &Call) -> Result {
    machine.audio.listener = call.arg(1, "options").optional(|options| {
        let [pos, target, up] = options.options(["pos", "target", "up"])?;
        let pos = pos.get()?;
        Ok((pos, target.optional(|target| Ok(ears(pos, target.get()?, up.or(Vec3::Y)?).right))?))
    })?;
    Ok(())
}

fn reverb(machine: &mut Machine, call: &Call) -> Result {
    let rooms: Vec<_> = Room::ALL.iter().map(|&room| (room.name, Some(room))).chain([("off", None)]).collect();
    let room = call.arg(1, "room").optional(|room| room.choice(&rooms))?.flatten();
    let [volume] = call.options(2, ["volume"])?;
    machine.audio.mixer.set_reverb(room, volume.optional(|volume| volume.within(0.0..=2.0))?.unwrap_or(0.4));
    Ok(())
}
