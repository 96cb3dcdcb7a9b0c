--!strict
-- Vertices always snap to whole pixels. A material can snap them to a coarser grid, and edges still never crack.

local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local ring = shapes.torus(0.7, 0.32, { texture = textures.checker(0xf0c040, 0xc04830, { size = 16 }), tile = 1.5 })
local looks = {
  { name = "pixels", material = gfx.new_material {} },
  { name = "30 lines", material = gfx.new_material { snap = { screen = 30 } } },
  { name = "4 a metre", material = gfx.new_material { snap = { world = 4 } } },
}

function _draw()
  gfx.clear(0x182038)
  gfx.camera { pos = vec3(0, 1, 9), fov = 0.6 }
  for i, look in looks do
    local pos = vec3((i - 2) * 2.2, 0, 0)
    gfx.draw(ring, pos, { rot = vec3(0.9, sys.time() * 0.6, 0), material = look.material })
    gfx.print(look.name, gfx.to_screen(pos) or 0, 200, { align = "center" })
  end
end
