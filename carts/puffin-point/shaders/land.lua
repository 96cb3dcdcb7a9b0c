-- Grass or sand, with the scenery's shadows. The terrain's own shader would mix four textures for this; picking one
-- half of a single texture is cheaper, and gives a crisp, speckled edge.

-- The cover map's red is sand, and its green is shadow.
local properties = { cover = texture() }

function pixel(p: Pixel): vector
  local at = p.position.xz / 5
  local n = random(at * 64)
  local cover = sample(properties.cover, p.uv + (fract(vec2(n, n * 64)) - 0.5) / properties.cover.width)
  local sandy = cover.r > 0.5
  local color = sample(p.texture, vec2((fract(at.x) + (if sandy then 1 else 0)) / 2, at.y))
  local shadow = if sandy then rgb(0xc8a8c0) else rgb(0x80a8e8)
  return surface(p, color * mix(1, shadow, cover.g))
end
