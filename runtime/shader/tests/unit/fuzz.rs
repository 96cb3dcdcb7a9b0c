//! Seeded shaders, sound and unsound.

use fastrand::Rng;
use polywob_shader::{Scene, Shader, Surface, Unit};

use crate::rig::{draw, evaluate, evaluate_on, levels, run};

const TOKENS: &str = "( ) { } [ ] function end do if then else elseif local return for in repeat until while break x p 1 \
    - not # ^ .. + and or < > :: : -> ? | & , ; = . pixel vertex typeof type nil continue";

fn pick<'a>(rng: &mut Rng, from: &[&'a str]) -> &'a str {
    from[rng.usize(..from.len())]
}

/// An expression of `x`, which soon reaches infinities and NaNs.
fn expression(rng: &mut Rng, depth: u32) -> String {
    if depth == 0 {
        return pick(rng, &["x", "x", "x", "0", "1", "-3", "0.37", "1e30", "1e-30"]).to_owned();
    }
    let forms = [
        "(A + B)",
        "(A - B)",
        "(A * B)",
        "(A / B)",
        "(A % B)",
        "((A) ^ B)",
        "min(A, B)",
        "max(A, B)",
        "floor(A)",
        "sqrt(A)",
        "sin(A)",
        "exp2(A)",
        "log2(A)",
        "abs(A)",
        "noise(vec2(A, B))",
        "dither(vec2(A, B))",
        "(if A < B then x else 2)",
        "atan2(A, B)",
        "texel(_, vec2(A, A)).y",
    ];
    let form = pick(rng, &forms).replace('_', "properties.map");
    form.replace('A', &expression(rng, depth - 1)).replace('B', &expression(rng, depth - 1))
}

fn bits(values: Vec<f32>) -> Vec<Option<u32>> {
    values.into_iter().map(|value| (!value.is_nan()).then_some(value.to_bits())).collect()
}

#[test]
fn every_instruction_set_gives_the_same_bits() {
    let mut rng = Rng::with_seed(1);
    let mut xs = vec![0.0, -0.0, f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 1e-42, 3e9, -3e9, 0.5, -0.5];
    xs.extend((0..100).map(|_| (rng.f32() - 0.5) * 10_f32.powi(rng.i32(-3..6))));
    for _ in 0..60 {
        let source = format!("properties = {{ map = texture() }} function f(x) return {} end", expression(&mut rng, 3));
        let expected = bits(evaluate(&source, &xs));
        for level in levels() {
            assert_eq!(bits(evaluate_on(level, &source, &xs)), expected, "{level:?}: {source}");
        }
    }
}

#[test]
fn damaged_shaders_give_an_error_or_run() {
    let sound = "local properties = { k = 2 , t = texture ( ) } local function g ( a , b ) if a > b then return a , b end \
        return b , a end function vertex ( v ) v . h = v . position . y v . position += v . normal * properties . k end \
        function pixel ( p ) local s , l = 0 , { 1 , 2 } for i = 1 , # l do if p . h < l [ i ] then break end \
        s += g ( p . h , i ) end if s > 2 then discard ( ) end return fog ( surface ( p ) * s ) , 0.5 end";
    let tokens: Vec<&str> = TOKENS.split_whitespace().chain(sound.split(' ')).collect();
    let (mut rng, mut compiled) = (Rng::with_seed(2), 0);
    for _ in 0..3000 {
        let mut words: Vec<&str> = sound.split(' ').collect();
        for _ in 0..rng.usize(1..3) {
            let at = rng.usize(..words.len());
            words[at] = if rng.u8(..4) == 0 { "" } else { pick(&mut rng, &tokens) };
        }
        match Shader::compile("fuzz.lua", &words.join(" ")) {
            Err(error) => assert_eq!(error.line, 1),
            Ok(shader) => {
                let mut unit = Unit::new(levels()[1]);
                let program = unit.bind(&draw(&shader, &Scene::default(), &Surface::default(), &[]));
                program
                    .pixel
                    .iter()
                    .chain([&program.vertex])
                    .for_each(|stage| run(&mut unit, stage, |_, at| at as f32));
                compiled += 1;
            }
        }
    }
    assert!(compiled > 10, "only {compiled} compiled");
}

#[test]
fn nothing_repeated_overflows_a_small_stack() {
    let attempt = || {
        let (mut rng, tokens) = (Rng::with_seed(3), TOKENS.split_whitespace().collect::<Vec<_>>());
        for _ in 0..600 {
            let start = pick(&mut rng, &["", "local x =", "local x :", "x = x", "if x then"]);
            let pattern: Vec<&str> = (0..rng.usize(1..5)).map(|_| pick(&mut rng, &tokens)).collect();
            let source = format!("{start} {}", format!("{} ", pattern.join(" ")).repeat(1500));
            assert!(Shader::compile("deep.lua", &source).is_err());
        }
        assert!(Shader::compile("deep.lua", "function pixel(p) return 1 + pixel(p) end").is_err());
    };
    // A megabyte is the stack of a program's main thread on Windows.
    std::thread::Builder::new().stack_size(1 << 20).spawn(attempt).unwrap().join().unwrap();
}
