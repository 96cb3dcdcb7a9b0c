-- Moves each pixel to the nearest colour of a palette that is a grid of levels, or of greys. For a palette that is a
-- list, this only dithers, and the console then looks the nearest colour up.

local properties = { levels = 32, grey = false, spread = 0, pixel_size = vec2(1, 1) }

function pixel(p: Pixel): vector
  local color = if properties.grey then brightness(p.color) else p.color
  if properties.spread > 0 then
    color += (dither(p.screen / properties.pixel_size) - 0.5) * properties.spread
  end
  local steps = properties.levels - 1
  return round(round(color * (steps * 255 / 248)) * (31 / steps)) * (8 / 255)
end
