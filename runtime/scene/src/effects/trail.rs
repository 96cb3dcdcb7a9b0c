//! A ribbon behind a moving point. Its look is `sdk/shaders/trail.lua`.

use std::collections::VecDeque;

use glam::{Vec2, Vec3};
use polywob_gpu::{Look, Rgb, Sides};
use polywob_shader::{Dither, Lighting, Surface};

use super::shaders::sdk;
use super::sketch::{Curve, Sketch};
use crate::{Material, Scene, Space};

/// The most points that a trail holds. Past that, the oldest go early.
pub const MAX_TRAIL_POINTS: usize = 1024;

/// The cosine of the sharpest turn that is mitred. A sharper one would grow a spike, so it is rounded.
const SHARPEST_MITRE: f32 = 0.7;

/// A trail's size.
#[derive(Clone, Debug, PartialEq)]
pub struct TrailShape {
    pub space: Space,
    /// Seconds from the head to the tail.
    pub life: f32,
    /// Metres or pixels, from the head to the tail.
    pub width: Curve<f32>,
    /// The least distance between points.
    pub spacing: f32,
}

impl TrailShape {
    /// The defaults for a space.
    pub fn new(space: Space) -> Self {
        let (width, spacing) = if space == Space::World { (0.3, 0.05) } else { (10.0, 3.0) };
        Self { space, life: 0.6, width: Curve::flat(width), spacing }
    }
}

#[derive(Clone, Copy, Debug)]
struct Point {
    position: Vec3,
    /// The field in which it was added.
    born: u32,
    /// Whether the ribbon runs to it from the point before.
    joined: bool,
}

/// The points of a trail, oldest first. Their ages follow from the field's number, so nothing need step them.
pub struct Trail {
    pub shape: TrailShape,
    pub material: Material,
    points: VecDeque<Point>,
    is_cut: bool,
}

/// A place across the ribbon.
#[derive(Clone, Copy)]
struct Rib {
    centre: Vec3,
    age: f32,
    half_width: f32,
}

impl Trail {
    pub fn new(shape: TrailShape) -> Self {
        let material = Material {
            shader: Some(sdk("trail")),
            lighting: Some(Lighting::Unlit),
            surface: Surface { dither: Dither::Off, ..Surface::default() },
            sides: Some(Sides::Both),
            affine: 0.0,
            casts_shadow: false,
            ..Material::default()
        };
        Self { shape, material, points: VecDeque::new(), is_cut: true }
    }

    /// Takes new settings. Points mean nothing in another space, so they go if that changes.
    pub fn change(&mut self, shape: TrailShape, material: Material) {
        if shape.space != self.shape.space {
            self.clear();
        }
        (self.shape, self.material) = (shape, material);
    }

