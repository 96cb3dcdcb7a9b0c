//! The 2D calls and canvases.

use super::*;
use crate::support::assert_has;

const CORNERS: &str =
    "local t = picture(2, 2, function(x, y) return ({ 0xff0000, 0x00ff00, 0x0000ff, 0xffffff })[1 + x + 2 * y] end)";

#[test]
fn a_turning_fan_has_no_gap_and_no_pixel_twice() {
    let source = "function _draw()
        gfx.clear(0)
        local function rim(i)
          local angle = (i % 17 / 17 + sys.frame() / 90) * 2 * math.pi
          return { x = 160.3 + 100 * math.cos(angle), y = 119.6 + 100 * math.sin(angle), color = 0x080808 }
        end
        for i = 1, 17 do
          gfx.triangle({ x = 160.3, y = 119.6, color = 0x080808 }, rim(i), rim(i + 1), { blend = 'add', dither = false })
        end
      end";
    let mut rig = cart(source, "");
    for _ in 0..90 {
        let pixels = rig.step(1).pixels();
        for (at, &pixel) in pixels.iter().enumerate() {
            let inside = (at % 320).abs_diff(160).pow(2) + (at / 320).abs_diff(120).pow(2) < 95 * 95;
            assert!(pixel == 0x421 || pixel == 0 && !inside, "{pixel:#x} at {at}");
        }
    }
}

#[test]
fn huge_shapes_show_their_visible_part_and_cost_only_that() {
    let cases = [
        ("gfx.rect(-1e10, -1e10, 1e10 + 100, 2e10, 0xffffff)", [0, 0, 100, 240], 100 * 240),
        ("gfx.line(-1e10, 7, 1e10, 7, 0xffffff)", [0, 7, 320, 8], 320),
        ("gfx.line(-1e10, -1e10, 1e10, 1e10, 0xffffff)", [0, 0, 240, 240], 240),
        ("gfx.circle(160, 120, 5000, 0xffffff)", [0, 0, 320, 240], 320 * 240),
        ("gfx.circle(160, 1e10 + 100, 1e10, 0xffffff)", [0, 100, 320, 240], 320 * 140),
        (
            "gfx.triangle({ x = -1e10, y = 50 }, { x = 1e10, y = 50 }, { x = 0, y = 1e10 })",
            [0, 50, 320, 240],
            320 * 190,
        ),
        (
            "gfx.sprite(picture(2, 2, function() return 0xffffff end), 20, 30, { scale = 1e10 })",
            [20, 30, 320, 240],
            300 * 210,
        ),
        ("gfx.clip(-1e10, 200, 2e10, 1e10) gfx.clear(0xffffff)", [0, 200, 320, 240], 320 * 40),
        ("gfx.draw(ground(1), vec3(0, -1, 0), { scale = 1e10 })", [0, 120, 320, 240], 320 * 120),
    ];
    for (body, bounds, pixels) in cases {
        let rig = drawn(body);
        assert_eq!((extent(&rig), count(&rig, WHITE)), (bounds, pixels), "{body}");
        assert!(rig.console.usage().gpu_load < 0.03, "{body}");
    }
}

#[test]
fn whatever_is_far_out_of_view_draws_nothing() {
    let rig = drawn(&format!(
        "{CORNERS} for _, far in {{ -1e300, -1e10, -3e9, 3e9, 1e10, 1e300 }} do
          gfx.rect(far, 0, 9, 9, 0xffffff) gfx.rect(0, far, 9, 9, 0xffffff, {{ fill = false }})
          gfx.line(far, 0, far, 9, 0xffffff) gfx.circle(0, far, 5000, 0xffffff) gfx.set_pixel(far, 0, 0xffffff)
          gfx.sprite(t, far, 0) gfx.sprite(t, 0, far, {{ angle = 1 }}) gfx.sprite(t, 0, 0, {{ src = {{ far, far, 2, 2 }} }})
          gfx.triangle({{ x = far, y = 0 }}, {{ x = far + 1e5, y = 0 }}, {{ x = far, y = 1e5 }})
          gfx.print('X', far, 0) assert(gfx.get_pixel(far, 0) == 0)
        end"
    ));
    assert_eq!(count(&rig, BLACK), 320 * 240);
}

#[test]
fn black_stays_opaque_and_clear_stays_clear_at_every_depth_and_blend() {
    for bits in [4, 8, 15] {
        for (blend, black) in [("false", 0), ("'average'", 8), ("'add'", 16), ("'subtract'", 16), ("'add_quarter'", 16)]
        {
            let rig = drawn(&format!(
                "gfx.clear(0x808080)
                 local t = picture(3, 1, function(x) return ({{ 0x000000, 0x030303 }})[x + 1] end, {bits})
                 gfx.sprite(t, 0, 0, {{ blend = {blend} }})
                 gfx.sprite(t, 0, 1, {{ blend = {blend}, scale = vec2(1, 2) }})
                 show(panel(0, 3, 3, 1, t), {{ blend = {blend} }})
                 show(panel(0, 4, 3, 1, t), {{ blend = {blend}, lighting = 'pixel' }})"
            ));
            for y in 0..5 {
                assert_eq!([0, 1, 2].map(|x| rig.pixel(x, y)[0]), [black, black, 16], "row {y}, {bits} bits, {blend}");
            }
        }
    }
}

