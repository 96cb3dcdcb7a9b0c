// Keeps the phosphors' light for the next drawing to fade.

@group(0) @binding(2) var phosphors: texture_2d<f32>;

@fragment
fn shade(point: Point) -> @location(0) vec4f {
    return textureLoad(phosphors, vec2i(point.uv * PICTURE), 0);
}
