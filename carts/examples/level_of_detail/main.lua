--!strict
-- `sdk/lod` picks a cheaper mesh or material for what is far away. Each level has its own colour here, to show where.

local lod = require("sdk/lod")
local shapes = require("sdk/shapes")

local ball = lod.new {
  {
    distance = 6,
    model = shapes.sphere(0.7, { sides = 24, color = 0xff6050 }),
    material = gfx.new_material { lighting = "pixel", specular = 0xffffff },
  },
  { distance = 12, model = shapes.sphere(0.7, { sides = 8, color = 0xffc040, flat = true }) },
  { model = shapes.sphere(0.7, { sides = 4, color = 0x60d070, flat = true }) },
}

function _draw()
  local eye = vec3(0, 2.2, 3 + math.sin(sys.time()))
  gfx.clear(0x182038)
  gfx.camera { pos = eye, target = vec3(0, 0, -4) }
  for z = 0, -24, -3 do
    ball:draw(eye, vec3(-1.6, 0, z))
    ball:draw(eye, vec3(1.6, 0, z))
  end
end
