//! Colouring and storing triangles' blocks of pixels.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u16x8};

use super::cover::{Block, Coverage, Limits, Sink, Spot};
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
    Coverage::find(level, target, (points, triangles, paints), &mut Hardware { level, target, texels: [[0; LANES]; _] })
}

struct Hardware<'a> {
    level: SimdLevel,
    target: &'a Target<'a>,
    /// For a list of blocks, or a row of them.
    texels: [[u16; LANES]; 128],
}

impl Sink for Hardware<'_> {
    fn blocks(&mut self, batch: &Batch, _: &[Triangle], paint: &Paint<'_>, blocks: &[Block]) {
        for blocks in blocks.chunks(self.texels.len()) {
            let (target, texels) = (self.target, &mut self.texels[..blocks.len()]);
            dispatch!(self.level.0, simd => fill_blocks(simd, *target, batch, *paint, blocks, texels));
        }
    }

    fn wide_triangle(&mut self, batch: &Batch, lane: usize, paint: &Paint<'_>) -> Option<u32> {
        let (target, texels) = (self.target, &mut self.texels[..]);
        Some(dispatch!(self.level.0, simd => fill_rows(simd, *target, batch, lane, *paint, texels)))
    }
}

#[inline(always)]
fn fill_blocks<S: Simd>(
    simd: S,
    target: Target<'_>,
    batch: &Batch,
    paint: Paint<'_>,
    blocks: &[Block],
    texels: &mut [[u16; LANES]],
) {
    if let Some(sampler) = &paint.sampler {
        for (block, texels) in blocks.iter().zip(&mut *texels) {
            *texels = texel_numbers(simd, batch, sampler, block.spot);
        }
        sampler.look_up(texels);
    }
    for (block, texels) in blocks.iter().zip(texels) {
        Pixels::of(simd, batch, &paint, block, texels).finish(&target, &paint, paint.fog.as_ref(), block);
    }
}

/// The same steps as for a list of blocks, but with all that stays the same along a row worked out once.
#[inline(always)]
fn fill_rows<S: Simd>(
    simd: S,
    target: Target<'_>,
    batch: &Batch,
    lane: usize,
    paint: Paint<'_>,
    texels: &mut [[u16; LANES]],
) -> u32 {
    let (limits, [width, height], mut covered) = (Limits::new(batch, lane), batch.size(lane), 0);
    for down in (0..height).step_by(2) {
        let (start, end) = limits.columns(down, width);
        let texels = &mut texels[..((end - start).max(0) as usize).div_ceil(8)];
        let spot = |column: usize| Spot::new(lane, start + 8 * column as i32, down);
        if let Some(sampler) = &paint.sampler {
            for (column, texels) in texels.iter_mut().enumerate() {
                *texels = texel_numbers(simd, batch, sampler, spot(column));
            }
            sampler.look_up(texels);
        }
        for (column, texels) in texels.iter().enumerate() {
            let (block, pixels) = Block::new(simd, &target, batch, spot(column));
            covered += pixels;
            Pixels::of(simd, batch, &paint, &block, texels).finish(&target, &paint, paint.fog.as_ref(), &block);
        }
    }
    covered
}

#[inline(always)]
fn texel_numbers<S: Simd>(simd: S, batch: &Batch, sampler: &Sampler<'_>, spot: Spot) -> [u16; LANES] {
    let ([u, v], [us, vs], lane) = (&batch.uv, &batch.uv_range, spot.lane());
    let u = high_halves(spot.of(simd, u)).max(us[0][lane] as i16).min(us[1][lane] as i16);
    let v = high_halves(spot.of(simd, v)).max(vs[0][lane] as i16).min(vs[1][lane] as i16);
    sampler.numbers(sampler.wrap(u, v))
}

/// The colours of a block.
pub(crate) struct Pixels<S: Simd> {
    pub drawn: Mask<S>,
    pub levels: Levels<S>,
    /// Only pixels that have bit 15 set here are blended.
    pub texels: Words<S>,
}

impl<S: Simd> Pixels<S> {
    /// Gouraud colours, multiplied by `texels` if the paint has a texture.
    #[inline(always)]
    fn of(simd: S, batch: &Batch, paint: &Paint<'_>, block: &Block, texels: &[u16; LANES]) -> Self {
        let ([r, g, b], spot, drawn) = (&batch.color, block.spot, block.drawn_through(simd, paint));
        let levels = [high_halves(spot.of(simd, r)), high_halves(spot.of(simd, g)), high_halves(spot.of(simd, b))];
        if paint.sampler.is_none() {
            return Self { drawn, levels, texels: Words::splat(simd, u16::MAX) };
        }
        let texels = Words::load_array_ref(simd, texels);
        Self { drawn: drawn & pixel::opaque(texels), levels: pixel::modulate(texels, &levels), texels }
    }

    /// Tests depth, then fogs, dithers, blends and stores. Both fragment paths end here.
    #[inline(always)]
    pub fn finish(mut self, target: &Target<'_>, paint: &Paint<'_>, fog: Option<&FogRamp>, block: &Block) {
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
        if let Some(fog) = fog {
            fog.apply(&mut self.levels, target.depth_scale.decode(depths));
        }
        let front = pixel::quantise(&self.levels, Shorts::load_array_ref(simd, &paint.dither[place.phase()]));
        let back = place.load(simd, target.color.memory);
        place.store(
            target.color.memory,
            self.drawn.select(pixel::blend(paint.blend, front, back, Some(self.texels)), back),
        );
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
