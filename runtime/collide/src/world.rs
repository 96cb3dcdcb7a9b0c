//! Bodies, and finding the ones near a place.

use std::rc::Rc;

use glam::{DAffine3, DVec3, Mat4, Vec3};
use polywob_model::{Lease, ModelMemory};

use crate::bounds::{Bounds, Probe, Sweep};
use crate::effort::{self, Effort};
use crate::error::Error;
use crate::mover::Footprints;
use crate::paths::Maps;
use crate::shape::Shape;
use crate::tree::{Item, Tree};
use crate::triangle::Triangle;

/// What a body is charged beside its shape, the same on every computer.
const BODY_BYTES: usize = 320;
/// Bodies are charged this many at a time.
const BODIES_PER_LEASE: usize = 16;
/// Putting a body into the tree takes about as long as testing this many loose ones.
const REBUILD_COST: usize = 64;

/// Names a body. It never names another, even once that body is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId {
    pub(crate) slot: u32,
    generation: u32,
}

/// How a body takes part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Stops rays and walkers.
    Solid,
    /// Stops nothing, and is reported by overlaps and moves.
    Trigger,
    /// Is not found by anything.
    Off,
}

/// Which bodies a question is about.
#[derive(Clone, Copy, Debug)]
pub struct Filter<'a> {
    pub solids: bool,
    pub triggers: bool,
    pub ignore: &'a [BodyId],
}

impl Filter<'_> {
    pub const SOLIDS: Self = Self { solids: true, triggers: false, ignore: &[] };
    pub const ALL: Self = Self { solids: true, triggers: true, ignore: &[] };

    #[inline]
    fn admits(&self, body: &Body) -> bool {
        let kind = match body.kind {
            Kind::Solid => self.solids,
            Kind::Trigger => self.triggers,
            Kind::Off => false,
        };
        kind && !self.ignore.contains(&body.id)
    }
}

pub(crate) struct Body {
    pub id: BodyId,
    pub shape: Rc<Shape>,
    pub to_world: DAffine3,
    pub to_local: DAffine3,
    /// How often it has been moved.
    pub moves: u32,
    kind: Kind,
    bounds: Bounds,
    /// Whether it was added or changed since the tree was built.
    loose: bool,
}

/// A level and everything in it.
pub struct World {
    pub(crate) memory: ModelMemory,
    bodies: Vec<Option<Body>>,
    /// The ids that the empty slots will have.
    vacant: Vec<BodyId>,
    leases: Vec<Lease>,
    /// Holds the bodies that stay put. The loose ones are tested one by one, until that has cost more than a new tree.
    tree: Tree,
    in_tree: Vec<Item>,
    loose: Vec<u32>,
    loose_tests: usize,
    pub(crate) effort: Effort,
    pub(crate) has_triggers: bool,
    pub(crate) has_moved: bool,
    pub(crate) footprints: Footprints,
    pub(crate) maps: Maps,
}

impl World {
    /// An empty world, whose bodies and maps are charged to `memory`.
    pub fn new(memory: &ModelMemory) -> Self {
        Self {
            memory: memory.clone(),
            bodies: Vec::new(),
            vacant: Vec::new(),
            leases: Vec::new(),
            tree: Tree::default(),
            in_tree: Vec::new(),
            loose: Vec::new(),
            loose_tests: 0,
            effort: Effort::default(),
            has_triggers: false,
            has_moved: false,
            footprints: Footprints::default(),
            maps: Maps::default(),
        }
    }

    /// Adds a body.
    pub fn add(&mut self, shape: Rc<Shape>, transform: &Mat4, kind: Kind) -> Result<BodyId, Error> {
        let (to_world, to_local) = both_ways(transform)?;
        if self.vacant.is_empty() {
            self.leases.push(self.memory.reserve("collision bodies", BODY_BYTES * BODIES_PER_LEASE)?);
            let slots = self.bodies.len()..self.bodies.len() + BODIES_PER_LEASE;
            self.bodies.resize_with(slots.end, || None);
            self.vacant.extend(slots.rev().map(|slot| BodyId { slot: slot as u32, generation: 0 }));
        }
        let id = self.vacant.pop().expect("slots were just added");
        let body = Body { id, shape, to_world, to_local, moves: 0, kind, bounds: Bounds::EMPTY, loose: false };
        self.bodies[id.slot as usize] = Some(body);
        self.change(id, |_| ())?;
        Ok(id)
    }

