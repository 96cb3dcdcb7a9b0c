//! Carts' own shaders, in materials.

use polywob_cart::Cart;
use polywob_console::Config;

use super::{HELPERS, extent, lit, near};
use crate::support::{Folder, Rig, assert_has, error, repository};

/// Draws a square of 120 pixels with the shader in `s.lua`.
fn cart(options: &str, each_frame: &str) -> String {
    format!(
        "{HELPERS}
         local square = quad(vec3(-3, 3, 0), vec3(-3, -3, 0), vec3(3, -3, 0), vec3(3, 3, 0))
         local material = gfx.new_material {{ shader = gfx.shader('s.lua'), dither = 'off', {options} }}
         function _draw()
           gfx.clear(0) gfx.camera {{ pos = vec3(0, 0, 6), fov = math.pi / 2 }} {each_frame}
           gfx.draw(square, nil, {{ material = material }})
         end"
    )
}

fn shaded(shader: &str, options: &str, each_frame: &str) -> Rig {
    let mut rig = Rig::with_files(&cart(options, each_frame), [("s.lua", shader)]);
    rig.step(1);
    rig
}

#[test]
fn properties_have_defaults_that_materials_set_and_animate() {
    let shader = "properties = { tint = rgb(0xff0000), gain = 1, map = texture() }
        function pixel(p) return sample(properties.map, p.uv) * properties.tint * properties.gain end";
    assert_eq!(shaded(shader, "", "").pixel(160, 120), [31, 0, 0]);
    let options = "properties = { tint = 0xffffff, map = solid(0x0080f8) }";
    let mut rig = shaded(shader, options, "material:set { properties = { gain = 1 / (sys.frame() + 1) } }");
    assert_eq!([rig.pixel(160, 120), rig.step(1).pixel(160, 120)], [[0, 16, 31], [0, 8, 15]]);
}

#[test]
fn a_vertex_function_moves_the_mesh_and_passes_values_on() {
    let shader =
        "function vertex(v) v.position += vec3(2 + time * 60, 0, 0) v.across = v.object_position.x / 6 + 0.5 end
        function pixel(p) return vec3(p.across, 1, 0) end";
    let mut rig = shaded(shader, "", "");
    assert_eq!(extent(&lit(&rig))[0], 140);
    assert!(near(rig.pixel(200, 120), [16, 31, 0]));
    assert!(extent(&lit(rig.step(1)))[0].abs_diff(160) <= 1);
}

#[test]
fn the_consoles_light_and_fog_are_the_same_in_a_shader() {
    let scene =
        "gfx.lights { ambient = 0x202020, { dir = vec3(1, 0, -1), color = 0xffa040 } } gfx.fog(0x0000ff, 2, 12)";
    let hardware = shaded("function vertex(v) end", "", scene).pixel(160, 120);
    for body in ["light(p.position, p.normal)", "fog(light(p.position, p.normal))", "surface(p)"] {
        let found = shaded(&format!("function pixel(p) return {body} end"), "", scene).pixel(160, 120);
        assert!(near(found, hardware) && hardware[2] > 10, "{body}: {found:?} against {hardware:?}");
    }
}

#[test]
fn output_goes_through_dither_and_alpha_is_a_screen_door() {
    let rig = shaded("function pixel(p) return 0.5, 0.25 end", "", "");
    assert_eq!(lit(&rig).len(), 120 * 120 / 4);
    let dithered = shaded("function pixel(p) return 0.5 end", "", "material:set { dither = 'screen' }");
    assert_eq!([160, 161].map(|x| dithered.pixel(x, 120)[0]), [15, 16]);
}

#[test]
fn steps_are_charged_to_the_gpu() {
    let load = |turns: u32| {
        let shader =
            format!("function pixel(p) local x = p.uv.x for i = 1, {turns} do x = x * x + 0.1 end return x end");
        let mut rig = shaded(&shader, "", "if sys.frame() == 1 then print(sys.stats().gpu_load) end");
        rig.step(1).printed.trim().parse::<f64>().unwrap()
    };
    let (short, middle, long) = (load(100), load(200), load(300));
    assert!(middle > short && ((long - middle) / (middle - short) - 1.0).abs() < 0.01);
}

#[test]
fn mistakes_name_the_shaders_line_and_the_carts() {
    let mut rig = Rig::with_files("\n\ngfx.shader('s.lua')", [("s.lua", "function pixel(p)\n  return p.colour\nend")]);
    let fault = rig.fault_within(1);
    assert_has(&fault, "s.lua:2: there is no `colour` in this table; did you mean `color`?");
    assert_has(&fault, "main.lua:3");
    assert_has(&error("gfx.shader('sdk/watter')"), "did you mean `water`?");
}

#[test]
fn an_edited_shader_is_swapped_in_and_keeps_its_settings() {
    let folder = Folder::new();
    folder.write("main.lua", cart("properties = { gain = 0.5 }", ""));
    folder.write("s.lua", "properties = { gain = 1 } function pixel(p) return vec3(properties.gain, 0, 0) end");
    let mut rig = Rig::start(Cart::open(folder.path("")).unwrap(), Config::default());
    assert_eq!(rig.step(1).pixel(160, 120), [16, 0, 0]);

    folder.write("s.lua", "function pixel(p) return nonsense end");
    rig.console.reload();
    assert_has(&rig.fault_within(1), "s.lua:1: there is no `nonsense`");

    folder.write(
        "s.lua",
        "properties = { new = 1, gain = 1 } function pixel(p) return vec3(0, properties.gain, properties.new) end",
    );
    rig.console.reload();
    assert_eq!(rig.step(1).pixel(160, 120), [0, 16, 31]);
}

#[test]
fn the_manuals_tutorial_is_the_shaders_that_run() {
    let read = |path| std::fs::read_to_string(repository(path)).unwrap();
    for path in ["carts/examples/shader_trail/shaders/crumble.lua", "sdk/shaders/water.lua", "sdk/shaders/grass.lua"] {
        assert!(read("docs/shaders.md").contains(&read(path)), "docs/shaders.md differs from {path}");
    }
}
