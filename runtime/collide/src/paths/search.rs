//! A* over a map, and straightening what it finds.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{DVec3, IVec2, Vec3};

use super::map::Explorer;
use super::{Path, level_distance};
use crate::error::Error;

/// Trusting the straight distance a little more than the distance walked saves exploring every equal way.
const HASTE: f64 = 1.1;

/// Places to try before asking whether the goal can be reached at all.
const FIRST_LOOK: usize = 1024;

/// Why a search stopped.
#[derive(Clone, Copy, PartialEq)]
enum End {
    Arrived,
    /// There is nowhere else to go.
    Enclosed,
    /// It has tried as many places as it was allowed.
    Tired,
}

/// What a search knows of a place.
#[derive(Clone, Copy)]
struct Visit {
    walked: f32,
    previous: Option<u32>,
    done: bool,
}

const UNSEEN: Visit = Visit { walked: f32::INFINITY, previous: None, done: false };

impl Explorer<'_> {
    pub fn path(&mut self, from: Vec3, to: Vec3) -> Result<Option<Path>, Error> {
        let Some(start) = self.ground_under(from.as_dvec3()) else { return Ok(None) };
        let goal = self.ground_under(to.as_dvec3()).unwrap_or(to.as_dvec3());
        if self.reaches(start, goal, false) {
            return Ok(Some(Path { corners: vec![goal.as_vec3()], arrives: true }));
        }
        if self.map.is_full() && !(self.map.covers(start) && self.map.covers(goal)) {
            self.map.clear();
        }
        let (mut places, mut end) = self.search(start, Some(goal), FIRST_LOOK)?;
        // A goal on top of a crate would take the whole level to rule out from here, and a moment from there.
        if end == End::Tired && self.search(goal, Some(start), FIRST_LOOK)?.1 != End::Enclosed {
            (places, end) = self.search(start, Some(goal), usize::MAX)?;
        }
        let arrives = end == End::Arrived;
        places.extend(arrives.then_some(goal));
        Ok(Some(Path { corners: self.straighten(start, &places), arrives }))
    }

    pub fn flood(&mut self, from: DVec3) -> Result<usize, Error> {
        if let Some(start) = self.ground_under(from) {
            self.search(start, None, usize::MAX)?;
        }
        Ok(self.map.len())
    }

    /// The places on the way to `goal`, or to the nearest to it among the first `patience` tried.
    fn search(&mut self, start: DVec3, goal: Option<DVec3>, mut patience: usize) -> Result<(Vec<DVec3>, End), Error> {
        let to_goal = |feet: DVec3| goal.map_or(0.0, |goal| feet.distance(goal));
        // The bits of positive floats sort as the floats do.
        let rank = |walked: f32, feet: DVec3| (walked + (to_goal(feet) * HASTE) as f32).to_bits();
        let (mut visits, mut open) = (Vec::new(), BinaryHeap::new());
        for offset in [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            if let Some(place) = self.enter(start, self.map.cell_of(start) + offset)? {
                let feet = self.map.feet(place);
                visits.resize(self.map.len(), UNSEEN);
                visits[place as usize].walked = feet.distance(start) as f32;
                open.push(Reverse((rank(visits[place as usize].walked, feet), place)));
            }
        }
        let (mut nearest, mut least, mut end) = (None, to_goal(start), End::Enclosed);
        while let Some(Reverse((_, place))) = open.pop() {
            if std::mem::replace(&mut visits[place as usize].done, true) {
                continue;
            }
            let feet = self.map.feet(place);
            let arrives = goal
                .is_some_and(|goal| level_distance(feet, goal) < self.map.cell * 1.5 && self.reaches(feet, goal, true));
            if arrives || to_goal(feet) < least {
                (nearest, least) = (Some(place), to_goal(feet));
            }
            patience -= 1;
            if arrives || patience == 0 {
                end = if arrives { End::Arrived } else { End::Tired };
                break;
            }
            let neighbours = self.neighbours(place)?;
            visits.resize(self.map.len(), UNSEEN);
            for next in neighbours.into_iter().flatten() {
                let there = self.map.feet(next);
                let walked = visits[place as usize].walked + there.distance(feet) as f32;
                let visit = &mut visits[next as usize];
                if walked < visit.walked && !visit.done {
                    (visit.walked, visit.previous) = (walked, Some(place));
                    open.push(Reverse((rank(walked, there), next)));
                }
            }
        }
        let backwards = std::iter::successors(nearest, |&place| visits[place as usize].previous);
        let mut places: Vec<DVec3> = backwards.map(|place| self.map.feet(place)).collect();
        places.reverse();
        Ok((places, end))
    }

    /// Keeps only the places where the walker has to turn. Each is found by doubling and then halving the number
    /// of places skipped.
    fn straighten(&self, mut from: DVec3, mut places: &[DVec3]) -> Vec<Vec3> {
        let mut corners = Vec::new();
        while !places.is_empty() {
            let (mut reached, mut missed) = (0, None);
            while reached + 1 < missed.unwrap_or(places.len()) {
                let next =
                    missed.map_or((reached * 2 + 2).min(places.len() - 1), |missed| usize::midpoint(reached, missed));
                if self.reaches(from, places[next], false) {
                    reached = next;
                } else {
                    missed = Some(next);
                }
            }
            from = places[reached];
            corners.push(from.as_vec3());
            places = &places[reached + 1..];
        }
        corners
    }
}
