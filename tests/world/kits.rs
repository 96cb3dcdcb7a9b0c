//! Walking on pieces from other people's kits.

use crate::support::{Rig, fixture};

/// Runs `source` with the named kit files, and a `stroll` that walks a character and gives where it ended, and for
/// how many fields it was off the ground.
#[track_caller]
fn with_kit(kit: &str, files: &[&str], source: &str) {
    let files = files.iter().map(|&file| (file, std::fs::read(fixture(&format!("assets/art/{kit}/{file}"))).unwrap()));
    let stroll = "local function stroll(world, pos, velocity, fields)
          local hero, airborne = require('sdk/character').new(world, pos, { speed = vector.magnitude(velocity), acceleration = 1e4 }), 0
          for _ = 1, 30 do hero:walk(vector.zero, 1 / 60) end
          for _ = 1, fields do hero:walk(vector.normalize(velocity), 1 / 60) airborne += if hero.ground then 0 else 1 end
          return hero.pos, airborne
        end";
    Rig::with_files(&format!("{} {stroll} {source}", super::PRELUDE), files).step(1);
}

#[test]
#[cfg_attr(not(fixtures), ignore = "needs POLYWOB_FIXTURES")]
fn bevelled_stairs_are_climbed_and_descended_at_any_speed() {
    with_kit(
        "kaykit",
        &["stairs.gltf.glb"],
        "local world = floor()
        world:add(gfx.model('stairs.gltf.glb'))
        for _, speed in { 0.5, 2, 5, 15 } do
          local top, airborne = stroll(world, vec3(0, 0, 5.25), vec3(0, 0, -speed), 300 / speed)
          near(top, vec3(0, 4, 0.25), 0.1) near(airborne, 0)
          local bottom, falling = stroll(world, top, vec3(0, 0, speed), 300 / speed)
          near(bottom, vec3(0, 0, 5.25), 0.1) near(falling, 0)
        end
        near(stroll(world, vec3(-1, 0, 5.25), vec3(0.8, 0, -2), 150), vec3(1, 4, 0.25), 0.1)
        local corners, arrives = world:path(vec3(4, 0, 0), vec3(0, 4, 0.2))
        assert(arrives and #corners > 1)",
    );
}

#[test]
#[cfg_attr(not(fixtures), ignore = "needs POLYWOB_FIXTURES")]
fn a_doorway_lets_walkers_through_once_its_door_is_off() {
    with_kit(
        "kaykit",
        &["wall_doorway.glb", "floor_tile_large.gltf.glb"],
        "local world, wall = collide.new_world(), gfx.model('wall_doorway.glb')
        for z = -8, 8, 4 do world:add(gfx.model('floor_tile_large.gltf.glb'), vec3(0, 0, z)) end
        world:add(wall, nil, { hide = 'wall_doorway_door' })
        local door = world:add(wall, nil, { only = { 'wall_doorway_door' } })
        local hit = world:ray(vec3(0, 1, 3), vec3(0, 0, -1))
        assert(hit.body == door and hit.node == 'wall_doorway_door' and hit.material == 'texture')
        assert(stroll(world, vec3(0, 0.1, 8), vec3(0, 0, -4), 240).z > 0.4)
        assert(not select(2, world:path(vec3(1, 1, 8), vec3(1, 1, -8))))
        door:set { enabled = false }
        local pos, airborne = stroll(world, vec3(0, 0.1, 8), vec3(0, 0, -4), 240)
        near(pos, vec3(0, 0.05, -8), 0.06) near(airborne, 0)
        assert(select(2, world:path(vec3(1.5, 1, 8), vec3(1.5, 1, -8))))",
    );
}

#[test]
#[cfg_attr(not(fixtures), ignore = "needs POLYWOB_FIXTURES")]
fn rounded_platforms_in_a_row_are_crossed() {
    with_kit(
        "kenney-platformer",
        &["platform.glb", "platform-grass-large-round.glb", "Textures/colormap.png"],
        "local world = collide.new_world()
        for x = 0, 6, 2 do world:add(gfx.model('platform.glb'), vec3(x, 0, 0)) end
        world:add(gfx.model('platform-grass-large-round.glb'), vec3(9.5, 0, 0))
        for _, z in { 0, 0.3, -0.6 } do
          local pos, airborne = stroll(world, vec3(0, 1, z), vec3(4, 0, 0), 150)
          near(pos, vec3(10, 0.5, z), 0.06) near(airborne, 0)
        end",
    );
}

#[test]
#[cfg_attr(not(fixtures), ignore = "needs POLYWOB_FIXTURES")]
fn a_car_crosses_track_pieces_and_kerbs_and_stays_between_the_barriers() {
    with_kit(
        "kenney-racing",
        &["track-straight.glb", "Textures/colormap.png"],
        "local world = collide.new_world()
        for z = 0, 300, 10 do world:add(gfx.model('track-straight.glb'), vec3(0, 0, z)) end
        for _, yaw in { 0, 0.1, -0.5 } do
          local car = require('sdk/car').new(world, vector.zero, { yaw = yaw })
          for _ = 1, 480 do
            car:drive(1, 0, false, 1 / 60)
            assert(math.abs(car.pos.x) < 4 and car.pos.y < 0.5 and (yaw ~= 0 or car.impact == 0), `{yaw}: {car.pos}`)
          end
          assert(car.pos.z > 170, `{yaw}: {car.pos}`)
        end",
    );
}