    /// The shader's three colours for a trail of one: a pale shade, the colour, and a deeper shade of it.
    pub fn shades(color: Rgb) -> [(&'static str, Vec3); 3] {
        let color = color.to_vec3();
        let deeper = color * color / color.max_element().max(0.01) * 0.8;
        [("near", color.lerp(Vec3::ONE, 0.65)), ("far", color), ("edge", deeper)]
    }

    /// What [`Self::bytes`] may come to with the next point, if that is more than now.
    pub fn bytes_after_growing(&self) -> Option<usize> {
        let is_full = self.points.len() == self.points.capacity();
        is_full.then(|| self.bytes() + self.points.len().max(4) * size_of::<Point>())
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.points.capacity() * size_of::<Point>()
    }

    fn age(&self, point: &Point, now: u64) -> f32 {
        (now as u32).wrapping_sub(point.born) as f32 / (self.shape.life * 60.0)
    }

    /// How many points have not yet reached the end of their life.
    pub fn count(&self, now: u64) -> usize {
        self.points.iter().filter(|point| self.age(point, now) < 1.0).count()
    }

    /// Moves the head to `position` in field `now`.
    pub fn add(&mut self, position: Vec3, now: u64) {
        // One dead point stays, so that the ribbon reaches all the way to where it crumbles.
        while self.points.get(1).is_some_and(|next| self.age(next, now) >= 1.0) || self.points.len() >= MAX_TRAIL_POINTS
        {
            self.points.pop_front();
        }
        let position = if self.shape.space == Space::World { position } else { position.with_z(0.0) };
        let point = Point { position, born: now as u32, joined: !std::mem::take(&mut self.is_cut) };
        // The head follows exactly, and leaves a point behind only once it has come far enough from the last.
        let count = self.points.len();
        let is_near = |before: &Point, head: &Point| {
            head.joined && (head.position.distance(before.position) < self.shape.spacing || head.position == position)
        };
        if point.joined && count >= 2 && is_near(&self.points[count - 2], &self.points[count - 1]) {
            let head = &mut self.points[count - 1];
            // A head that stands still is not renewed, or the ribbon behind it would never fade.
            if head.position != position {
                *head = point;
            }
        } else {
            self.points.push_back(point);
        }
    }

    /// Lets the next point start a new ribbon, while the old one fades where it is.
    pub fn cut(&mut self) {
        self.is_cut = true;
    }

    /// Removes every point.
    pub fn clear(&mut self) {
        self.points.clear();
        self.cut();
    }

    /// Queues the ribbon as it is in field `now`.
    pub fn draw(&self, scene: &mut Scene, sketch: &mut Sketch, now: u64) {
        self.sketch(sketch, scene.view().eye, now);
        sketch.submit(scene, self.shape.space, &Look::PLAIN, &self.material);
    }

    /// Lays out the ribbon as seen from `eye`, with its age in u and the way across it, from -1 to 1, in v.
    fn sketch(&self, sketch: &mut Sketch, eye: Vec3, now: u64) {
        let sight = |point: Vec3| if self.shape.space == Space::World { point - eye } else { Vec3::Z };
        // The open end of the ribbon: its rib, the way across its last piece, and that piece's first two vertices.
        let mut open: Option<(Rib, Vec3, [u32; 2])> = None;
        let mut last: Option<Rib> = None;
        for point in &self.points {
            let age = self.age(point, now);
            let rib = Rib { centre: point.position, age, half_width: self.shape.width.at(age).max(0.0) / 2.0 };
            let Some(from) = last.filter(|_| point.joined && age < 1.0) else {
                if let Some((end, across, start)) = open.take() {
                    end.close(sketch, across, start, sight(end.centre));
                }
                last = Some(rib);
                continue;
            };
            // This is square to the piece and to the lines of sight at both its ends.
            let Some(across) = (rib.centre - from.centre).cross(sight(from.centre)).try_normalize() else { continue };
            let start = match open {
                Some((_, before, start)) if before.dot(across) > SHARPEST_MITRE => {
                    let joint = from.edges(sketch, (before + across) / (1.0 + before.dot(across)));
                    sketch.quad([start[0], start[1], joint[1], joint[0]]);
                    joint
                }
                Some((_, before, start)) => {
                    from.close(sketch, before, start, sight(from.centre));
                    from.edges(sketch, across)
                }
                None => {
                    let start = from.edges(sketch, across);
                    if from.age < 1.0 {
                        from.cap(sketch, -across, [start[1], start[0]], sight(from.centre));
                    }
                    start
                }
            };
            (open, last) = (Some((rib, across, start)), Some(rib));
        }
        if let Some((end, across, start)) = open {
            end.close(sketch, across, start, sight(end.centre));
        }
    }
}

impl Rib {
    #[inline]
    fn vertex(self, sketch: &mut Sketch, offset: Vec3, v: f32) -> u32 {
        sketch.point(self.centre + offset * self.half_width, Vec2::new(self.age, v))
    }

    #[inline]
    fn edges(self, sketch: &mut Sketch, across: Vec3) -> [u32; 2] {
        [self.vertex(sketch, -across, -1.0), self.vertex(sketch, across, 1.0)]
    }

    /// Ends the piece that began at `start`, with a round end.
    fn close(self, sketch: &mut Sketch, across: Vec3, start: [u32; 2], sight: Vec3) {
        let end = self.edges(sketch, across);
        sketch.quad([start[0], start[1], end[1], end[0]]);
        self.cap(sketch, across, end, sight);
    }

    /// Half a disc, ahead of the edge `end`.
    fn cap(self, sketch: &mut Sketch, across: Vec3, end: [u32; 2], sight: Vec3) {
        const HALF: f32 = std::f32::consts::FRAC_1_SQRT_2;
        let ahead = sight.cross(across).normalize_or_zero();
        let centre = self.vertex(sketch, Vec3::ZERO, 0.0);
        // Snapping moves the centre off the edge, and this sliver fills the crack.
        sketch.triangles.push([end[0], end[1], centre]);
        let mut before = self.vertex(sketch, across, 1.0);
        for (side, forward) in [(HALF, HALF), (0.0, 1.0), (-HALF, HALF), (-1.0, 0.0)] {
            let next = self.vertex(sketch, across * side + ahead * forward, 1.0);
            sketch.triangles.push([centre, before, next]);
            before = next;
        }
    }
}
