--!strict
-- The SDK's grass shader, sdk/shaders/grass.lua. It has no `pixel`, so the blades stay on the fast hardware path.

local maths = require("sdk/maths")
local shapes = require("sdk/shapes")

local positions: { vector }, normals: { vector }, colors: { number } = {}, {}, {}
for _ = 1, 2000 do
  local root = vec3(maths.random(-6, 6), 0, maths.random(-7, 3))
  local across = maths.forward(maths.random(0, 6.3)) * 0.07
  for i, corner in { root - across, root + across, root + vec3(0, maths.random(0.5, 1), 0) } do
    table.insert(positions, corner)
    table.insert(normals, vec3(0, 1, 0))
    table.insert(colors, if i == 3 then 0xb8e060 else 0x205828)
  end
end
local meadow = gfx.new_model { positions = positions, normals = normals, colors = colors }
local soil = shapes.plane(60, 60, { color = 0x205028, cell = 4 })
local swaying = gfx.new_material { shader = gfx.shader("sdk/grass"), sides = "both" }

function _draw()
  gfx.camera { pos = vec3(0, 1.6, 4), target = vec3(0, 0.8, 0) }
  gfx.fog(0xc8e8e0, 4, 18)
  gfx.sky { clouds = true }
  gfx.draw(soil)
  gfx.draw(meadow, nil, { material = swaying })
end
