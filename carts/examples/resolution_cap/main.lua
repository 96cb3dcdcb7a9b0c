--!strict
-- `max_size` reads a texture as if it had fewer texels, without loading it again.

local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local crate = shapes.box(vec3(1.4, 1.4, 1.4), { texture = textures.stone(0xc0a080, 0x403038), tile = 1.4 })
local looks = {
  { name = "64 texels", material = gfx.new_material {} },
  { name = "16 texels", material = gfx.new_material { max_size = 16 } },
  { name = "6 texels", material = gfx.new_material { max_size = 6 } },
}

function _draw()
  gfx.clear(0x182038)
  gfx.camera { pos = vec3(0, 1, 9), fov = 0.6 }
  for i, look in looks do
    local pos = vec3((i - 2) * 2.2, 0, 0)
    gfx.draw(crate, pos, { rot = vec3(0.4, sys.time() * 0.6, 0), material = look.material })
    gfx.print(look.name, gfx.to_screen(pos) or 0, 200, { align = "center" })
  end
end
