--!strict
-- This cart draws in the worst order: near glass, far glass, the solid things, and the sky last. The console sorts it
-- out. The marker asks to go last of all, through everything.

local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local pane = shapes.box(vec3(2, 2, 0.05))
local crate = shapes.box(vec3(1.4, 1.4, 1.4), { texture = textures.planks(0xc89050, 0x503018) })
local floor = shapes.plane(8, 8, { texture = textures.tiles(0x909098, 0x505058), cell = 1 })
local marker = shapes.cone(0.2, 0.5, { color = 0xffff40 })
local glass = gfx.new_material { blend = "average", lighting = "unlit" }
local on_top = gfx.new_material { order = 1000, depth = "off", lighting = "unlit" }

function _draw()
  gfx.camera { pos = vec3(math.sin(sys.time()) - 0.5, 2.4, 4.5), target = vec3(0, 1, 0) }
  gfx.draw(marker, vec3(-2.2, 0.3, -3), { material = on_top })
  gfx.draw(pane, vec3(1.2, 1, 1), { color = 0xff3030, material = glass })
  gfx.draw(pane, vec3(0, 1, 0), { color = 0x30ff80, material = glass })
  gfx.draw(crate, vec3(-1.4, 0.7, -1.2))
  gfx.draw(floor)
  gfx.sky()
end
