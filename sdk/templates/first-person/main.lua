--!strict
-- Walk with WASD, look with the mouse, and use things with E. Find the key and the way out.

local controls = require("sdk/controls")
local dialogue = require("sdk/dialogue")
local level = require("level")
local maths = require("sdk/maths")
local timer = require("sdk/timer")
local ui = require("sdk/ui")

local DARK = 0x080610
local REACH = 2.5
local VERBS = { key = "Take", door = "Open", tablet = "Read" }

ui.theme.top, ui.theme.bottom, ui.theme.border = 0x483028, 0x140c10, 0xc8a870
input.capture_mouse(true)

local footstep, chime = audio.synth("step"), audio.synth("powerup")

local hero = controls.first_person(level.world, level.start, { yaw = math.pi })
local game = { hero = hero, has_key = false, escaped = false, aim = nil :: Body? }

local function use(body: Body)
  if body.tag == "tablet" then
    dialogue.say("Past the pillars, where the fire burns blue, I left the key. Do not linger.", { name = "Tablet" })
  elseif body.tag == "key" then
    body:set { enabled = false }
    game.has_key = true
    chime:play()
    dialogue.say("You take the key. It is as cold as ice.")
  elseif game.has_key then
    timer.tween(level.door, 2, { lift = 2.6 })
  else
    dialogue.say("It is locked.")
  end
end

function _update(dt: number)
  timer.update(dt)
  level.update()
  if dialogue.update(dt) then
    return
  end
  local steps = hero.stride // 1.6
  hero:update(dt)
  if hero.stride // 1.6 > steps then
    footstep:play { volume = 0.5, pitch = maths.random(0.8, 1.1) }
  end
  for _, body in hero.hit.entered do
    game.escaped = game.escaped or body.tag == "exit"
  end

  local hit = level.world:ray(hero.eye, hero.dir, REACH, { triggers = true })
  game.aim = if hit and VERBS[hit.body.tag or ""] then hit.body else nil
  if game.aim and (input.pressed("r1") or input.mouse_pressed("left")) then
    use(game.aim)
  end
end

function _draw()
  gfx.clear(DARK)
  hero:camera { fov = math.rad(65), far = 26 }
  gfx.fog(DARK, 4, 24)
  level.draw(hero.eye + maths.forward(hero.yaw))

  gfx.rect(159, 119, 2, 2, if game.aim then ui.theme.accent else 0x908880)
  if game.aim and not dialogue.is_open() then
    input.prompt("r1", 160, 132, { text = VERBS[game.aim.tag or ""], align = "center" })
  end
  if game.escaped then
    ui.title("YOU ESCAPED", 60)
  elseif game.has_key then
    ui.panel(14, 12, 52, 21)
    ui.text("★ Key", 22, 17, { color = ui.theme.accent })
  end
  dialogue.draw()
end

-- Tests see the game through require("main").
return game
