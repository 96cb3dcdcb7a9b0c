//! Skies, terrain, decals, blob shadows, billboards, particles and screens.

use super::{BLACK, drawn, extent, lit, near, places};
use crate::support::{Rig, assert_has, error, lua};

const FLOOR: &str = "local floor = quad(vec3(-9, 0, -9), vec3(-9, 0, 9), vec3(9, 0, 9), vec3(9, 0, -9))";
/// From here a metre of the floor is 20 pixels.
const ABOVE: &str = "gfx.camera { pos = vec3(0, 6, 0), fov = math.pi / 2 }";

fn looking(way: &str) -> String {
    format!("gfx.camera {{ pos = vec3(3, 4, 5), target = vec3(3, 4, 5) + vec3({way}) }}")
}

#[test]
fn the_sky_is_a_gradient_behind_everything() {
    let sky = "gfx.sky { top = 0xff0000, horizon = 0x00ff00, bottom = 0x0000ff }";
    for (way, color) in [("0, 1, 0", [31, 0, 0]), ("1, 0, 0", [0, 31, 0]), ("0, -1, 0", [0, 0, 31])] {
        assert!(near(drawn("", &format!("{} {sky}", looking(way))).pixel(160, 120), color), "{way}");
    }
    assert!(near(drawn(FLOOR, &format!("gfx.draw(floor) {sky}")).pixel(160, 120), [31; 3]));
    let framed = drawn(
        "",
        "gfx.camera { pos = vec3(0, 0, 1), up = vec3(1, 3, 0), viewport = { 10, 20, 100, 50 } } gfx.sky { clouds = true }",
    );
    assert_eq!((extent(&lit(&framed)), lit(&framed).len()), ([10, 20, 100, 50], 5000));
}

