//! The last ten seconds of play, and their GIF.

use std::collections::VecDeque;
use std::iter::repeat_n;
use std::sync::Arc;

use color_quant::NeuQuant;
use polywob_gpu::{HEIGHT, Rgb555, WIDTH};

/// Every second field is kept, since viewers slow down a GIF that has 60 frames a second.
const FRAMES_A_SECOND: usize = 30;
const MOST_FRAMES: usize = 10 * FRAMES_A_SECOND;
/// The palette entry for a pixel that is as it was in the frame before. Those under it are colours.
const UNCHANGED: u8 = 255;
const COLOR_BITS: u16 = 0x7fff;

/// Recent frames. A clone shares their pixels.
#[derive(Clone, Default)]
pub struct Clip {
    frames: VecDeque<Arc<[u16]>>,
    fields: u64,
}

impl Clip {
    pub fn record(&mut self, frame: &[u16]) {
        if self.fields.is_multiple_of(2) {
            if self.frames.len() == MOST_FRAMES {
                self.frames.pop_front();
            }
            self.frames.push_back(frame.into());
        }
        self.fields += 1;
    }

    /// A looping GIF with one palette, so that colours do not flicker.
    pub fn to_gif(&self) -> Result<Vec<u8>, gif::EncodingError> {
        let (mut palette, index_of) = self.palette();
        palette.resize(256 * 3, 0);
        let mut encoder = gif::Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, &palette)?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let mut shown = vec![UNCHANGED; WIDTH * HEIGHT];
        let hundredths = |frames: usize| frames * 100 / FRAMES_A_SECOND;
        for (number, frame) in self.frames.iter().enumerate() {
            let changes = frame.iter().zip(&mut shown).map(|(pixel, shown)| {
                let index = index_of[usize::from(pixel & COLOR_BITS)];
                if std::mem::replace(shown, index) == index { UNCHANGED } else { index }
            });
            encoder.write_frame(&gif::Frame {
                width: WIDTH as u16,
                height: HEIGHT as u16,
                buffer: changes.collect(),
                delay: (hundredths(number + 1) - hundredths(number)) as u16,
                dispose: gif::DisposalMethod::Keep,
                transparent: Some(UNCHANGED),
                ..gif::Frame::default()
            })?;
        }
        encoder.into_inner()
    }

    /// The palette as RGB, and the entry for each 15-bit colour.
    fn palette(&self) -> (Vec<u8>, Vec<u8>) {
        let mut counts = vec![0_u32; usize::from(COLOR_BITS) + 1];
        for pixel in self.frames.iter().flat_map(|frame| frame.iter()) {
            counts[usize::from(pixel & COLOR_BITS)] += 1;
        }
        let used: Vec<u16> = (0..=COLOR_BITS).filter(|&color| counts[usize::from(color)] > 0).collect();
        if used.len() <= usize::from(UNCHANGED) {
            let index_of = (0..=COLOR_BITS).map(|color| used.binary_search(&color).unwrap_or(0) as u8).collect();
            return (used.into_iter().flat_map(rgb).collect(), index_of);
        }
        let rgba = |color| {
            let [r, g, b] = rgb(color);
            [r, g, b, 255]
        };
        // By the root of its count, a small bright thing keeps its colours beside a large sky.
        let votes = |&color: &u16| repeat_n(rgba(color), 4 * counts[usize::from(color)].isqrt() as usize);
        let network = NeuQuant::new(2, UNCHANGED.into(), &used.iter().flat_map(votes).flatten().collect::<Vec<_>>());
        (network.color_map_rgb(), (0..=COLOR_BITS).map(|color| network.index_of(&rgba(color)) as u8).collect())
    }
}

fn rgb(pixel: u16) -> [u8; 3] {
    Rgb555(pixel).to_rgb().channels()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each frame as a viewer shows it, and the GIF's length in hundredths of a second.
    fn view(clip: &Clip) -> (Vec<Vec<[u8; 3]>>, u16) {
        let bytes = clip.to_gif().unwrap();
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let (mut frames, mut length, mut shown) = (Vec::new(), 0, vec![[0; 3]; WIDTH * HEIGHT]);
        for frame in options.read_info(&bytes[..]).unwrap() {
            let frame = frame.unwrap();
            for (shown, pixel) in shown.iter_mut().zip(frame.buffer.chunks(4)).filter(|(_, pixel)| pixel[3] > 0) {
                shown.copy_from_slice(&pixel[..3]);
            }
            frames.push(shown.clone());
            length += frame.delay;
        }
        (frames, length)
    }

    #[test]
    fn only_the_last_ten_seconds_are_kept() {
        let mut clip = Clip::default();
        for field in 0..900 {
            clip.record(&[field]);
        }
        assert_eq!((clip.frames.len(), clip.frames[0][0], clip.frames[299][0]), (300, 300, 898));
    }

    #[test]
    fn few_colours_come_back_exactly_and_at_the_right_speed() {
        let frame =
            |field: usize| (0..WIDTH * HEIGHT).map(|at| ((at / 50).min(field * 20) * 131) as u16).collect::<Vec<_>>();
        let mut clip = Clip::default();
        (0..12).for_each(|field| clip.record(&frame(field)));
        let expected = (0..6).map(|kept| frame(kept * 2).into_iter().map(rgb).collect()).collect();
        assert!(view(&clip) == (expected, 20));
    }

    #[test]
    fn many_colours_come_back_close() {
        let frame: Vec<_> = (0..WIDTH * HEIGHT).map(|at| (at % WIDTH / 10 + at / WIDTH / 8 * 1024) as u16).collect();
        let mut clip = Clip::default();
        clip.record(&frame);
        let shown = view(&clip).0.remove(0);
        let errors =
            frame.iter().zip(shown).flat_map(|(&pixel, shown)| [0, 1, 2].map(|c| rgb(pixel)[c].abs_diff(shown[c])));
        assert!(errors.map(usize::from).sum::<usize>() < 4 * 3 * WIDTH * HEIGHT);
    }
}
