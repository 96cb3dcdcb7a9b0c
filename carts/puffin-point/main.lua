--!strict
-- Puffin Point: find five sunstones, and carry them to the top of the lighthouse.
-- `scenes/` has the screens, `game/` what happens in them, and `art/` the scripts that make `assets/`.

local scenes = require("sdk/scenes")
local sounds = require("game/sounds")
local timer = require("sdk/timer")
local ui = require("sdk/ui")

ui.theme.top, ui.theme.bottom, ui.theme.border = 0x2878d8, 0x283080, 0xfff8e4
ui.theme.dim, ui.theme.accent, ui.theme.shadow = 0x88a8e0, 0xffd830, 0x201840
ui.theme.sounds = { move = sounds.step, choose = sounds.sprat, letter = sounds.mumble }

scenes.add("title", require("scenes/title"))
scenes.add("rules", require("scenes/rules"))
scenes.add("play", require("scenes/play"))
scenes.add("prize", require("scenes/prize"))
scenes.add("ending", require("scenes/ending"))

function _init()
  scenes.go("title")
end

function _update(dt: number)
  timer.update(dt)
  scenes.update(dt)
end

function _draw()
  scenes.draw()
end
