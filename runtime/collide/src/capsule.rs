//! An upright capsule, or a sphere, moving against triangles.

use glam::DVec3;

use crate::bounds::Sweep;
use crate::triangle::{Gap, Triangle};

/// Everything within `radius` of the segment that rises `length` from `base`.
#[derive(Clone, Copy)]
pub(crate) struct Capsule {
    pub base: DVec3,
    pub length: f64,
    pub radius: f64,
}

impl Capsule {
    pub fn sweep(&self, motion: DVec3) -> Sweep {
        let rise = DVec3::Y * (self.length / 2.0);
        Sweep { from: self.base + rise, half: rise + self.radius, motion }
    }

    /// Whether the capsule stays to one side of the triangle's plane for the whole of `motion`.
    #[inline]
    fn clears_plane(&self, triangle: &Triangle, face: DVec3, motion: DVec3) -> bool {
        let (side, rise, travel) = ((self.base - triangle.0[0]).dot(face), face.y * self.length, motion.dot(face));
        side + rise.min(0.0) + travel.min(0.0) > self.radius || side + rise.max(0.0) + travel.max(0.0) < -self.radius
    }

    /// The gap from the triangle to the capsule's segment, if the capsule touches it.
    #[inline]
    pub fn touch(&self, triangle: &Triangle) -> Option<Gap> {
        let face = triangle.normal();
        if self.clears_plane(triangle, face, DVec3::ZERO) {
            return None;
        }
        Some(triangle.gap(face, self.base, self.length)).filter(|gap| gap.distance <= self.radius)
    }

    /// When the capsule first presses into the triangle, as a share of `motion` up to `limit`. One that overlaps
    /// the triangle already is stopped only from going deeper.
    ///
    /// The distance between two convex shapes is convex in time, so Newton's method closes on the touch from before
    /// it and can never pass through, however long the motion.
    pub fn impact(&self, triangle: &Triangle, motion: DVec3, limit: f64) -> Option<(f64, Gap)> {
        let face = triangle.normal();
        if self.clears_plane(triangle, face, motion * limit) {
            return None;
        }
        let mut t = 0.0;
        for tries in 0.. {
            let gap = triangle.gap(face, self.base + motion * t, self.length);
            let closing = -gap.normal.dot(motion);
            if closing <= 1e-9 {
                break;
            }
            let clearance = gap.distance - self.radius;
            if clearance < self.radius * 1e-4 || tries == 24 {
                return Some((t, gap));
            }
            t += clearance / closing;
            if t > limit {
                break;
            }
        }
        None
    }
}
