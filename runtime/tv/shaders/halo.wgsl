// The light that bright phosphors scatter in the glass, at a quarter of the picture's size.

@group(0) @binding(2) var phosphors: texture_2d<f32>;

// Taps across and down. Each lies between four pixels and reads their mean.
const TAPS = 12;

@fragment
fn shade(point: Point) -> @location(0) vec4f {
    var sum = vec4f(0.0);
    for (var tap = 0; tap < TAPS * TAPS; tap++) {
        let offset = vec2f(f32(tap % TAPS), f32(tap / TAPS)) * 2.0 - f32(TAPS - 1);
        let falloff = max(1.0 - dot(offset, offset) / 170.0, 0.0);
        let light = textureSampleLevel(phosphors, smoothly, point.uv + offset / PICTURE, 0.0).rgb;
        // Dim light scatters less, so that bloom does not turn into haze.
        let strength = 0.2 + 0.8 * max(light.r, max(light.g, light.b));
        sum += vec4f(light * strength, 1.0) * (falloff * falloff * falloff);
    }
    return sum / sum.a;
}
