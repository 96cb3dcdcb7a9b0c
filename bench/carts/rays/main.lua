-- 10,000 rays a frame into hills of 50,562 triangles, so a frame's milliseconds are tenths of a microsecond a ray.
local world = require("level")

local origins, directions = {}, {}
for i = 1, 10000 do
  origins[i] = vec3(math.random() * 150 + 4, 4 + math.random() * 4, math.random() * 150 + 4)
  directions[i] = vec3(math.random() * 2 - 1, -math.random() * 0.6, math.random() * 2 - 1)
end

function _update()
  for i = 1, #origins do
    world:ray(origins[i], directions[i], 100)
  end
end
