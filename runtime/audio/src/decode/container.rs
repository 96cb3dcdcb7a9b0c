//! WAV, Ogg Vorbis and FLAC, through Symphonia.

use std::f32::consts::FRAC_1_SQRT_2;
use std::io::Cursor;
use std::rc::Rc;
use std::sync::Arc;

use polywob_spu::Frame;
use symphonia::core::audio::{Channels, Position};
use symphonia::core::codecs::audio::{AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatOptions, FormatReader, TrackType};
use symphonia::core::io::{MediaSourceStream, MediaSourceStreamOptions};
use symphonia::core::meta::MetadataOptions;
use symphonia::core::packet::Packet;

use super::{CUT_OFF, Decoder, Recording, Shape};

struct Container {
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    /// The length in the header, if it has one.
    stated_frames: Option<u64>,
    rate: u32,
    /// How much of each channel goes left and right.
    downmix: Vec<Frame>,
    samples: Vec<f32>,
}

pub fn open(name: &str, bytes: Arc<[u8]>) -> Result<Recording, String> {
    if bytes.starts_with(b"OggS") && !ends_with_whole_page(&bytes) {
        return Err(CUT_OFF.into());
    }
    let mut file = Container::new(bytes.clone())?;
    let mut frames = 0;
    while let Some(packet) = file.next_packet()? {
        frames += packet.dur.get();
    }
    if file.stated_frames.is_some_and(|stated| frames < stated) {
        return Err(CUT_OFF.into());
    }
    let shape = Shape { rate: file.rate, frames, stereo: file.downmix.len() > 1 };
    Ok(Recording::new(name, shape, Rc::new(move || Ok(Box::new(Container::new(bytes.clone())?)))))
}

/// Ogg states no length in advance, so a cut shows only as a last page that is shorter than its header says.
fn ends_with_whole_page(mut bytes: &[u8]) -> bool {
    while bytes.starts_with(b"OggS") {
        let sizes = bytes.get(26).and_then(|&count| bytes.get(27..27 + usize::from(count)));
        let length = sizes.map(|sizes| 27 + sizes.iter().map(|&size| usize::from(size) + 1).sum::<usize>());
        let Some(rest) = length.and_then(|length| bytes.get(length..)) else { return false };
        bytes = rest;
    }
    true
}

impl Container {
    fn new(bytes: Arc<[u8]>) -> Result<Self, String> {
        let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), MediaSourceStreamOptions::default());
        let probe = symphonia::default::get_probe();
        let reader = probe.probe(&Hint::new(), source, FormatOptions::default(), MetadataOptions::default());
        let reader = reader.map_err(cause)?;
        let track = reader.default_track(TrackType::Audio).ok_or("it has no sound track")?;
        let parameters = track.codec_params.as_ref().and_then(|parameters| parameters.audio()).ok_or(CUT_OFF)?;
        let decoder = symphonia::default::get_codecs().make_audio_decoder(parameters, &AudioDecoderOptions::default());
        let decoder = decoder.map_err(cause)?;
        let rate = decoder.codec_params().sample_rate.ok_or(CUT_OFF)?;
        let downmix = downmix(decoder.codec_params().channels.as_ref().ok_or(CUT_OFF)?);
        Ok(Self {
            track: track.id,
            stated_frames: track.num_frames,
            reader,
            decoder,
            rate,
            downmix,
            samples: Vec::new(),
        })
    }

    fn next_packet(&mut self) -> Result<Option<Packet>, String> {
        loop {
            match self.reader.next_packet() {
                Ok(Some(packet)) if packet.track_id != self.track => {}
                // A file written to a pipe has no length, and simply stops.
                Err(Error::IoError(_)) if self.stated_frames.is_none() => return Ok(None),
                result => return result.map_err(cause),
            }
        }
    }
}

impl Decoder for Container {
    fn decode(&mut self, out: &mut Vec<Frame>, _: Option<f32>) -> Result<bool, String> {
        let Some(packet) = self.next_packet()? else { return Ok(false) };
        self.decoder.decode(&packet).map_err(cause)?.copy_to_vec_interleaved(&mut self.samples);
        match self.downmix.len() {
            1 => out.extend(self.samples.iter().map(|&sample| [sample; 2])),
            2 => out.extend_from_slice(self.samples.as_chunks().0),
            count => out.extend(self.samples.chunks_exact(count).map(|frame| {
                [0, 1].map(|side| frame.iter().zip(&self.downmix).map(|(sample, share)| sample * share[side]).sum())
            })),
        }
        Ok(true)
    }
}

/// The shares that fold a set of channels into two, scaled so that the sum cannot clip.
fn downmix(channels: &Channels) -> Vec<Frame> {
    let share = |position: Position| match position {
        Position::FRONT_LEFT => [1.0, 0.0],
        Position::FRONT_RIGHT => [0.0, 1.0],
        Position::REAR_LEFT | Position::SIDE_LEFT | Position::FRONT_LEFT_CENTER => [FRAC_1_SQRT_2, 0.0],
        Position::REAR_RIGHT | Position::SIDE_RIGHT | Position::FRONT_RIGHT_CENTER => [0.0, FRAC_1_SQRT_2],
        _ => [FRAC_1_SQRT_2; 2],
    };
    let shares: Vec<Frame> = match channels {
        Channels::Positioned(positions) => positions.iter().map(share).collect(),
        other => vec![[1.0; 2]; other.count()],
    };
    let total = [0, 1].map(|side| shares.iter().map(|share| share[side]).sum::<f32>().max(1.0));
    shares.iter().map(|share| [share[0] / total[0], share[1] / total[1]]).collect()
}

#[allow(clippy::needless_pass_by_value, reason = "it is given to `map_err`")]
fn cause(error: Error) -> String {
    match error {
        Error::Unsupported(what) if what.contains("codec") => "its codec (such as Opus) is not supported".into(),
        Error::ResetRequired => "it is several recordings joined end to end".into(),
        Error::IoError(_) => CUT_OFF.into(),
        other => format!("{CUT_OFF} ({other})"),
    }
}
