-- Keeps a few levels of each channel.

local properties = { levels = 8, dither = true, pixel_size = vec2(1, 1) }

function pixel(p: Pixel): vector
  if properties.dither then
    return quantise(p.color, properties.levels, dither(p.screen / properties.pixel_size))
  end
  return quantise(p.color, properties.levels)
end
