-- A round shadow: uv runs from -1 to 1 across it. It is drawn half see-through, and its rim breaks up into dither.

function pixel(p: Pixel): (vector, number)
  return p.color, min((1 - dot(p.uv, p.uv)) * 2.5, 1) * p.alpha
end
