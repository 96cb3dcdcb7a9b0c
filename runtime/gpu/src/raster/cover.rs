//! Finding the blocks of 8x2 pixels in which triangles can be seen.
//!
//! The work is done in stages over lists of blocks, not triangle by triangle. Most triangles are a block or two in
//! size, and a loop over so few would end in a mispredicted branch every time.

use bytemuck::{Pod, Zeroable};
use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::setup::{Batch, Plane, Point, Triangle};
use super::triangle::{DepthUse, Paint, Place, Target};
use crate::cost::{self, Ticks};
use crate::lanes::{Floats, Ints, Mask, Words};
use crate::{LANES, SimdLevel};

/// How many blocks go through the stages together, give or take one triangle's worth.
const STAGE_BLOCKS: usize = 48;
/// From this width on, a triangle has enough blocks in each row to be drawn by itself.
const WIDE: i32 = 40;
/// Room for [`STAGE_BLOCKS`], for a row as wide as any surface, and for a write of sixteen at the end of it.
const MOST_BLOCKS: usize = 256;

/// A block within the bounds of one triangle of a batch.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Spot {
    along: u16,
    down: u16,
    lane: u32,
}

impl Spot {
    #[inline(always)]
    pub const fn new(lane: usize, along: i32, down: i32) -> Self {
        Self { along: along as u16, down: down as u16, lane: lane as u32 }
    }

    /// The triangle's lane in the batch.
    #[inline(always)]
    pub fn lane(self) -> usize {
        self.lane as usize % LANES
    }

    /// The block's top left, from that of the triangle's bounds.
    #[inline(always)]
    fn offset(self) -> [i32; 2] {
        [self.along.into(), self.down.into()]
    }

    /// The block's top left on the surface.
    #[inline(always)]
    pub fn corner(self, batch: &Batch) -> [i32; 2] {
        [batch.bounds[0][self.lane()] + self.offset()[0], batch.bounds[1][self.lane()] + self.offset()[1]]
    }

    /// A plane's value at each of the block's pixels.
    #[inline(always)]
    pub fn of<S: Simd>(self, simd: S, plane: &Plane<i32>) -> Ints<S> {
        let ([x, y], lane) = (block_pixels(simd, self.offset()), self.lane());
        x * plane.dx[lane] + (y * plane.dy[lane] + plane.at[lane])
    }
}

/// The x and y of each pixel of a block.
#[inline(always)]
pub(crate) fn block_pixels<S: Simd>(simd: S, [x, y]: [i32; 2]) -> [Ints<S>; 2] {
    [
        Ints::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7]) + x,
        Ints::load_array(simd, [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1]) + y,
    ]
}

/// The first sixteen blocks of bounds that are one, two or three blocks wide, and of a single row.
static PATTERNS: [[Spot; LANES]; 4] = {
    let mut patterns = [[Spot::new(0, 0, 0); LANES]; 4];
    let mut i = 0;
    while i < 4 * LANES {
        let (columns, block) = (if i / LANES == 3 { LANES } else { i / LANES + 1 }, i % LANES);
        patterns[i / LANES][block] = Spot::new(0, (block % columns * 8) as i32, (block / columns * 2) as i32);
        i += 1;
    }
    patterns
};

/// A block with pixels that are covered, and that nothing hid when it was found.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub(crate) struct Block {
    /// What each pixel would put in the depth buffer.
    pub depths: [u16; LANES],
    pub place: Place,
    pub spot: Spot,
    /// A bit for each of those pixels.
    pub drawn: u16,
}

impl Block {
    /// The pixels that a triangle covers at a spot, whether or not they are hidden, and how many they are.
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, target: &Target<'_>, batch: &Batch, spot: Spot) -> (Self, u32) {
        let (lane, [x, y]) = (spot.lane(), block_pixels(simd, spot.offset()));
        let ([width, height], [a, b, c]) = (batch.size(lane), &batch.edges);
        let inside =
            (!(spot.of(simd, a) | spot.of(simd, b) | spot.of(simd, c)) & (x - width) & (y - height)).simd_lt(0);
        let drawn = inside.to_bitmask() as u16;

