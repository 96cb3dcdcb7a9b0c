//! A camera as the geometry stage takes it.

use glam::{Affine3A, DVec3, Mat3, Vec2, Vec3, Vec4};

use crate::Rect;
use crate::raster::pixel::DepthScale;

/// How many pixels a triangle may reach past the viewport before it is cut. Few need cutting, and those that do
/// warp less for it.
const GUARD_BAND: f32 = 48.0;

/// Where the camera is and what it sees. View space has x to the right, y down and z ahead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The camera's place.
    pub eye: Vec3,
    /// The directions of right, down and ahead.
    pub axes: [Vec3; 3],
    /// The pixel that is straight ahead.
    pub center: Vec2,
    /// The pixels that a metre covers, a metre away.
    pub focal: f32,
    /// The least depth that is drawn.
    pub near: f32,
    /// The greatest depth that is drawn.
    pub far: f32,
    /// The pixels that may be drawn to.
    pub area: Rect,
    /// The sides of what is seen, in world space from the eye, facing inward: an array for each coefficient, which
    /// is padded to a size that the compiler can test all at once.
    planes: [[f32; 8]; 4],
    pub(crate) depth_scale: DepthScale,
}

/// The part of a camera that turns view space into pixels.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    /// The pixel that is straight ahead.
    pub center: Vec2,
    /// The pixels that a metre covers, a metre away.
    pub focal: f32,
    /// The least depth that is drawn, which is more than 0.
    pub near: f32,
    /// The greatest depth that is drawn, which is more than `near`.
    pub far: f32,
}

impl View {
    /// A view along `ahead`. If that is zero or parallel to `up`, the nearest sensible direction is used.
    pub fn looking(eye: Vec3, ahead: Vec3, up: Vec3, lens: Lens, area: Rect) -> Self {
        let unit = |vector: Vec3| vector.as_dvec3().try_normalize();
        let ahead = unit(ahead).unwrap_or(-DVec3::Z);
        // Looking straight down, the top of the screen is -Z, as if the camera had tipped forward.
        let ups = [unit(up).unwrap_or(DVec3::Y), DVec3::Z * ahead.y.signum(), DVec3::Y];
        let right = ups.into_iter().map(|up| ahead.cross(up)).find(|right| right.length() > 1e-6);
        let right = right.map_or(DVec3::X, DVec3::normalize);
        Self::new(eye, [right, ahead.cross(right), ahead].map(DVec3::as_vec3), lens, area)
    }

    /// A view in which x and y are pixels, for whatever lies at z = 1.
    pub fn flat(area: Rect) -> Self {
        Self::new(Vec3::ZERO, Vec3::AXES, Lens { center: Vec2::ZERO, focal: 1.0, near: 0.5, far: 2.0 }, area)
    }

    fn new(eye: Vec3, axes: [Vec3; 3], Lens { center, focal, near, far }: Lens, area: Rect) -> Self {
        let depth_scale = DepthScale::new(near, far);
        let mut view = Self { eye, axes, center, focal, near, far, area, planes: [[0.0; 8]; 4], depth_scale };
        let to_world = Mat3::from_cols(axes[0], axes[1], axes[2]);
        let sides = view.sides(0.0).map(|side| (to_world * side.truncate()).extend(side.w));
        view.planes = std::array::from_fn(|coefficient| std::array::from_fn(|i| sides[i % 6][coefficient]));
        view
    }

    /// The left, top, right and bottom of the area, moved outward.
    #[inline]
    pub(crate) fn edges(&self, margin: f32) -> [f32; 4] {
        let Rect { left, top, right, bottom } = self.area;
        [left as f32 - margin, top as f32 - margin, right as f32 + margin, bottom as f32 + margin]
    }

    #[inline]
    pub(crate) fn guard_edges(&self) -> [f32; 4] {
        self.edges(GUARD_BAND)
    }

    /// The planes by which triangles are cut, in view space.
    pub(crate) fn guard_sides(&self) -> [Vec4; 6] {
        self.sides(GUARD_BAND)
    }

    fn sides(&self, margin: f32) -> [Vec4; 6] {
        let ([left, top, right, bottom], Self { center, focal, .. }) = (self.edges(margin), *self);
        [
            Vec4::new(0.0, 0.0, 1.0, -self.near),
            Vec4::new(0.0, 0.0, -1.0, self.far),
            Vec4::new(focal, 0.0, center.x - left, 0.0),
            Vec4::new(-focal, 0.0, right - center.x, 0.0),
            Vec4::new(0.0, focal, center.y - top, 0.0),
            Vec4::new(0.0, -focal, bottom - center.y, 0.0),
        ]
    }

    /// Whether any of a box may be in view, once it is placed and grown by `margin` metres.
    #[inline]
    pub fn sees(&self, (low, high): (Vec3, Vec3), transform: &Affine3A, margin: f32) -> bool {
        let middle = transform.transform_point3((low + high) * 0.5) - self.eye;
        let reach = transform.matrix3.abs() * ((high - low) * 0.5) + margin;
        let ([x, y, z, w], mut inside) = (&self.planes, !self.area.is_empty());
        for i in 0..w.len() {
            let nearest = x[i].abs() * reach.x + y[i].abs() * reach.y + z[i].abs() * reach.z;
            inside &= x[i] * middle.x + y[i] * middle.y + z[i] * middle.z + w[i] + nearest >= 0.0;
        }
        inside
    }

    /// A point's place on the screen, before it snaps, and its depth. A point that is not ahead has none.
    pub fn project(&self, point: Vec3) -> Option<Vec3> {
        let at = Vec3::from(self.axes.map(|axis| axis.dot(point - self.eye)));
        (at.z > 0.0).then(|| (self.center + at.truncate() * self.focal / at.z).extend(at.z))
    }

    /// The places on the screen of the part of a segment that is beyond the near plane.
    pub fn project_segment(&self, ends: [Vec3; 2]) -> Option<[Vec2; 2]> {
        let [a, b] = ends.map(|end| self.axes[2].dot(end - self.eye) - self.near);
        let crossing = ends[0].lerp(ends[1], a / (a - b));
        let [from, to] =
            [(a, ends[0]), (b, ends[1])].map(|(ahead, end)| self.project(if ahead >= 0.0 { end } else { crossing }));
        (a.max(b) >= 0.0).then_some([from?.truncate(), to?.truncate()])
    }

    /// The way from the eye through a place on the screen, at the length that gains one metre of depth.
    pub fn ray(&self, pixel: Vec2) -> Vec3 {
        let offset = (pixel - self.center) / self.focal;
        self.axes[0] * offset.x + self.axes[1] * offset.y + self.axes[2]
    }
}
