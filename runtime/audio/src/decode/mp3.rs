//! MP3, with the encoder's delay and padding trimmed where the file states them.

use std::io::Cursor;
use std::rc::Rc;
use std::sync::Arc;

use nanomp3::{Channels, Options};
use polywob_spu::Frame;

use super::{CUT_OFF, Decoder, Recording, Shape};

type Mp3 = nanomp3::Reader<Cursor<Arc<[u8]>>, f32>;

pub fn open(name: &str, bytes: Arc<[u8]>) -> Result<Recording, String> {
    let file = Mp3::new(Cursor::new(bytes.clone())).map_err(|_| CUT_OFF)?;
    let frames = file.total_samples().ok_or(CUT_OFF)?;
    // No MP3 frame holds more than 1,152 samples.
    if nanomp3::frames(&bytes).count() as u64 * 1152 < frames {
        return Err(CUT_OFF.into());
    }
    let shape = Shape { rate: file.sample_rate(), frames, stereo: file.channels() == Some(Channels::Stereo) };
    let start = move || -> Result<Box<dyn Decoder>, String> {
        let file = Mp3::with_options(Cursor::new(bytes.clone()), Options::default().skip_scan(true));
        Ok(Box::new(file.map_err(|_| CUT_OFF)?))
    };
    Ok(Recording::new(name, shape, Rc::new(start)))
}

impl Decoder for Mp3 {
    fn decode(&mut self, out: &mut Vec<Frame>, _: Option<f32>) -> Result<bool, String> {
        let stereo = self.channels() == Some(Channels::Stereo);
        let Some(samples) = self.read_frame().map_err(|error| error.to_string())? else { return Ok(false) };
        if stereo {
            out.extend_from_slice(samples.as_chunks().0);
        } else {
            out.extend(samples.iter().map(|&sample| [sample; 2]));
        }
        Ok(true)
    }
}
