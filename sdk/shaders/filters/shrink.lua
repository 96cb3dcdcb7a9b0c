-- The first half of pixelation: one pixel for each block of the frame.

local properties = { block = vec2(2, 2) }

local LEVEL = 8 / 255

function pixel(p: Pixel): vector
  local at = (p.screen + 0.5) * properties.block - 0.5
  local centre = texel(p.texture, at)
  local sum = centre
  for _, offset in { vec2(1, 0), vec2(0, 1), vec2(1, 1) } do
    sum += texel(p.texture, at + offset)
  end
  -- Neighbours within a level of each other are a dithered colour, which is dithered again on the larger pixels.
  -- Any others are an edge, which stays sharp.
  local apart = abs(sum / 4 - centre)
  return if max(apart.r, apart.g, apart.b) < LEVEL * 0.9 then sum / 4 + (dither(p.screen) - 1 / 16) * LEVEL else centre
end
