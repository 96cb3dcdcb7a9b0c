//! Runs a pixel shader over a whole picture.

use std::rc::Rc;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, i32x16};

use crate::execute::{CHUNK, clamp};
use crate::host::{Host, TEXEL_LEVEL};
use crate::ports::{Input, LANES, Lanes, Output};
use crate::shader::{Path, Program};
use crate::unit::{Draw, Unit};

/// Rows of 15-bit pixels for a filter to read. Reads past an edge give the pixel at the edge.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub pixels: &'a [u16],
    pub width: usize,
}

/// A host that reads pictures in place of some slots' textures.
struct Pictures<'a> {
    level: Level,
    pictures: &'a [(usize, Picture<'a>)],
    others: &'a mut dyn Host,
}

impl Unit {
    /// As [`Self::bind`], for [`Self::filter`].
    pub fn bind_filter(&mut self, draw: &Draw) -> Rc<Program> {
        self.bind_path(draw, Path::Filter)
    }

    /// Fills `target`, in rows of `width`, with the pixels of the bound filter.
    ///
    /// `pictures` stand in for the textures of their slots; [`crate::MAIN_TEXTURE`] is the frame that is being filtered.
    pub fn filter(
        &mut self,
        program: &Program,
        pictures: &[(usize, Picture)],
        host: &mut dyn Host,
        target: &mut [u16],
        width: usize,
    ) {
        let Some(stage) = &program.pixel else { return };
        let mut host = Pictures { level: self.level, pictures, others: host };
        // A row and a batch more, so that the columns and rows of any batch are a slice of these.
        let columns: Vec<f32> = (0..width).cycle().take(width + LANES).map(|x| x as f32).collect();
        let rows: Vec<f32> = (0..width + LANES).map(|at| (at / width) as f32).collect();
        let level = self.level;
        for (batch, words) in target.chunks_mut(LANES).enumerate() {
            let (x, y) = (batch * LANES % width, (batch * LANES / width) as f32);
            for (index, input) in stage.inputs().iter().enumerate() {
                let lanes = self.input(stage, index);
                match input {
                    Input::Screen(0) => lanes.copy_from_slice(&columns[x..][..LANES]),
                    Input::Screen(_) => lanes.iter_mut().zip(&rows[x..]).for_each(|(lane, row)| *lane = y + row),
                    _ => lanes.fill(0.0),
                }
            }
            self.run(stage, words.len(), &mut host);
            dispatch!(level, simd => store(simd, self.output(stage, Output::Word), words));
        }
    }
}

impl Host for Pictures<'_> {
    fn fetch(&mut self, slot: usize, count: usize, at: [&Lanes; 2], rgba: [&mut Lanes; 4]) {
        match self.pictures.iter().find(|&&(replaced, _)| replaced == slot) {
            Some(&(_, picture)) => dispatch!(self.level, simd => read(simd, picture, count, at, rgba)),
            None => self.others.fetch(slot, count, at, rgba),
        }
    }

    fn light(
        &mut self,
        count: usize,
        position: [&Lanes; 3],
        normal: [&Lanes; 3],
        diffuse: [&mut Lanes; 3],
        specular: Option<[&mut Lanes; 3]>,
    ) {
        self.others.light(count, position, normal, diffuse, specular);
    }
}

#[inline(always)]
fn read<S: Simd>(simd: S, picture: Picture, count: usize, [x, y]: [&Lanes; 2], [r, g, b, a]: [&mut Lanes; 4]) {
    let (width, height) = (picture.width as f32, (picture.pixels.len() / picture.width) as f32);
    let lane_numbers = i32x16::from_fn(simd, |lane| lane as i32);
    for start in (0..count.min(LANES)).step_by(CHUNK) {
        let lanes = start..start + CHUNK;
        let x = clamp(f32x16::from_slice(simd, &x[lanes.clone()]), 0.0, width - 1.0).floor();
        let y = clamp(f32x16::from_slice(simd, &y[lanes.clone()]), 0.0, height - 1.0).floor();
        let at: i32x16<S> = (y * width + x).to_int();
        let mut words = [0; CHUNK];
        // Most filters read runs of neighbours, which one load can fetch.
        if at.simd_eq(lane_numbers + at[0]).all_true()
            && let Some(run) = picture.pixels[at[0] as usize..].first_chunk::<CHUNK>()
        {
            for (word, &pixel) in words.iter_mut().zip(run) {
                *word = i32::from(pixel);
            }
        } else {
            for (word, at) in words.iter_mut().zip(at.to_array()) {
                *word = i32::from(picture.pixels[at as usize]);
            }
        }
        let words = i32x16::load_array(simd, words);
        ((words & 31).to_float::<f32x16<S>>() * TEXEL_LEVEL).store_slice(&mut r[lanes.clone()]);
        (((words >> 5) & 31).to_float::<f32x16<S>>() * TEXEL_LEVEL).store_slice(&mut g[lanes.clone()]);
        (((words >> 10) & 31).to_float::<f32x16<S>>() * TEXEL_LEVEL).store_slice(&mut b[lanes.clone()]);
        words.min(1).to_float::<f32x16<S>>().store_slice(&mut a[lanes]);
    }
}

#[inline(always)]
fn store<S: Simd>(simd: S, lanes: &Lanes, words: &mut [u16]) {
    let mut whole = [0; LANES];
    for (from, to) in lanes.chunks_exact(CHUNK).zip(whole.chunks_exact_mut(CHUNK)) {
        f32x16::from_slice(simd, from).to_int::<i32x16<S>>().store_slice(to);
    }
    for (word, whole) in words.iter_mut().zip(whole) {
        *word = whole as u16;
    }
}
