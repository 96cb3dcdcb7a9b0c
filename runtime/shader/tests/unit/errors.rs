//! Mistakes give their line and a remedy.

use polywob_shader::Shader;

fn error(source: &str) -> String {
    Shader::compile("fx.lua", source).unwrap_err().to_string()
}

/// The error for a mistake on the second line of `pixel`.
fn in_pixel(mistake: &str) -> String {
    let text = error(&format!("function pixel(p)\n  {mistake}\n  return 1\nend"));
    text.strip_prefix("fx.lua:2: ").unwrap_or_else(|| panic!("not on line 2: {text}")).to_owned()
}

#[test]
fn mistakes_name_their_remedy() {
    for (mistake, expected) in [
        ("local a = smothstep(0, 1, 2)", "there is no `smothstep` in a shader; did you mean `smoothstep`?"),
        ("local a = p.postion", "there is no `postion` in this table; did you mean `position`?"),
        ("total = 1", "there is no `total` to assign to; declare it with `local`"),
        ("local a = mix(1, 2)", "this call gives 2 values; write `mix(a, b, t)`"),
        ("local a = vec3(1, 2)", "this call gives 2 values; write `vec3(x, y, z)`"),
        ("if p.uv.x then end", "expected true or false, but this is a number; compare it, as in `x > 0`"),
        ("p.uv.x = 1", "expected a table, but this is a vector; make a new vector, as in `v = vec3(v.x, 0, v.z)`"),
        (
            "local a = p.uv:dot(p.uv)",
            "a shader cannot use methods; call a function, as in `length(v)` or `sample(texture, uv)`",
        ),
        ("local a = ({ 1, 2 })[3]", "there is no item 3; this list counts from 1 to 2"),
    ] {
        assert_eq!(in_pixel(mistake), expected);
    }
}

#[test]
fn what_is_outside_the_subset_is_refused_even_where_it_never_runs() {
    assert!(in_pixel("if false then while true do end end").starts_with("a shader cannot use `while`; "));
    assert!(in_pixel("print('hello')").starts_with("a shader cannot use strings; "));
    assert!(in_pixel("for i = 1, p.uv.x do end").starts_with("a loop's length must be known"));
    assert!(in_pixel("local = 3").starts_with("this is not Lua: "));
}

#[test]
fn a_mistake_inside_the_consoles_functions_falls_on_the_call() {
    assert!(in_pixel("local a = length(3)").starts_with("expected a vector or a table, but this is a number"));
    assert!(in_pixel("local a = sample(p.uv, p.texture)").contains("in a vector"));
}

#[test]
fn stages_must_keep_their_promises() {
    assert_eq!(error(""), "fx.lua:1: a shader needs a `function vertex(v)`, a `function pixel(p)`, or both");
    assert_eq!(
        error("\nfunction pixel(p) end"),
        "fx.lua:2: `pixel` must return a colour, as in `return vec3(1, 0.5, 0)`"
    );
    assert!(error("function pixel(p) return 0xff8000 end").ends_with("write `rgb(0xRRGGBB)`"));
    assert!(error("function pixel(p) if p.uv.x > 0 then return 1 end end").contains("only sometimes"));
    assert!(error("function vertex(v) return v.position end").contains("`vertex` returns nothing"));
    assert_eq!(error("function vertex(v)\n discard() end"), "fx.lua:2: only `pixel` can `discard`");
}

#[test]
fn a_shader_cannot_run_for_ever() {
    assert!(in_pixel("for i = 1, 1e30 do end").contains("past the limit"));
    assert!(in_pixel("local function f() return f() end f()").contains("may not call itself"));
    assert!(
        in_pixel("local t = {} for i = 1, 999 do t[i] = i end").contains("limit of 256 locals, globals or entries")
    );
    assert!(in_pixel(&"local a = 1 ".repeat(999)).contains("limit of 256 locals"));
    let long = "function pixel(p) local x = p.uv.x for i = 1, 600 do x = sin(x) end return x end";
    assert!(error(long).starts_with("fx.lua:1: the shader is past the limit of 2048 steps"));
}

#[test]
fn a_file_saved_on_windows_compiles() {
    assert!(Shader::compile("fx.lua", "\u{feff}-- café\r\nfunction pixel(p)\r\n\treturn 1\r\nend\r\n").is_ok());
}
