//! One triangle against a ray, a segment and a box. Triangles are solid from both sides.

use glam::{DAffine3, DVec3, Vec3};

#[derive(Clone, Copy)]
pub(crate) struct Triangle(pub [DVec3; 3]);

/// The shortest way from a triangle to an upright segment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gap {
    pub distance: f64,
    /// From the triangle towards the segment.
    pub normal: DVec3,
    /// On the triangle.
    pub point: DVec3,
}

impl Triangle {
    #[inline]
    pub fn placed(corners: &[Vec3; 3], transform: &DAffine3) -> Self {
        let place = |corner: Vec3| transform.transform_point3(corner.as_dvec3());
        Self([place(corners[0]), place(corners[1]), place(corners[2])])
    }

    /// The unit normal of the anticlockwise side.
    #[inline]
    pub fn normal(&self) -> DVec3 {
        let [a, b, c] = self.0;
        (b - a).cross(c - a).normalize_or(DVec3::Y)
    }

    /// The `t` at which `origin + direction * t` meets the triangle, which may be behind the origin.
    #[inline]
    pub fn ray(&self, origin: DVec3, direction: DVec3) -> Option<f64> {
        // Triangles are a hair larger than they are drawn, so that no ray slips between two tiles.
        const OVERLAP: f64 = 2e-6;
        let [a, b, c] = self.0;
        let (ab, ac, offset) = (b - a, c - a, origin - a);
        let across = direction.cross(ac);
        let scale = ab.dot(across).recip();
        let u = offset.dot(across) * scale;
        if !(-OVERLAP..=1.0 + OVERLAP).contains(&u) {
            return None;
        }
        let along = offset.cross(ab);
        let v = direction.dot(along) * scale;
        (v >= -OVERLAP && u + v <= 1.0 + OVERLAP).then(|| ac.dot(along) * scale)
    }

    /// Whether `point` lies straight over or under the triangle, whose normal is `normal`.
    #[inline]
    fn covers(&self, point: DVec3, normal: DVec3) -> bool {
        let [a, b, c] = self.0;
        let inside = |from: DVec3, to: DVec3| (to - from).cross(point - from).dot(normal) >= 0.0;
        inside(a, b) && inside(b, c) && inside(c, a)
    }

    /// The gap to the segment that rises `length` from `base`. For a segment that passes through the triangle, the
    /// distance is minus the depth of its shorter end.
    pub fn gap(&self, face: DVec3, base: DVec3, length: f64) -> Gap {
        let base_side = (base - self.0[0]).dot(face);
        let top_side = base_side + face.y * length;
        let normal = if base_side + top_side < 0.0 { -face } else { face };
        if base_side * top_side < 0.0 {
            let point = base + DVec3::Y * (-base_side / face.y);
            if self.covers(point, face) {
                return Gap { distance: -base_side.abs().min(top_side.abs()), normal, point };
            }
        } else {
            let (end, side) = if base_side.abs() <= top_side.abs() {
                (base, base_side)
            } else {
                (base + DVec3::Y * length, top_side)
            };
            if self.covers(end, face) {
                return Gap { distance: side.abs(), normal, point: end - face * side };
            }
        }
        let [a, b, c] = self.0;
        let (mut least, mut point, mut apart) = (f64::INFINITY, a, DVec3::ZERO);
        for (from, to) in [(a, b), (b, c), (c, a)] {
            let on_edge = base + nearest_on_edge(from - base, to - from, length);
            let to_segment = base.with_y(on_edge.y.max(base.y).min(base.y + length)) - on_edge;
            if to_segment.length_squared() < least {
                (least, point, apart) = (to_segment.length_squared(), on_edge, to_segment);
            }
        }
        let distance = least.sqrt();
        Gap { distance, normal: if distance > 1e-12 { apart / distance } else { normal }, point }
    }

    /// Whether the triangle touches the box that reaches `half` from the origin, by separating axes.
    pub fn touches_box(&self, half: DVec3) -> bool {
        let [a, b, c] = self.0;
        let separates = |axis: DVec3| {
            let along = DVec3::new(a.dot(axis), b.dot(axis), c.dot(axis));
            let reach = half.dot(axis.abs());
            along.min_element() > reach || along.max_element() < -reach
        };
        let by_side = |side: DVec3| separates(side) || [b - a, c - b, a - c].iter().any(|e| separates(e.cross(side)));
        !separates((b - a).cross(c - a)) && !DVec3::AXES.into_iter().any(by_side)
    }
}

/// The point of the edge `from + run * t` nearest to the segment that rises `length` from the origin.
#[inline]
fn nearest_on_edge(from: DVec3, run: DVec3, length: f64) -> DVec3 {
    let level = run.x * run.x + run.z * run.z;
    let t = if level > 1e-18 { (-(from.x * run.x + from.z * run.z) / level).clamp(0.0, 1.0) } else { 0.0 };
    let on_segment = DVec3::Y * (from.y + run.y * t).max(0.0).min(length);
    from + run * ((on_segment - from).dot(run) / (level + run.y * run.y).max(1e-300)).clamp(0.0, 1.0)
}
