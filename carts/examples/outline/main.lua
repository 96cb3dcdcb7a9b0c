--!strict
-- An outline is the mesh again, inside out and pushed along its normals.

local shapes = require("sdk/shapes")

local snowman = shapes.group()
  :sphere(0.9, { pos = vec3(0, -0.6, 0) })
  :sphere(0.6, { pos = vec3(0, 0.6, 0) })
  :cone(0.14, 0.6, { pos = vec3(0, 0.6, 0.8), rot = vec3(math.pi / 2, 0, 0), color = 0xff8020 })
  :cylinder(0.4, 0.5, { pos = vec3(0, 1.35, 0), color = 0xd03848 })
  :model()
local inked = gfx.new_material { outline = 0.06, cel = 2 }
local chosen = gfx.new_material { outline = 0.12, outline_color = 0xffe040 }

function _draw()
  gfx.clear(0x5890c8)
  gfx.camera { pos = vec3(0, 1, 7), fov = 0.6 }
  gfx.draw(snowman, vec3(-1.3, 0, 0), { rot = sys.time(), material = inked })
  gfx.draw(snowman, vec3(1.3, 0, 0), { rot = -sys.time(), material = chosen })
end
