--!strict
-- Run with WASD or the arrows, jump with space, and turn the camera with Q and E. Reach the flag.

local cameras = require("sdk/cameras")
local controls = require("sdk/controls")
local level = require("level")
local maths = require("sdk/maths")
local models = require("models")
local timer = require("sdk/timer")
local ui = require("sdk/ui")

local HAZE = 0xb8e4f8
local SPRING_HEIGHT = 6

local sounds = { jump = audio.synth("jump"), coin = audio.synth("coin"), win = audio.synth("win") }

local hero = controls.third_person(level.world, level.start, {
  yaw = math.pi,
  speed = 6.5,
  jump_height = 2,
  height = 1.2,
})
local camera = cameras.orbit(level.world, { distance = 7, pitch = 0.38, follow = 0.25 })
local game = { hero = hero, coins = 0, checkpoint = level.start, won = false, squash = 0 }

local function restart()
  level.reset()
  game.coins, game.checkpoint, game.won = 0, level.start, false
  hero:teleport(level.start, math.pi)
  camera:cut()
end

local function touch(body: Body)
  if body.tag == "coin" then
    body:set { enabled = false }
    game.coins += 1
    sounds.coin:play()
  elseif body.tag == "checkpoint" then
    game.checkpoint = body.pos
  elseif body.tag == "flag" and not game.won then
    game.won = true
    sounds.win:play()
    timer.after(4, restart)
  end
end

-- Squashes the hero, or stretches it for a negative amount, and lets it spring back.
local function squash(amount: number)
  game.squash = amount
  timer.tween(game, 0.35, { squash = 0 }, { ease = "out_back" })
end

function _update(dt: number)
  timer.update(dt)
  level.update()
  hero:update(dt, camera.yaw)
  for _, body in hero.hit.entered do
    touch(body)
  end

  local ground = if hero.ground then hero.hit.body else nil
  if ground and ground.tag == "spring" then
    hero:launch(SPRING_HEIGHT)
    sounds.jump:play { pitch = 0.6 }
    squash(-0.4)
  elseif hero.jumped then
    sounds.jump:play()
    squash(-0.2)
  elseif hero.landed then
    squash(0.3)
  elseif hero.pos.y < level.sea - 1.5 then
    hero:teleport(game.checkpoint)
    camera:cut()
  end
  camera:update(hero.pos, dt)
end

local function draw_hero()
  local size = vec3(1 + game.squash / 2, 1 - game.squash, 1 + game.squash / 2)
  local effort = vector.magnitude(maths.level(hero.velocity)) / hero.speed
  local swing = if hero.ground then math.sin(hero.stride * 3) * effort else 0.8
  gfx.draw(models.hero, hero.pos, { rot = vec3(effort * 0.2, hero.yaw, 0), scale = size })
  gfx.blob_shadow(level.world, hero.pos, { radius = 0.5 })
  for side = -1, 1, 2 do
    local foot = hero.pos + maths.right(hero.yaw) * (side * 0.2) + maths.forward(hero.yaw) * (side * swing * 0.3)
    gfx.draw(models.shoe, foot, { rot = vec3(-side * swing * 0.7, hero.yaw, 0) })
  end
end

function _draw()
  camera:apply()
  gfx.lights { ambient = 0x8088a0, { dir = vec3(-1, -2, -1), color = 0xa89870 } }
  gfx.fog(HAZE, 25, 75)
  gfx.sky { top = 0x2878f0, clouds = true }
  level.draw()
  draw_hero()

  ui.panel(14, 12, 70, 21)
  ui.text("●", 22, 17, { color = ui.theme.accent })
  ui.text(`{game.coins} / {#level.coins}`, 76, 17, { align = "right" })
  if game.won then
    ui.title(if game.coins == #level.coins then "PERFECT!" else "GOAL!", 70)
  end
end

-- Tests see the game through require("main").
return game
