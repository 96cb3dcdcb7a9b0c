use std::collections::BTreeSet;

use super::{BLACK, drawn, extent, lit};
use crate::support::{Rig, assert_has, error};

/// Every level of red and of green, and some blues.
const COLOURS: &str = "for y = 0, 239, 4 do for x = 0, 319, 5 do
    gfx.rect(x, y, 5, 4, x // 10 * 0x80000 + y // 4 % 32 * 0x800 + (x * 7 + y * 3) % 256) end end";

fn filtered(filter: &str) -> Rig {
    drawn("", &format!("{COLOURS} gfx.filter({filter})"))
}

fn reds(rig: &Rig) -> Vec<u16> {
    rig.pixels().into_iter().map(|pixel| pixel & 31).collect::<BTreeSet<_>>().into_iter().collect()
}

fn light(level: u8) -> f64 {
    let value = f64::from(level) / 31.0;
    if value < 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}

#[test]
fn pixelation_makes_blocks_of_one_colour() {
    for options in ["size = 4", "width = 80", "height = 60"] {
        let rig = filtered(&format!("'pixelate', {{ {options} }}"));
        assert!((0..240).all(|y| (0..320).all(|x| rig.pixel(x, y) == rig.pixel(x & !3, y & !3))));
        assert_eq!(reds(&rig).len(), 32);
    }
    assert!(filtered("'pixelate', { size = 1 }").pixels() == drawn("", COLOURS).pixels());
}

#[test]
fn smooth_pixelation_mixes_between_the_blocks() {
    let rig = drawn("", "gfx.rect(160, 0, 160, 240, 0xff0000) gfx.filter('pixelate', { size = 8, smooth = true })");
    assert_eq!([0, 155, 156, 159, 160, 163, 164, 319].map(|x| rig.pixel(x, 9)[0]), [0, 0, 2, 14, 17, 29, 31, 31]);
}

#[test]
fn dither_follows_the_larger_pixels() {
    let grey = "local function at(x, y) return { x = x, y = y, color = 0x808080 } end
        gfx.triangle(at(-9, -9), at(900, -9), at(-9, 900)) gfx.filter('pixelate', { size = 4 })";
    let coarse =
        drawn("", "gfx.clear(0x808080) gfx.filter('pixelate', { size = 4 }) gfx.filter('quantise', { levels = 2 })");
    let fine = drawn("", "gfx.clear(0x808080) gfx.filter('quantise', { levels = 2 })");
    assert!((0..240).all(|y| (0..320).all(|x| coarse.pixel(x, y) == fine.pixel(x / 4, y / 4))));
    assert_eq!(reds(&drawn("", grey)), [15, 16]);
}

#[test]
fn quantising_leaves_that_many_levels() {
    assert_eq!(reds(&filtered("'quantise', { levels = 4 }")), [0, 10, 21, 31]);
    assert_eq!(reds(&filtered("'quantise', { levels = 2, dither = false }")), [0, 31]);
    assert_eq!(filtered("'quantise', { levels = 32 }").pixels(), drawn("", COLOURS).pixels());
}

#[test]
fn a_dithered_ramp_keeps_its_brightness() {
    let ramp = "for level = 0, 31 do gfx.rect(level * 8, 0, 8, 8, level * 0x80808) end";
    for levels in [2, 3, 5] {
        let rig = drawn("", &format!("{ramp} gfx.filter('quantise', {{ levels = {levels} }})"));
        for level in 0..32 {
            let mean =
                (0..16).map(|at| light(rig.pixel(usize::from(level) * 8 + at % 4, at / 4)[1])).sum::<f64>() / 16.0;
            assert!((mean - light(level)).abs() < 0.036, "{levels} levels at {level}: {mean}");
        }
    }
}

#[test]
fn sharpening_raises_the_difference_from_the_neighbours() {
    let rig = drawn("", "gfx.clear(0x505050) gfx.set_pixel(50, 50, 0x707070) gfx.filter('sharpen', { amount = 2 })");
    assert_eq!([(50, 50), (49, 50), (50, 51), (49, 49), (0, 0)].map(|(x, y)| rig.pixel(x, y)[0]), [22, 8, 8, 10, 10]);
}

#[test]
fn each_machine_has_its_number_of_colours() {
    let count = |name: &str| {
        filtered(&format!("'palette', {{ colors = '{name}' }}")).pixels().into_iter().collect::<BTreeSet<_>>().len()
    };
    for (name, colors) in [
        ("game_and_watch", 2),
        ("game_boy", 4),
        ("teletext", 8),
        ("zx_spectrum", 15),
        ("amstrad_cpc", 27),
        ("master_system", 64),
    ] {
        assert_eq!(count(name), colors, "{name}");
    }
    assert!((40..=55).contains(&count("nes")));
    for (name, levels) in [("genesis", 8), ("msx2", 8), ("game_gear", 16)] {
        assert_eq!(reds(&filtered(&format!("'palette', {{ colors = '{name}', dither = true }}"))).len(), levels);
    }
    for name in ["game_boy_advance", "nintendo_ds", "snes", "ibm_ps2", "playstation"] {
        assert!(
            filtered(&format!("'palette', {{ colors = '{name}', dither = true }}")).pixels()
                == drawn("", COLOURS).pixels()
        );
    }
    let grey = filtered("'palette', { colors = 'greyscale' }");
    assert_eq!(super::places(&grey, |[r, g, b]| r != g || g != b), []);
}

#[test]
fn a_list_gives_the_nearest_colour_or_a_dither_of_them() {
    let list = [[0, 0, 0], [31, 0, 0], [8, 16, 31], [31, 31, 31_u8]];
    let (before, after) = (drawn("", COLOURS), filtered("'palette', { colors = { 0, 0xff0000, 0x4080ff, 0xffffff } }"));
    for (x, y) in (0..60).flat_map(|y| (0..64).map(move |x| (x * 5, y * 4))) {
        let apart = |color: &[u8; 3]| {
            (0..3).map(|at| u32::from(color[at].abs_diff(before.pixel(x, y)[at])).pow(2)).sum::<u32>()
        };
        assert_eq!(after.pixel(x, y), list.into_iter().min_by_key(apart).unwrap());
    }
    let half = drawn("", "gfx.clear(0x808080) gfx.filter('palette', { colors = { 0, 0xffffff }, dither = true })");
    assert_eq!(lit(&half).len(), 320 * 240 / 2);
}

#[test]
fn feedback_mixes_in_the_last_frame_until_it_is_gone() {
    for covers_2d in [false, true] {
        let mut rig = Rig::new(&format!(
            "function _draw()
               gfx.clear(0)
               if sys.frame() == 0 then gfx.rect(150, 110, 20, 20, 0xff0000) end
               gfx.filter('feedback', {{ weight = if sys.frame() == 0 then 0 else 0.5, covers_2d = {covers_2d} }})
               if sys.frame() == 0 then gfx.rect(0, 0, 9, 9, 0x00ff00) end
             end"
        ));
        rig.step(1);
        let fading = [(); 5].map(|()| (rig.step(1).pixel(160, 120)[0], rig.pixel(4, 4)[1]));
        assert_eq!(fading, [15, 7, 3, 1, 0].map(|level| (level, if covers_2d { level } else { 0 })));
    }
}

#[test]
fn feedback_zooms_about_the_middle() {
    let mut rig = Rig::new(
        "function _draw()
           gfx.clear(0)
           if sys.frame() == 0 then gfx.rect(150, 110, 20, 20, 0xff0000) end
           gfx.filter('feedback', { zoom = 2 })
         end",
    );
    assert_eq!(extent(&lit(rig.step(2))), [140, 100, 40, 40]);
}

#[test]
fn a_copy_of_the_frame_is_paid_for_while_it_is_used() {
    for (filter, bytes) in [
        ("'quantise'", 0),
        ("'palette', { colors = 'nes' }", 0),
        ("'feedback', { covers_2d = true }", 0),
        ("'pixelate', { size = 4 }", 9600),
        ("'sharpen'", 153_600),
        ("'feedback'", 153_600),
    ] {
        let mut rig = Rig::new(&format!(
            "local free = sys.stats().vram_free
             function _update() print(free - sys.stats().vram_free) end
             function _draw() if sys.frame() == 0 then gfx.filter({filter}) end end"
        ));
        assert_eq!(rig.step(3).printed, format!("0\n{bytes}\n0\n"), "{filter}");
    }
    let full =
        "held = {} for i = 1, 4 do held[i] = gfx.new_texture(256, 256) end function _draw() gfx.filter('sharpen') end";
    assert_has(&error(full), "out of VRAM: a filter's copy of the frame needs 153600 bytes");
}

#[test]
fn any_pixel_shader_is_a_filter_and_later_drawing_goes_over_it() {
    let shader = "local properties = { shift = 0 }
        function pixel(p)
          if p.screen.y < 100 then discard() end
          return 1 - texel(p.texture, p.screen + vec2(properties.shift, 0))
        end";
    let source = "local invert = gfx.shader('f.lua')
        function _draw()
          gfx.clear(0) gfx.rect(50, 0, 1, 240, 0x4080f8) gfx.clip(0, 0, 320, 200) gfx.filter(invert, { shift = 10 })
          gfx.set_pixel(0, 150, 0xff0000)
        end";
    let mut rig = Rig::with_files(source, [("f.lua", shader)]);
    rig.step(1);
    let found = [(40, 150), (50, 150), (50, 50), (0, 150), (9, 220)].map(|(x, y)| rig.pixel(x, y));
    assert_eq!(found, [[23, 15, 0], [31; 3], [8, 16, 31], [31, 0, 0], BLACK]);
}

#[test]
fn a_filter_works_on_a_canvas_and_leaves_its_holes() {
    let setup = "local canvas = gfx.new_texture(5, 3) canvas:set(4, 2, 0xc0c0c0)
        gfx.target(canvas) gfx.filter('quantise', { levels = 3, dither = false }) gfx.target()";
    let rig = drawn(setup, "gfx.clear(0xff0000) gfx.sprite(canvas, 0, 0)");
    assert_eq!([rig.pixel(4, 2), rig.pixel(3, 2)], [[16; 3], [31, 0, 0]]);
}

#[test]
fn wrong_filters_are_named() {
    assert_has(&error("gfx.filter('quantize')"), "did you mean `quantise`?");
    assert_has(&error("gfx.filter('palette', { colors = 'gameboy' })"), "did you mean `game_boy`?");
    assert_has(&error("gfx.filter(gfx.shader('sdk/grass'))"), "is a shader with no `function pixel(p)`");
}
