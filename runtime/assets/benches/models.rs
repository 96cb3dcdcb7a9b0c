//! The time to load models of growing size, and to load and skin a real character. Each is the least of many runs.
//!
//! `cargo bench -p polywob-assets`. The character is read from `POLYWOB_FIXTURES`, if that is set.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/import/samples.rs"]
mod samples;

use std::fmt::Write;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use polywob_assets::{Library, ModelOptions};
use polywob_cart::{Cart, CartPath};
use polywob_gpu::{DepthMode, Vram};
use polywob_model::{Model, ModelMemory};
use samples::Gltf;

fn main() {
    for side in [16, 50, 158] {
        let (positions, triangles) = terrain(side);
        for (name, bytes) in
            [("terrain.glb", glb(&positions, &triangles)), ("terrain.obj", obj(&positions, &triangles))]
        {
            let cart = Cart::from_files("bench", [(name, bytes)]).unwrap();
            report(&format!("load {name}, {} triangles", triangles.len()), 30, || drop(load(&cart, name)));
        }
    }

    let Some(fixtures) = std::env::var_os("POLYWOB_FIXTURES") else { return };
    let knight = std::fs::read(Path::new(&fixtures).join("assets/art/kaykit/Knight.glb")).unwrap();
    let cart = Cart::from_files("bench", [("Knight.glb", knight)]).unwrap();
    report("load the Knight", 30, || drop(load(&cart, "Knight.glb")));
    let data = load(&cart, "Knight.glb").data().unwrap();
    let (clip, mut time, mut scratch) = (data.clip("Running_A").unwrap(), 0.0, Vec::new());
    report("pose and skin the Knight", 2000, || {
        time += 1.0 / 60.0;
        let posture = data.clip_posture(clip, time, true);
        for part in data.parts() {
            black_box((posture.part_bounds(&data, part), posture.part_vertices(&data, part, &mut scratch)));
        }
    });
}

fn report(what: &str, runs: u32, mut run: impl FnMut()) {
    let timed = (0..runs).map(|_| {
        let start = Instant::now();
        run();
        start.elapsed()
    });
    println!("{what:<40} {:>8.3} ms", timed.min().unwrap().as_secs_f64() * 1000.0);
}

fn load(cart: &Cart, name: &str) -> Model {
    let mut library = Library::new(cart.clone(), Vram::new(DepthMode::Buffer), ModelMemory::default());
    library.model(&CartPath::new(name).unwrap(), ModelOptions::default()).unwrap()
}

/// Rolling ground of `side` squares each way.
fn terrain(side: u32) -> (Vec<[f32; 3]>, Vec<[u32; 3]>) {
    let row = side + 1;
    let point = |at: u32| [(at % row) as f32, libm::sinf(at as f32), (at / row) as f32];
    let corners = (0..side * side).map(|square| square + square / side);
    let triangles = corners.flat_map(|at| [[at, at + row, at + 1], [at + 1, at + row, at + row + 1]]);
    ((0..row * row).map(point).collect(), triangles.collect())
}

fn glb(positions: &[[f32; 3]], triangles: &[[u32; 3]]) -> Vec<u8> {
    let mut gltf = Gltf::square();
    let indices: Vec<_> = triangles.as_flattened().iter().flat_map(|&index| (index as u16).to_le_bytes()).collect();
    gltf.primitive()["indices"] = gltf.accessor("SCALAR", samples::SHORT, &indices).into();
    gltf.primitive()["attributes"]["POSITION"] = gltf.floats("VEC3", positions.as_flattened()).into();
    gltf.primitive()["attributes"]["NORMAL"] = gltf.floats("VEC3", &[0.0, 1.0, 0.0].repeat(positions.len())).into();
    gltf.glb()
}

fn obj(positions: &[[f32; 3]], triangles: &[[u32; 3]]) -> Vec<u8> {
    let mut text = String::from("s 1\n");
    for [x, y, z] in positions {
        writeln!(text, "v {x} {y} {z}").unwrap();
    }
    for [a, b, c] in triangles {
        writeln!(text, "f {} {} {}", a + 1, b + 1, c + 1).unwrap();
    }
    text.into_bytes()
}
