--!strict
-- `levels` keeps fewer levels of each channel. They are rounded down, which `brighten` makes up for.

local shapes = require("sdk/shapes")

local ball = shapes.sphere(1, { color = 0xffb070, sides = 24 })
local looks = {
  { name = "32 levels", material = gfx.new_material { dither = "off" } },
  { name = "4 levels", material = gfx.new_material { dither = "off", levels = 4 } },
  { name = "brighten", material = gfx.new_material { dither = "off", levels = 4, brighten = 0.5 } },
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
