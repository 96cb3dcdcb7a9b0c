//! Filling triangles, in blocks of 8x2 pixels.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u16x8};

use super::pixel::{self, DepthScale, FogRamp, Levels};
use super::sampler::Sampler;
use super::setup::{Batch, Plane, Point, Triangle};
use crate::cost::{PixelPrice, Ticks};
use crate::lanes::{Floats, Ints, Mask, Shorts, Words, high_halves};
use crate::memory::Memory;
use crate::{Blend, LANES, Rect, SimdLevel, Surface};

/// Each lane's column in a block.
pub(crate) const COLUMN: [i32; LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7];
/// All ones in the lanes of a block's second row.
pub(crate) const SECOND_ROW: [i32; LANES] = [0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1, -1, -1, -1, -1, -1];
/// Above this width it is quicker to work out where each row starts and ends than to try all of its blocks.
const NARROW: i32 = 24;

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
    pub dither: bool,
    /// How many pixels of every sixteen are drawn.
    pub screen_door: i16,
    pub fog: Option<FogRamp>,
    pub depth: DepthUse,
    pub price: PixelPrice,
}

impl<'a> Paint<'a> {
    /// A paint with none of the features that the original lacks.
    pub fn new(sampler: Option<Sampler<'a>>, blend: Option<Blend>, dither: bool, price: PixelPrice) -> Self {
        let periods = sampler.map_or([0.0; 2], |sampler| [sampler.period(0), sampler.period(1)]);
        Self { sampler, periods, blend, dither, screen_door: 16, fog: None, depth: DepthUse::Ignore, price }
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
    let (mut batch, mut cost) = (Batch::default(), Ticks(0));
    for triangles in triangles.chunks(LANES) {
        set_up(level, &mut batch, target, points, triangles, paints);
        cost = cost + dispatch!(level.0, simd => fill_batch(simd, target, &batch, triangles, paints));
    }
    cost
}

#[inline(never)]
pub(crate) fn set_up(
    level: SimdLevel,
    batch: &mut Batch,
    target: &Target<'_>,
    points: &[Point],
    triangles: &[Triangle],
    paints: &[Paint<'_>],
) {
    dispatch!(level.0, simd => batch.fill(simd, target, points, triangles, paints));
}

#[inline(always)]
fn fill_batch<S: Simd>(
    simd: S,
    target: &Target<'_>,
    batch: &Batch,
    triangles: &[Triangle],
    paints: &[Paint<'_>],
) -> Ticks {
    let (mut visible, mut cost) = (batch.visible, Ticks(0));
    while visible != 0 {
        let lane = visible.trailing_zeros() as usize % LANES;
        visible &= visible - 1;
        let paint = &paints[triangles[lane].paint as usize];
        let pixels = match &paint.sampler {
            Some(sampler) => {
                walk(simd, target, batch, lane, paint, &mut Hardware { sampler: Some(sampler), batch, lane })
            }
            None => walk(simd, target, batch, lane, paint, &mut Hardware { sampler: None, batch, lane }),
        };
        cost = cost + paint.price.times(pixels);
    }
    cost
}

/// A block with pixels that are covered and not hidden.
pub(crate) struct Block<S: Simd> {
    pub x: i32,
    pub y: i32,
    pub drawn: Mask<S>,
    pub nearness: Floats<S>,
    /// The place of each pixel in the dither order.
    pub ranks: Shorts<S>,
    /// The depths that the triangle has here, and those that the buffer has.
    pub depths: [Words<S>; 2],
}

/// What colours a triangle's blocks.
pub(crate) trait Fill<S: Simd> {
    /// `attributes` are red, green, blue, u and v, in 16.16.
    fn block(&mut self, target: &Target<'_>, paint: &Paint<'_>, block: Block<S>, attributes: &[Ints<S>; 5]);
}

struct Hardware<'a> {
    sampler: Option<&'a Sampler<'a>>,
    batch: &'a Batch,
    lane: usize,
}

impl<S: Simd> Fill<S> for Hardware<'_> {
    #[inline(always)]
    fn block(&mut self, target: &Target<'_>, paint: &Paint<'_>, mut block: Block<S>, [r, g, b, u, v]: &[Ints<S>; 5]) {
        let color = [high_halves(*r), high_halves(*g), high_halves(*b)];
        let Some(sampler) = self.sampler else { return finish(target, paint, &block, color, paint.fog.as_ref(), None) };
        let ([us, vs], lane) = (&self.batch.uv_range, self.lane);
        let u = high_halves(*u).max(us[0][lane] as i16).min(us[1][lane] as i16);
        let v = high_halves(*v).max(vs[0][lane] as i16).min(vs[1][lane] as i16);
        let texels = sampler.wrapped(u, v);
        block.drawn &= pixel::opaque(texels);
        finish(target, paint, &block, pixel::modulate(texels, &color), paint.fog.as_ref(), Some(texels));
    }
}

/// Fogs, dithers, blends and stores a block's pixels, and their depths. Both fragment paths end here.
#[inline(always)]
pub(crate) fn finish<S: Simd>(
    target: &Target<'_>,
    paint: &Paint<'_>,
    block: &Block<S>,
    mut levels: Levels<S>,
    fog: Option<&FogRamp>,
    texels: Option<Words<S>>,
) {
    let (simd, place) = (block.nearness.simd, Place::new(target, block.x, block.y));
    if matches!(paint.depth, DepthUse::Write | DepthUse::Only) {
        place.store(target.depth, block.drawn.select(block.depths[0], block.depths[1]));
        if paint.depth == DepthUse::Only {
            return;
        }
    }
    if let Some(fog) = fog {
        fog.apply(&mut levels, block.nearness);
    }
    let front = pixel::quantise(&levels, pixel::dither(block.ranks, paint.dither));
    let back = place.load(simd, target.color.memory);
    place.store(target.color.memory, block.drawn.select(pixel::blend(paint.blend, front, back, texels), back));
}

/// The bytes at which a block's two rows start.
#[derive(Clone, Copy)]
pub(crate) struct Place([u32; 2]);

impl Place {
    #[inline(always)]
    pub fn new(target: &Target<'_>, x: i32, y: i32) -> Self {
        Self([target.color.offset(x, y), target.color.offset(x, y + 1)])
    }

