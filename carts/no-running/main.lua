--!strict
-- No Running: a night in a drained swimming pool, seen through a camcorder.
-- `scenes/` has the screens, `game/` what happens in them, and `art/` the scripts that make `assets/`.

local scenes = require("sdk/scenes")
local sounds = require("game/sounds")
local tape = require("game/tape")
local timer = require("sdk/timer")
local ui = require("sdk/ui")

ui.theme.top, ui.theme.bottom, ui.theme.border = 0x16302c, 0x060c0c, 0x8c9880
ui.theme.text, ui.theme.dim, ui.theme.accent, ui.theme.shadow = 0xe0dcc4, 0x78887c, 0xf0d070, 0x000000
ui.theme.sounds = { move = sounds.tick, choose = sounds.switch, letter = sounds.tick }

scenes.fade = 0.4
scenes.add("title", require("scenes/title"))
scenes.add("rules", require("scenes/rules"))
scenes.add("play", require("scenes/play"))
scenes.add("note", require("scenes/note"))
scenes.add("caught", require("scenes/caught"))
scenes.add("ending", require("scenes/ending"))
scenes.add("results", require("scenes/results"))

function _init()
  scenes.go("title")
end

function _update(dt: number)
  timer.update(dt)
  scenes.update(dt)
  tape.update(dt)
end

function _draw()
  scenes.draw()
end
