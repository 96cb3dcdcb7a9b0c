//! The camera, clipping, depth, fog and the queue.

use super::*;
use crate::support::assert_has;

const SORT: &str = "depth = 'sort'";

#[test]
fn one_draw_shows_a_model_with_nothing_set() {
    let source = format!("{} gfx.camera() gfx.lights() function _draw() gfx.draw(ball()) end", prelude());
    let mut rig = Rig::new(&source);
    assert!(rig.step(1).pixel(160, 100)[0] > rig.pixel(160, 150)[0] && rig.pixel(160, 150)[0] > 8);
}

#[test]
fn a_face_on_quad_maps_texels_to_pixels_and_its_back_is_culled() {
    let texture = "local t = picture(24, 20, function(x, y) return x * 0x80000 + y * 0x800 + 0xff end)";
    let sprite = drawn(&format!("{texture} gfx.sprite(t, 30, 40)")).pixels();
    for lighting in ["gouraud", "pixel"] {
        let rig =
            drawn(&format!("{texture} show(panel(30, 40, 24, 20, t), {{ dither = 'off', lighting = '{lighting}' }})"));
        assert!(rig.pixels() == sprite, "{lighting}");
    }
    assert_eq!(count(&drawn("gfx.draw(panel(30, 40, 24, 20), O, { rot = math.pi })"), WHITE), 0);
    assert_eq!(count(&drawn("gfx.draw(panel(30, 40, 24, 20), O, { scale = vec3(-1, 1, 1) })"), WHITE), 24 * 20);
}

#[test]
fn walking_up_to_a_wall_leaves_no_hole() {
    let source = "local wall = quad(vec3(-50, 50, 0), vec3(50, 50, 0), vec3(50, -50, 0), vec3(-50, -50, 0))
        function _draw()
          gfx.clear(0)
          local pos = vec3(0.3, 0.3, 0.15 + 10 * 0.85 ^ sys.frame())
          gfx.camera { pos = pos, target = pos + vec3(0.3, 0.1, -1) }
          gfx.draw(wall)
        end";
    for manifest in ["", SORT] {
        let mut rig = cart(source, manifest);
        (0..50).for_each(|_| assert!(rig.step(1).pixels().iter().all(|&pixel| pixel == 0x7fff)));
    }
}

#[test]
fn turning_on_a_large_floor_leaves_no_hole_and_no_overlap() {
    let source = "local floor, faint = ground(50), gfx.new_material { blend = 'add', color = 0x080808, dither = 'off' }
        function _draw()
          gfx.clear(0)
          local pos, yaw = vec3(1, 1.6, 2), sys.frame() / 72 * 2 * math.pi
          gfx.camera { pos = pos, target = pos + vec3(math.sin(yaw), 0, math.cos(yaw)) }
          gfx.draw(floor, O, { material = faint })
        end";
    let mut rig = cart(source, "");
    for _ in 0..72 {
        let pixels = rig.step(1).pixels();
        assert!(
            pixels[320 * 130..].iter().all(|&pixel| pixel == 0x421)
                && pixels[..320 * 120].iter().all(|&pixel| pixel == 0)
        );
    }
}

#[test]
fn infinity_and_nan_are_errors_that_name_the_line() {
    for bad in ["0 / 0", "math.huge"] {
        for call in [
            "gfx.draw(ball(4), vec3(bad, 0, 0))",
            "gfx.draw(ball(4), O, { scale = bad })",
            "gfx.draw(ball(4), O, { rot = bad })",
            "gfx.camera { pos = vec3(0, bad, 0) }",
            "gfx.camera { fov = bad }",
            "gfx.circle(0, 0, bad, 0)",
            "gfx.sprite(gfx.new_texture(1, 1), 0, 0, { scale = bad })",
        ] {
            let message = fault(&format!("local bad = {bad}\n{call}"));
            assert_has(&message, "main.lua:2");
            assert_has(&message, "finite");
        }
    }
}

