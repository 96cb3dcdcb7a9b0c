--!strict
-- Cel shading with N steps leaves N + 1 levels of light.

local shapes = require("sdk/shapes")

local ring = shapes.torus(0.7, 0.32, { color = 0xff7860, sides = 24 })
gfx.lights { ambient = 0x404068, { dir = vec3(-1, -1, -0.4), color = 0xe0d0a0 } }
local looks = {
  { name = "smooth", material = gfx.new_material {} },
  { name = "cel = 1", material = gfx.new_material { cel = 1 } },
  { name = "cel = 3", material = gfx.new_material { cel = 3 } },
}

function _draw()
  gfx.clear(0x285878)
  gfx.camera { pos = vec3(0, 1, 9), fov = 0.6 }
  for i, look in looks do
    local pos = vec3((i - 2) * 2.2, 0, 0)
    gfx.draw(ring, pos, { rot = vec3(0.9, sys.time() * 0.6, 0), material = look.material })
    gfx.print(look.name, gfx.to_screen(pos) or 0, 200, { align = "center" })
  end
end
