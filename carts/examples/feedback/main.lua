--!strict
-- Frame feedback smears the last frame into this one. The text is drawn after the filter, so it stays sharp.

local shapes = require("sdk/shapes")

local gem = shapes.sphere(0.6, { sides = 5, flat = true })
local COLORS = { 0xff5050, 0xffd040, 0x50e070, 0x50b0ff, 0xe070ff }

gfx.lights { ambient = 0xc0c0c0, { dir = vec3(0, -1, -1) } }

function _draw()
  gfx.clear(0x080818)
  for i, color in COLORS do
    local turn = sys.time() * 3 + i * math.pi * 0.4
    gfx.draw(gem, vec3(math.cos(turn), math.sin(turn), 0) * 1.3, { rot = turn, color = color })
  end
  gfx.filter("feedback", { weight = 0.75, zoom = 1.08 })
  gfx.print("DIZZY!", 160, 116, { align = "center" })
end
