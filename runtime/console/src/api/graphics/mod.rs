//! Drawing.

use crate::bind::{Api, Result};
use crate::machine::Machine;

pub fn install(_api: &mut Api) {}

/// Ends the frame: copies it to `frame`, fills in `machine.drawing`'s triangles and load, and gives the fields it took.
pub fn present(machine: &mut Machine, frame: &mut [u16]) -> Result<u32> {
    machine.scene.present();
    machine.scene.read_frame(frame);
    Ok(1)
}