    #[inline(always)]
    pub fn load<S: Simd>(self, simd: S, memory: Memory<'_>) -> Words<S> {
        u16x8::load_array(simd, memory.read(self.0[0])).combine(u16x8::load_array(simd, memory.read(self.0[1])))
    }

    /// On a surface narrower than a block the rows overlap, so the second must be stored last.
    #[inline(always)]
    pub fn store<S: Simd>(self, memory: Memory<'_>, words: Words<S>) {
        let (first, second) = words.split();
        memory.write(self.0[0], first.to_array());
        memory.write(self.0[1], second.to_array());
    }
}

/// The edges and attributes of one triangle, at each pixel of a block.
#[derive(Clone, Copy)]
struct Cursor<S: Simd> {
    edges: [Ints<S>; 3],
    attributes: [Ints<S>; 5],
}

impl<S: Simd> Cursor<S> {
    #[inline(always)]
    fn new(batch: &Batch, of: impl Fn(&Plane<i32>) -> Ints<S>) -> Self {
        let Batch { edges: [a, b, c], color: [red, green, blue], uv: [u, v], .. } = batch;
        Self { edges: [of(a), of(b), of(c)], attributes: [of(red), of(green), of(blue), of(u), of(v)] }
    }

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for i in 0..3 {
            self.edges[i] += other.edges[i];
        }
        for i in 0..5 {
            self.attributes[i] += other.attributes[i];
        }
    }
}

/// Where a wide triangle's rows start and end: for each edge, a column and its change from row to row.
struct Limits {
    starts: [[f64; 2]; 3],
    ends: [[f64; 2]; 3],
}

impl Limits {
    #[inline(always)]
    fn new(batch: &Batch, lane: usize) -> Self {
        let mut limits = Self { starts: [[0.0; 2]; 3], ends: [[f64::MAX, 0.0]; 3] };
        for (i, edge) in batch.edges.iter().enumerate() {
            let (at, dx, dy) = (edge.at[lane], edge.dx[lane], edge.dy[lane]);
            if dx != 0 {
                // Of a block's two rows, the one that reaches farther counts.
                let scale = -1.0 / f64::from(dx);
                let crossing = [f64::from(at + dy.max(0)) * scale, f64::from(dy) * scale];
                *(if dx > 0 { &mut limits.starts[i] } else { &mut limits.ends[i] }) = crossing;
            }
        }
        limits
    }

