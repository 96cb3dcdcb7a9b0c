//! Walking, jumping and falling: slopes, steps, and keeping to the ground.

use glam::DVec3;

use super::sliding::{Ground, Mover, TINY};
use crate::queries::Contact;

/// Most strides in one move. A move on the ground is cut into strides of about a radius, each of which follows it.
const MAX_STRIDES: f64 = 256.0;
/// Most surfaces that one stride deals with.
const MAX_CONTACTS: usize = 8;

impl Mover<'_> {
    /// Makes a whole move. Its level and upright parts are dealt with apart, so that gravity does not drag a walker
    /// down a slope that it can stand on, nor pushing lift it up one that it cannot.
    pub fn go(&mut self, mut motion: DVec3) {
        self.find_footing();
        if motion.y > 0.0 {
            self.ground = None;
        }
        if self.ground.is_none() {
            let Some(contact) = self.push(motion) else { return self.touch_down(motion) };
            motion *= 1.0 - contact.time;
            if motion.y <= 0.0 {
                self.ground = self.ground_at(&contact).filter(|_| self.is_walkable(contact.gap.normal));
            }
        }
        let upright = DVec3::Y * motion.y;
        if motion.y > 0.0 {
            self.slide_until(upright, |mover, contact| {
                mover.bump(contact);
                false
            });
        }
        self.cross(motion.with_y(0.0));
        if self.ground.is_none() && motion.y < 0.0 {
            self.fall(upright);
        }
        self.touch_down(motion);
    }

    /// Finds ground that the move ended on without pressing into it.
    fn touch_down(&mut self, motion: DVec3) {
        if self.ground.is_none() && motion.y <= 0.0 {
            self.land(4.0 * self.skin, |_, _| true);
        }
    }

    fn fall(&mut self, motion: DVec3) {
        let wedged = self.slide_until(motion, |mover, contact| {
            mover.ground = mover.ground_at(contact);
            if mover.ground.is_none() {
                mover.bump(contact);
            }
            mover.ground.is_some()
        });
        // The bottom of a steep pit holds a walker up, so it must be able to jump from there.
        if let Some(Contact { body, part, .. }) = wedged {
            self.ground = Some(Ground { normal: DVec3::Y, height: self.feet.y, body, part });
        }
    }

    /// Drops by up to `reach` onto ground, if `accepts` likes the ground and the drop.
    fn land(&mut self, reach: f64, accepts: impl Fn(&Ground, f64) -> bool) {
        let Some(contact) = self.cast(self.feet, DVec3::NEG_Y * reach) else { return };
        let drop = reach * contact.time;
        self.ground = self.ground_at(&contact).filter(|ground| accepts(ground, drop));
        if self.ground.is_some() && drop > TINY {
            self.advance(DVec3::NEG_Y * drop);
        }
    }

    /// Covers a level motion, following the ground for as long as there is some.
    fn cross(&mut self, motion: DVec3) {
        let distance = motion.length();
        if distance < TINY {
            return;
        }
        let strides = (distance / self.radius.max(0.2)).ceil().min(MAX_STRIDES);
        let (stride, length, step) = (motion / strides, distance / strides, f64::from(self.walker.step));
        let gradient = |ground: &Ground| ramp_of(ground.normal).length();
        for _ in 0..strides as usize {
            let from = self.feet;
            self.stride(stride);
            if let Some(before) = self.ground.take() {
                // Ground may fall away by a step, and by as much again as its slope or a flight of stairs explains.
                let slack = step + 2.0 * self.skin + (self.feet.y - from.y).max(0.0);
                let steepest = |after: &Ground| gradient(&before).max(gradient(after)).max(1.5);
                self.land(slack + length * 4.0, |after, drop| drop <= slack + length * steepest(after));
            }
            if self.feet.distance_squared(from) < TINY * TINY {
                break;
            }
        }
    }

    /// Goes a short level way: up ramps and steps, and along walls.
    fn stride(&mut self, mut wish: DVec3) {
        let (mut motion, mut last_wall) = (wish, DVec3::ZERO);
        let mut ramp = DVec3::ZERO;
        // A stride downhill is level and then drops, unless something overhead makes it follow the ground.
        let mut ducks = false;
        for _ in 0..MAX_CONTACTS {
            if motion.length_squared() < TINY * TINY {
                return;
            }
            let rise = if ducks { ramp.dot(motion) } else { ramp.dot(motion).max(0.0) };
            let Some(contact) = self.push(motion.with_y(rise)) else { return };
            let normal = contact.gap.normal;
            (wish, motion) = (wish * (1.0 - contact.time), motion * (1.0 - contact.time));
            if self.is_walkable(normal) {
                ramp = ramp_of(normal);
                if let Some(ground) = &mut self.ground {
                    ground.height = contact.gap.point.y;
                }
                continue;
            }
            let downhill = self.ground.map(|ground| ramp_of(ground.normal)).filter(|ramp| ramp.dot(motion) < -TINY);
            if let Some(downhill) = downhill.filter(|_| !ducks && normal.y < -0.01) {
                (ramp, ducks) = (downhill, true);
                continue;
            }
            if let Some(share) = self.step_up(motion, normal) {
                (wish, motion, ramp) = (wish * (1.0 - share), motion * (1.0 - share), DVec3::ZERO);
                continue;
            }
            self.bump(&contact);
            // Anything else acts as an upright wall. If it leans into the way, that runs along the line where the ramp
            // meets it.
            let squeeze = if rise * normal.y < 0.0 { ramp * normal.y } else { DVec3::ZERO };
            let wall = (normal.with_y(0.0) + squeeze).normalize_or_zero();
            motion = wish - wall * wish.dot(wall);
            if motion.dot(last_wall) < -1e-10 {
                return;
            }
            last_wall = wall;
        }
    }

    /// Tries to get onto what blocks `motion`, by going up, over and down. Gives the share of the motion covered.
    fn step_up(&mut self, motion: DVec3, obstacle: DVec3) -> Option<f64> {
        let highest = self.ground?.height + f64::from(self.walker.step) + self.skin;
        let lift = DVec3::Y * (highest - self.feet.y);
        if self.walker.step == 0.0 || lift.y <= 0.0 || obstacle.y < -0.5 {
            return None;
        }
        let lift = lift * self.cast(self.feet, lift).map_or(1.0, |contact| contact.time);
        // However slow the walk, it must get far enough over the edge to be held by it.
        let inwards = -obstacle.with_y(0.0).normalize_or_zero();
        let over = motion + inwards * (3.0 * self.skin - motion.dot(inwards)).max(0.0);
        let share = self.cast(self.feet + lift, over).map_or(1.0, |contact| contact.time);
        if share * over.dot(inwards) < self.skin {
            return None;
        }
        let (above, down) = (self.feet + lift + over * share, -lift - DVec3::Y * (2.0 * self.skin));
        let contact = self.cast(above, down)?;
        self.ground = Some(self.ground_at(&contact).filter(|ground| ground.height <= highest)?);
        self.advance(above + down * contact.time - self.feet);
        Some(share)
    }
}

/// How much ground with this normal rises for each metre along X and Z.
fn ramp_of(normal: DVec3) -> DVec3 {
    -normal.with_y(0.0) / normal.y
}
