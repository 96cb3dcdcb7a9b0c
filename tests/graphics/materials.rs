//! The stated property of each thing that a material can do.

use super::*;
use crate::support::assert_has;

const RAMP: &str = "local ramp = picture(32, 1, function(x) return x * 0x080808 end)";
const SUN: &str = "gfx.lights { { dir = vec3(0, 0, -1) } }";

fn reds(rig: &Rig) -> BTreeSet<u8> {
    colors(rig).into_iter().map(|color| color[0]).collect()
}

#[test]
fn a_material_changes_only_what_it_names() {
    let scene = |draw: &str| drawn(&format!("{RAMP} local m = panel(9, 9, 99, 99, ramp) {draw}")).pixels();
    assert!(scene("gfx.draw(m)") == scene("show(m, { fog = false })"));
    assert_eq!(count(&drawn(&format!("{RAMP} show(panel(0, 0, 9, 9, ramp), {{ texture = false }})")), WHITE), 81);
}

#[test]
fn vertices_snap_to_a_coarser_screen_or_to_points_in_space() {
    let edges =
        |snap: &str, pos: &str| extent(&drawn(&format!("show(panel(103, 53, 50, 50), {{ snap = {snap} }}, {pos})")));
    assert_eq!(edges("false", "O"), [103, 53, 153, 103]);
    assert_eq!(edges("60", "O"), [100, 52, 152, 100]);
    // Four points a metre are 16 pixels apart. The nudges keep corners off the edges of pixels.
    let near = |edges: [usize; 4], expected: [usize; 4]| {
        assert!(edges.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 1), "{edges:?}");
    };
    near(edges("{ world = 4 }", "vec3(-0.1, 0, 0)"), [96, 56, 144, 104]);
    near(edges("{ view = 4 }", "vec3(-0.1, 0, 0)"), [96, 56, 144, 104]);
    near(edges("{ object = 4 }", "vec3(-0.1, 0, 0)"), [89, 56, 153, 104]);
}

#[test]
fn snapped_edges_never_crack() {
    for snap in ["false", "30", "{ view = 3 }", "{ world = 3 }", "{ object = 3 }"] {
        let rig = drawn(&format!(
            "gfx.camera {{ pos = vec3(0.2, 0.1, 0.3) }}
             gfx.draw(ball(), O, {{ rot = vec3(1, 2, 3), scale = 3, material = gfx.new_material {{ snap = {snap}, sides = 'both' }} }})"
        ));
        assert_eq!(count(&rig, WHITE), 320 * 240, "{snap}");
    }
}

#[test]
fn affine_strength_moves_a_texture_between_the_screens_middle_and_the_true_one() {
    // A wall from 2 m deep on the left, at x = 40, to 6 m on the right, at x = 200. Its true middle is at x = 160.
    let middle = |affine: f32| {
        let rig = drawn(&format!(
            "gfx.camera {{ pos = O, target = vec3(0, 0, -1), fov = FOV }}
             local halves = picture(2, 1, function(x) return x == 0 and 0xff0000 or 0x00ff00 end)
             show(quad(vec3(-1, 0.5, -2), vec3(1, 0.5, -6), vec3(1, -0.5, -6), vec3(-1, -0.5, -2), halves), {{ affine = {affine} }})"
        ));
        (0..320).find(|&x| rig.pixel(x, 120)[1] > 0).unwrap()
    };
    let [warped, between, correct] = [1.0, 0.5, 0.0].map(middle);
    assert!(
        warped.abs_diff(120) <= 1 && correct.abs_diff(160) <= 1 && (135..150).contains(&between),
        "{warped} {between} {correct}"
    );
}

#[test]
fn filters_give_the_computed_mix_of_texels() {
    // Only the bottom right texel is lit. Texel centres are 32 pixels apart, starting at 16.
    let level = |filter: &str, x: usize, y: usize| {
        let texture = "picture(2, 2, function(x, y) return x + y == 2 and 0xffffff or 0 end)";
        drawn(&format!("show(panel(0, 0, 64, 64, {texture}), {{ filter = '{filter}', dither = 'off' }})")).pixel(x, y)
            [0]
    };
    assert_eq!([level("nearest", 24, 24), level("nearest", 40, 40)], [0, 31]);
    // A quarter and three quarters of the way across and down: 248/16 and 248 * 9/16, rounded, in levels of 8.
    assert_eq!([level("bilinear", 24, 24), level("bilinear", 40, 40)], [2, 17]);
    // The three nearest leave the lit texel out at first, then give it 3/4 + 3/4 - 1.
    assert_eq!([level("three_point", 24, 24), level("three_point", 40, 40)], [0, 15]);
}

