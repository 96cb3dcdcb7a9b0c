//! The capsule's contact with surfaces: going until it touches, sliding, and getting out of overlaps.
//!
//! The capsule rests a radius from surfaces, but only one that would come a skin nearer than that stops it. So the
//! seams and hidden edges of a floor or wall, which are all a radius away, are never felt. Every change of position
//! is swept, so nothing is passed through.

use glam::DVec3;

use super::Walker;
use crate::capsule::Capsule;
use crate::queries::Contact;
use crate::world::{BodyId, Filter, World};

/// Motion shorter than this, in metres, is not worth a search.
pub(super) const TINY: f64 = 1e-6;
/// A surface whose normal points down more than this is a ceiling, and not an overhanging wall.
const CEILING: f64 = -0.5;

/// What the walker stands on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ground {
    /// Of the surface, even where the capsule rests on its edge.
    pub normal: DVec3,
    pub height: f64,
    pub body: BodyId,
    pub part: u32,
}

/// One move in progress.
pub(crate) struct Mover<'a> {
    pub world: &'a World,
    pub filter: Filter<'a>,
    pub walker: Walker,
    pub radius: f64,
    pub skin: f64,
    /// The least `y` in the normal of ground that can be stood on.
    flattest: f64,
    pub feet: DVec3,
    pub ground: Option<Ground>,
    pub wall: Option<DVec3>,
    pub ceiling: bool,
    pub obstacle: Option<(BodyId, u32)>,
    pub crushed: bool,
    /// Each place that the feet have been, if that is wanted.
    pub route: Option<Vec<DVec3>>,
}

impl<'a> Mover<'a> {
    pub fn new(world: &'a World, feet: DVec3, walker: &Walker, ignore: &'a [BodyId]) -> Self {
        let radius = f64::from(walker.radius);
        // Far from the origin, the skin must cover what rounding the result to `f32` can do.
        let skin = (radius * 0.005).max(feet.abs().max_element() * 4e-7).min(radius / 4.0);
        Self {
            world,
            filter: Filter { ignore, ..Filter::SOLIDS },
            walker: *walker,
            radius,
            skin,
            flattest: (libm::cos(walker.slope.into()) - 1e-4).max(0.02),
            feet,
            ground: None,
            wall: None,
            ceiling: false,
            obstacle: None,
            crushed: false,
            route: None,
        }
    }

    /// The walker at `feet`, made larger all round by `margin`.
    pub(super) fn capsule(&self, feet: DVec3, margin: f64) -> Capsule {
        let length = (f64::from(self.walker.height) - 2.0 * self.radius).max(0.0);
        Capsule { base: feet + DVec3::Y * self.radius, length, radius: self.radius + margin }
    }

    pub(super) fn is_walkable(&self, normal: DVec3) -> bool {
        normal.y >= self.flattest
    }

    /// Goes along a way that is known to be clear.
    pub(super) fn advance(&mut self, motion: DVec3) {
        self.feet += motion;
        if let Some(route) = &mut self.route {
            route.push(self.feet);
        }
    }

    /// What stops `motion` from `feet`. The contact's time leaves the capsule a whole radius from the surface.
    pub(super) fn cast(&self, feet: DVec3, motion: DVec3) -> Option<Contact> {
        let mut contact = self.world.cast_capsule(&self.capsule(feet, -self.skin), motion, &self.filter)?;
        let closing = -contact.gap.normal.dot(motion);
        contact.time = (contact.time - (self.radius - contact.gap.distance) / closing).max(0.0);
        Some(contact)
    }

    /// Goes as far along `motion` as is clear, and says what was in the way.
    pub(super) fn push(&mut self, motion: DVec3) -> Option<Contact> {
        let contact = self.cast(self.feet, motion);
        self.advance(motion * contact.map_or(1.0, |contact| contact.time));
        contact
    }

    /// Notes a surface that was in the way.
    pub(super) fn bump(&mut self, contact: &Contact) {
        self.obstacle = Some((contact.body, contact.part));
        if contact.gap.normal.y < CEILING {
            self.ceiling = true;
        } else if !self.is_walkable(contact.gap.normal) {
            self.wall = Some(contact.gap.normal);
        }
    }

    /// Slides along whatever is in the way, without regard to ground.
    pub(super) fn slide(&mut self, motion: DVec3) {
        self.slide_until(motion, |_, _| false);
    }

