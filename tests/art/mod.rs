//! Pictures, models, animation and fonts, as carts use them.

mod animation;
mod files;
mod limits;
mod looks;
#[path = "../../runtime/assets/tests/import/samples.rs"]
mod samples;

use crate::support::Rig;

/// Looks at the origin from +Z, so that a square two metres wide is 120 pixels across, in the middle.
const CAMERA: &str = "gfx.camera { pos = vec3(0, 0, 2), target = vec3(0, 0, 0), fov = math.pi / 2 }";

/// Runs one field of a cart whose `_draw` is `draw`, over blue.
#[track_caller]
fn drawn(draw: &str, files: &[(&str, Vec<u8>)]) -> Rig {
    let source = format!("{CAMERA}\nfunction _draw() gfx.clear(0x0000ff)\n{draw}\nend");
    let mut rig = Rig::with_files(&source, files.iter().cloned());
    rig.step(1);
    rig
}

/// What a cart prints in its first field.
#[track_caller]
fn printed(source: &str, files: &[(&str, Vec<u8>)]) -> String {
    Rig::with_files(source, files.iter().cloned()).step(1).printed.trim_end().into()
}

/// The fault of a cart that fails in its first field.
#[track_caller]
fn fault(source: &str, files: &[(&str, Vec<u8>)]) -> String {
    Rig::with_files(source, files.iter().cloned()).fault_within(1)
}