    /// Takes a body out. One that is out already stays so.
    pub fn remove(&mut self, id: BodyId) {
        if self.set_kind(id, Kind::Off).is_ok() {
            self.loose.retain(|&slot| slot != id.slot);
            self.bodies[id.slot as usize] = None;
            self.vacant.push(BodyId { generation: id.generation.wrapping_add(1), ..id });
        }
    }

    /// Moves a body. Whoever stands on it is carried along in their next move.
    pub fn place(&mut self, id: BodyId, transform: &Mat4) -> Result<(), Error> {
        let (to_world, to_local) = both_ways(transform)?;
        if self.body(id).is_some_and(|body| body.to_world == to_world) {
            return Ok(());
        }
        self.has_moved = true;
        self.change(id, |body| {
            (body.to_world, body.to_local, body.moves) = (to_world, to_local, body.moves.wrapping_add(1));
        })
    }

    /// Makes a body solid or a trigger, or turns it off.
    pub fn set_kind(&mut self, id: BodyId, kind: Kind) -> Result<(), Error> {
        if self.body(id).is_some_and(|body| body.kind == kind) {
            return Ok(());
        }
        self.change(id, |body| body.kind = kind)
    }

    /// Gives a body another shape, as when its model is reloaded.
    pub fn set_shape(&mut self, id: BodyId, shape: Rc<Shape>) -> Result<(), Error> {
        self.change(id, |body| body.shape = shape)
    }

    /// The node and the material of a part of a body that was made from a model.
    pub fn names(&self, id: BodyId, part: u32) -> Option<(&str, Option<&str>)> {
        self.body(id)?.shape.names.get(&part).map(|(node, material)| (&**node, material.as_deref()))
    }

    /// Calls `visit` with each solid triangle whose box meets this one, in the world and anticlockwise.
    pub fn triangles_in(&mut self, low: Vec3, high: Vec3, visit: &mut dyn FnMut([Vec3; 3])) {
        self.settle(1);
        let (low, high) = (low.as_dvec3(), high.as_dvec3());
        let sweep = Sweep { from: (low + high) / 2.0, half: (high - low) / 2.0, motion: DVec3::ZERO };
        self.each_triangle(&sweep, &Filter::SOLIDS, |body, _, triangle| {
            let [a, b, c] = triangle.0.map(DVec3::as_vec3);
            visit(if body.to_world.matrix3.determinant() < 0.0 { [a, c, b] } else { [a, b, c] });
            1.0
        });
    }

    /// Calls `line` with each edge of the triangles within about `reach` of `centre`, for a debug view.
    pub fn edges(&self, centre: Vec3, reach: f32, line: &mut dyn FnMut(Vec3, Vec3, Kind)) {
        self.effort.allow(effort::FOR_A_QUESTION);
        let sweep = Sweep { from: centre.as_dvec3(), half: Vec3::splat(reach).as_dvec3(), motion: DVec3::ZERO };
        self.each_triangle(&sweep, &Filter::ALL, |body, _, triangle| {
            let [a, b, c] = triangle.0.map(DVec3::as_vec3);
            for (from, to) in [(a, b), (b, c), (c, a)] {
                line(from, to, body.kind);
            }
            1.0
        });
    }

    pub(crate) fn body(&self, id: BodyId) -> Option<&Body> {
        self.bodies.get(id.slot as usize)?.as_ref().filter(|body| body.id == id)
    }

    fn change(&mut self, id: BodyId, change: impl FnOnce(&mut Body)) -> Result<(), Error> {
        let body = self.bodies.get_mut(id.slot as usize).and_then(Option::as_mut);
        let body = body.filter(|body| body.id == id).ok_or(Error::Removed)?;
        let (was, before) = (body.kind, body.bounds);
        change(body);
        body.bounds = body.shape.bounds.transformed(&body.to_world);
        self.has_triggers |= body.kind == Kind::Trigger;
        if was == Kind::Solid || body.kind == Kind::Solid {
            self.maps.disturb(id, before.union(body.bounds));
        }
        if !std::mem::replace(&mut body.loose, true) {
            self.loose.push(id.slot);
        }
        Ok(())
    }

