//! `audio.synth` and `audio.song`.

use std::rc::Rc;

use polywob_audio::Recording;
use polywob_audio::synth::{Instrument, MAX_ARP, PRESETS, Patch, Song, Track, Wave, pitch_of};

use super::jukebox::Origin;
use super::{format_of, voice};
use crate::bind::{Api, Call, Error, Field, Object, Result, Table, Value, remedy};
use crate::machine::Machine;
use crate::vm::Charge;

/// The options of a patch that are not among its dials.
const SWITCHES: [&str; 5] = ["preset", "wave", "arp", "seamless", "rate"];
/// The most bytes of text in one track's notes.
const LONGEST_NOTES: usize = 1 << 20;

struct SongObject {
    song: Rc<Song>,
    recording: Recording,
    _charge: Charge,
}

impl Object for SongObject {
    const NAME: &'static str = "Song";
}

pub fn install(api: &mut Api) {
    api.loader("audio.synth", synth).function("audio.song", song);
    api.class::<SongObject>()
        .getter("duration", |_, call| call.ret(call.this::<SongObject>()?.recording.duration()))
        .method("play", |machine, call| {
            let SongObject { song, recording, .. } = call.this()?;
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
    bpm.update(&mut song.bpm, |bpm| bpm.within(20.0..=600.0))?;
    steps.update(&mut song.steps, |steps| steps.within(0.25..=16.0))?;
    swing.update(&mut song.swing, |swing| swing.within(0.0..=0.75))?;
    reverb.update(&mut song.reverb, |reverb| reverb.within(0.0..=2.0))?;
    tracks.each(|field| {
        song.tracks.push(track(field)?);
        Ok(song.check_size()?)
    })?;
    let (recording, song) = (song.record("a song")?, Rc::new(song));
    machine.audio.note_song(&song, &recording)?;
    let tracks: usize = song.tracks.iter().map(|track| size_of::<Track>() + track.notes.len()).sum();
    call.ret(SongObject { _charge: Charge::new(call, tracks + recording.score_bytes), song, recording })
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
    let text: &str = notes.get()?;
    if text.len() > LONGEST_NOTES {
        return Err(notes.error("is longer than 1 MiB; split the song"));
    }
    let mut track = Track::new(instrument, text.into());
    volume.update(&mut track.volume, |volume| volume.within(0.0..=8.0))?;
    pan.update(&mut track.pan, |pan| pan.within(-1.0..=1.0))?;
    echo.update(&mut track.echo, |echo| echo.within(0.0..=2.0))?;
    transpose.update(&mut track.transpose, |transpose| transpose.within(-96.0..=96.0))?;
    step.update(&mut track.step, |step| step.within(0.0625..=256.0))?;
    gate.update(&mut track.gate, |gate| gate.within(0.01..=4.0))?;
    start.update(&mut track.start, |start| start.within(0.0..=10_000.0))?;
    Ok(track)
}
