//! `Voice`, and the options with which anything is played.

use polywob_spu::{Controls, Envelope, VoiceId};

use crate::bind::{Api, Call, Field, Object, Result, Value};

/// The longest fade, or part of an envelope, in seconds.
const LONGEST: f32 = 3600.0;

impl Object for VoiceId {
    const NAME: &'static str = "Voice";
}

pub fn install(api: &mut Api) {
    api.class::<VoiceId>()
        .getter("playing", |machine, call| call.ret(machine.audio.mixer.progress(*call.this()?).is_some()))
        .getter("time", |machine, call| {
            call.ret(machine.audio.mixer.progress(*call.this()?).map_or(0.0, |now| now.time))
        })
        .method("set", |machine, call| {
            let (voice, mixer) = (*call.this()?, &mut machine.audio.mixer);
            let now = mixer.progress(voice).map(|now| now.controls).unwrap_or_default();
            let (controls, fade) = controls(call.arg(2, "options"), now)?;
            mixer.set(voice, controls, fade);
            Ok(())
        })
        .method("stop", |machine, call| {
            machine.audio.mixer.stop(Some(*call.this()?), fade_of(call, 2)?);
            Ok(())
        });
}

/// How a stream is played unless the cart says otherwise. Music is not in the room, so it gets no reverb.
pub fn streamed() -> Controls {
    Controls { reverb: 0.0, ..Controls::default() }
}

/// The `fade` in a table of options that has nothing else.
pub fn fade_of(call: &Call, position: i32) -> Result<Option<f32>> {
    let [fade] = call.options(position, ["fade"])?;
    fade.optional(|fade| fade.within(0.0..=LONGEST))
}

/// `base` with the options applied, and their `fade`.
pub fn controls(options: Field, base: Controls) -> Result<(Controls, f32)> {
    let names = [
        "volume",
        "pitch",
        "pan",
        "loop",
        "pos",
        "fade",
        "loop_start",
        "near",
        "far",
        "reverb",
        "priority",
        "envelope",
    ];
    let [volume, pitch, pan, looping, pos, fade, loop_start, near, far, reverb, priority, envelope] =
        options.options(names)?;
    let [attack, decay, sustain, release] = envelope.options(["attack", "decay", "sustain", "release"])?;
    let seconds = |field: Field, default: f32| field.or(default).map(|seconds| seconds.clamp(0.0, LONGEST));
    // Games work these out from speeds and distances, so a value that strays is held at its limit and is no error.
    let controls = Controls {
        volume: volume.or(base.volume)?.clamp(0.0, 16.0),
        pitch: pitch.or(base.pitch)?.clamp(0.0, 64.0),
        pan: pan.or(base.pan)?.clamp(-1.0, 1.0),
        looping: looping.or(base.looping)?,
        loop_start: seconds(loop_start, base.loop_start)?,
        position: if matches!(pos.value, Value::Bool(false)) { None } else { pos.or(base.position)? },
        near: near.or(base.near)?.max(0.01),
        far: far.or(base.far)?,
        reverb: reverb.or(base.reverb)?.clamp(0.0, 1.0),
        priority: priority.or(base.priority)?,
        envelope: Envelope {
            attack: seconds(attack, base.envelope.attack)?,
            decay: seconds(decay, base.envelope.decay)?,
            sustain: sustain.or(base.envelope.sustain)?.clamp(0.0, 1.0),
            release: seconds(release, base.envelope.release)?,
        },
    };
    Ok((controls, seconds(fade, 0.0)?))
}