    /// Columns that include all that the rows `down` and `down + 1` cover, from the left of the bounds.
    #[inline(always)]
    fn columns(&self, down: i32, width: i32) -> (i32, i32) {
        let (mut start, mut end) = (0.0, f64::from(width));
        for i in 0..3 {
            let (from, to) = (self.starts[i], self.ends[i]);
            let (from, to) = (from[0] + from[1] * f64::from(down), to[0] + to[1] * f64::from(down) + 1.001);
            (start, end) = (if from > start { from } else { start }, if to < end { to } else { end });
        }
        (start as i32, end as i32)
    }
}

/// Hands `fill` each block of the triangle in `lane` that has pixels to draw, and returns how many pixels it covers.
#[inline(always)]
pub(crate) fn walk<S: Simd>(
    simd: S,
    target: &Target<'_>,
    batch: &Batch,
    lane: usize,
    paint: &Paint<'_>,
    fill: &mut impl Fill<S>,
) -> u32 {
    let (left, top) = (batch.bounds[0][lane], batch.bounds[1][lane]);
    let (width, height) = (batch.bounds[2][lane] - left, batch.bounds[3][lane] - top);
    let (column, second_row) = (Ints::load_array(simd, COLUMN), Ints::load_array(simd, SECOND_ROW));
    let mut row = Cursor::new(
        batch,
        #[inline(always)]
        |p| column * p.dx[lane] + (second_row & p.dy[lane]) + p.at[lane],
    );
    let across = Cursor::new(
        batch,
        #[inline(always)]
        |plane| Ints::splat(simd, plane.dx[lane]) << 3,
    );
    let downward = Cursor::new(
        batch,
        #[inline(always)]
        |plane| Ints::splat(simd, plane.dy[lane]) << 1,
    );
    let (depth, [farthest, nearest]) = (&batch.nearness, &batch.nearness_range);
    let limits = if width > NARROW { Some(Limits::new(batch, lane)) } else { None };

    let (mut pixels, mut down) = (0, 0);
    while down < height {
        let (mut cursor, mut along, mut end) = (row, 0, width);
        if let Some(limits) = &limits {
            (along, end) = limits.columns(down, width);
            cursor.add(&Cursor::new(
                batch,
                #[inline(always)]
                |plane| Ints::splat(simd, plane.dx[lane].wrapping_mul(along)),
            ));
        }
        let (y, rows) = (top + down, Ints::splat(simd, down) - second_row);
        let below = Ints::splat(simd, height - 1) - rows;
        let row_nearness = rows.to_float::<Floats<S>>() * depth.dy[lane] + depth.at[lane];
        let ranks = pixel::block_ranks(simd, left + along, y);
        let mut columns = column + along;
        while along < end {
            let outside =
                cursor.edges[0] | cursor.edges[1] | cursor.edges[2] | below | (Ints::splat(simd, width - 1) - columns);
            let covered = high_halves(outside).simd_ge(0);
            pixels += covered.to_bitmask().count_ones();
            let nearness = (columns.to_float::<Floats<S>>() * depth.dx[lane] + row_nearness)
                .max(farthest[lane])
                .min(nearest[lane]);
            let (x, drawn) = (left + along, covered & ranks.simd_lt(paint.screen_door));
            let mut block = Block { x, y, drawn, nearness, ranks, depths: [Words::splat(simd, 0); 2] };
            block.test_depth(target, paint);
            if block.drawn.any_true() {
                fill.block(target, paint, block, &cursor.attributes);
            }
            cursor.add(&across);
            (columns, along) = (columns + 8, along + 8);
        }
        row.add(&downward);
        down += 2;
    }
    pixels
}

impl<S: Simd> Block<S> {
    /// Drops the pixels that something nearer hides.
    #[inline(always)]
    pub fn test_depth(&mut self, target: &Target<'_>, paint: &Paint<'_>) {
        if paint.depth != DepthUse::Ignore {
            let stored = Place::new(target, self.x, self.y).load(self.nearness.simd, target.depth);
            self.depths = [target.depth_scale.encode(self.nearness), stored];
            self.drawn &= self.depths[0].simd_ge(stored);
        }
    }
}
