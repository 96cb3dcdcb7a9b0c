use super::{BLACK, drawn, extent, lit};
use crate::support::{Rig, assert_has, error};

/// A trail 200 pixels wide whose head has just reached x = 310, and whose age is `(310 - x) / 300`.
fn band(options: &str) -> Rig {
    let mut rig = Rig::new(&format!(
        "local trail = gfx.new_trail {{ space = 'screen', life = 1, width = 200, near = 0xff0000, far = 0x00ff00, edge = 0x0000ff }}
         trail:set {{ {options} }}
         function _update() if sys.frame() <= 70 then trail:add(vec2(sys.frame() * 5 - 40, 120)) end end
         function _draw() gfx.clear(0) trail:draw() end"
    ));
    rig.step(71);
    rig
}

/// The share of pixels that are drawn, around an age and in some rows.
fn coverage(rig: &Rig, age: f64, rows: &[std::ops::Range<usize>]) -> f64 {
    let x = (310.0 - age * 300.0) as usize;
    let pixels: Vec<_> = rows.iter().cloned().flatten().flat_map(|y| (x - 10..x + 10).map(move |x| (x, y))).collect();
    pixels.iter().filter(|&&(x, y)| rig.pixel(x, y) != BLACK).count() as f64 / pixels.len() as f64
}

#[test]
fn coverage_follows_the_square_of_age_in_the_core_and_its_cube_in_the_rim() {
    let (rig, changed) = (band(""), band("powers = { 1, 0.5 }"));
    for age in [0.1_f64, 0.3, 0.5, 0.7, 0.9] {
        for (rig, core, rim) in [(&rig, 2.0, 3.0), (&changed, 1.0, 0.5)] {
            let found = [coverage(rig, age, &[55..120, 120..185]), coverage(rig, age, &[22..48, 192..218])];
            assert!((found[0] - (1.0 - age.powf(core))).abs() < 0.03, "core at {age}: {found:?}");
            assert!((found[1] - (1.0 - age.powf(rim))).abs() < 0.045, "rim at {age}: {found:?}");
        }
    }
}

#[test]
fn colours_change_at_their_stops() {
    let rig = band("");
    let along = |x| (80..160).map(|y| rig.pixel(x, y)).find(|&color| color != BLACK).unwrap();
    assert_eq!([along(300), along(132), along(68)], [[31, 0, 0], [31, 0, 0], [0, 31, 0]]);
    assert!(super::near(along(100), [15, 16, 0]));
    assert_eq!([168, 192, 218, 222].map(|y| rig.pixel(305, y)), [[31, 0, 0], [0, 0, 31], [0, 0, 31], BLACK]);
    assert!(super::near(rig.pixel(305, 180), [15, 0, 16]));
}

#[test]
fn crumbs_can_be_larger_than_a_pixel() {
    let rig = band("pixel_size = 4, powers = { 2, 2 }");
    assert!((20..60).all(|x| (60..180).all(|y| (rig.pixel(x, y) == BLACK) == (rig.pixel(x, y & !3) == BLACK))));
}

#[test]
fn in_a_still_view_pixels_never_come_back_and_all_go() {
    for (space, place) in
        [("screen", "vec2(40 + t * 6, 120 + math.sin(t / 4) * 50)"), ("world", "vec3(t / 8 - 2.5, math.sin(t / 4), 0)")]
    {
        let mut rig = Rig::new(&format!(
            "local trail = gfx.new_trail {{ space = '{space}' }}
             function _update() local t = math.min(sys.frame(), 40) trail:add({place}) end
             function _draw() gfx.clear(0) trail:draw() end"
        ));
        let mut before = rig.step(41).pixels();
        assert!(lit(&rig).len() > 1000);
        for field in 0..36 {
            let now = rig.step(1).pixels();
            let returned = now.iter().zip(&before).filter(|&(&now, &before)| now != 0 && before == 0).count();
            assert_eq!(returned, 0, "{space}, field {field}");
            before = now;
        }
        assert_eq!(lit(&rig), []);
    }
}

