//! The capsule mover: what a cart asks of it and what it is told.

mod footprints;
mod sliding;
mod walking;

use glam::{DVec3, Vec3};

pub(crate) use self::footprints::Footprints;
use self::footprints::{Footprint, Ride};
pub(crate) use self::sliding::Mover;
use crate::EXTENT;
use crate::error::{Error, finite, in_range};
use crate::world::{BodyId, Filter, World};

/// The size of a character, and what it can climb.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walker {
    pub radius: f32,
    /// From the feet to the top of the head. With less than twice the radius, the walker is a ball.
    pub height: f32,
    /// The highest ledge that it walks onto, and the deepest drop that it follows.
    pub step: f32,
    /// The steepest ground that it stands on, in radians.
    pub slope: f32,
}

impl Default for Walker {
    fn default() -> Self {
        Self { radius: 0.35, height: 1.7, step: 0.5, slope: 50_f32.to_radians() }
    }
}

impl Walker {
    pub(crate) fn check(&self) -> Result<(), Error> {
        let Self { radius, height, step, slope } = *self;
        in_range("radius", radius, (0.01..=100.0).contains(&radius), "from 0.01 to 100 metres")?;
        in_range("height", height, (0.0..=1000.0).contains(&height), "from 0 to 1000 metres")?;
        in_range("step", step, (0.0..=100.0).contains(&step), "from 0 to 100 metres")?;
        in_range(
            "slope",
            slope,
            (0.0..=1.571).contains(&slope),
            "from 0 to 1.57 radians; write math.rad(45) for 45 degrees",
        )
    }
}

/// How a move ended.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moved {
    /// Where the feet are now.
    pub pos: Vec3,
    /// The normal of the ground, when standing on it.
    pub ground: Option<Vec3>,
    /// The normal of the last wall that was in the way.
    pub wall: Option<Vec3>,
    pub ceiling: bool,
    /// The body and part stood on, or else the last that was in the way.
    pub touched: Option<(BodyId, u32)>,
    /// Whether bodies squeeze the walker, with no room to push it aside.
    pub crushed: bool,
    /// How far the body stood on carried the walker since its last move, and turned it about Y.
    pub carried: Vec3,
    pub turned: f32,
    /// Every trigger touched on the way, those not touched at the end of the last move, and those now left behind.
    pub triggers: Vec<BodyId>,
    pub entered: Vec<BodyId>,
    pub left: Vec<BodyId>,
}

impl World {
    /// Moves a character whose feet are at `feet` by as much of `motion` as it can go.
    ///
    /// The world knows a character by the position that its last move gave, and so carries it with the body that it
    /// stood on, whichever of the two was moved first.
    pub fn walk(&mut self, feet: Vec3, motion: Vec3, walker: &Walker, ignore: &[BodyId]) -> Result<Moved, Error> {
        finite("the position", feet)?;
        finite("the motion", motion)?;
        walker.check()?;
        self.settle(4);
        let last = (self.has_moved || self.has_triggers).then(|| self.footprints.find(feet, self)).flatten();
        let mut mover = Mover::new(self, feet.as_dvec3(), walker, ignore);
        mover.route = self.has_triggers.then(|| vec![mover.feet]);
        let (carried, turned) = last.and_then(|last| last.ride).map_or((Vec3::ZERO, 0.0), |ride| mover.ride(&ride));
        mover.go(motion.as_dvec3().clamp_length_max(EXTENT.into()));

        let (ground, pos) = (mover.ground, mover.feet.as_vec3());
        let mut moved = Moved {
            pos,
            ground: ground.map(|ground| ground.normal.as_vec3() + 0.0),
            wall: mover.wall.map(|normal| normal.as_vec3() + 0.0),
            ceiling: mover.ceiling,
            touched: ground.map(|ground| (ground.body, ground.part)).or(mover.obstacle),
            crushed: mover.crushed,
            carried,
            turned,
            ..Moved::default()
        };
        let (on_the_way, inside) = self.effort.vouch_for(mover.triggers())?;
        let before = last.map_or(&[][..], |last| &last.inside);
        moved.entered = on_the_way.iter().copied().filter(|id| !before.contains(id)).collect();
        moved.left = before.iter().chain(&moved.entered).copied().filter(|id| !inside.contains(id)).collect();
        moved.triggers = on_the_way;
        let ride = ground.and_then(|ground| self.body(ground.body)).map(|body| Ride::on(body, pos.as_dvec3()));
        self.footprints.leave(Footprint { feet: pos, ride, inside });
        Ok(moved)
    }
}

impl Mover<'_> {
    /// Follows the body that was stood on. Says how far that went, and how much it turned.
    fn ride(&mut self, ride: &Ride) -> (Vec3, f32) {
        let Some((shift, turn)) = self.world.body(ride.body).and_then(|body| ride.since(body)) else {
            return (Vec3::ZERO, 0.0);
        };
        // The body is already in its new place, which may be across the way there.
        let ignore = [self.filter.ignore, &[ride.body]].concat();
        let mut rider = Mover::new(self.world, self.feet, &self.walker, &ignore);
        rider.slide(shift);
        let carried = rider.feet - self.feet;
        self.advance(carried);
        (carried.as_vec3(), turn as f32)
    }

    /// The triggers touched anywhere on the route, and those touched at its end.
    fn triggers(&self) -> (Vec<BodyId>, Vec<BodyId>) {
        let Some(route) = &self.route else { return Default::default() };
        let filter = Filter { solids: false, triggers: true, ..self.filter };
        let inside = self.world.overlap_capsule(&self.capsule(self.feet, 0.0), &filter);
        let mut on_the_way = inside.clone();
        for leg in route.windows(2) {
            let (capsule, motion): (_, DVec3) = (self.capsule(leg[0], 0.0), leg[1] - leg[0]);
            let crosses = |triangle: &_| capsule.impact(triangle, motion, 1.0).is_some();
            on_the_way.extend(self.world.touching(&capsule.sweep(motion), &filter, &crosses));
        }
        on_the_way.sort_unstable();
        on_the_way.dedup();
        (on_the_way, inside)
    }
}
