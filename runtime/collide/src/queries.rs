//! Rays and overlaps.

use glam::{DAffine3, DVec3, Quat, Vec3};

use crate::EXTENT;
use crate::bounds::{Probe, Sweep};
use crate::capsule::Capsule;
use crate::error::{Error, finite, in_range, size};
use crate::triangle::{Gap, Triangle};
use crate::world::{BodyId, Filter, World};

/// Where a ray met a surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// On the surface.
    pub pos: Vec3,
    /// Of unit length, on the side that the ray came from.
    pub normal: Vec3,
    /// In metres along the ray.
    pub distance: f32,
    pub body: BodyId,
    /// The number that the triangle was given in its shape.
    pub part: u32,
}

/// Where a moving capsule met a surface.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    /// The share of the motion before it.
    pub time: f64,
    pub gap: Gap,
    pub body: BodyId,
    pub part: u32,
}

impl World {
    /// The first surface within `max` metres along `direction`, which may have any length; with none, nothing is hit.
    /// A ray with a `radius` is a ball sent along it.
    pub fn ray(
        &mut self,
        origin: Vec3,
        direction: Vec3,
        max: f32,
        radius: f32,
        filter: &Filter,
    ) -> Result<Option<Hit>, Error> {
        finite("the ray's origin", origin)?;
        finite("the ray's direction", direction)?;
        in_range("the ray's length", max, max >= 0.0, "0 or more")?;
        size("radius", radius)?;
        let Some(direction) = direction.as_dvec3().try_normalize() else { return Ok(None) };
        let (origin, max) = (origin.as_dvec3(), f64::from(max.min(4.0 * EXTENT)));
        self.settle(1);
        if radius == 0.0 {
            return self.effort.vouch_for(self.cast_ray(origin, direction, max, filter));
        }
        let ball = Capsule { base: origin, length: 0.0, radius: radius.into() };
        self.effort.vouch_for(self.cast_capsule(&ball, direction * max, filter).map(
            |Contact { time, gap, body, part }| Hit {
                pos: gap.point.as_vec3(),
                normal: gap.normal.as_vec3(),
                distance: (time * max) as f32,
                body,
                part,
            },
        ))
    }

    /// The bodies that touch a sphere, in a fixed order.
    pub fn overlap_sphere(&mut self, centre: Vec3, radius: f32, filter: &Filter) -> Result<Vec<BodyId>, Error> {
        finite("the sphere's centre", centre)?;
        size("radius", radius)?;
        self.settle(1);
        let ball = Capsule { base: centre.as_dvec3(), length: 0.0, radius: radius.into() };
        self.effort.vouch_for(self.overlap_capsule(&ball, filter))
    }

    /// The bodies that touch a box with sides of `sides`, in a fixed order.
    pub fn overlap_box(
        &mut self,
        centre: Vec3,
        sides: Vec3,
        rotation: Quat,
        filter: &Filter,
    ) -> Result<Vec<BodyId>, Error> {
        finite("the box's centre", centre)?;
        finite("the box's size", sides)?;
        finite("the box's rotation", rotation.xyz() * rotation.w)?;
        size("the box's size", sides.min_element())?;
        self.settle(1);
        let to_world = DAffine3::from_rotation_translation(rotation.as_dquat().normalize(), centre.as_dvec3());
        let (to_box, half) = (to_world.inverse(), sides.as_dvec3() / 2.0);
        let sweep = Sweep { from: DVec3::ZERO, half, motion: DVec3::ZERO }.transformed(&to_world);
        self.effort.vouch_for(self.touching(&sweep, filter, &|triangle| {
            Triangle(triangle.0.map(|corner| to_box.transform_point3(corner))).touches_box(half)
        }))
    }

    pub(crate) fn overlap_capsule(&self, capsule: &Capsule, filter: &Filter) -> Vec<BodyId> {
        self.touching(&capsule.sweep(DVec3::ZERO), filter, &|triangle| capsule.touch(triangle).is_some())
    }

    /// The bodies that hold the sweep's start, or have a triangle near it that `touches` accepts.
    pub(crate) fn touching(&self, sweep: &Sweep, filter: &Filter, touches: &dyn Fn(&Triangle) -> bool) -> Vec<BodyId> {
        const ENOUGH: f64 = -1.0;
        let mut found = Vec::new();
        self.each_body(sweep, 1.0, filter, &mut |body| {
            let mut test = |_, triangle: &Triangle| if touches(triangle) { ENOUGH } else { 1.0 };
            if body.shape.contains(body.to_local.transform_point3(sweep.from))
                || self.each_triangle_of(body, sweep, 1.0, &mut test) < 0.0
            {
                found.push(body.id);
            }
            1.0
        });
        found.sort_unstable();
        found
    }

    /// Follows a ray whose direction has unit length. It is tested in each body's own space, which saves placing
    /// the triangles.
    pub(crate) fn cast_ray(&self, origin: DVec3, direction: DVec3, max: f64, filter: &Filter) -> Option<Hit> {
        let sweep = Sweep { from: origin, half: DVec3::ZERO, motion: direction };
        let (mut distance, mut first) = (max, None);
        self.each_body(&sweep, max as f32, filter, &mut |body| {
            let local = sweep.transformed(&body.to_local);
            body.shape.tree.search(&Probe::new(&local), distance as f32, |leaf| {
                self.effort.spend(leaf.len());
                for index in leaf {
                    let [a, b, c] = body.shape.corners(index);
                    let met = Triangle([a.as_dvec3(), b.as_dvec3(), c.as_dvec3()]).ray(local.from, local.motion);
                    if let Some(t) = met.filter(|t| (0.0..=distance).contains(t)) {
                        (distance, first) = (t, Some((body.id, index)));
                    }
                }
                distance as f32
            });
            distance as f32
        });
        let (id, index) = first?;
        let body = self.body(id)?;
        let face = Triangle::placed(&body.shape.corners(index), &body.to_world).normal();
        Some(Hit {
            pos: (origin + direction * distance).as_vec3(),
            // Adding zero turns -0 into 0, which prints better.
            normal: (if face.dot(direction) > 0.0 { -face } else { face }).as_vec3() + 0.0,
            distance: distance.abs() as f32,
            body: id,
            part: body.shape.parts[index],
        })
    }

    /// The first surface that a moving capsule presses into.
    pub(crate) fn cast_capsule(&self, capsule: &Capsule, motion: DVec3, filter: &Filter) -> Option<Contact> {
        let mut first: Option<Contact> = None;
        self.each_triangle(&capsule.sweep(motion), filter, |body, part, triangle| {
            let limit = first.map_or(1.0, |first| first.time);
            let Some((time, gap)) = capsule.impact(triangle, motion, limit) else { return limit };
            // Of two that are met at once, the nearer is the real surface, and the other an edge hidden beside it.
            if first.is_none_or(|first| time < first.time || gap.distance < first.gap.distance) {
                first = Some(Contact { time, gap, body: body.id, part });
            }
            time
        });
        first
    }
}
