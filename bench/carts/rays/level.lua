-- Hills and cliffs of 50,562 triangles, a metre apart.
local n, positions, indices = 159, {}, {}
for z = 0, n do
  for x = 0, n do
    local i = #positions + 1
    positions[i] = vec3(x, noise(vec2(x, z) / 12, { octaves = 3 }) * 4 + math.floor(noise(vec2(x, z) / 9) + 0.6) * 2, z)
    if x < n and z < n then
      for _, corner in { i, i + n + 1, i + 1, i + 1, i + n + 1, i + n + 2 } do
        table.insert(indices, corner)
      end
    end
  end
end
local world = collide.new_world()
world:add(gfx.new_model { positions = positions, indices = indices })
return world
