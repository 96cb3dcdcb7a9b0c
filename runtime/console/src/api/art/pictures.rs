//! `gfx.texture` and `gfx.image`, with the frames and tags of Aseprite files.

use std::rc::Rc;

use polywob_assets::{Direction, Frame, Image, PictureOptions, Sheet};
use polywob_cart::CartPath;
use polywob_gpu::Texture;

use super::{bits, load, path};
use crate::bind::{Api, Call, Error, Object, Result, Table, Value, remedy};
use crate::machine::Machine;

/// A texture as a cart holds it.
pub struct TextureObject {
    pub texture: Texture,
}

impl TextureObject {
    pub fn new(texture: Texture) -> Self {
        Self { texture }
    }
}

impl Object for TextureObject {
    const NAME: &'static str = "Texture";

    #[inline]
    fn is_freed(&self) -> bool {
        self.texture.is_freed()
    }
}

impl Object for Image {
    const NAME: &'static str = "Image";

    fn is_freed(&self) -> bool {
        self.is_freed()
    }
}

pub fn install(api: &mut Api) {
    api.loader("gfx.texture", texture).loader("gfx.image", image);
    api.class::<TextureObject>().getter("frames", frames).getter("tags", tags).method("frame", frame);
    api.class::<Image>()
        .getter("width", |_, call| call.ret(call.this::<Image>()?.tiles().width))
        .getter("height", |_, call| call.ret(call.this::<Image>()?.tiles().height))
        .getter("frames", frames)
        .getter("tags", tags)
        .method("frame", frame)
        .method("free", |_, call| call.free(Image::free));
}

fn texture(machine: &mut Machine, call: &Call) -> Result {
    let (path, options) = arguments(call)?;
    call.cached(&format!("{path} {options:?}"), || {
        load(machine, |library| library.texture(&path, options).map(TextureObject::new))
    })
}

fn image(machine: &mut Machine, call: &Call) -> Result {
    let (path, options) = arguments(call)?;
    call.cached(&format!("{path} {options:?}"), || load(machine, |library| library.image(&path, options)))
}

fn arguments(call: &Call) -> Result<(CartPath, PictureOptions)> {
    let [depth, fit] = call.options(2, ["bits", "fit"])?;
    Ok((path(call)?, PictureOptions { bits: bits(&depth)?, fit: fit.or(false)? }))
}

/// The sheet of the texture or image that a member was called on.
fn sheet(machine: &Machine, call: &Call) -> Result<Rc<Sheet>> {
    if call.value(1).object::<Image>().is_some() {
        return Ok(call.this::<Image>()?.tiles().sheet.clone());
    }
    let texture = &call.this::<TextureObject>()?.texture;
    Ok(machine.art.library.as_ref().map(|library| library.sheet(texture)).unwrap_or_default())
}

fn frames(machine: &mut Machine, call: &Call) -> Result {
    let describe = |frame: &Frame| call.table(2).with("src", area(call, frame)).with("duration", seconds(frame));
    call.ret(call.list(&sheet(machine, call)?.frames, describe))
}

fn tags(machine: &mut Machine, call: &Call) -> Result {
    let sheet = sheet(machine, call)?;
    call.ret(call.list(&sheet.tags, |tag| {
        let direction = match tag.direction {
            Direction::Forward => "forward",
            Direction::Reverse => "reverse",
            Direction::PingPong => "ping_pong",
            Direction::PingPongReverse => "ping_pong_reverse",
        };
        call.table(5)
            .with("name", tag.name.as_str())
            .with("from", tag.frames.start() + 1)
            .with("to", tag.frames.end() + 1)
            .with("direction", direction)
            .with("duration", sheet.frames[tag.frames.clone()].iter().map(seconds).sum::<f64>())
    }))
}

fn frame(machine: &mut Machine, call: &Call) -> Result {
    let (sheet, which) = (sheet(machine, call)?, call.arg(2, "tag"));
    let time = call.arg(3, "time").or(machine.time())?;
    let no_frames = || Error::new("only a picture from an Aseprite file has frames");
    let frame = match which.value {
        _ if sheet.frames.is_empty() => None,
        Value::Nil => sheet.frame_at(None, time),
        Value::Number(_) => sheet.frames.get(which.whole(1..=sheet.frames.len() as u32)? as usize - 1),
        _ => {
            let name: &str = which.get()?;
            let Some(tag) = sheet.tags.iter().find(|tag| tag.name == name) else {
                let names: Vec<_> = sheet.tags.iter().map(|tag| tag.name.as_str()).collect();
                let hint = if names.is_empty() { "the file has no tags".into() } else { remedy(name, &names) };
                return Err(which.error(&format!("cannot be {}; {hint}", which.value.describe())));
            };
            sheet.frame_at(Some(tag), time)
        }
    };
    call.ret(area(call, frame.ok_or_else(no_frames)?))
}

/// A frame as `gfx.sprite` takes its `src`.
fn area<'a>(call: &'a Call, frame: &Frame) -> Table<'a> {
    call.list(frame.area, |number| number)
}

fn seconds(frame: &Frame) -> f64 {
    f64::from(frame.milliseconds) / 1000.0
}
