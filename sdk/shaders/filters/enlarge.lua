-- The second half of pixelation: the small picture, stretched over the frame.

local properties = { small = texture() }

function pixel(p: Pixel): vector
  return sample(properties.small, p.uv) + 3 / 255
end
