//! A ribbon behind a moving point. Its look is `sdk/shaders/trail.lua`.

use std::collections::VecDeque;

use glam::Vec3;
use polywob_gpu::{Look, Rgb, Sides};
use polywob_shader::{Dither, Lighting, Surface};

use super::ribbon::{Rib, Ribbon};
use super::shaders::sdk;
use super::sketch::{Curve, Sketch};
use crate::{Material, Scene, Space};

/// The most points that a trail holds. Past that, the oldest go early.
pub const MAX_TRAIL_POINTS: usize = 1024;

/// How many pieces can be drawn as one, from most to fewest.
const LONGER_SPANS: [usize; 3] = [8, 4, 2];
/// The pixels by which that may move a point, which is less than snapping does.
const TOLERANCE: f32 = 0.75;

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
        // Dead points stay until the live pieces no longer take their shape from them.
        let [span, ..] = LONGER_SPANS;
        let is_dead = |this: &Self, index| this.points.get(index).is_some_and(|point| this.age(point, now) >= 1.0);
        while is_dead(self, 2 * span) || self.points.len() >= MAX_TRAIL_POINTS {
            self.points.drain(..span);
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
        let mut ribbon = Ribbon::new(sketch, (self.shape.space == Space::World).then(|| scene.view()));
        let mut index = 0_usize;
        while let Some(point) = self.points.get(index) {
            let rib = self.rib(index, now);
            ribbon.add(rib, point.joined);
            // Spans start at multiples of their length, and points go eight at a time, so the choice holds.
            let mut spans = LONGER_SPANS.into_iter().filter(|&span| index.is_multiple_of(span));
            index += spans.find(|&span| self.is_straight(index, span, ribbon.pixel_at(rib.centre), now)).unwrap_or(1);
        }
        ribbon.finish();
        sketch.submit(scene, self.shape.space, &Look::PLAIN, &self.material);
    }

    fn rib(&self, index: usize, now: u64) -> Rib {
        let age = self.age(&self.points[index], now);
        Rib { centre: self.points[index].position, age, half_width: self.shape.width.at(age).max(0.0) / 2.0 }
    }

    /// Whether one piece can stand for the `span` from `start`, with no point, age or width visibly out of place.
    fn is_straight(&self, start: usize, span: usize, pixel: f32, now: u64) -> bool {
        let Some(last) = self.points.get(start + span).filter(|last| last.joined) else { return false };
        let first = &self.points[start];
        let fields = |point: &Point| point.born.wrapping_sub(first.born) as f32;
        let width = |point: &Point| self.shape.width.at(self.age(point, now));
        let (reach, first_width, last_width) = (TOLERANCE * pixel, width(first), width(last));
        (1..span).all(|step| {
            let point = &self.points[start + step];
            let share = if last.born == first.born { step as f32 / span as f32 } else { fields(point) / fields(last) };
            point.joined
                && point.position.distance_squared(first.position.lerp(last.position, share)) < reach * reach
                && (width(point) - first_width - (last_width - first_width) * share).abs() < reach
        })
    }
}
