--!strict
-- Path-finding: the red pawn finds its way to you, round the walls and up the stairs.

local character = require("sdk/character")
local controls = require("sdk/controls")
local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local level = shapes.group(textures.checker(0xffffff, 0xd0d0d8))
  :box(vec3(18, 1, 14), { pos = vec3(0, -0.5, 0), color = 0x90a8c8 })
  :box(vec3(0.6, 1.5, 10), { pos = vec3(-4, 0.75, 2), color = 0xc8a8e0 })
  :box(vec3(0.6, 1.5, 10), { pos = vec3(0, 0.75, -2), color = 0xc8a8e0 })
  :stairs(vec3(2, 1.5, 3), 5, { pos = vec3(6, 0.75, -0.5), color = 0xf0b070 })
  :box(vec3(6, 1.5, 5), { pos = vec3(6, 0.75, -4.5), color = 0xf0b070 })
  :model()
local pawn = shapes.group():cone(0.4, 1.3, { pos = vec3(0, 0.65, 0) }):sphere(0.3, { pos = vec3(0, 1.4, 0) }):model()

local world = collide.new_world()
world:add(level)

local START = vec3(4, 1.5, -5)
local hero = controls.third_person(world, START)
local hunter = character.new(world, vec3(-7, 0, 5), { speed = 3 })
world:explore(hunter.pos, hunter.walker)

function _update(dt: number)
  hero:update(dt)
  if hero.pos.y < -20 then
    hero:teleport(START)
  end
  -- This calls world:path twice a second, and walks to each corner in turn.
  hunter:seek(hero.pos, dt)
end

function _draw()
  gfx.clear(0x202848)
  gfx.camera { pos = vec3(0, 14, 11), target = vec3(0, 0, 1) }
  gfx.draw(level)
  gfx.draw(pawn, hero.pos, { color = 0xffe060 })
  gfx.draw(pawn, hunter.pos, { color = 0xff4050 })
  local from, lift = hunter.pos, vec3(0, 0.4, 0)
  for _, corner in hunter.route do
    gfx.draw_line(from + lift, corner + lift, 0xff4050)
    from = corner
  end
end