#[test]
fn numbers_that_overflow_draw_nothing_and_end() {
    let rig = drawn(
        "for _, size in { 0, 1e-38, 3e38 } do
           gfx.camera { pos = vec3(size, size, size), target = vec3(-size, 0, 0), near = 1e-30, far = 3e38 }
           gfx.draw(ball(4), vec3(-size, size, 0), { scale = size, rot = size })
           show(ball(4), { lighting = 'texel', tiling = size, outline = 1000, affine = 0 }, vec3(0, 0, size))
         end
         gfx.clear(0xffffff)",
    );
    assert_eq!(count(&rig, WHITE), 320 * 240);
}

#[test]
fn a_camera_may_look_straight_down_or_at_itself() {
    let rig = drawn("gfx.camera { pos = vec3(0, 5, 0) } gfx.draw(ground(1), vec3(1, 0, -1))");
    assert_eq!([rig.pixel(180, 100), rig.pixel(140, 100), rig.pixel(180, 140)], [WHITE, BLACK, BLACK]);
    let rig = drawn("gfx.camera { pos = vec3(0, 0, 4), target = vec3(0, 0, 4) } gfx.draw(ball())");
    assert_eq!(rig.pixel(160, 120), WHITE);
}

#[test]
fn what_recedes_past_the_fog_and_the_far_plane_changes_nothing_outside_itself() {
    let source = "local box = ball(4)
        gfx.camera { pos = O, target = vec3(0, 0, -1), fov = FOV, far = 30 }
        gfx.fog(0x6789ab, 5, 20)
        function _draw() gfx.clear(0x6789ab) gfx.draw(box, vec3(0, 0, -4 - sys.frame() / 2), { rot = 0.4 }) end";
    let mut rig = cart(source, "");
    for frame in 0..60 {
        let (changed, distance) = (places(rig.step(1), |pixel| pixel != [12, 17, 21]), 4 + frame / 2);
        let radius = 240 / (distance - 1) + 1;
        assert!(changed.iter().all(|&(x, y)| x.abs_diff(160) <= radius && y.abs_diff(120) <= radius));
        assert!(if changed.is_empty() { distance > 18 } else { distance < 21 }, "at {distance} m");
    }
}

#[test]
fn fog_grows_with_depth_across_one_textured_triangle() {
    let rig = drawn(
        "gfx.camera { pos = vec3(0, 1, 0), target = vec3(0, 1, -1), fov = FOV } gfx.fog(0xf80000, 4, 12)
         show(ground(100, picture(2, 2, function() return 0x0000ff end)), { dither = 'off' })",
    );
    // The floor is 3 m away on row 200, 8 m on row 150 and 24 m on row 130.
    assert_eq!([rig.pixel(9, 200), rig.pixel(9, 150), rig.pixel(9, 130)], [BLUE, [15, 0, 16], RED]);
}

