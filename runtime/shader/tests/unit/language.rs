//! Shaders mean what the same Lua would.

use fearless_simd::Level;
use polywob_shader::{Input, Lighting, Output, PropertyKind, Scene, Shader, Surface, Unit};

use crate::rig::{compile, draw, evaluate, run};

const XS: [f32; 5] = [-2.0, 0.0, 1.0, 2.5, 7.0];

type Exact = fn(f32) -> f32;

fn body(text: &str) -> Vec<f32> {
    evaluate(&format!("local function f(x: number): number {text} end"), &XS)
}

#[test]
fn arithmetic_follows_lua() {
    assert_eq!(body("return x % 2 + x // 2 * 10"), [-10.0, 0.0, 1.0, 10.5, 31.0]);
    assert_eq!(body("return -x ^ 2 + 2 ^ 3"), [4.0, 8.0, 7.0, 1.75, -41.0]);
    assert_eq!(body("local v = vec3(x, 1, 0x10) * 2 - 1 return v.x + v.zy.x"), XS.map(|x| 2.0 * x + 30.0));
}

#[test]
fn each_lane_takes_its_own_branch() {
    let chain = "local y if x < 0 then y = 1 elseif x < 2 then y = 2 if x == 1 then y += 5 end else y = 3 end return y";
    assert_eq!(body(chain), [1.0, 2.0, 7.0, 3.0, 3.0]);
    assert_eq!(body("return if x < 0 then 1 elseif x > 2 then 2 else 3"), [1.0, 3.0, 3.0, 2.0, 2.0]);
    assert_eq!(body("return (x > 0 and not (x > 3) or x == -2) and 4 or 5"), [4.0, 5.0, 4.0, 4.0, 5.0]);
}

#[test]
fn an_early_return_stops_later_effects() {
    let source = "local n = 0
        local function bump(x) if x > 1 then return 10 end n += 1 return 20 end
        function f(x) return bump(x) + n end";
    assert_eq!(evaluate(source, &XS), [21.0, 21.0, 21.0, 10.0, 10.0]);
}

#[test]
fn loops_break_continue_and_return() {
    let sum = "local s = 0 for i = 1, 5 do if i > x then break end if i == 2 then continue end s += i end return s";
    assert_eq!(body(sum), [0.0, 0.0, 1.0, 1.0, 13.0]);
    assert_eq!(body("for i = 3, 1, -1 do if x >= i then return i end end return -1"), [-1.0, -1.0, 1.0, 2.0, 3.0]);
    assert_eq!(body("for i = 1, 3 do if x > i then continue end return i end return 9"), [1.0, 1.0, 1.0, 3.0, 9.0]);
    assert_eq!(body("local s = 0 for i, w in ipairs({ 2, x }) do s += i * w end return s"), XS.map(|x| 2.0 + 2.0 * x));
}

#[test]
fn a_carts_names_do_not_disturb_the_console() {
    let source = "function mix() return 9 end local min = 3 function f(x) return saturate(x) + mix() + min end";
    assert_eq!(evaluate(source, &XS), [12.0, 12.0, 13.0, 13.0, 13.0]);
}

#[test]
fn maths_is_accurate() {
    let xs: Vec<f32> = (1..=200).map(|i| i as f32 * 0.037).collect();
    let cases: [(&str, Exact); 8] = [
        ("sin(x * 3 - 9)", |x| (x * 3.0 - 9.0).sin()),
        ("math.cos(x)", f32::cos),
        ("exp(-x)", |x| (-x).exp()),
        ("log(x)", f32::ln),
        ("(x / 8) ^ 2.2", |x| (x / 8.0).powf(2.2)),
        ("atan2(x - 3, 4.5 - x)", |x| (x - 3.0).atan2(4.5 - x)),
        ("acos(x / 8)", |x| (x / 8.0).acos()),
        ("step(3, x) + sign(x - 1)", |x| f32::from(x >= 3.0) + (x - 1.0).signum()),
    ];
    for (text, expected) in cases {
        for (got, &x) in evaluate(&format!("function f(x) return {text} end"), &xs).into_iter().zip(&xs) {
            assert!((got - expected(x)).abs() < 3e-5, "{text} at {x} gave {got}");
        }
    }
}

