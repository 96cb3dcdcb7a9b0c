--!strict
-- The same spot light and lamp, worked out at corners, once a triangle, at each pixel and at each texel.

local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local room = shapes.group(textures.tiles(0xe0d8c8, 0x787068, { size = 8, count = 1 }))
  :plane(6, 6, { cell = 1.5, tile = 2 })
  :sphere(0.7, { pos = vec3(-0.6, 0.7, 0), sides = 10, tile = 2 })
  :model()
local modes: { any } = { "gouraud", "flat", "pixel", "texel" }
local material = gfx.new_material {}

function _draw()
  gfx.clear(0x080810)
  local aim = vec3(math.sin(sys.time()) - 3, -3, -2)
  local spot: Light = { pos = vec3(2, 3, 2), dir = aim, angle = 0.4, color = 0xffe0a0, intensity = 1.8 }
  gfx.lights { ambient = 0x383850, spot, { pos = vec3(-2, 0.6, 1), color = 0x2060ff, range = 3 } }
  for i, mode in modes do
    local x, y = (i - 1) % 2 * 160, (i - 1) // 2 * 120
    gfx.camera { pos = vec3(0, 3, 2.6), viewport = { x + 1, y + 1, 158, 118 } }
    material:set { lighting = mode }
    gfx.draw(room, nil, { material = material })
    gfx.print(mode, x + 5, y + 4, { shadow = 0 })
  end
end
