-- In a filter, `p.texture` is the frame and `p.color` is its pixel here.

local properties = { sway = 3, tint = rgb(0x98d8f0) }

function pixel(p: Pixel): vector
  local bend = vec2(sin(p.screen.y * 0.12 + time * 3), sin(p.screen.x * 0.07 + time * 2)) * properties.sway
  local shaft = noise(vec2((p.screen.x + p.screen.y * 0.4) * 0.04, time * 0.5))
  return texel(p.texture, p.screen + bend) * properties.tint + shaft * shaft * (1 - p.uv.y) * 0.3
end