    /// Begins a call that makes about `searches` searches, by building the tree again if that would pay.
    pub(crate) fn settle(&mut self, searches: usize) {
        self.effort.allow(effort::FOR_A_QUESTION);
        self.loose_tests = self.loose_tests.saturating_add(self.loose.len().saturating_sub(4) * searches);
        if self.loose_tests <= self.bodies.len() * REBUILD_COST {
            return;
        }
        self.in_tree.clear();
        for body in self.bodies.iter_mut().flatten() {
            body.loose = false;
            if body.kind != Kind::Off && !body.shape.parts.is_empty() {
                self.in_tree.push(Item { bounds: body.bounds, index: body.id.slot });
            }
        }
        self.tree = Tree::new(&mut self.in_tree);
        self.loose.clear();
        self.loose_tests = 0;
    }

    /// Calls `visit` with each body whose box `sweep` meets by time `limit`. `visit` gives a new limit.
    #[inline]
    pub(crate) fn each_body(
        &self,
        sweep: &Sweep,
        mut limit: f32,
        filter: &Filter,
        visit: &mut dyn FnMut(&Body) -> f32,
    ) {
        if self.effort.is_spent() {
            return;
        }
        let probe = Probe::new(sweep);
        let mut offer = |slot: u32, loose: bool, limit: f32| {
            self.effort.spend(1);
            match &self.bodies[slot as usize] {
                Some(body) if body.loose != loose || self.effort.is_spent() => limit,
                Some(body) if probe.meets(&body.bounds, limit) && filter.admits(body) => visit(body),
                _ => limit,
            }
        };
        for &slot in &self.loose {
            limit = offer(slot, true, limit);
        }
        if !self.in_tree.is_empty() {
            self.tree.search(&probe, limit, |leaf| {
                limit = self.in_tree[leaf].iter().fold(limit, |limit, item| offer(item.index, false, limit));
                limit
            });
        }
    }

    /// Calls `visit` with each triangle whose box `sweep` meets by time 1: its body, its part, and its corners in
    /// the world. `visit` gives the time after which nothing more is of interest.
    #[inline]
    pub(crate) fn each_triangle(
        &self,
        sweep: &Sweep,
        filter: &Filter,
        mut visit: impl FnMut(&Body, u32, &Triangle) -> f64,
    ) {
        let mut limit = 1.0;
        self.each_body(sweep, limit, filter, &mut |body| {
            limit = self.each_triangle_of(body, sweep, limit, &mut |part, triangle| visit(body, part, triangle));
            limit
        });
    }

    /// As [`Self::each_triangle`], for one body. Gives the last limit.
    pub(crate) fn each_triangle_of(
        &self,
        body: &Body,
        sweep: &Sweep,
        mut limit: f32,
        visit: &mut dyn FnMut(u32, &Triangle) -> f64,
    ) -> f32 {
        let probe = Probe::new(&sweep.transformed(&body.to_local));
        body.shape.tree.search(&probe, limit, |leaf| {
            self.effort.spend(leaf.len());
            for index in leaf {
                let corners @ [a, b, c] = body.shape.corners(index);
                if probe.meets(&Bounds { min: a.min(b).min(c), max: a.max(b).max(c) }, limit) {
                    limit = visit(body.shape.parts[index], &Triangle::placed(&corners, &body.to_world)) as f32;
                }
            }
            limit
        });
        limit
    }
}

/// A transform and its inverse.
fn both_ways(transform: &Mat4) -> Result<(DAffine3, DAffine3), Error> {
    if !transform.is_finite() {
        return Err(Error::NotFinite { what: "the body's position, rotation or scale" });
    }
    let to_world = DAffine3::from_mat4(transform.as_dmat4());
    if to_world.matrix3.determinant().abs() < 1e-18 {
        return Err(Error::Flattened);
    }
    Ok((to_world, to_world.inverse()))
}
