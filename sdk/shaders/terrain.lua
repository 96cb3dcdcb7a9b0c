-- Up to four textures, mixed by a control map. Its red, green and blue are the shares of the second, third and
-- fourth; the first has what is left. The mesh's uv runs from 0 to 1 over the whole terrain.

local properties = {
  second = texture(),
  third = texture(),
  fourth = texture(),
  control = texture(),
  repeats = vec2(16, 16),
}

function pixel(p: Pixel): (vector, number)
  local uv = p.uv * properties.repeats
  local color = sample(p.texture, uv)
  local control = properties.control
  if control.present then
    -- Each texel of the ground looks at a place of its own nearby, which breaks up the control map's squares.
    local size = vec2(control.width, control.height)
    local n = random(uv * vec2(p.texture.width, p.texture.height))
    local share = texel(control, clamp(p.uv * size + fract(vec2(n, n * 64)) - 0.5, 0, size - 0.5)) * (255 / 248)
    share *= 1 / max(share.r + share.g + share.b, 1)
    local first = color
    for _, layer in { { properties.second, share.r }, { properties.third, share.g }, { properties.fourth, share.b } } do
      if layer[1].present then
        color += (sample(layer[1], uv) - first) * layer[2]
      end
    end
  end
  return surface(p, color)
end
