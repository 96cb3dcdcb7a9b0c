--!strict
-- The SDK's water shader, sdk/shaders/water.lua: its vertices heave and its pixels ripple.

local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local pool = shapes.plane(40, 40, { cell = 1 })
local water = gfx.new_material { shader = gfx.shader("sdk/water"), properties = { height = 0.15 } }
local rocks = shapes.group(textures.stone(0xb09878, 0x584840))
  :sphere(1.2, { pos = vec3(-2, 0, -1), sides = 7, flat = true })
  :sphere(0.6, { pos = vec3(2.2, 0, 1), sides = 6, flat = true })
  :model()

function _draw()
  gfx.camera { pos = vec3(0, 2.6, 5.5), target = vec3(0, 0.4, 0) }
  gfx.fog(0xb8e0f8, 6, 24)
  gfx.sky { clouds = true }
  gfx.draw(pool, nil, { material = water })
  gfx.draw(rocks)
end