        let (plane, [farthest, nearest]) = (&batch.nearness, &batch.nearness_range);
        let nearness =
            x.to_float::<Floats<S>>() * plane.dx[lane] + (y.to_float::<Floats<S>>() * plane.dy[lane] + plane.at[lane]);
        let depths = *target.depth_scale.encode(nearness.max(farthest[lane]).min(nearest[lane]));
        let [x, y] = spot.corner(batch);
        (Self { depths, place: Place::new(target.color, x, y), spot, drawn }, drawn.count_ones())
    }

    /// The pixels that also pass the paint's screen door.
    #[inline(always)]
    pub fn drawn_through<S: Simd>(&self, simd: S, paint: &Paint<'_>) -> Mask<S> {
        Mask::from_bitmask(simd, (self.drawn & paint.screen_door[self.place.phase()]).into())
    }
}

/// What colours the blocks that are found.
pub(crate) trait Sink {
    /// Takes blocks that share a paint, with the batch and the triangles that their lanes refer to.
    fn blocks(&mut self, batch: &Batch, triangles: &[Triangle], paint: &Paint<'_>, blocks: &[Block]);

    /// Draws a wide triangle by itself, if it has a quicker way to, and returns how many pixels that covers.
    fn wide_triangle(&mut self, _batch: &Batch, _lane: usize, _paint: &Paint<'_>) -> Option<u32> {
        None
    }
}

/// The memory that the stages work in.
pub(crate) struct Coverage {
    batch: Batch,
    spots: [Spot; MOST_BLOCKS],
    blocks: [Block; MOST_BLOCKS],
}

impl Coverage {
    /// Hands `sink` the visible blocks of `triangles`, in order, and returns what their pixels cost.
    pub fn find(
        level: SimdLevel,
        target: &Target<'_>,
        (points, triangles, paints): (&[Point], &[Triangle], &[Paint<'_>]),
        sink: &mut dyn Sink,
    ) -> Ticks {
        // Clearing this much memory for each call would take longer than drawing one triangle.
        thread_local! {
            static MEMORY: std::cell::Cell<Option<Box<Coverage>>> = const { std::cell::Cell::new(None) };
        }
        let mut this = MEMORY.take().unwrap_or_else(|| {
            Box::new(Self { batch: Batch::default(), spots: [Spot::new(0, 0, 0); _], blocks: [Block::default(); _] })
        });
        let mut cost = Ticks(0);
        for triangles in triangles.chunks(LANES) {
            let batch = &mut this.batch;
            dispatch!(level.0, simd => batch.fill(simd, target, points, triangles, paints));
            cost = cost + this.cover_batch(level, target, triangles, paints, sink);
        }
        MEMORY.set(Some(this));
        cost
    }

    fn cover_batch(
        &mut self,
        level: SimdLevel,
        target: &Target<'_>,
        triangles: &[Triangle],
        paints: &[Paint<'_>],
        sink: &mut dyn Sink,
    ) -> Ticks {
        let Self { batch, spots, blocks } = self;
        let mut covered = [0; LANES];
        let mut work_off = |spots: &[Spot], paint: u32, covered: &mut [u32; LANES], sink: &mut dyn Sink| {
            let (paint, found) = (&paints[paint as usize], &mut *blocks);
            let count = dispatch!(level.0, simd => test(simd, target, batch, paint, spots, covered, found));
            sink.blocks(batch, triangles, paint, &blocks[..count]);
        };
        let (mut visible, mut len, mut paint) = (batch.visible, 0, triangles[0].paint);
        while visible != 0 {
            let lane = visible.trailing_zeros() as usize % LANES;
            visible &= visible - 1;
            let [width, height] = batch.size(lane);
            if len >= STAGE_BLOCKS || triangles[lane].paint != paint || width >= WIDE && len > 0 {
                work_off(&spots[..len], paint, &mut covered, sink);
                (len, paint) = (0, triangles[lane].paint);
            }
            let (columns, rows) = ((width as usize).div_ceil(8), (height as usize).div_ceil(2));
            if columns <= 3 && columns * rows <= LANES {
                stamp(&mut spots[len..], &PATTERNS[columns - 1], Spot::new(lane, 0, 0));
                len += columns * rows;
                continue;
            }
            if width >= WIDE
                && let Some(pixels) = sink.wide_triangle(batch, lane, &paints[paint as usize])
            {
                covered[lane] = pixels;
                continue;
            }
            let limits = Limits::new(batch, lane);
            for down in (0..height).step_by(2) {
                let (mut along, end) = limits.columns(down, width);
                while along < end {
                    stamp(&mut spots[len..], &PATTERNS[3], Spot::new(lane, along, down));
                    len += ((end - along) as usize).div_ceil(8).min(LANES);
                    along += 8 * LANES as i32;
                }
                if len >= STAGE_BLOCKS {
                    work_off(&spots[..std::mem::take(&mut len)], paint, &mut covered, sink);
                }
            }
        }
        work_off(&spots[..len], paint, &mut covered, sink);
        let price = |(lane, triangle): (usize, &Triangle)| {
            paints[triangle.paint as usize].price.times(cost::pixels_paid_for(covered[lane], batch.size(lane)[1]))
        };
        triangles.iter().enumerate().take(LANES).map(price).fold(Ticks(0), std::ops::Add::add)
    }
}

/// Writes a whole pattern, however few of its blocks are wanted.
#[inline(always)]
fn stamp(spots: &mut [Spot], pattern: &[Spot; LANES], first: Spot) {
    for (spot, offset) in spots[..LANES].iter_mut().zip(pattern) {
        *spot = bytemuck::cast(bytemuck::cast::<_, u64>(first) + bytemuck::cast::<_, u64>(*offset));
    }
}

/// Counts the pixels that each triangle covers, keeps the blocks that have any to draw, and returns how many do.
#[inline(always)]
fn test<S: Simd>(
    simd: S,
    target: &Target<'_>,
    batch: &Batch,
    paint: &Paint<'_>,
    spots: &[Spot],
    covered: &mut [u32; LANES],
    blocks: &mut [Block; MOST_BLOCKS],
) -> usize {
    let (target, tests_depth, mut count) = (*target, paint.depth != DepthUse::Ignore, 0);
    for &spot in spots {
        let (mut block, pixels) = Block::new(simd, &target, batch, spot);
        covered[spot.lane()] += pixels;
        if tests_depth {
            block.drawn &=
                Words::load_array(simd, block.depths).simd_ge(block.place.load(simd, target.depth)).to_bitmask() as u16;
        }
        blocks[count % MOST_BLOCKS] = block;
        count += usize::from(block.drawn != 0);
    }
    count
}

/// Where a large triangle's rows start and end: for each edge, a column and its change from row to row.
pub(crate) struct Limits {
    starts: [[f64; 2]; 3],
    ends: [[f64; 2]; 3],
}

impl Limits {
    #[inline]
    pub fn new(batch: &Batch, lane: usize) -> Self {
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
    #[inline]
    pub fn columns(&self, down: i32, width: i32) -> (i32, i32) {
        let (mut start, mut end) = (0.0, f64::from(width));
        for i in 0..3 {
            let (from, to) = (self.starts[i], self.ends[i]);
            let (from, to) = (from[0] + from[1] * f64::from(down), to[0] + to[1] * f64::from(down) + 1.001);
            (start, end) = (if from > start { from } else { start }, if to < end { to } else { end });
        }
        (start as i32, end as i32)
    }
}