#[test]
fn surfaces_five_centimetres_apart_keep_their_order_at_thirty_metres() {
    for (tilt, near_first) in [0.0, 0.5, 1.0, 1.3].into_iter().flat_map(|tilt| [(tilt, true), (tilt, false)]) {
        let rig = drawn(&format!(
            "gfx.camera {{ pos = vec3(0, 0, 30), near = 0.05, far = 1000 }}
             local rot = quat.angles(vec3(-{tilt}, 0.3, 0.2))
             local function tiles(depth, color, n, size)
               for i = 0, n * n - 1 do
                 local pos = vec3((i % n + 0.5) / n - 0.5, (i // n + 0.5) / n - 0.5, 0) * size + vec3(0, 0, depth)
                 local tile = quad(vec3(-1, 1, 0), vec3(1, 1, 0), vec3(1, -1, 0), vec3(-1, -1, 0))
                 gfx.draw(tile, rot * pos, {{ rot = rot, scale = size / n / 2, color = color }})
               end
             end
             if {near_first} then tiles(0.05, 0x00ff00, 7, 16) end
             tiles(0, 0xff0000, 5, 12)
             if not {near_first} then tiles(0.05, 0x00ff00, 7, 16) end"
        ));
        assert!(count(&rig, RED) == 0 && count(&rig, GREEN) > 2000, "{} at a tilt of {tilt}", count(&rig, RED));
    }
}

#[test]
fn the_ordering_table_sorts_whole_triangles_and_draws_the_last_of_a_slot_first() {
    let two = |z: f32| {
        let body = format!(
            "gfx.draw(panel(110, 70, 99, 99), O, {{ color = 0xff0000 }}) gfx.draw(panel(110, 70, 99, 99), vec3(0, 0, {z}), {{ color = 0x00ff00 }})"
        );
        drawn_with(&body, SORT).pixel(160, 120)
    };
    assert_eq!([two(-0.1), two(0.0), two(0.1)], [RED, RED, GREEN]);
}

#[test]
fn a_draw_keeps_the_state_of_its_moment() {
    let rig = drawn(
        "local t, material = picture(1, 1, function() return 0xffffff end), gfx.new_material { dither = 'off' }
         local function square(i) gfx.draw(panel(i * 10, 0, 10, 10, t), O, { material = material }) end
         square(0) gfx.lights { ambient = 0x00ffff }
         square(1) material:set { color = 0x00ff00 }
         square(2) t:set(0, 0, 0x008000)
         square(3) t:free()
         gfx.rect(0, 5, 40, 5, 0xff0000)",
    );
    assert_eq!([0, 10, 20, 30].map(|x| rig.pixel(x, 0)), [WHITE, [0, 31, 31], GREEN, [0, 16, 0]]);
    assert_eq!(count(&rig, RED), 200);
}

#[test]
fn depths_outlast_2d_drawing_but_not_a_new_camera() {
    let after = |between: &str| {
        let body = format!(
            "gfx.draw(ball(), O, {{ color = 0xff0000 }}) {between} gfx.draw(ball(), vec3(0, 0, -3), {{ color = 0x00ff00 }})"
        );
        drawn(&body).pixel(160, 120)
    };
    assert_eq!(after("gfx.set_pixel(0, 0, 0) gfx.camera { pos = vec3(0, 0, 3.75), fov = FOV }"), RED);
    assert_eq!(after("gfx.camera { pos = vec3(0, 0, 4) }"), GREEN);
    assert_eq!(after("gfx.clear(0)"), GREEN);
}

#[test]
fn a_viewport_holds_the_picture() {
    let rig =
        drawn("gfx.camera { pos = vec3(0, 0, 1.2), viewport = { 160, 20, 100, 50 } } gfx.draw(panel(0, 0, 320, 240))");
    assert_eq!((extent(&rig), count(&rig, WHITE)), ([160, 20, 260, 70], 5000));
}

#[test]
fn points_go_to_the_screen_and_back() {
    drawn(
        "gfx.camera { pos = vec3(3, 4, 5), target = vec3(0, 1, 0), viewport = { 20, 10, 200, 100 } }
         local point = vec3(1, 2, -1)
         local x, y, depth = gfx.to_screen(point)
         assert(vector.magnitude(gfx.to_world(x, y, depth) - point) < 1e-4)
         local origin, dir = gfx.ray(x, y)
         assert(vector.magnitude(dir - vector.normalize(point - origin)) < 1e-4)
         assert(gfx.to_screen(vec3(6, 7, 10)) == nil)
         gfx.draw_line(point, point, 0xffffff)
         assert(gfx.get_pixel(x, y) == 0xffffff)",
    );
}

#[test]
fn lines_in_the_world_are_clipped_and_hidden() {
    let rig =
        drawn("gfx.draw(ball(), O, { color = 0xff0000 }) gfx.draw_line(vec3(-900, 0, -2), vec3(900, 0, -2), 0xffffff)");
    assert_eq!(
        [rig.pixel(0, 120), rig.pixel(160, 120), rig.pixel(319, 120), rig.pixel(0, 121)],
        [WHITE, RED, WHITE, BLACK]
    );
}

#[test]
fn a_bad_camera_or_light_is_explained() {
    assert_has(
        &fault("gfx.camera { fov = 60 }"),
        "`fov` must be an angle in radians between 0 and pi, such as math.rad(60), not 60",
    );
    assert_has(&fault("gfx.camera { near = 5, far = 2 }"), "`far` (2) must be more than `near` (5)");
    assert_has(&fault("gfx.lights { { color = 0 } }"), "a light needs a `dir`");
    drawn("gfx.lights(table.create(8, { dir = O }))");
    assert_has(&fault("gfx.lights(table.create(9, { dir = O }))"), "at most 8 lights");
}
