-- Raises each pixel's difference from the mean of its four neighbours.

local properties = { amount = 1 }

function pixel(p: Pixel): vector
  local around = vec3(0, 0, 0)
  for _, offset in { vec2(-1, 0), vec2(1, 0), vec2(0, -1), vec2(0, 1) } do
    around += texel(p.texture, p.screen + offset)
  end
  local amount = properties.amount
  -- Half a level makes the filter round to the nearest, so that it does not darken.
  return p.color * (1 + amount) + (around * (-amount / 4) + 3 / 255)
end
