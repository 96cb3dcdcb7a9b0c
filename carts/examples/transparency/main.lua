--!strict
-- The four hardware blends, a screen door of any opacity, and cut-out texels.

local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local wall = textures.bricks(0xa06048, 0x504048)
local lattice = textures.new(8, 8, function(x: number, y: number): number?
  return if x < 3 or y < 3 then 0xffffff else nil
end)
local ball = shapes.sphere(0.8, { color = 0x60c0ff, tile = 0.6 })
local looks = {
  { name = "average", material = gfx.new_material { blend = "average" } },
  { name = "add", material = gfx.new_material { blend = "add" } },
  { name = "subtract", material = gfx.new_material { blend = "subtract" } },
  { name = "add_quarter", material = gfx.new_material { blend = "add_quarter" } },
  { name = "opacity", material = gfx.new_material { opacity = 0.4 } },
  { name = "cut-out", material = gfx.new_material { texture = lattice, sides = "both" } },
}

function _draw()
  gfx.sprite(wall, 0, 0, { src = { sys.frame() // 4, 0, 320, 240 } })
  gfx.camera { pos = vec3(0, 0, 9), fov = 0.6 }
  for i, look in looks do
    local pos = vec3((i - 1) % 3 * 2.3 - 2.3, 1.5 - (i - 1) // 3 * 2.6, 0)
    gfx.draw(ball, pos, { rot = sys.time() * 0.4, material = look.material })
    local x, y = gfx.to_screen(pos - vec3(0, 1, 0))
    gfx.print(look.name, x or 0, y or 0, { align = "center", shadow = 0 })
  end
end
