//! Model memory and VRAM, as loads meet them.

use super::samples::{Gltf, png};
use super::{fault, printed};
use crate::support::{assert_has, error, lua};

/// `mesh(n)` makes a model of `n` triangles, which cost 12 bytes each.
const MESH: &str = "
    local function mesh(triangles)
      return gfx.new_model { positions = { vec3(0, 0, 0) }, indices = table.create(triangles * 3, 1) }
    end";

#[test]
fn model_memory_fills_to_its_last_triangle_and_no_further() {
    let source = format!(
        "{MESH}
        local small = mesh(0)
        local overhead = sys.stats().model_used
        local first = mesh(400000)
        local fits = (sys.stats().model_free - overhead) // 12
        print(select(2, pcall(mesh, fits + 1)))
        local last = mesh(fits)
        print(sys.stats().model_used + sys.stats().model_free, sys.stats().model_free < 12)
        return small, first, last"
    );
    let output = lua(&source);
    assert_has(&output, "no room in model memory for a new model: it needs 3586940 bytes and 3586936 are free.");
    assert_has(&output, "The largest residents: a new model (4800836 bytes), a new model (836 bytes).");
    assert_has(&output, "8388608\ttrue");
}

#[test]
fn garbage_never_makes_a_load_fail() {
    assert_eq!(lua(&format!("{MESH} for _ = 1, 6 do mesh(300000) end print('done')")), "done");

    let noise =
        |seed: u32| png(256, 256, move |x, y| [(x / 16 * 16) as u8, (y / 64 * 64) as u8, (seed * 8) as u8, 255]);
    let names: Vec<_> = (0..12).map(|seed| [format!("{seed}.glb"), format!("{seed}.png")]).collect();
    let files: Vec<_> = (names.iter().zip(0..))
        .flat_map(|([model, picture], seed)| {
            [(&**model, Gltf::textured_square(picture).glb()), (&**picture, noise(seed))]
        })
        .collect();
    assert_eq!(
        printed("function _draw() for n = 0, 11 do gfx.draw(gfx.model(n .. '.glb')) end print('done') end", &files),
        "done"
    );
    let kept = fault("kept = {} for n = 0, 11 do kept[n] = gfx.model(n .. '.glb') end", &files);
    assert_has(&kept, "8.glb: out of VRAM: 8.png needs 66048 bytes, and 59392 are free");
    assert_has(&kept, "gfx.model(path, { max_size = 128 })");
    assert_eq!(
        printed("kept = {} for n = 0, 11 do kept[n] = gfx.model(n .. '.glb', { max_size = 128 }) end", &files),
        ""
    );
}

#[test]
fn subdividing_too_finely_is_refused_quickly() {
    let source = "gfx.new_model { positions = { vec3(0, 0, 0), vec3(99, 0, 0), vec3(0, 99, 0) }, subdivide = 1e-6 }";
    assert_has(&error(source), "needs more than all 8388608 bytes of model memory. Give `subdivide` a longer edge");
}