#[test]
fn a_resolution_cap_leaves_that_many_texels() {
    let rig = drawn(&format!(
        "{RAMP} gfx.clear(0xff0000) show(panel(0, 0, 320, 240, ramp), {{ max_size = 4, dither = 'off' }})"
    ));
    assert_eq!(colors(&rig).len(), 4);
}

#[test]
fn textures_tile_scroll_and_wrap() {
    for lighting in ["gouraud", "pixel"] {
        let row = |options: &str| {
            let rig = drawn(&format!(
                "local t = picture(3, 1, function(x) return (x + 1) * 0x080808 end)
                 show(panel(0, 0, 6, 1, t), {{ dither = 'off', lighting = '{lighting}', {options} }})"
            ));
            [0, 1, 2, 3, 4, 5].map(|x| rig.pixel(x, 0)[0])
        };
        assert_eq!(row("tiling = 2"), [1, 2, 3, 1, 2, 3]);
        assert_eq!(row("tiling = 2, offset = vec2(-10.25, 0)"), [3, 1, 2, 3, 1, 2]);
        assert_eq!(row("tiling = 2, wrap = 'clamp'"), [1, 2, 3, 3, 3, 3]);
        assert_eq!(row("tiling = 2, wrap = 'mirror'"), [1, 2, 3, 3, 2, 1]);
    }
}

#[test]
fn colour_depth_rounds_down_to_its_levels_after_brightening() {
    let ramp =
        |options: &str| drawn(&format!("{RAMP} show(panel(0, 0, 320, 240, ramp), {{ dither = 'off', {options} }})"));
    for levels in [2, 3, 4, 8, 32] {
        assert_eq!(reds(&ramp(&format!("levels = {levels}"))).len(), levels);
    }
    assert_eq!(
        [count(&ramp("levels = 2"), WHITE), count(&ramp("levels = 2, brighten = 0.5"), WHITE)],
        [2400, 16 * 2400]
    );
}

#[test]
fn dither_lies_on_pixels_or_texels_and_keeps_the_brightness_of_an_area() {
    let grey = |options: &str| {
        drawn(&format!("show(panel(0, 0, 320, 240, picture(40, 30, function() return 0xb8b8b8 end)), {{ {options} }})"))
    };
    assert_eq!([colors(&grey("")).len(), colors(&grey("dither = 'off'")).len()], [2, 1]);
    for dither in ["screen", "texel"] {
        // 23 of 31 gives off about half of white's light.
        let rig = grey(&format!("levels = 2, dither = '{dither}'"));
        assert!((0.44..0.57).contains(&(count(&rig, WHITE) as f32 / 76_800.0)), "{}", count(&rig, WHITE));
        let in_texels = places(&rig, |_| true).iter().all(|&(x, y)| rig.pixel(x, y) == rig.pixel(x / 8 * 8, y / 8 * 8));
        assert_eq!(in_texels, dither == "texel");
    }
}

#[test]
fn each_lighting_mode_works_light_out_where_it_says() {
    let lit = |lighting: &str| {
        drawn(&format!(
            "gfx.lights {{ {{ pos = vec3(0, 0, 1), range = 2.5 }} }}
             show(panel(0, 0, 320, 240, picture(8, 6, function() return 0xffffff end)), {{ lighting = '{lighting}', dither = 'off' }})"
        ))
    };
    assert_eq!(colors(&lit("unlit")), [WHITE].into());
    // The corners are out of the light's range, but the centres of the two triangles are not.
    assert_eq!(colors(&lit("gouraud")), [BLACK].into());
    assert!(colors(&lit("flat")).len() <= 2 && !colors(&lit("flat")).contains(&BLACK));
    let rig = lit("pixel");
    assert_eq!((rig.pixel(160, 120), rig.pixel(0, 0), reds(&rig).len()), ([21; 3], BLACK, 22));
    let rig = lit("texel");
    assert!(places(&rig, |_| true).iter().all(|&(x, y)| rig.pixel(x, y) == rig.pixel(x / 40 * 40, y / 40 * 40)));
    assert_eq!(rig.pixel(160, 120), lit("pixel").pixel(180, 140));
}

#[test]
fn a_spot_lights_only_its_cone() {
    let rig = drawn(
        "gfx.lights { { pos = vec3(0, 0, 2), dir = vec3(0, 0, -1), angle = math.atan(0.5), softness = 0, range = 100 } }
         show(panel(0, 0, 320, 240), { lighting = 'pixel' })",
    );
    let [left, top, right, bottom] = extent(&rig);
    assert!((right - left).abs_diff(128) <= 1 && (bottom - top).abs_diff(128) <= 1);
}

