//! A tree of boxes with four children to a node, over triangles or over bodies.

use std::ops::Range;

use glam::Vec3;

use crate::bounds::{Bounds, Probe};

/// Most items in a leaf.
const LEAF: usize = 4;
/// Places tried for each split.
const BINS: usize = 12;
/// Below this depth nodes are split in halves, so that no input makes the tree deeper than [`STACK`] allows.
const MAX_UNEVEN_DEPTH: usize = 16;
const STACK: usize = 3 * (MAX_UNEVEN_DEPTH + 13) + 4;

/// Something to put in a tree.
#[derive(Clone, Copy)]
pub(crate) struct Item {
    pub bounds: Bounds,
    pub index: u32,
}

/// A node's index and no count, or a run of items: `start << 3 | count`.
type Child = u32;

#[derive(Clone)]
struct Node {
    /// The children's boxes, laid out for [`Probe::entries`].
    sides: [[[f32; 4]; 3]; 2],
    children: [Child; 4],
}

#[derive(Default)]
pub(crate) struct Tree {
    nodes: Vec<Node>,
}

impl Tree {
    /// Builds a tree, and sorts `items` so that each leaf is a run of them.
    pub fn new(items: &mut [Item]) -> Self {
        let mut tree = Self::default();
        if !items.is_empty() {
            tree.add_node(items, 0, 0);
        }
        tree.nodes.shrink_to_fit();
        tree
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.nodes.as_slice())
    }

    /// Calls `visit` with each leaf that `probe` meets by `limit`, roughly nearest first. `visit` gives a new limit.
    #[inline]
    pub fn search(&self, probe: &Probe, mut limit: f32, mut visit: impl FnMut(Range<usize>) -> f32) {
        let mut stack = [(0.0_f32, 0 as Child); STACK];
        let mut top = usize::from(!self.nodes.is_empty());
        while top > 0 {
            top -= 1;
            let (entry, child) = stack[top];
            if entry > limit {
                continue;
            }
            let (start, count) = (child as usize >> 3, child as usize & 7);
            if count > 0 {
                limit = visit(start..start + count);
                continue;
            }
            let (node, bottom) = (&self.nodes[start], top);
            for (entry, child) in probe.entries(&node.sides, limit).into_iter().zip(node.children) {
                if entry < f32::INFINITY && child != 0 {
                    let mut at = top;
                    while at > bottom && stack[at - 1].0 < entry {
                        stack[at] = stack[at - 1];
                        at -= 1;
                    }
                    stack[at] = (entry, child);
                    top += 1;
                }
            }
        }
    }

    /// Adds a node over `items`, which begin at `start` in the whole list. Gives its index and its box.
    fn add_node(&mut self, items: &mut [Item], start: usize, depth: usize) -> (usize, Bounds) {
        let index = self.nodes.len();
        self.nodes.push(Node { sides: [[[f32::MAX; 4]; 3], [[f32::MIN; 4]; 3]], children: [0; 4] });
        let middle = split(items, depth);
        let cuts = [0, split(&mut items[..middle], depth), middle, middle + split(&mut items[middle..], depth)];
        let mut whole = Bounds::EMPTY;
        for (lane, from) in cuts.into_iter().enumerate() {
            let end = cuts.get(lane + 1).copied().unwrap_or(items.len());
            let part = &mut items[from..end];
            let (child, bounds) = match part.len() {
                0 => continue,
                count @ ..=LEAF => {
                    ((start + from) << 3 | count, part.iter().fold(Bounds::EMPTY, |all, item| all.union(item.bounds)))
                }
                _ => {
                    let (node, bounds) = self.add_node(part, start + from, depth + 1);
                    (node << 3, bounds)
                }
            };
            let node = &mut self.nodes[index];
            node.children[lane] = child as Child;
            for axis in 0..3 {
                node.sides[0][axis][lane] = bounds.min[axis];
                node.sides[1][axis][lane] = bounds.max[axis];
            }
            whole = whole.union(bounds);
        }
        (index, whole)
    }
}

/// Sorts `items` into two groups along their longest axis, where that gives the least surface for each item, and
/// says where the second begins. Few enough for a leaf are left as one group.
fn split(items: &mut [Item], depth: usize) -> usize {
    if items.len() <= LEAF {
        return items.len();
    }
    let (mut low, mut high) = (Vec3::MAX, Vec3::MIN);
    for item in items.iter() {
        (low, high) = (low.min(item.bounds.centre()), high.max(item.bounds.centre()));
    }
    let axis = (high - low).max_position();
    let place = |item: &Item| item.bounds.centre()[axis];
    let (low, bins_per_metre) = (low[axis], BINS as f32 / (high[axis] - low[axis]));
    // Whole leaves keep small groups from costing a node for every few items.
    if items.len() <= 4 * LEAF || depth >= MAX_UNEVEN_DEPTH || !bins_per_metre.is_normal() {
        items.sort_by(|a, b| place(a).total_cmp(&place(b)));
        return items.len().div_ceil(LEAF) / 2 * LEAF;
    }
    let bin_of = |item: &Item| (((place(item) - low) * bins_per_metre) as usize).min(BINS - 1);
    let mut bins = [(Bounds::EMPTY, 0_usize); BINS];
    for item in items.iter() {
        let bin = &mut bins[bin_of(item)];
        *bin = (bin.0.union(item.bounds), bin.1 + 1);
    }
    let mut costs = [0.0; BINS];
    let (mut below, mut above) = ((Bounds::EMPTY, 0), (Bounds::EMPTY, 0));
    for cut in 1..BINS {
        below = (below.0.union(bins[cut - 1].0), below.1 + bins[cut - 1].1);
        above = (above.0.union(bins[BINS - cut].0), above.1 + bins[BINS - cut].1);
        costs[cut] += below.0.area() * below.1 as f32;
        costs[BINS - cut] += above.0.area() * above.1 as f32;
    }
    let cut = (2..BINS).fold(1, |best, cut| if costs[cut] < costs[best] { cut } else { best });
    let mut middle = 0;
    for at in 0..items.len() {
        if bin_of(&items[at]) < cut {
            items.swap(at, middle);
            middle += 1;
        }
    }
    middle
}
