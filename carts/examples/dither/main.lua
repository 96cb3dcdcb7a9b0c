--!strict
-- The dither matrix can lie on the screen or on the texture. Either way, an area keeps its brightness.

local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local paint = textures.gradient(0xa0e0ff, 0xa0e0ff, { size = 16 })
local ball = shapes.sphere(1, { texture = paint, tile = 1.2, sides = 24 })
local looks = {
  { name = "screen", material = gfx.new_material { levels = 3 } },
  { name = "texel", material = gfx.new_material { levels = 3, dither = "texel" } },
  { name = "off", material = gfx.new_material { levels = 3, dither = "off" } },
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