#[test]
fn cel_shading_gives_one_more_level_than_its_steps() {
    for steps in 1..=4 {
        let rig = drawn(&format!(
            "gfx.lights {{ {{ dir = vec3(-1, 0, -1) }} }} show(ball(), {{ cel = {steps}, dither = 'off' }})"
        ));
        assert_eq!(reds(&rig).len(), steps + 1);
        assert!(steps != 2 || reds(&rig) == [0, 15, 31].into() || reds(&rig) == [0, 16, 31].into());
    }
}

#[test]
fn highlights_have_their_colour_and_narrow_with_gloss_in_each_lit_mode() {
    for lighting in ["gouraud", "flat", "pixel", "texel"] {
        let spot = |gloss: u32| {
            let rig = drawn(&format!(
                "{SUN} local black = picture(64, 64, function() return 0 end)
                 show(ball(48), {{ texture = black, specular = 0x00ff00, gloss = {gloss}, lighting = '{lighting}' }})"
            ));
            assert_eq!(reds(&rig), [0].into());
            places(&rig, |pixel| pixel[1] > 15).len()
        };
        assert!(spot(64) > 0 && spot(4) > 6 * spot(64), "{lighting}");
    }
}

#[test]
fn a_reflection_shows_the_face_of_the_cubemap_that_the_view_bounces_to() {
    let mirror = |strength: f32| {
        drawn(&format!(
            "local faces = {{ 0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0xffffff, 0xff00ff }}
             local cubemap = picture(12, 8, function(x, y) return faces[1 + x // 4 + y // 4 * 3] end)
             show(ball(), {{ color = 0, cubemap = cubemap, reflection = {strength}, dither = 'off' }})"
        ))
    };
    let rig = mirror(1.0);
    assert_eq!(
        [(160, 120), (205, 120), (115, 120), (160, 75)].map(|(x, y)| rig.pixel(x, y)),
        [WHITE, RED, GREEN, BLUE]
    );
    assert_eq!(mirror(0.5).pixel(160, 120), [15; 3]);
}

#[test]
fn a_shadow_map_darkens_what_lies_behind_a_caster_and_nothing_else() {
    for light in [
        "dir = vec3(1, 0, -1)",
        "pos = vec3(-40, 0, 40), dir = vec3(1, 0, -1), angle = 0.1, softness = 0, range = 1000",
    ] {
        let shadow = |wall: &str, caster: &str| {
            let rig = drawn(&format!(
                "gfx.lights {{ {{ {light}, shadow = {{ radius = 4 }} }} }}
                 show(panel(0, 0, 320, 240, picture(20, 15, function() return 0xffffff end)), {{ {wall} }})
                 show(panel(128, 88, 64, 64), {{ {caster} }}, vec3(-5, 0, 5))"
            ));
            places(&rig, |pixel| pixel == BLACK)
        };
        // The caster is out of view, and its shadow falls in the middle of the screen.
        let dark = shadow("", "");
        assert!((3600..6000).contains(&dark.len()), "{light}: {}", dark.len());
        assert!(dark.iter().all(|&(x, y)| x.abs_diff(160) < 46 && y.abs_diff(120) < 42));
        assert_eq!(shadow("shadows = 'texel'", "").len() % 256, 0);
        assert_eq!([shadow("shadows = 'off'", "").len(), shadow("", "cast_shadow = false").len()], [0, 0]);
    }
}

#[test]
fn fog_covers_both_paths_unless_a_material_declines() {
    let color =
        |options: &str| drawn(&format!("gfx.fog(0x0000ff, 1, 2) show(panel(0, 0, 9, 9), {{ {options} }})")).pixel(4, 4);
    assert_eq!(["", "lighting = 'pixel'", "fog = false", "blend = 'add'"].map(color), [BLUE, BLUE, WHITE, BLACK]);
}

#[test]
fn opacity_is_a_screen_door_and_cut_outs_hide_nothing() {
    for sixteenths in 0..=16 {
        assert_eq!(
            count(&drawn(&format!("show(panel(0, 0, 40, 40), {{ opacity = {sixteenths} / 16 }})")), WHITE),
            100 * sixteenths
        );
    }
    let rig = drawn(
        "show(panel(140, 100, 40, 40, picture(2, 1, function(x) return x == 0 and 0xff0000 or nil end)), { dither = 'off' })
         gfx.draw(ball(), vec3(0, 0, -2))",
    );
    assert_eq!([rig.pixel(150, 120), rig.pixel(170, 120)], [RED, WHITE]);
}

#[test]
fn the_order_of_drawing_does_not_depend_on_the_order_of_calls() {
    let layers = [
        "show(m, { order = 'sky', color = 0xff00ff }, vec3(0, 0, 2))",
        "show(m, { color = 0xff0000 })",
        "show(m, { order = 'decal', color = 0x0000ff, depth_bias = 0.01 })",
        "show(m, { blend = 'average', color = 0x00ff00 }, vec3(0, 0, 0.5))",
        "show(m, { blend = 'average', color = 0xff0000 }, vec3(0, 0, 1))",
    ];
    for (order, manifest) in
        [[0, 1, 2, 3, 4], [4, 3, 2, 1, 0], [3, 0, 4, 2, 1]].into_iter().flat_map(|o| [(o, ""), (o, "depth = 'sort'")])
    {
        let body = format!("local m = panel(110, 70, 100, 100) {}", order.map(|layer| layers[layer]).join(" "));
        assert_eq!(drawn_with(&body, manifest).pixel(160, 120), [15, 7, 7], "{order:?} {manifest}");
    }
    let on_top = "show(ball(), { order = 999, depth = 'off', color = 0xff0000 }, vec3(0, 0, -9)) gfx.draw(ball())";
    assert_eq!(drawn(on_top).pixel(160, 120), RED);
}

#[test]
fn an_outline_surrounds_the_body_and_leaves_it_as_it_was() {
    let (plain, rimmed) =
        (drawn("gfx.draw(ball())"), drawn("show(ball(), { outline = 0.1, outline_color = 0xff0000 })"));
    assert_eq!(places(&plain, |pixel| pixel == WHITE), places(&rimmed, |pixel| pixel == WHITE));
    assert!(extent(&plain).into_iter().zip(extent(&rimmed)).all(|(body, rim)| (6..=8).contains(&body.abs_diff(rim))));
    let snapped = extent(&drawn("show(ball(), { outline = 0.2, outline_color = 0xff0000, snap = 30 })"));
    assert!(snapped.iter().all(|edge| edge % 8 <= 1), "{snapped:?}");
}

fn shaded(shader: &str, body: &str) -> Rig {
    let source =
        format!("{} local shader = gfx.shader('it.shader.lua') function _draw() gfx.clear(0) {body} end", prelude());
    Rig::with_files(&source, [("it.shader.lua", shader)])
}

#[test]
fn a_vertex_function_moves_a_mesh_into_view_on_the_hardware_path() {
    let mut rig = shaded(
        "properties = { shift = 0 } function vertex(v) v.position += vec3(properties.shift, 0, 0) end",
        "show(panel(10, 10, 20, 20), { shader = shader, properties = { shift = 51 } }, vec3(-50, 0, 0))",
    );
    assert_eq!((extent(rig.step(1)), count(&rig, WHITE)), ([74, 10, 94, 30], 400));
}

#[test]
fn a_pixel_function_sees_each_draws_own_properties_and_is_depth_tested() {
    let mut rig = shaded(
        "properties = { ink = rgb(0) } function pixel(p) if p.screen.y % 2 == 0 then discard() end return properties.ink end",
        "local material = gfx.new_material { shader = shader, properties = { ink = 0xff0000 } }
         gfx.draw(panel(0, 0, 20, 20), O, { material = material })
         material:set { properties = { ink = 0x00ff00 } }
         gfx.draw(panel(0, 0, 320, 240), vec3(0, 0, -0.01), { material = material, scale = 2 })",
    );
    assert_eq!([count(rig.step(1), RED), count(&rig, GREEN)], [200, 38_200]);
}

#[test]
fn a_bad_option_is_explained_and_changes_nothing() {
    assert_has(&fault("gfx.new_material { lightning = 'flat' }"), "did you mean `lighting`?");
    assert_has(&fault("gfx.new_material { levels = 1 }"), "`levels` must be a whole number from 2 to 32, not 1");
    assert_has(&fault("gfx.new_material { reflection = 1 }"), "`reflection` needs a `cubemap`");
    assert_has(&fault("gfx.new_material { properties = { a = 1 } }"), "this material has no `shader`");
    let rig = drawn(
        "local material = gfx.new_material {}
         assert(not pcall(material.set, material, { color = 0, levels = 0 }))
         gfx.draw(ball(), O, { material = material })",
    );
    assert_eq!(rig.pixel(160, 120), WHITE);
}
