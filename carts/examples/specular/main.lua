--!strict
-- Highlights have a colour and a gloss, in any lit mode.

local shapes = require("sdk/shapes")

local ball = shapes.sphere(1, { color = 0x2858d0 })
local looks = {
  { name = "gouraud", material = gfx.new_material { specular = 0xffffff, gloss = 8 } },
  { name = "pixel", material = gfx.new_material { specular = 0xffffff, gloss = 8, lighting = "pixel" } },
  { name = "gloss = 80", material = gfx.new_material { specular = 0xffd080, gloss = 80, lighting = "pixel" } },
}

function _draw()
  gfx.clear(0x182038)
  gfx.camera { pos = vec3(0, 1, 9), fov = 0.6 }
  for i, look in looks do
    local pos = vec3((i - 2) * 2.2, 0, 0)
    gfx.draw(ball, pos, { rot = sys.time() * 0.4, material = look.material })
    gfx.print(look.name, gfx.to_screen(pos) or 0, 200, { align = "center" })
  end
end
