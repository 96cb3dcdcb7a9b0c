//! Seeded noise that can repeat, so that it makes textures with no seam.

use glam::{IVec3, Vec3};

use crate::bind::{Call, Result, Value};
use crate::machine::Machine;

type Layer = fn(&Lattice, IVec3, Vec3) -> f32;

const KINDS: [(&str, Layer); 3] = [
    ("smooth", smooth),
    ("ridged", |lattice, cell, part| 1.0 - 2.0 * smooth(lattice, cell, part).abs()),
    ("cells", cells),
];

pub fn noise(_: &mut Machine, call: &Call) -> Result {
    let at = call.arg(1, "pos");
    let pos = if let Value::Number(_) = at.value { Vec3::new(at.get()?, 0.0, 0.0) } else { at.get()? };
    let [seed, octaves, kind, tile] = call.options(2, ["seed", "octaves", "kind", "tile"])?;
    let seed = seed.or(0.0_f64)?.to_bits();
    let layer = kind.optional(|kind| kind.choice(&KINDS))?.unwrap_or(smooth);
    let period = tile.optional(|tile| tile.whole(1..=65_536))?.unwrap_or(0) as i32;
    let (mut sum, mut weights) = (0.0, 0.0);
    for octave in 0..octaves.optional(|octaves| octaves.whole(1..=8))?.unwrap_or(1) {
        let lattice =
            Lattice { seed: mix(mix((seed >> 32) as u32) ^ mix(seed as u32 ^ octave)), period: period << octave };
        // Off the lattice, where smooth noise is always zero, so that whole numbers give something.
        let at = (pos * (1 << octave) as f32).clamp(Vec3::splat(-1e9), Vec3::splat(1e9)) + Vec3::new(0.31, 0.47, 0.23);
        let weight = 1.0 / (1 << octave) as f32;
        sum += layer(&lattice, at.floor().as_ivec3(), at - at.floor()) * weight;
        weights += weight;
    }
    call.ret((sum / weights).clamp(-1.0, 1.0))
}

/// A random vector at each point with whole coordinates.
struct Lattice {
    seed: u32,
    /// After how many cells it repeats, or 0.
    period: i32,
}

impl Lattice {
    /// From 0 to 1 along each axis.
    fn at(&self, cell: IVec3) -> Vec3 {
        let cell = if self.period > 0 { cell.rem_euclid(IVec3::splat(self.period)) } else { cell };
        let bits = cell.to_array().into_iter().fold(self.seed, |bits, part| mix(bits ^ part as u32));
        Vec3::new((bits & 1023) as f32, (bits >> 10 & 1023) as f32, (bits >> 20 & 1023) as f32) / 1023.0
    }
}

fn mix(bits: u32) -> u32 {
    let bits = (bits ^ bits >> 16).wrapping_add(0x9e37_79b9).wrapping_mul(0x2c1b_3c6d);
    let bits = (bits ^ bits >> 15).wrapping_mul(0x297a_2d39);
    bits ^ bits >> 15
}

/// Gradient noise.
fn smooth(lattice: &Lattice, cell: IVec3, part: Vec3) -> f32 {
    let fade = part * part * part * (part * (part * 6.0 - 15.0) + 10.0);
    let corners = (0..8).map(|corner| {
        let offset = IVec3::new(corner & 1, corner >> 1 & 1, corner >> 2);
        let weight = (1.0 - (offset.as_vec3() - fade).abs()).element_product();
        weight * (lattice.at(cell + offset) - 0.5).dot(part - offset.as_vec3())
    });
    corners.sum::<f32>() * 3.4
}

/// The distance to the nearest of a scatter of points.
fn cells(lattice: &Lattice, cell: IVec3, part: Vec3) -> f32 {
    let squares = (0..27).map(|index| {
        let offset = IVec3::new(index % 3, index / 3 % 3, index / 9) - 1;
        (offset.as_vec3() + lattice.at(cell + offset)).distance_squared(part)
    });
    squares.fold(1.0, f32::min).sqrt() * 2.0 - 1.0
}
