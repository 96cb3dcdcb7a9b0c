--!strict
-- Pixel trails in 3D. The first has no options at all.

local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local pillar = shapes.cylinder(0.45, 5, { texture = textures.stone(0x686080, 0x302840), cell = 1 })
local trails = { gfx.new_trail(), gfx.new_trail { color = 0x30b0ff }, gfx.new_trail { color = 0x70f040 } }

function _update()
  for i, trail in trails do
    local t = sys.time() * 6 + i * 2.1 + 2.8
    trail:add(vec3(math.sin(t) * 2.4, math.sin(t + i) * 0.6 + (2 - i) * 1.2, math.cos(t) * 1.4))
  end
end

function _draw()
  gfx.clear(0x100c20)
  gfx.camera { pos = vec3(0, 0.8, 4.8) }
  gfx.draw(pillar)
  for _, trail in trails do
    trail:draw()
  end
end
