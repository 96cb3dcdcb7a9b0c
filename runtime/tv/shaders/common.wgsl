// What every pass starts with. Colours are in linear light, from 0 to 1, unless a comment says "encoded".

// Mirrors `Uniforms` in uniforms.rs, which describes the fields.
struct Tv {
    to_glass: vec4f,
    tracking: vec4f,
    jitter: vec4f,
    warp: vec4f,
    color_damage: vec4f,
    noise: vec4f,
    scanline_cos: array<vec4f, 4>,
    scanline_sin: array<vec4f, 4>,
    mask_gain: vec4f,
    mask_tiles: vec2f,
    mask_size: vec2f,
    bulge: vec2f,
    sharpness: vec2f,
    rim_sharpness: f32,
    corner: f32,
    vignette: f32,
    white: f32,
    beam_depth: f32,
    beam_shape: f32,
    scanline_strength: f32,
    scanline_room: f32,
    mask_strength: f32,
    mask_room: f32,
    bloom: f32,
    afterglow: f32,
    bleed: f32,
    dot_crawl: f32,
    seconds: f32,
    damaged: f32,
}

@group(0) @binding(0) var<uniform> tv: Tv;
@group(0) @binding(1) var smoothly: sampler;

const PICTURE = vec2f(320.0, 240.0);
const TAU = 6.2831853;

struct Point {
    @builtin(position) clip: vec4f,
    // From (0, 0) at the top left of the pass's target to (1, 1).
    @location(0) uv: vec2f,
}

// One triangle that covers the target.
@vertex
fn cover(@builtin(vertex_index) corner: u32) -> Point {
    let uv = vec2f(f32(corner & 1u), f32(corner >> 1u)) * 2.0;
    return Point(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}
