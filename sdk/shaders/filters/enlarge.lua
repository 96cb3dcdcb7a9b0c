-- The second half of pixelation: the small picture, stretched over the frame.

local properties = { small = texture(), smooth = false }

function pixel(p: Pixel): vector
  local small = properties.small
  local scale = vec2(small.width / p.texture.width, small.height / p.texture.height)
  if not properties.smooth then
    return (texel(small, p.screen * scale + scale / 2))
  end
  local at = p.screen * scale + (scale / 2 - 0.5)
  local t = fract(at)
  local top = mix(texel(small, at), texel(small, at + vec2(1, 0)), t.x)
  local bottom = mix(texel(small, at + vec2(0, 1)), texel(small, at + vec2(1, 1)), t.x)
  return (bottom - top) * t.y + (top + 3 / 255)
end
