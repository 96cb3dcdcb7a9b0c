//! Every function of the API, called with seeded random arguments.
//!
//! `POLYWOB_FUZZ=FIRST..END` plays those seeds instead of the quick few, and reports the slowest calls.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::time::{Duration, Instant};

use polywob_api::Description;
use polywob_cart::Cart;
use polywob_console::Config;

use crate::support::{Rig, repository};

const FIELDS: u32 = 400;
const WORDS: &str = "south up left right w space jump coin hall walk idle root c4 sine gameboy quad_in pixelate x";
/// Objects that random arguments would seldom make.
const SEEDS: &str = "return function(keep)
  local shapes = require('sdk/shapes')
  for _, path in require('description').files do
    for _, load in { gfx.model, gfx.texture, gfx.image, gfx.font, gfx.shader, audio.sound } do keep(pcall(load, path)) end
  end
  keep(true, gfx.new_texture(16, 16)) keep(true, shapes.box(vec3(4, 1, 4))) keep(true, audio.synth('coin'))
  keep(true, gfx.new_texture(8, 8, { bits = 4 })) keep(true, gfx.new_trail()) keep(true, collide.new_world())
end";

fn cart() -> Cart {
    let files = [("picture.png", "docs/pictures/tools.png"), ("shader.lua", "sdk/shaders/trail.lua")];
    let api = Description::read(&repository("")).unwrap();
    let list =
        |items: &mut dyn Iterator<Item = &str>| items.map(|item| format!("{item:?}")).collect::<Vec<_>>().join(", ");
    let mut description = format!(
        "return {{ words = {{ {} }}, files = {{ {} }}, functions = {{",
        list(&mut WORDS.split(' ')),
        list(&mut files.iter().map(|(name, _)| *name))
    );
    for function in api.functions().filter(|function| !function.name.starts_with("test")) {
        let params = list(&mut function.params().map(|(_, kind)| kind));
        _ = writeln!(description, "{{ name = {:?}, params = {{ {params} }} }},", function.name);
    }
    description += "}, types = {";
    for kind in api.types() {
        let fields: Vec<_> = kind.fields.iter().map(|[name, kind, _]| format!("[{name:?}] = {kind:?}")).collect();
        let value = kind.alias.as_ref().map_or(format!("{{ {} }}", fields.join(", ")), |alias| format!("{alias:?}"));
        _ = writeln!(description, "{} = {value},", kind.name);
    }
    description += "} }";
    let sources = [("main.lua", include_str!("fuzz.lua")), ("description.lua", &description), ("seeds.lua", SEEDS)];
    let assets = files.map(|(name, path)| (name, fs::read(repository(path)).unwrap()));
    Cart::from_files("fuzz", sources.map(|(name, text)| (name, text.into())).into_iter().chain(assets)).unwrap()
}

#[test]
fn random_calls_never_break_the_console() {
    let seeds = std::env::var("POLYWOB_FUZZ").unwrap_or("0..6".into());
    let (first, end) = seeds.split_once("..").unwrap();
    let (cart, mut succeeded) = (cart(), BTreeSet::new());
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        let mut rig = Rig::start(cart.clone(), Config { seed, ..Config::default() });
        for field in 0..FIELDS {
            let start = Instant::now();
            rig.try_step(1);
            let printed = std::mem::take(&mut rig.printed);
            let name = printed.lines().next().unwrap_or_default();
            if start.elapsed() > Duration::from_millis(500) {
                eprintln!("seed {seed}, field {field}: {name} took {:?}", start.elapsed());
            }
            succeeded.extend(printed.lines().filter(|line| line.starts_with('+')).map(String::from));
            // Running out of GPU time ends a frame, and is the one fault that `pcall` is not expected to catch.
            if let Some(fault) = rig.console.fault() {
                assert!(fault.message.contains("fields"), "seed {seed}, field {field}, {name}: {fault}");
                break;
            }
        }
    }
    let all = Description::read(&repository("")).unwrap().functions().count();
    assert!(succeeded.len() * 2 > all, "only {} of {all} functions ever succeeded", succeeded.len());
}
