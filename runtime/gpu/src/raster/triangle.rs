//! Colouring and storing triangles' blocks of pixels.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u16x8};

use super::cover::{Block, Coverage};
use super::pixel::{self, DepthScale, FogRamp, Levels};
use super::sampler::Sampler;
use super::setup::{Batch, Point, Triangle};
use crate::cost::{PixelPrice, Ticks};
use crate::lanes::{Mask, Shorts, Words, high_halves};
use crate::memory::Memory;
use crate::{Blend, LANES, Rect, SimdLevel, Surface};

/// Where triangles are drawn.
#[derive(Clone, Copy)]
pub(crate) struct Target<'a> {
    pub color: Surface<'a>,
    /// Laid out as the colours are. Only paints that test depth read it.
    pub depth: Memory<'a>,
    pub depth_scale: DepthScale,
    pub clip: Rect,
}

impl<'a> Target<'a> {
    /// For paints that ignore depth.
    pub fn without_depth(color: Surface<'a>, clip: Rect) -> Self {
        Self { color, depth: Memory::new(&[]), depth_scale: DepthScale::new(1.0, 2.0), clip }
    }
}

/// What a triangle does with the depth buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DepthUse {
    /// It is drawn over whatever is there.
    Ignore,
    /// It is hidden by what is nearer, and hides nothing.
    Test,
    /// It is hidden by what is nearer, and hides what is farther.
    Write,
    /// It changes the depths and not the colours.
    Only,
}

/// How a triangle's pixels are coloured.
#[derive(Clone, Copy)]
pub(crate) struct Paint<'a> {
    pub sampler: Option<Sampler<'a>>,
    /// The sampler's periods, or zeroes.
    pub periods: [f32; 2],
    pub blend: Option<Blend>,
    /// What is added to a block's levels, by its phase.
    pub dither: &'static [[i16; LANES]; 16],
    /// A bit for each pixel of a block that may be drawn, by its phase.
    pub screen_door: &'static [u16; 16],
    pub fog: Option<FogRamp>,
    pub depth: DepthUse,
    pub price: PixelPrice,
}

impl<'a> Paint<'a> {
    /// A paint with none of the features that the original lacks.
    pub fn new(sampler: Option<Sampler<'a>>, blend: Option<Blend>, dither: bool, price: PixelPrice) -> Self {
        let periods = sampler.map_or([0.0; 2], |sampler| [sampler.period(0), sampler.period(1)]);
        let (dither, screen_door) = (&pixel::BLOCK_DITHER[usize::from(dither)], &pixel::SCREEN_DOORS[16]);
        Self { sampler, periods, blend, dither, screen_door, fog: None, depth: DepthUse::Ignore, price }
    }
}

/// Draws triangles in order on the hardware path, and returns what their pixels cost.
pub(crate) fn draw(
    level: SimdLevel,
    target: &Target<'_>,
    points: &[Point],
    triangles: &[Triangle],
    paints: &[Paint<'_>],
) -> Ticks {
    let mut texels = [[0; LANES]; 64];
    Coverage::find(level, target, (points, triangles, paints), &mut |batch, _, paint, blocks| {
        for blocks in blocks.chunks(texels.len()) {
            let texels = &mut texels[..blocks.len()];
            dispatch!(level.0, simd => fill(simd, target, batch, paint, blocks, texels));
        }
    })
}

#[inline(always)]
fn fill<S: Simd>(
    simd: S,
    target: &Target<'_>,
    batch: &Batch,
    paint: &Paint<'_>,
    blocks: &[Block],
    texels: &mut [[u16; LANES]],
) {
    let (target, paint, [r, g, b]) = (&{ *target }, &{ *paint }, &batch.color);
    if let Some(sampler) = &paint.sampler {
        let ([u, v], [us, vs]) = (&batch.uv, &batch.uv_range);
        for (&Block { spot, .. }, texels) in blocks.iter().zip(&mut *texels) {
            let u = high_halves(spot.of(simd, u)).max(us[0][spot.lane()] as i16).min(us[1][spot.lane()] as i16);
            let v = high_halves(spot.of(simd, v)).max(vs[0][spot.lane()] as i16).min(vs[1][spot.lane()] as i16);
            *texels = sampler.numbers(sampler.wrap(u, v));
        }
        sampler.look_up(texels);
    }
    for (block, texels) in blocks.iter().zip(texels) {
        let spot = block.spot;
        let mut pixels = Pixels {
            drawn: Mask::from_bitmask(simd, block.drawn.into()),
            levels: [high_halves(spot.of(simd, r)), high_halves(spot.of(simd, g)), high_halves(spot.of(simd, b))],
            texels: None,
        };
        if paint.sampler.is_some() {
            let texels = Words::load_array_ref(simd, texels);
            pixels = Pixels {
                drawn: pixels.drawn & pixel::opaque(texels),
                levels: pixel::modulate(texels, &pixels.levels),
                texels: Some(texels),
            };
        }
        pixels.finish(target, paint, block);
    }
}

/// The colours of a block.
pub(crate) struct Pixels<S: Simd> {
    pub drawn: Mask<S>,
    pub levels: Levels<S>,
    pub texels: Option<Words<S>>,
}

impl<S: Simd> Pixels<S> {
    /// Tests depth, then fogs, dithers, blends and stores. Both fragment paths end here.
    #[inline(always)]
    pub fn finish(mut self, target: &Target<'_>, paint: &Paint<'_>, block: &Block) {
        let (simd, place) = (self.levels[0].simd, block.place);
        let depths = Words::load_array_ref(simd, &block.depths);
        if paint.depth != DepthUse::Ignore {
            // Another triangle may have come in front since the block was found.
            let stored = place.load(simd, target.depth);
            self.drawn &= depths.simd_ge(stored);
            if paint.depth != DepthUse::Test {
                place.store(target.depth, self.drawn.select(depths, stored));
            }
            if paint.depth == DepthUse::Only {
                return;
            }
        }
        if let Some(fog) = &paint.fog {
            fog.apply(&mut self.levels, target.depth_scale.decode(depths));
        }
        let front = pixel::quantise(&self.levels, Shorts::load_array_ref(simd, &paint.dither[place.phase()]));
        let back = place.load(simd, target.color.memory);
        place.store(target.color.memory, self.drawn.select(pixel::blend(paint.blend, front, back, self.texels), back));
    }
}

/// Where a block is on its surface.
#[derive(Clone, Copy, Default)]
pub(crate) struct Place {
    /// The byte at which its first row starts.
    start: u32,
    /// The bytes from there to its second.
    stride: u16,
    phase: u16,
}

impl Place {
    #[inline(always)]
    pub fn new(surface: Surface<'_>, x: i32, y: i32) -> Self {
        Self { start: surface.offset(x, y), stride: 2 * surface.width as u16, phase: ((y & 3) * 4 + (x & 3)) as u16 }
    }

    /// The number of its first pixel within a tile of the dither matrix.
    #[inline(always)]
    pub fn phase(self) -> usize {
        usize::from(self.phase) % 16
    }

    #[inline(always)]
    pub fn load<S: Simd>(self, simd: S, memory: Memory<'_>) -> Words<S> {
        let [first, second] = memory.read_pair(self.start, self.stride);
        u16x8::load_array(simd, first).combine(u16x8::load_array(simd, second))
    }

    /// On a surface narrower than a block the rows overlap, which is right because the second is stored last.
    #[inline(always)]
    fn store<S: Simd>(self, memory: Memory<'_>, words: Words<S>) {
        let (first, second) = words.split();
        memory.write_pair(self.start, self.stride, [first.to_array(), second.to_array()]);
    }
}
