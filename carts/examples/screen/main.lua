--!strict
-- A screen in the world: the cart draws to a canvas, and the `sdk/screen` shader shows it with scanlines and subpixels.

local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local canvas = gfx.new_texture(48, 36)
local ring = shapes.torus(1, 0.4, { color = 0xffc040 })
local cabinet = shapes.box(vec3(2.4, 1.9, 1.5), { texture = textures.planks(0x885830, 0x402810), cell = 0.6 })
local glass = gfx.new_model {
  positions = { vec3(-1, 0.75, 0.8), vec3(-1, -0.75, 0.8), vec3(1, -0.75, 0.8), vec3(1, 0.75, 0.8) },
  uvs = { vec2(0, 0), vec2(0, 1), vec2(1, 1), vec2(1, 0) },
  indices = { 1, 2, 3, 1, 3, 4 },
}
local tube = gfx.new_material { texture = canvas, shader = gfx.shader("sdk/screen"), affine = 0 }

function _draw()
  gfx.target(canvas)
  gfx.camera { pos = vec3(0, 0, 3.6) }
  gfx.sky()
  gfx.draw(ring, nil, { rot = vec3(sys.time(), 0.4, 0) })
  gfx.target()

  gfx.clear(0x181420)
  gfx.camera { pos = vec3(math.sin(sys.time() * 0.5) * 1.4, 0.3, 2.9), target = vec3(0, 0, 0.5) }
  gfx.draw(cabinet)
  gfx.draw(glass, nil, { material = tube })
end
