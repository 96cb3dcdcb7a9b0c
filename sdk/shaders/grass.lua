-- Sways grass or leaves in the wind. A model's y = 0 stays put, and its tips move furthest.

local properties = {
  wind = vec3(0.25, 0, 0.1), -- how far a tip leans in a full gust, in metres
  height = 1, -- the model's y at its tips
  speed = 1,
}

function vertex(v: Vertex)
  local t = time * properties.speed
  local tip = saturate(v.object_position.y / properties.height)
  local gust = noise(v.position.xz * 0.3 - properties.wind.xz * t * 4)
  local flutter = sin(t * 4 + v.position.x * 2 + v.position.z * 3) * 0.25
  v.position += properties.wind * (gust * 1.5 + flutter) * tip * tip
  v.color *= 0.85 + gust * tip * 0.4
end
