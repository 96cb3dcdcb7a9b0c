--!strict
-- Fog fades everything, textures included, to a colour between two depths.

local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local hall = shapes.group(textures.bricks(0xb07858, 0x483838)):plane(8, 40, { cell = 2 })
for z = -18, 18, 4 do
  hall:box(vec3(0.8, 4, 0.8), { pos = vec3(-2, 2, z), cell = 1 })
  hall:box(vec3(0.8, 4, 0.8), { pos = vec3(2, 2, z), cell = 1 })
  hall:box(vec3(4.8, 0.6, 0.8), { pos = vec3(0, 4.3, z), cell = 1 })
end
local model = hall:model()

function _draw()
  local z = 16 - sys.time() % 4
  gfx.clear(0x90a8a0)
  gfx.fog(0x90a8a0, 2, 20)
  gfx.camera { pos = vec3(0.5, 1.6, z), target = vec3(0, 2, z - 8) }
  gfx.draw(model)
end
