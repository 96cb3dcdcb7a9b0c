--!strict
-- `tiling` repeats a texture, and `offset` slides it: here, a conveyor belt.

local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local arrow = textures.new(16, 16, function(x: number, y: number): number
  return if (y + 16 - math.abs(x - 7.5)) % 16 < 6 then 0xf8c820 else 0x303038
end)
local belt = shapes.plane(1.6, 8, { texture = arrow, tile = 1.6, cell = 0.8 })
local moving = gfx.new_material {}
local doubled = gfx.new_material { tiling = vec2(2, 2) }

function _draw()
  gfx.clear(0x182038)
  gfx.camera { pos = vec3(0, 3, 5) }
  moving:set { offset = vec2(0, sys.time()) }
  doubled:set { offset = vec2(0, sys.time() * 2) }
  gfx.draw(belt, vec3(-1.2, 0, -1), { material = moving })
  gfx.draw(belt, vec3(1.2, 0, -1), { material = doubled })
end