    /// Slides until `stops` accepts a contact. Gives the last contact if surfaces left no way to go on.
    pub(super) fn slide_until(&mut self, mut wish: DVec3, stops: fn(&mut Self, &Contact) -> bool) -> Option<Contact> {
        let (mut motion, mut normals) = (wish, [DVec3::ZERO; 6]);
        for count in 1..=normals.len() {
            if motion.length_squared() < TINY * TINY {
                break;
            }
            let contact = self.push(motion)?;
            if stops(self, &contact) {
                break;
            }
            normals[count - 1] = contact.gap.normal;
            wish *= 1.0 - contact.time;
            motion = along_surfaces(wish, &normals[..count]);
            if motion.length_squared() < TINY * TINY && wish.length_squared() >= TINY * TINY {
                return Some(contact);
            }
        }
        None
    }

    /// Gets out of whatever has moved into the capsule, and finds the ground under it.
    pub(super) fn find_footing(&mut self) {
        for tries in 0..=4 {
            let (deepest, lowest) = self.touches();
            let depth = deepest.map_or(0.0, |contact| self.radius - contact.gap.distance);
            match deepest {
                Some(contact) if depth > self.skin * 1.5 && tries < 4 => {
                    // Straight up out of a floor, so that a walker does not creep down a slope.
                    let normal = contact.gap.normal;
                    let upright = self.is_walkable(normal) && normal.y > 0.5;
                    self.slide(if upright { DVec3::Y * (depth / normal.y) } else { normal * depth });
                }
                _ => {
                    self.crushed = depth > self.radius / 2.0;
                    self.ground = lowest.and_then(|contact| self.ground_at(&contact));
                    return;
                }
            }
        }
    }

    /// Of the surfaces that the capsule touches, the one that it is deepest in, and the one most nearly under it.
    fn touches(&self) -> (Option<Contact>, Option<Contact>) {
        let capsule = self.capsule(self.feet, 2.0 * self.skin);
        let (mut deepest, mut lowest): (Option<Contact>, Option<Contact>) = (None, None);
        self.world.each_triangle(&capsule.sweep(DVec3::ZERO), &self.filter, |body, part, triangle| {
            if let Some(gap) = capsule.touch(triangle) {
                let contact = Some(Contact { time: 0.0, gap, body: body.id, part });
                if deepest.is_none_or(|deepest| gap.distance < deepest.gap.distance) {
                    deepest = contact;
                }
                if lowest.is_none_or(|lowest| gap.normal.y > lowest.gap.normal.y) {
                    lowest = contact;
                }
            }
            1.0
        });
        (deepest, lowest)
    }

    /// The ground at a contact, if it can be stood on. On the edge or bevel of a stair the contact is steep, so the
    /// surface just beyond it decides.
    pub(super) fn ground_at(&self, contact: &Contact) -> Option<Ground> {
        let Contact { gap, body, part, .. } = *contact;
        let here =
            self.is_walkable(gap.normal).then_some(Ground { normal: gap.normal, height: gap.point.y, body, part });
        if gap.normal.y < 0.01 || gap.normal.y > 0.9999 {
            return here;
        }
        let inwards = -gap.normal.with_y(0.0).normalize() * self.radius;
        let beyond = |share: f64| {
            let above = gap.point + inwards * share + DVec3::Y * (self.radius * 0.5);
            let hit = self.world.cast_ray(above, DVec3::NEG_Y, self.radius * 0.6, &self.filter)?;
            let (normal, height) = (hit.normal.as_dvec3(), hit.pos.y.into());
            self.is_walkable(normal).then_some(Ground { normal, height, body: hit.body, part: hit.part })
        };
        match here {
            Some(here) => Some(beyond(0.02).map_or(here, |beyond| Ground { normal: beyond.normal, ..here })),
            None => beyond(0.02).or_else(|| beyond(0.4)),
        }
    }
}

/// The motion nearest to `wish` that goes into none of the surfaces, the last of which it has just met.
fn along_surfaces(wish: DVec3, normals: &[DVec3]) -> DVec3 {
    let Some((&newest, earlier)) = normals.split_last() else { return wish };
    let creases = earlier.iter().filter_map(|other| newest.cross(*other).try_normalize());
    std::iter::once(wish - newest * wish.dot(newest))
        .chain(creases.map(|crease| crease * wish.dot(crease)))
        .find(|motion| earlier.iter().all(|normal| motion.dot(*normal) >= -1e-10))
        .unwrap_or(DVec3::ZERO)
}
