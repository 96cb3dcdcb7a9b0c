--!strict
-- A decal is a texture projected onto whatever is inside a box. It follows steps and curves, and never flickers.

local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local level = shapes.group(textures.tiles(0xb0b0b8, 0x686878))
  :plane(8, 8, { cell = 1 })
  :stairs(vec3(3, 1, 2), 4, { pos = vec3(-1, 0.5, -1), cell = 1 })
  :sphere(0.9, { pos = vec3(1.8, 0.9, -0.5) })
  :model()
local splat = textures.new(32, 32, function(x: number, y: number): number?
  local reach = 11 + math.sin(math.atan2(y - 16, x - 16) * 7) * 3 + math.sin(x * 1.3) * 1.5
  return if vector.magnitude(vec2(x - 16, y - 16)) < reach then 0xffffff else nil
end)
local decals = {
  gfx.new_decal(level, splat, vec3(-1, 0.3, -0.3), { size = 2.4, normal = vec3(0, 1, 1), color = 0xff3868 }),
  gfx.new_decal(level, splat, vec3(1.5, 1.2, 0.3), { size = 1.3, normal = vec3(-0.3, 0.4, 1), color = 0x40e0ff }),
  gfx.new_decal(level, splat, vec3(0.8, 0, 1.4), { size = 1.5, color = 0xffe030 }),
}

function _draw()
  gfx.clear(0x182038)
  gfx.camera { pos = vec3(math.sin(sys.time() * 0.5), 3, 4.2), target = vec3(0, 0.3, 0) }
  gfx.draw(level)
  for _, decal in decals do
    decal:draw()
  end
end
