--!strict
-- Textures warp across large triangles, as they did in 1997. `affine` runs from 1 for that to 0 for none. Smaller
-- triangles, from `subdivide` in `gfx.model`, tame it too.

local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local floor = shapes.plane(4, 4, { texture = textures.checker(0xe8e0c8, 0x3868a0, { count = 8 }), tile = 4, cell = 4 })
local looks = {
  { name = "affine = 1", material = gfx.new_material {} },
  { name = "affine = 0", material = gfx.new_material { affine = 0 } },
}

function _draw()
  gfx.clear(0x182038)
  local width = 320 // #looks
  for i, look in looks do
    local left = (i - 1) * width
    gfx.camera { pos = vec3(0, 2.2, 3.6), fov = 1.4, viewport = { left + 1, 0, width - 2, 220 } }
    gfx.draw(floor, nil, { rot = math.sin(sys.time()) * 0.2, material = look.material })
    gfx.print(look.name, left + width / 2, 226, { align = "center" })
  end
end
