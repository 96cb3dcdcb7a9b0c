//! Boxes along the axes, still and moving.

use glam::{DAffine3, DVec3, Vec3};

/// A box along the axes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    /// Holds nothing, and overlaps nothing.
    pub const EMPTY: Self = Self { min: Vec3::MAX, max: Vec3::MIN };

    pub fn around(points: &[Vec3]) -> Self {
        points.iter().fold(Self::EMPTY, |bounds, &point| bounds.union(Self { min: point, max: point }))
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    #[inline]
    pub fn centre(self) -> Vec3 {
        self.min * 0.5 + self.max * 0.5
    }

    /// Half of the surface area, which says how likely a ray is to cross the box.
    #[inline]
    pub fn area(self) -> f32 {
        let size = (self.max - self.min).max(Vec3::ZERO);
        size.x * size.y + size.y * size.z + size.z * size.x
    }

    /// The box around this one once it is transformed.
    pub fn transformed(self, transform: &DAffine3) -> Self {
        if self.min.x > self.max.x {
            return self;
        }
        let centre = transform.transform_point3(self.centre().as_dvec3());
        let half = transform.matrix3.abs() * (self.max.as_dvec3() - self.min.as_dvec3()) * 0.5;
        let half = half + (centre.abs() + half) * ROUNDING;
        Self { min: (centre - half).as_vec3(), max: (centre + half).as_vec3() }
    }
}

/// Covers what rounding to `f32` takes from a box, as a share of its coordinates.
const ROUNDING: f64 = 4e-7;

/// A box on its way: at time `t` its centre is `from + motion * t`. A ray has no size, and an overlap no motion.
#[derive(Clone, Copy)]
pub(crate) struct Sweep {
    pub from: DVec3,
    pub half: DVec3,
    pub motion: DVec3,
}

impl Sweep {
    /// A sweep that covers this one in another space.
    #[inline]
    pub fn transformed(&self, transform: &DAffine3) -> Self {
        Self {
            from: transform.transform_point3(self.from),
            half: transform.matrix3.abs() * self.half,
            motion: transform.matrix3 * self.motion,
        }
    }
}

/// A [`Sweep`] made ready to be tested against many boxes.
pub(crate) struct Probe {
    /// For each axis, 0 if the sweep meets a box's low side first, or 1 if its high side.
    pub first_side: [usize; 3],
    /// The moving box's front and back at time 0.
    pub front: [f32; 3],
    pub back: [f32; 3],
    pub slowness: [f32; 3],
}

impl Probe {
    #[inline]
    pub fn new(sweep: &Sweep) -> Self {
        let half = sweep.half + (sweep.from.abs().max_element() + sweep.half.max_element()) * ROUNDING + 1e-6;
        let slowness = sweep.motion.as_vec3().recip().clamp(Vec3::splat(-1e30), Vec3::splat(1e30));
        let ahead = half.copysign(slowness.as_dvec3());
        Self {
            first_side: slowness.to_array().map(|slowness| usize::from(slowness.is_sign_negative())),
            front: (sweep.from + ahead).as_vec3().to_array(),
            back: (sweep.from - ahead).as_vec3().to_array(),
            slowness: slowness.to_array(),
        }
    }

    /// When the sweep enters each of `N` boxes, given as `[side][axis][box]`, or infinity for one that it has not
    /// met by `limit`.
    #[inline(always)]
    pub fn entries<const N: usize>(&self, sides: &[[[f32; N]; 3]; 2], limit: f32) -> [f32; N] {
        let (mut enter, mut leave) = ([0.0; N], [limit; N]);
        for (axis, first) in self.first_side.into_iter().enumerate() {
            let (near, far) = (&sides[first & 1][axis], &sides[!first & 1][axis]);
            for lane in 0..N {
                let t_near = (near[lane] - self.front[axis]) * self.slowness[axis];
                let t_far = (far[lane] - self.back[axis]) * self.slowness[axis];
                enter[lane] = if t_near > enter[lane] { t_near } else { enter[lane] };
                leave[lane] = if t_far < leave[lane] { t_far } else { leave[lane] };
            }
        }
        for lane in 0..N {
            enter[lane] = if enter[lane] <= leave[lane] * 1.000_001 { enter[lane] } else { f32::INFINITY };
        }
        enter
    }

    /// Whether the sweep meets `bounds` by `limit`.
    #[inline]
    pub fn meets(&self, bounds: &Bounds, limit: f32) -> bool {
        let side = |corner: Vec3| [[corner.x], [corner.y], [corner.z]];
        self.entries(&[side(bounds.min), side(bounds.max)], limit)[0] < f32::INFINITY
    }
}