#[test]
fn sprites_flip_scale_turn_and_tint() {
    let corners = |options: &str, [x, y, side]: [usize; 3]| {
        let rig = drawn(&format!("{CORNERS} gfx.sprite(t, 10, 10, {{ {options} }})"));
        assert_eq!(extent(&rig), [x, y, x + side, y + side], "{options}");
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(i, j)| rig.pixel(x + i * (side - 1), y + j * (side - 1)))
    };
    assert_eq!(corners("", [10, 10, 2]), [RED, GREEN, BLUE, WHITE]);
    assert_eq!(corners("flip_x = true", [10, 10, 2]), [GREEN, RED, WHITE, BLUE]);
    assert_eq!(corners("flip_y = true, scale = 3", [10, 10, 6]), [BLUE, WHITE, RED, GREEN]);
    assert_eq!(corners("angle = math.pi / 2, origin = vec2(1, 1), scale = 4", [6, 6, 8]), [BLUE, RED, WHITE, GREEN]);
    assert_eq!(corners("src = { x = 1, y = 1, w = 2, h = 2 }", [10, 10, 2]), [WHITE, BLUE, GREEN, RED]);
    assert_eq!(corners("src = { 1, 1, 1, 1 }, color = 0x80ff00", [10, 10, 1]), [[15, 31, 0]; 4]);
}

#[test]
fn shapes_can_be_outlines_that_blend_each_pixel_once() {
    let rig = drawn("gfx.rect(10, 10, 20, 10, 0x080808, { fill = false, blend = 'add' })");
    assert_eq!((extent(&rig), count(&rig, [1; 3])), ([10, 10, 30, 20], 56));
    let rig = drawn("gfx.circle(50, 50, 20, 0x080808, { fill = false, blend = 'add' })");
    assert_eq!((extent(&rig), colors(&rig).len(), rig.pixel(50, 50)), ([30, 30, 71, 71], 2, BLACK));
    assert_eq!(count(&drawn("gfx.circle(50, 50, 0, 0xffffff)"), WHITE), 1);
}

#[test]
fn a_canvas_takes_2d_and_3d_and_keeps_black_opaque() {
    let rig = drawn(
        "local canvas = gfx.new_texture(32, 24)
         gfx.target(canvas)
         gfx.draw(panel(110, 70, 100, 100), O, { color = 0xff0000 })
         gfx.rect(0, 0, 2, 2, 0)
         assert(gfx.get_pixel(16, 12) == 0xff0000 and canvas:get(0, 0) == 0 and canvas:get(31, 0) == nil)
         gfx.target()
         gfx.clear(0x0000ff)
         gfx.sprite(canvas, 100, 100)",
    );
    assert_eq!([rig.pixel(100, 100), rig.pixel(116, 112), rig.pixel(131, 100)], [BLACK, RED, BLUE]);
    assert_eq!(count(&rig, RED), 100);
}

#[test]
fn the_frame_persists_but_its_target_and_clip_do_not() {
    let source = "local canvas = gfx.new_texture(8, 8)
        function _draw() gfx.set_pixel(sys.frame(), 0, 0xffffff) gfx.target(canvas) gfx.clip(0, 0, 0, 0) end";
    assert_eq!(count(cart(source, "").step(5), WHITE), 5);
}

#[test]
fn misuse_is_explained() {
    for call in ["gfx.clear(", "gfx.set_pixel(0, 0,", "gfx.new_texture(1, 1):set(0, 0,"] {
        assert_has(&fault(&format!("{call} 255, 0, 0)")), "a colour is one number, such as 0xff8040, and not three");
    }
    assert_has(&fault("gfx.sprite(gfx.new_texture(1, 1), 0, 0, { flipx = true })"), "did you mean `flip_x`?");
    assert_has(&fault("gfx.rect(0, 0, 1, 1, 0, { blend = 'addd' })"), "did you mean `add`?");
    assert_has(
        &fault("gfx.triangle({ x = 0, y = 0 }, { x = 0 }, {})"),
        "corner `b`: `y` must be a finite number, not nil",
    );
    assert_has(&fault("gfx.target(gfx.new_texture(8, 8, { bits = 4 }))"), "has a palette, so it cannot be drawn to");
    assert_has(&fault("local t = gfx.new_texture(1, 1) t:free() t:free() gfx.sprite(t, 0, 0)"), "has been freed");
    drawn("picture(16, 1, function(x) return x * 8 end, 4):set(0, 0, 0xffffff)");
    assert_has(&fault("picture(17, 1, function(x) return x * 8 end, 4)"), "its 16 colours are all in use");
}