#[test]
fn random_numbers_are_even_and_unrelated_to_their_neighbours() {
    let source = "function f(x) local s = 0 for y = 1, 100 do s += {} end return s / 100 end";
    let xs: Vec<f32> = (0..256).map(|x| x as f32).collect();
    let mean = |term| evaluate(&source.replace("{}", term), &xs).iter().sum::<f32>() / 256.0;
    assert!((mean("random(vec2(x, y))") - 0.5).abs() < 0.01);
    assert!((mean("step(random(vec2(x, y)), 0.1)") - 0.1).abs() < 0.01);
    assert!((mean("random(vec2(x, y)) * random(vec2(x + 1, y))") - 0.25).abs() < 0.01);
    assert!((mean("random(vec2(x, y)) * random(vec2(x, y + 1))") - 0.25).abs() < 0.01);
}

#[test]
fn properties_have_kinds_and_defaults() {
    let shader = compile(
        "properties = { speed = 2, on = true, wind = vec2(1, 3), tint = rgb(0xff0033), mask = texture() }
         function pixel(p) return properties.tint end",
    );
    let kinds: Vec<_> = shader.properties().iter().map(|property| property.kind).collect();
    let expected =
        [PropertyKind::Number, PropertyKind::Switch, PropertyKind::Vector, PropertyKind::Color, PropertyKind::Texture];
    assert_eq!(kinds, expected);
    assert_eq!(shader.defaults(), [2.0, 1.0, 1.0, 3.0, 0.0, 1.0, 0.0, 0.2]);
}

#[test]
fn uniform_work_dead_work_and_untaken_branches_cost_nothing() {
    let steps = |source: &str, properties: &[f32]| {
        let (shader, mut unit) = (compile(source), Unit::new(Level::new()));
        let program = unit.bind(&draw(&shader, &Scene::default(), &Surface::default(), properties));
        program.pixel.as_ref().unwrap().steps()
    };
    let plain = steps("function pixel(p) return p.uv.x * 0.3 end", &[]);
    let busy = "local properties = { fancy = 0 }
        function pixel(p)
          local unused = noise(p.uv)
          if properties.fancy > 0.5 then return noise(p.uv * 2) end
          return p.uv.x * sin(time + sqrt(2))
        end";
    assert_eq!(steps(busy, &[0.0]), plain);
    assert!(steps(busy, &[1.0]) > plain + 20);
}

#[test]
fn only_what_the_pixel_stage_reads_is_passed_to_it() {
    let shader = compile(
        "function vertex(v) v.height = v.position.y * 2 v.spare = v.normal v.clock = time end
         function pixel(p) if p.height > 100 then discard() end return p.height / 255 + p.clock end",
    );
    let mut unit = Unit::new(Level::new());
    let program = unit.bind(&draw(&shader, &Scene::default(), &Surface::default(), &[]));
    assert_eq!((program.varyings, program.moves_vertices), (1, false));
    assert_eq!(program.vertex.inputs(), [Input::Position(1)]);
    run(&mut unit, &program.vertex, |_, lane| lane as f32);
    let heights = *unit.output(&program.vertex, Output::Varying(0));

    let pixel = program.pixel.as_ref().unwrap();
    run(&mut unit, pixel, |_, lane| heights[lane]);
    assert_eq!(unit.output(pixel, Output::Color(1))[49..52], [98.5, 100.5, 102.5]);
    assert_eq!(unit.output(pixel, Output::Keep)[49..52], [1.0, 1.0, 0.0]);
}

#[test]
fn the_standard_shader_keeps_only_what_a_surface_asks_for() {
    let (shader, scene, mut unit) = (Shader::standard(), Scene::default(), Unit::new(Level::new()));
    assert!(unit.bind(&draw(&shader, &scene, &Surface::default(), &[])).pixel.is_none());
    let program = unit.bind(&draw(&shader, &scene, &Surface { lighting: Lighting::Pixel, ..Surface::default() }, &[]));
    let pixel = program.pixel.as_ref().unwrap();
    assert_eq!((program.vertex.light_calls(), pixel.light_calls(), program.varyings), (0, 1, 9));
    assert!(pixel.steps() < 40, "{pixel:#?}");
}
