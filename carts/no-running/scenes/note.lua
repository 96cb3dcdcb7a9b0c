--!strict
-- A page, held up over the game, which waits.

local progress = require("game/progress")
local scenes = require("sdk/scenes")
local sounds = require("game/sounds")
local tape = require("game/tape")
local words = require("game/words")

local INK = 0x201c28

local note: scenes.Scene = {}

local paper = gfx.texture("assets/page.png")
local page = words.notes.survey
local age = 0

function note.enter(name: string)
  page, age, tape.dread = words.notes[name], 0, 0
  progress.read[name] = true
  sounds.paper:play()
end

function note.update(dt: number)
  age += dt
  if input.pressed("south") or input.pressed("east") or input.mouse_pressed() then
    sounds.paper:play { pitch = 0.8 }
    if page == words.notes.survey and progress.stage == "key" then
      tape.say(words.goals.key)
    end
    scenes.pop()
  end
end

function note.draw()
  local top = 18 + math.round((1 - ease("out_cubic", age * 4)) * 220)
  gfx.rect(0, 0, 320, 240, 0x000000, { blend = "average" })
  gfx.sprite(paper, 160 - paper.width / 2, top)
  gfx.print(page.title, 160, top + 11, { color = 0x701810, align = "center" })
  gfx.rect(56, top + 24, 208, 1, 0x701810)
  gfx.print(page.text, 56, top + 32, { color = INK, wrap = 210 })
end

return note
