--!strict
-- Afterglow: a grand prix from dusk till dawn.
-- `scenes/` has the screens, `game/` what happens in them, and `art/` the scripts that make `assets/`.

local scenes = require("sdk/scenes")

scenes.add("title", require("scenes/title"))
scenes.add("rules", require("scenes/rules"))
scenes.add("garage", require("scenes/garage"))
scenes.add("play", require("scenes/play"))
scenes.add("results", require("scenes/results"))
scenes.add("ending", require("scenes/ending"))

function _init()
  scenes.go("title")
end

function _update(dt: number)
  scenes.update(dt)
end

function _draw()
  scenes.draw()
end