#[test]
fn a_cubemaps_faces_are_what_a_camera_sees_each_way() {
    let faces = "local cube = gfx.new_texture(6, 4)
        for face = 0, 5 do for at = 0, 3 do
          cube:set(face % 3 * 2 + at % 2, face // 3 * 2 + at // 2, face * 0x280000 + at * 0x4000)
        end end";
    for (face, way) in (0..).zip(["1, 0, 0", "-1, 0, 0", "0, 1, 0", "0, -1, 0", "0, 0, 1", "0, 0, -1"]) {
        let rig = drawn(faces, &format!("{} gfx.sky {{ cubemap = cube }}", looking(way)));
        for (at, (x, y)) in (0..).zip([(100, 60), (220, 60), (100, 180), (220, 180)]) {
            assert!(near(rig.pixel(x, y), [face * 5, at * 8, 0]), "{way}: {:?}", rig.pixel(x, y));
        }
    }
}

#[test]
fn a_dome_surrounds_the_camera_at_any_size() {
    let dome = "local dome = require('sdk/shapes').sphere(9000, { color = 0xff0000 })";
    let rig = drawn(dome, &format!("{} gfx.fog(0x00ff00, 0, 1) gfx.sky {{ dome = dome }}", looking("1, 0.3, 0")));
    assert_eq!(places(&rig, |color| !near(color, [31, 0, 0])), []);
}

#[test]
fn clouds_drift_above_the_horizon() {
    let cloudy = |cover: f32| {
        let sky = format!("gfx.sky {{ top = 0, horizon = 0, bottom = 0, clouds = {{ cover = {cover} }} }}");
        drawn("", &format!("{} {sky}", looking("0, 0, 1")))
    };
    let mut rig = cloudy(0.5);
    let (before, [_, top, _, height]) = (rig.pixels(), extent(&lit(&rig)));
    assert!(top + height <= 120);
    assert!(lit(&cloudy(0.0)).is_empty() && lit(&cloudy(0.9)).len() > lit(&rig).len());
    assert!(rig.step(30).pixels() != before);
}

#[test]
fn a_terrains_height_is_that_of_its_mesh() {
    let printed = lua("local rows = {}
         for z = 1, 12 do rows[z] = {} for x = 1, 20 do rows[z][x] = math.random() end end
         local terrain = gfx.new_terrain { heights = rows, size = vec3(40, 3, 30) }
         local world, worst = collide.new_world(), 0
         world:add(terrain.model)
         for i = 1, 300 do
           local x, z = math.random() * 39 - 19.5, math.random() * 29 - 14.5
           local hit, height, normal = world:ray(vec3(x, 9, z), vec3(0, -1, 0)), terrain:height(x, z)
           worst = math.max(worst, math.abs(hit.pos.y - height), vector.magnitude(hit.normal - normal))
         end
         print(worst < 0.001, terrain.model.triangles, math.abs(terrain:height(20, -15) - rows[1][20] * 3) < 0.001)");
    assert_eq!(printed, "true\t418\ttrue");
}

#[test]
fn a_terrain_reads_all_eight_bits_of_a_picture() {
    let mut png = std::io::Cursor::new(Vec::new());
    image::GrayImage::from_raw(2, 2, vec![0, 1, 2, 255]).unwrap().write_to(&mut png, image::ImageFormat::Png).unwrap();
    let source = "local t = gfx.new_terrain { heights = 'h.png', size = vec3(2, 255, 2) }
        print(math.round(t:height(1, -1)), math.round(t:height(-1, 1)), math.round((t:height(1, 1))))";
    assert_eq!(Rig::with_files(source, [("h.png", png.get_ref())]).step(1).printed, "1\t2\t255\n");
}

#[test]
fn a_control_map_mixes_four_textures() {
    let setup = "local control = gfx.new_texture(20, 1)
        for x = 0, 19 do control:set(x, 0, ({ 0, 0xff0000, 0x00ff00, 0x0000ff, 0x800000 })[x // 4 + 1]) end
        local terrain = gfx.new_terrain { heights = { { 0, 0 }, { 0, 0 } }, size = vec3(10, 1, 10), control = control,
          textures = { solid(0xf80000), solid(0x00f800), solid(0x0000f8), solid(0xf8f8f8) } }";
    let rig = drawn(setup, &format!("{ABOVE} terrain:draw()"));
    for (x, color) in [(80, [31, 0, 0]), (120, [0, 31, 0]), (160, [0, 0, 31]), (200, [31; 3]), (240, [15, 16, 0])] {
        assert!(near(rig.pixel(x, 120), color), "{x}: {:?}", rig.pixel(x, 120));
    }
    assert_has(&error("gfx.new_terrain { heights = { { 0, 0 }, { 0 } } }"), "every row must be as long as the first");
}

#[test]
fn a_decal_covers_what_is_in_its_box() {
    let setup = format!(
        "{FLOOR} local world = collide.new_world() world:add(floor)
         local function on(target, pos, place) return gfx.new_decal(target, solid(0xff0000), pos, {{ size = vec2(4, 2), place = place }}) end
         local decal = on(world, vec3(1, 0.5, 0))
         print(on(floor, vec3(0, 3, 0)).triangles, on(floor, vec3(0, 3, 0), {{ pos = vec3(0, 3, 0) }}).triangles > 0)"
    );
    let rig = drawn(&setup, &format!("{ABOVE} decal:draw() gfx.draw(floor)"));
    let red = places(&rig, |color| near(color, [31, 0, 0]));
    assert!(extent(&red).into_iter().zip([140, 100, 80, 40]).all(|(got, expected)| got.abs_diff(expected) <= 1));
    assert_eq!(rig.printed, "0\ttrue\n");
}

#[test]
fn a_decal_never_fights_its_surface() {
    let setup =
        format!("{FLOOR} local decal = gfx.new_decal(floor, solid(0xff0000), vec3(0.3, 0, 0.2), {{ size = 6 }})");
    for eye in ["0, 2, 5", "7, 1.6, 4", "20, 9, 31", "1, 0.7, 3.5", "-60, 30, 5", "12, 1.6, -3"] {
        let red = |floor| {
            let rig = drawn(&setup, &format!("gfx.camera {{ pos = vec3({eye}) }} decal:draw() {floor}"));
            places(&rig, |color| near(color, [31, 0, 0])).len()
        };
        assert_eq!(red("gfx.draw(floor)"), red(""), "from {eye}");
    }
}

#[test]
fn a_blob_lies_on_the_nearest_ground_and_shrinks_with_height() {
    let setup = format!(
        "{FLOOR} local world = collide.new_world() world:add(floor) world:add(floor, vec3(0, -3, 0)) world:add(floor, vec3(0, 30, 0))"
    );
    let shadow = |camera: &str, height: f32| {
        let draw =
            format!("{camera} gfx.clear(0xffffff) gfx.blob_shadow(world, vec3(0, {height}, 0), {{ radius = 2 }})");
        places(&drawn(&setup, &draw), |color| color == [15; 3])
    };
    let [left, _, width, height] = extent(&shadow(ABOVE, 0.0));
    assert!((74..=80).contains(&width) && width.abs_diff(height) <= 2 && (left + width / 2).abs_diff(160) <= 1);
    assert!(extent(&shadow(ABOVE, 5.0))[2] < 62 && shadow(ABOVE, 11.0).is_empty());
    let [_, top, _, height] = extent(&shadow("gfx.camera { pos = vec3(0, 2, 10) }", 1.0));
    assert!(top > 108 && top + height < 134, "it shows on one floor only");
}

#[test]
fn billboards_face_the_camera_or_turn_about_y() {
    let size = |eye: &str, upright: bool| {
        let draw = format!(
            "gfx.camera {{ pos = vec3({eye}) }} gfx.billboard(solid(0xffffff), vec3(0, 0, 0), {{ upright = {upright} }})"
        );
        extent(&lit(&drawn("", &draw)))
    };
    for eye in ["0, 0, 5", "-3, 4, 0", "0, -5, 0"] {
        assert_eq!(size(eye, false), [139, 99, 41, 41], "{eye}");
    }
    let [_, top, width, height] = size("-3, 4, 0", true);
    assert!(width >= 41 && height < 32 && (top + height).abs_diff(120) <= 1);
}

#[test]
fn billboards_are_hidden_and_fogged() {
    let draw = "gfx.fog(0x0000f8, 0, 12) gfx.billboard(solid(0xf80000), vec3(0, 0, 0)) gfx.billboard(solid(0x00f800), vec3(0, -1, 0), { size = 4 })";
    assert!(near(drawn("", &format!("{ABOVE} {draw}")).pixel(160, 120), [15, 0, 15]));
}

#[test]
fn particles_fly_and_change_over_their_life() {
    let mut rig = drawn(
        "local sparks = gfx.new_emitter { space = 'screen', pos = vec2(20, 20), spread = 0, velocity = vec2(120, 0),
           gravity = vec2(0, 200), life = 1, size = { 2, 10 }, color = { 0xf80000, 0x0000f8 } }
         sparks:emit(1)",
        "sparks:draw()",
    );
    assert_eq!(extent(&lit(&rig)), [19, 19, 2, 2]);
    assert_eq!(extent(&lit(rig.step(30))), [77, 43, 6, 6]);
    assert!(near(rig.pixel(80, 46), [15, 0, 15]));
    assert!(!lit(rig.step(29)).is_empty() && lit(rig.step(1)).is_empty());
}

#[test]
fn an_emitter_keeps_its_rate_and_its_limit_undrawn() {
    let source =
        "local a, b = gfx.new_emitter { rate = 90, life = 2 }, gfx.new_emitter { rate = 90, life = 2, max = 7 }
        function _update() if sys.frame() % 60 == 0 then print(a.count, b.count) end end";
    assert_eq!(Rig::new(source).step(181).printed, "0\t0\n90\t7\n180\t7\n180\t7\n");
}

#[test]
fn a_pixel_particle_is_one_pixel_at_any_distance() {
    let setup = "local dust = gfx.new_emitter { spread = 0 } for i = 1, 40 do dust:emit(1, vec3(i / 45 - 0.45, 0.1, -1) * (i * 1.7)) end";
    assert_eq!(lit(&drawn(setup, "gfx.camera { pos = vec3(0, 0, 0), target = vec3(0, 0, -1) } dust:draw()")).len(), 40);
}

#[test]
fn a_screen_shows_its_canvas_with_scanlines_and_subpixels() {
    let setup = "local canvas = gfx.new_texture(10, 10)
        local glass = quad(vec3(-3, 0, -3), vec3(-3, 0, 3), vec3(3, 0, 3), vec3(3, 0, -3))
        local tube = gfx.new_material { texture = canvas, shader = gfx.shader('sdk/screen'), dither = 'off' }";
    let show = |scale| {
        format!(
            "gfx.target(canvas) gfx.clear(0x606060) gfx.target() {ABOVE} gfx.draw(glass, nil, {{ material = tube, scale = {scale} }})"
        )
    };
    let rig = drawn(setup, &show(1.0));
    // A texel is 12 pixels.
    let [red, green, blue] = [162, 166, 170].map(|x| rig.pixel(x, 125));
    assert!(red[0] > red[1] && green[1] > green[2] && blue[2] > blue[0]);
    assert!(rig.pixel(166, 125)[1] > 2 * rig.pixel(166, 131)[1]);
    let far = drawn(setup, &show(0.1));
    assert_eq!(places(&far, |color| color != BLACK && color != [14; 3]), [], "too fine a pattern fades out");
}

#[test]
fn a_decal_over_a_heap_of_bodies_is_refused_before_it_is_built() {
    let source = "local world = collide.new_world()
        local ground = gfx.new_terrain { heights = table.create(65, table.create(65, 0)) }
        for _ = 1, 2000 do world:add(ground.model) end
        print(pcall(gfx.new_decal, world, gfx.new_texture(1, 1), vector.zero, { size = 1000 }))";
    assert_has(&lua(source), "a decal needs more than all");
}
