--!strict
-- Walk with WASD or the arrows, and jump with space. Edit this file while the game runs, and save it.

local cameras = require("sdk/cameras")
local controls = require("sdk/controls")
local maths = require("sdk/maths")
local shapes = require("sdk/shapes")
local textures = require("sdk/textures")
local ui = require("sdk/ui")

-- These models are made by code. To use your own, put it in this folder and call gfx.model("name.glb").
local island = shapes.group(textures.noise(0xb8b8b8, 0xffffff))
  :cylinder(5, 0.5, { pos = vec3(0, -0.25, 0), color = 0x70d050, sides = 16 })
  :cone(4.7, 4, { pos = vec3(0, -2.5, 0), rot = vec3(math.pi, 0, 0), color = 0xc08858, flat = true })
  :cylinder(0.25, 1.2, { pos = vec3(-2.8, 0.6, -2.4), color = 0xa06840, sides = 6 })
  :cone(1.3, 1.8, { pos = vec3(-2.8, 2, -2.4), color = 0x30a060, sides = 7, flat = true })
  :cone(0.9, 1.4, { pos = vec3(-2.8, 3, -2.4), color = 0x48c070, sides = 7, flat = true })
  :sphere(0.8, { pos = vec3(3, 0.1, -2), color = 0xb8b8d0, sides = 6, flat = true })
  :model()
local chick = shapes.group()
  :sphere(0.5, { pos = vec3(0, 0.5, 0), color = 0xffe060 })
  :cone(0.13, 0.3, { pos = vec3(0, 0.55, 0.58), rot = vec3(math.pi / 2, 0, 0), color = 0xff7020, sides = 4 })
  :sphere(0.08, { pos = vec3(-0.2, 0.7, 0.42), color = 0x202040, sides = 8 })
  :sphere(0.08, { pos = vec3(0.2, 0.7, 0.42), color = 0x202040, sides = 8 })
  :cone(0.12, 0.3, { pos = vec3(0, 1.08, 0), color = 0xff5040, sides = 4 })
  :model()
local jewel = shapes.sphere(0.35, { color = 0xff60c0, scale = vec3(1, 1.4, 1), sides = 5, flat = true })
local chime = audio.synth("coin")

local world = collide.new_world()
world:add(island)

local hero = controls.third_person(world, vec3(0, 0, 1), { radius = 0.45, height = 1 })
local camera = cameras.orbit(world, { distance = 9.5, pitch = 0.3, height = 1, fov = 0.9, follow = 0 })
local game = { hero = hero, gem = vec3(2, 0.7, 1), score = 0 }

function _update(dt: number)
  hero:update(dt, camera.yaw)
  if hero.pos.y < -12 then
    hero:teleport(vec3(0, 4, 0))
  end
  if maths.distance(hero.pos, game.gem) < 1.1 then
    game.score += 1
    chime:play()
    game.gem = maths.forward(maths.yaw(game.gem) + maths.random(2, 4)) * 2.3 + vec3(0, maths.random(0.7, 2), 0)
  end
  camera:update(hero.pos, dt)
end

function _draw()
  camera:apply()
  gfx.sky { top = 0x2050c8, horizon = 0x68a8f0, bottom = 0xffb8b0 }
  gfx.lights { ambient = 0x787898, { dir = vec3(-1, -2, -1.2), color = 0xb0a080 } }
  gfx.draw(island)
  gfx.draw(chick, hero.pos, { rot = vec3(0, hero.yaw, math.sin(hero.stride * 4) * 0.15) })
  gfx.blob_shadow(world, hero.pos)
  gfx.blob_shadow(world, game.gem, { radius = 0.3 })
  gfx.draw(jewel, game.gem, { rot = sys.time() * 3 })

  ui.title("HELLO!", 14)
  ui.text(`Gems: {game.score}`, 160, 218, { align = "center" })
end

-- Tests see the game through require("main").
return game
