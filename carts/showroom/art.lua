--!strict
-- The pictures and models that several exhibits share, all made by code.

local maths = require("sdk/maths")
local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local art = {}

art.checks = textures.checker(0xf0c040, 0xc04830, { size = 8 })
art.stone = textures.stone(0xc0a080, 0x403038, { size = 32 })
art.glow = textures.glow(0xffffff, { size = 32 })

art.ring = shapes.torus(0.5, 0.22, { color = 0xff7050, sides = 16 })
art.ball = shapes.sphere(0.6, { color = 0x60a8ff, sides = 14, tile = 1 })
art.crate = shapes.box(vec3(0.9, 0.9, 0.9), { texture = art.checks, tile = 0.9, cell = 1 })
art.slab = shapes.box(vec3(1.5, 0.1, 1.5), { texture = art.checks, tile = 0.75, cell = 2 })

-- A picture 4 by 3 that faces +Z.
art.card = gfx.new_model {
  positions = { vec3(-0.8, 0.6, 0), vec3(-0.8, -0.6, 0), vec3(0.8, -0.6, 0), vec3(0.8, 0.6, 0) },
  uvs = { vec2(0, 0), vec2(0, 1), vec2(1, 1), vec2(1, 0) },
  indices = { 1, 2, 3, 1, 3, 4 },
}

art.tree = textures.new(32, 64, function(x: number, y: number): number?
  local out = math.abs(x - 15.5)
  if y < 54 and out < y * 0.17 + y % 12 * 0.55 then
    return maths.mix(0x60b050, 0x184830, x / 48 + (1 - y % 12 / 12) * 0.3 + math.random() * 0.15)
  end
  return if y >= 54 and out < 2 then 0x583820 else nil
end)

art.splat = textures.new(32, 32, function(x: number, y: number): number?
  local reach = 11 + math.sin(math.atan2(y - 16, x - 16) * 7) * 3 + math.sin(x * 1.3) * 1.5
  return if vector.magnitude(vec2(x - 16, y - 16)) < reach then 0xffffff else nil
end)

-- A sunset over a chequered plain, seen six ways.
local function draw_cubemap(): Texture
  local cubemap = gfx.new_texture(192, 128)
  local plain = shapes.plane(60, 60, { texture = art.checks, tile = 8, cell = 3 })
  gfx.target(cubemap)
  for i, dir in { vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 1, 0), vec3(0, -1, 0), vec3(0, 0, 1), vec3(0, 0, -1) } do
    local face = { (i - 1) % 3 * 64, (i - 1) // 3 * 64, 64, 64 }
    gfx.camera { pos = vec3(0, 2, 0), target = vec3(0, 2, 0) + dir, fov = math.pi / 2, viewport = face }
    gfx.sky { top = 0x3030a0, horizon = 0xffb888, bottom = 0xffb888, clouds = true }
    gfx.draw(plain)
  end
  gfx.target()
  return cubemap
end
art.cubemap = draw_cubemap()

return art
