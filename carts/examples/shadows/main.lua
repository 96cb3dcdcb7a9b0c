--!strict
-- The ring and the pillar cast shadows through a shadow map. The ball has a blob, which is cheaper and shows where it
-- will land.

local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local ground = shapes.group(textures.tiles(0xd0c0a0, 0x907860))
  :plane(9, 7, { cell = 1, tile = 3 })
  :ramp(vec3(2, 0.6, 2), { pos = vec3(2, 0.3, 0.4), color = 0xc09070, tile = 3 })
  :cylinder(0.3, 2, { pos = vec3(-2.6, 1, -1.5), tile = 3 })
  :model()
local ring = shapes.torus(0.7, 0.22, { color = 0xe05040 })
local ball = shapes.sphere(0.4, { color = 0x40a0ff })
local no_map = gfx.new_material { cast_shadow = false }

gfx.lights { ambient = 0x606078, { dir = vec3(0.9, -1, -0.25), color = 0xc0b090, shadow = { radius = 6 } } }

function _draw()
  gfx.clear(0x285878)
  gfx.camera { pos = vec3(0, 4, 5.5), target = vec3(0, 0.3, 0) }
  gfx.draw(ground)
  gfx.draw(ring, vec3(-1.8, 1.1, 1.4), { rot = vec3(0.2, sys.time(), 0) })
  local pos = vec3(2, 1.1 + math.abs(math.sin(sys.time() * 2)), 1.2)
  gfx.draw(ball, pos, { material = no_map })
  gfx.blob_shadow(ground, pos, { radius = 0.55 })
end
