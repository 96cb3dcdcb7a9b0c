--!strict
-- A cubemap is six views in one texture. This cart draws its own, and reflects it.

local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local ground = shapes.plane(40, 40, { texture = textures.checker(0xe0c8a0, 0x905040), tile = 8, cell = 2 })
local ring = shapes.torus(1, 0.45, { color = 0x60e0d0, sides = 24 })

local function surroundings()
  gfx.sky { top = 0x3030a0, horizon = 0xffb888, bottom = 0xffb888, clouds = true }
  gfx.draw(ground, vec3(0, -2, 0))
end

local cubemap = gfx.new_texture(192, 128)
gfx.target(cubemap)
for i, dir in { vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 1, 0), vec3(0, -1, 0), vec3(0, 0, 1), vec3(0, 0, -1) } do
  local face = { (i - 1) % 3 * 64, (i - 1) // 3 * 64, 64, 64 }
  gfx.camera { pos = vec3(0, 0, 0), target = dir, fov = math.pi / 2, viewport = face }
  surroundings()
end
gfx.target()
local chrome = gfx.new_material { cubemap = cubemap, reflection = 0.6 }

function _draw()
  gfx.camera { pos = vec3(0, 0.5, 3.8) }
  surroundings()
  gfx.draw(ring, nil, { rot = vec3(1, sys.time() * 0.6, 0), material = chrome })
end
