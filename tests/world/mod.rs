//! Maths, collision, the Lua library, and new carts.

mod collision;
mod kits;
mod library;
mod maths;
mod movement;
mod new;

use crate::support::Rig;

/// Lua that every test here can use.
const PRELUDE: &str = "local function near(got, wanted, tolerance) \
    local gap = if type(got) == 'number' then math.abs(got - wanted) else vector.magnitude(got - wanted) \
    if not (gap <= (tolerance or 1e-4)) then error(`got {got}, wanted {wanted}`, 2) end end \
    local function floor() local world = collide.new_world() \
    return world, world:add_box(vec3(0, -0.5, 0), vec3(400, 1, 400)) end ";

/// Starts a cart, whose own checks fail the test.
#[track_caller]
fn run(source: &str) -> Rig {
    let mut rig = Rig::new(&format!("{PRELUDE}{source}"));
    rig.step(1);
    rig
}
