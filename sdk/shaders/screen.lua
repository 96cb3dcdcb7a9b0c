-- A picture tube in the world. It shows the material's texture, which is usually a canvas, and glows in the dark.

local properties = { scanlines = 0.5, subpixels = 0.4, brightness = 1.2, static = 0 }

-- A pattern that is finer than the console's own pixels would only shimmer, so it fades out before that.
local function visible(texels_a_pixel: number): number
  return ramp(0.75, 0.4, texels_a_pixel)
end

function pixel(p: Pixel): vector
  local size = vec2(p.texture.width, p.texture.height)
  local at = p.uv * size
  local slope = max(abs(p.uv_dx), abs(p.uv_dy)) * size
  local color = texel(p.texture, at)
  if properties.static > 0 then
    color = mix(color, random(at + vec2(0, floor(time * 30) % 64 * 256)), properties.static)
  end
  local beam = 1 + cos((at.y - 0.4) * 2 * pi) * properties.scanlines * visible(slope.y)
  local phosphor = 1 + cos((at.x - vec3(1, 3, 5) / 6) * 2 * pi) * properties.subpixels * visible(slope.x * 1.5)
  return color * p.color * phosphor * (beam * properties.brightness)
end
