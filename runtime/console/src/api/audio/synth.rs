//! `audio.synth` and `audio.song`.

use std::ops::RangeInclusive;
use std::rc::Rc;

use polywob_audio::Recording;
use polywob_audio::synth::{Instrument, MAX_ARP, PRESETS, Patch, Song, Track, Wave, pitch_of};

use super::jukebox::Origin;
use super::{format_of, voice};
use crate::bind::{Api, Call, Error, Field, Object, Result, Table, Value, remedy};
use crate::machine::Machine;

/// The options of a patch that are not among its dials.
const SWITCHES: [&str; 5] = ["preset", "wave", "arp", "seamless", "rate"];

struct SongObject {
    song: Rc<Song>,
    recording: Recording,
}

impl Object for SongObject {
    const NAME: &'static str = "Song";
}

pub fn install(api: &mut Api) {
    api.loader("audio.synth", synth).function("audio.song", song);
    api.class::<SongObject>()
        .getter("duration", |_, call| call.ret(call.this::<SongObject>()?.recording.duration()))
        .method("play", |machine, call| {
            let SongObject { song, recording } = call.this()?;
            let (controls, fade) = voice::controls(call.arg(2, "options"), voice::streamed())?;
            call.ret(machine.audio.stream(Origin::Song(song.clone()), recording.clone(), controls, fade)?)
        })
        .loader("sound", |machine, call| {
            let [rate, stereo] = call.options(2, ["rate", "stereo"])?;
            call.ret(machine.audio.store(&call.this::<SongObject>()?.recording, format_of(rate, stereo)?)?)
        });
}

fn synth(machine: &mut Machine, call: &Call) -> Result {
    let (first, changes) = (call.arg(1, "preset"), call.arg(2, "changes"));
    let mut patch = patch(first)?;
    if !changes.is_nil() {
        patch = tune(patch, changes.get()?)?;
    }
    let options = [changes, first].into_iter().find_map(|field| field.get::<Table>().ok());
    let nil = Field { name: "", value: Value::Nil };
    let format = format_of(options.map_or(nil, |options| options.field("rate")), nil)?;
    let name = format!("synth \"{}\"", first.get().unwrap_or("custom"));
    call.cached(&format!("{patch:?} {format:?}"), || machine.audio.store(&patch.record(&name), format))
}

/// A patch from a preset's name, or from a table of dials.
fn patch(field: Field) -> Result<Patch> {
    match field.value {
        Value::Table(table) => tune(Patch::PLAIN, table),
        Value::String(_) => field.choice(PRESETS),
        _ => Err(field.expected("a preset's name, such as \"coin\", or a table")),
    }
}

fn tune(base: Patch, table: Table) -> Result<Patch> {
    let mut patch = table.field("preset").optional(|preset| preset.choice(PRESETS))?.unwrap_or(base);
    table.each_pair(|key, value| {
        let name = Field { name: "an option's name", value: key }.get()?;
        let field = Field { name, value };
        match (name, value) {
            ("preset" | "rate", _) => {}
            ("wave", _) => patch.wave = field.choice(&Wave::NAMES)?,
            ("seamless", _) => patch.seamless = field.get()?,
            ("note", Value::String(_)) => {
                patch.note = pitch_of(field.get()?).ok_or_else(|| field.expected("a note such as \"c#4\""))?;
            }
            ("arp", _) => match field.list::<f32>()? {
                steps if steps.len() <= MAX_ARP => patch = patch.with_arp(&steps),
                _ => return Err(field.error(&format!("can have {MAX_ARP} steps at most"))),
            },
            _ => {
                let dial = Patch::DIALS.iter().find(|dial| dial.name == name).ok_or_else(|| unknown_dial(name))?;
                *(dial.of)(&mut patch) = field.within(dial.range.clone())?;
            }
        }
        Ok(())
    })?;
    Ok(patch)
}

fn unknown_dial(name: &str) -> Error {
    let name: String = name.chars().take(64).collect();
    let names: Vec<_> = SWITCHES.into_iter().chain(Patch::DIALS.iter().map(|dial| dial.name)).collect();
    Error::new(format!("there is no option `{name}`; {}", remedy(&name, &names)))
}

fn song(machine: &mut Machine, call: &Call) -> Result {
    let [bpm, steps, swing, reverb, tracks] = call.options(1, ["bpm", "steps", "swing", "reverb", "tracks"])?;
    let mut song = Song::default();
    adjust(&mut song.bpm, bpm, 20.0..=600.0)?;
    adjust(&mut song.steps, steps, 0.25..=16.0)?;
    adjust(&mut song.swing, swing, 0.0..=0.75)?;
    adjust(&mut song.reverb, reverb, 0.0..=2.0)?;
    tracks.each(|field| {
        song.tracks.push(track(field)?);
        Ok(song.check_size()?)
    })?;
    let (recording, song) = (song.record("a song")?, Rc::new(song));
    machine.audio.note_song(&song, &recording)?;
    call.ret(SongObject { song, recording })
}

fn track(field: Field) -> Result<Track> {
    let [instrument, notes, volume, pan, echo, transpose, step, gate, start] =
        field.options(["instrument", "notes", "volume", "pan", "echo", "transpose", "step", "gate", "start"])?;
    let instrument = match instrument.value {
        Value::String(_) => {
            let presets = PRESETS.iter().map(|&(name, patch)| (name, Instrument::Patch(patch)));
            instrument.choice(&presets.chain([("drums", Instrument::Drums)]).collect::<Vec<_>>())?
        }
        _ => Instrument::Patch(patch(instrument)?),
    };
    let mut track = Track::new(instrument, notes.get::<&str>()?.into());
    adjust(&mut track.volume, volume, 0.0..=8.0)?;
    adjust(&mut track.pan, pan, -1.0..=1.0)?;
    adjust(&mut track.echo, echo, 0.0..=2.0)?;
    adjust(&mut track.transpose, transpose, -96.0..=96.0)?;
    adjust(&mut track.step, step, 0.0625..=256.0)?;
    adjust(&mut track.gate, gate, 0.01..=4.0)?;
    adjust(&mut track.start, start, 0.0..=10_000.0)?;
    Ok(track)
}

/// Sets `value` if the cart gave the option.
fn adjust(value: &mut f32, option: Field, range: RangeInclusive<f32>) -> Result {
    *value = option.optional(|option| option.within(range))?.unwrap_or(*value);
    Ok(())
}
