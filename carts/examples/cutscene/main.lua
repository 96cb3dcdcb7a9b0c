--!strict
-- A cutscene is a script that waits: for time, for tweens, and for the player to read and answer.

local dialogue = require("sdk/dialogue")
local shapes = require("sdk/shapes")
local textures = require("sdk/textures")
local timer = require("sdk/timer")
local ui = require("sdk/ui")

local dais = shapes.group(textures.stone(0xa8a0b8, 0x484060))
  :cylinder(3, 0.4, { pos = vec3(0, -0.4, 0), flat = true })
  :cylinder(1.4, 0.3, { pos = vec3(0, -0.1, 0), color = 0x9090e0, flat = true })
  :model()
local crystal = shapes.sphere(0.5, { scale = vec3(1, 1.7, 1), sides = 5, flat = true })

local stage = { eye = vec3(0, 6, 9), pos = vec3(0, -1, 0), color = 0x80e0ff, dark = 1 }

local function scene()
  timer.tween(stage, 0.6, { dark = 0 })
  timer.tween(stage, 1.2, { eye = vec3(0, 1.8, 4.5) })
  timer.wait(timer.tween(stage, 1.2, { pos = vec3(0, 1.3, 0) }, { ease = "out_back" }))
  dialogue.say("A thousand years I have slept under this stone, and you are the first to knock.", { name = "Crystal" })
  local answer = dialogue.ask("What colour shall I be?", { "Ruby", "Emerald", "Gold" }, { name = "Crystal" })
  timer.wait(timer.tween(stage, 1, { color = ({ 0xff4060, 0x50f090, 0xffd040 })[answer or 1] }))
  dialogue.say("It suits me. Good night.", { name = "Crystal" })
  timer.wait(timer.tween(stage, 1.5, { pos = vec3(0, -1, 0), eye = vec3(0, 6, 9), dark = 1 }))
  timer.script(scene)
end

function _init()
  timer.script(scene)
end

function _update(dt: number)
  timer.update(dt)
  dialogue.update(dt)
end

function _draw()
  gfx.clear()
  ui.gradient(0, 0, 320, 240, 0x080820, 0x503868)
  gfx.camera { pos = stage.eye, target = vec3(0, 0.4, 0) }
  gfx.draw(dais)
  gfx.draw(crystal, stage.pos, { rot = sys.time(), color = stage.color })
  ui.fade(stage.dark)
  dialogue.draw()
end