#[test]
fn sharp_turns_have_no_gaps_or_spikes() {
    let mut rng = fastrand::Rng::with_seed(5);
    for _ in 0..12 {
        let mut path: Vec<(f64, f64)> = (0..7).map(|_| (rng.u16(30..290).into(), rng.u16(30..210).into())).collect();
        path.push(path[5]);
        let adds: Vec<_> = path.iter().map(|(x, y)| format!("trail:add(vec2({x}, {y}))")).collect();
        let rig = drawn(
            &format!("local trail = gfx.new_trail {{ space = 'screen', width = 20 }} {}", adds.join(" ")),
            "trail:draw()",
        );
        for (x, y) in (0..240).flat_map(|y| (0..320).map(move |x| (x, y))) {
            let from_piece = |ends: &[(f64, f64)]| {
                let (dx, dy, px, py) =
                    (ends[1].0 - ends[0].0, ends[1].1 - ends[0].1, x as f64 - ends[0].0, y as f64 - ends[0].1);
                let along = ((px * dx + py * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
                (px - dx * along).hypot(py - dy * along)
            };
            let distance = path.windows(2).map(from_piece).fold(f64::MAX, f64::min);
            let is_drawn = rig.pixel(x, y) != BLACK;
            assert!(if is_drawn { distance < 12.5 } else { distance > 7.5 }, "{x}, {y} is {distance} from {path:?}");
        }
    }
}

#[test]
fn a_cut_leaves_a_gap() {
    let setup = "local trail = gfx.new_trail { space = 'screen' }
        trail:add(vec2(20, 50)) trail:add(vec2(100, 50)) trail:cut() trail:add(vec2(200, 50)) trail:add(vec2(300, 50))";
    let rig = drawn(setup, "trail:draw()");
    assert_eq!([60, 150, 250].map(|x| rig.pixel(x, 50) != BLACK), [true, false, true]);
}

#[test]
fn the_width_follows_its_curve_and_points_keep_their_spacing() {
    let rig = band("width = { 100, 20 }, powers = { 50, 50 }");
    let width = |x| (0..240).filter(|&y| rig.pixel(x, y) != BLACK).count();
    assert!(width(280).abs_diff(92) <= 1 && width(160).abs_diff(60) <= 1);
    let spaced = "local trail = gfx.new_trail { spacing = 1 } for i = 0, 80 do trail:add(vec3(i / 8, 0, 0)) end print(trail.points)";
    assert_eq!(drawn(spaced, "").printed, "11\n");
}

#[test]
fn in_the_world_it_faces_the_camera() {
    let widths = ["0, 0, 5", "0, 5, 0", "0, -3, 4"].map(|eye| {
        let setup = "local trail = gfx.new_trail { width = 1 } trail:add(vec3(-2, 0, 0)) trail:add(vec3(2, 0, 0))";
        extent(&lit(&drawn(setup, &format!("gfx.camera {{ pos = vec3({eye}) }} trail:draw()"))))[3]
    });
    assert!(widths.iter().all(|width| width.abs_diff(41) <= 1), "{widths:?}");
}

#[test]
fn it_ages_with_the_fields_however_often_it_is_drawn() {
    let frames = ["trail:draw() gfx.clear(0) trail:draw()", "if sys.frame() == 19 then trail:draw() end"].map(|draw| {
        let source = format!(
            "local trail = gfx.new_trail() function _update() trail:add(vec3(sys.frame() / 10, 0, 0)) end
             function _draw() gfx.clear(0) {draw} end"
        );
        Rig::new(&source).step(20).pixels()
    });
    assert!(frames[0] == frames[1] && frames[0].iter().any(|&pixel| pixel != 0));
}

#[test]
fn wrong_options_are_named() {
    assert_has(&error("gfx.new_trail { lief = 1 }"), "did you mean `life`?");
    assert_has(&error("gfx.new_trail { width = {} }"), "`width` must list from 1 to 32 values");
    assert_has(&error("gfx.new_trail { fade = { 0.8, 0.6 } }"), "`fade` must be two numbers that rise");
}
