-- Mixes the last frame into this one.

local properties = { last = texture(), weight = 0.6, zoom = 1 }

local LEVEL = 8 / 255

function pixel(p: Pixel): vector
  local centre = vec2(p.texture.width, p.texture.height) / 2
  local last = texel(properties.last, (p.screen + (0.5 - centre)) * (1 / properties.zoom) + centre)
  -- Whole levels, rounded towards the new frame, so that a ghost always fades away completely.
  local ghost = (last - p.color) * (properties.weight / LEVEL)
  return p.color + (floor(max(ghost, 0) + 0.001) - floor(max(-ghost, 0) + 0.001)) * LEVEL
end
