//! A trail's triangles: a strip that faces the camera, with mitred bends, and round ends and corners.
//!
//! Texture coordinates carry the age in u, and the way across, from -1 to 1, in v.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{Vec2, Vec3};
use polywob_gpu::View;

use super::sketch::Sketch;

/// The cosine of the sharpest turn that is mitred. A sharper one would grow a spike, so it is rounded.
const SHARPEST_MITRE: f32 = 0.7;
/// The radius in pixels below which a point looks as round as half a disc does.
const SMALL_CAP: f32 = 2.5;

/// A place across the ribbon.
#[derive(Clone, Copy)]
pub(super) struct Rib {
    pub centre: Vec3,
    pub age: f32,
    pub half_width: f32,
}

/// A ribbon that is being laid out, from its tail to its head.
pub(super) struct Ribbon<'a> {
    sketch: &'a mut Sketch,
    /// The camera, unless the ribbon is in pixels.
    view: Option<&'a View>,
    last: Option<Rib>,
    /// The piece that leads to `last`: the way across it, and its first two vertices.
    piece: Option<(Vec3, [u32; 2])>,
}

impl<'a> Ribbon<'a> {
    pub fn new(sketch: &'a mut Sketch, view: Option<&'a View>) -> Self {
        Self { sketch, view, last: None, piece: None }
    }

    /// The size of a pixel at a point.
    pub fn pixel_at(&self, point: Vec3) -> f32 {
        self.view.map_or(1.0, |view| (point - view.eye).dot(view.axes[2]).abs() / view.focal)
    }

    fn sight(&self, point: Vec3) -> Vec3 {
        self.view.map_or(Vec3::Z, |view| point - view.eye)
    }

    /// Goes on to `rib`, or if it is not `joined`, starts again there.
    pub fn add(&mut self, rib: Rib, joined: bool) {
        let Some(from) = self.last.filter(|_| joined) else {
            self.finish();
            self.last = Some(rib);
            return;
        };
        // This is square to the piece and to the lines of sight at both its ends.
        let Some(across) = (rib.centre - from.centre).cross(self.sight(from.centre)).try_normalize() else { return };
        let start = match self.piece {
            Some((before, start)) if before.dot(across) > SHARPEST_MITRE => {
                self.reach(start, from, (before + across) / (1.0 + before.dot(across)))
            }
            Some(_) => {
                self.finish();
                self.edges(from, across)
            }
            None => {
                let [left, right] = self.edges(from, across);
                self.cap(from, -across, [right, left]);
                [left, right]
            }
        };
        (self.piece, self.last) = (Some((across, start)), Some(rib));
    }

    /// Rounds off the last piece.
    pub fn finish(&mut self) {
        if let Some(((across, start), rib)) = self.piece.take().zip(self.last) {
            let end = self.reach(start, rib, across);
            self.cap(rib, across, end);
        }
    }

    #[inline]
    fn vertex(&mut self, rib: Rib, offset: Vec3, v: f32) -> u32 {
        self.sketch.point(rib.centre + offset * rib.half_width, Vec2::new(rib.age, v))
    }

    #[inline]
    fn edges(&mut self, rib: Rib, across: Vec3) -> [u32; 2] {
        [self.vertex(rib, -across, -1.0), self.vertex(rib, across, 1.0)]
    }

    /// Fills from `start` to `rib`, unless all of that has crumbled, and gives the vertices there.
    fn reach(&mut self, start: [u32; 2], rib: Rib, across: Vec3) -> [u32; 2] {
        let end = self.edges(rib, across);
        if rib.age < 1.0 {
            self.sketch.quad([start[0], start[1], end[1], end[0]]);
        }
        end
    }

    /// Half a disc, ahead of the edge `end`.
    fn cap(&mut self, rib: Rib, across: Vec3, end: [u32; 2]) {
        const POINT: [(f32, f32); 2] = [(0.0, 1.0), (-1.0, 0.0)];
        const DISC: [(f32, f32); 4] =
            [(FRAC_1_SQRT_2, FRAC_1_SQRT_2), POINT[0], (-FRAC_1_SQRT_2, FRAC_1_SQRT_2), POINT[1]];
        if rib.age >= 1.0 {
            return;
        }
        let ahead = self.sight(rib.centre).cross(across).normalize_or_zero();
        let centre = self.vertex(rib, Vec3::ZERO, 0.0);
        // Snapping moves the centre off the edge, and this sliver fills the crack.
        self.sketch.triangles.push([end[0], end[1], centre]);
        let mut before = self.vertex(rib, across, 1.0);
        for &(side, forward) in if rib.half_width < SMALL_CAP * self.pixel_at(rib.centre) { &POINT[..] } else { &DISC }
        {
            let next = self.vertex(rib, across * side + ahead * forward, 1.0);
            self.sketch.triangles.push([centre, before, next]);
            before = next;
        }
    }
}
