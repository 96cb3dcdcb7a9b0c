--!strict
-- A fire of billboards with sparks over it, and a fountain of pixels. The console moves and ages them all.

local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local floor = shapes.plane(10, 8, { texture = textures.stone(0x585060, 0x282430), cell = 1 })
local emitters = {
  gfx.new_emitter {
    pos = vec3(-1.4, 0.2, 0),
    area = vec3(0.6, 0, 0.6),
    rate = 60,
    velocity = vec3(0, 0.8, 0),
    gravity = vec3(0, 2, 0),
    spread = 0.3,
    texture = textures.glow(0xffffff, { size = 32 }),
    size = { 0.8, 1.1, 0.3 },
    color = { 0xc09030, 0xc04010, 0x400808 },
    blend = "add",
  },
  gfx.new_emitter { pos = vec3(-1.4, 0.6, 0), rate = 30, velocity = vec3(0, 2.5, 0), spread = 1.2, color = 0xffd060 },
  gfx.new_emitter {
    pos = vec3(1.4, 0, 0),
    rate = 400,
    life = 1.2,
    velocity = vec3(0, 6, 0),
    gravity = vec3(0, -9.8, 0),
    spread = 1,
    size = { 3, 2, 1 },
    color = { 0xffffff, 0x60c0ff, 0x2040c0 },
  },
}

function _draw()
  gfx.clear(0x100c20)
  gfx.camera { pos = vec3(0, 1.8, 4.4), target = vec3(0, 1, 0) }
  gfx.draw(floor)
  for _, emitter in emitters do
    emitter:draw()
  end
end
