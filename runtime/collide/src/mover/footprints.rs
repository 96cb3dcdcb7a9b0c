//! Where recent moves ended, so that the next move from there knows what was stood on and in.

use std::collections::VecDeque;

use glam::{DVec3, Vec3};

use crate::world::{Body, BodyId, World};

/// Moves remembered, and so the most characters that can ride platforms at once.
const REMEMBERED: usize = 1024;
/// How far a cart may nudge a position between moves, in metres, and still be known by it.
const NUDGE: f32 = 0.25;

pub(super) struct Footprint {
    pub feet: Vec3,
    pub ride: Option<Ride>,
    /// The triggers touched there.
    pub inside: Vec<BodyId>,
}

/// A place on a body.
#[derive(Clone, Copy)]
pub(super) struct Ride {
    pub body: BodyId,
    moves: u32,
    feet: DVec3,
    /// The feet, and the world's +Z, in the body's own space.
    local_feet: DVec3,
    local_ahead: DVec3,
}

impl Ride {
    pub fn on(body: &Body, feet: DVec3) -> Self {
        let (local_feet, local_ahead) = (body.to_local.transform_point3(feet), body.to_local.matrix3.z_axis);
        Self { body: body.id, moves: body.moves, feet, local_feet, local_ahead }
    }

    /// How far the place has gone and turned about Y, if the body has moved.
    pub fn since(&self, body: &Body) -> Option<(DVec3, f64)> {
        (body.moves != self.moves).then(|| {
            let ahead = body.to_world.matrix3 * self.local_ahead;
            (body.to_world.transform_point3(self.local_feet) - self.feet, libm::atan2(ahead.x, ahead.z))
        })
    }
}

/// Newest first.
#[derive(Default)]
pub(crate) struct Footprints(VecDeque<Footprint>);

impl Footprints {
    pub(super) fn leave(&mut self, footprint: Footprint) {
        self.0.truncate(REMEMBERED - 1);
        self.0.push_front(footprint);
    }

    /// The newest footprint exactly at `feet`, or else the newest close by, unless its body has long since left.
    pub(super) fn find(&self, feet: Vec3, world: &World) -> Option<&Footprint> {
        let is_fresh = |ride: Ride| world.body(ride.body).is_some_and(|body| body.moves.wrapping_sub(ride.moves) <= 2);
        self.0.iter().find(|print| print.feet == feet).or_else(|| {
            let near = self.0.iter().find(|print| print.feet.distance_squared(feet) < NUDGE * NUDGE);
            near.filter(|print| print.ride.is_none_or(is_fresh))
        })
    }
}
