-- A filter that bends and tints the frame.

function pixel(p: Pixel): vector
  local bend = sin(p.screen.yx * vec2(0.12, 0.07) + time * vec2(3, 2)) * 3
  return texel(p.texture, p.screen + bend) * rgb(0x70d0e8)
end
