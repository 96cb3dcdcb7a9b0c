--!strict
-- The last card.

local scenes = require("sdk/scenes")
local ui = require("sdk/ui")

local results: scenes.Scene = {}

local summary = ""

function results.enter(text: string)
  summary = text
end

function results.update(_dt: number)
  if input.pressed("south") or input.pressed("start") then
    scenes.go("title")
  end
end

function results.draw()
  gfx.clear(0x000000)
  ui.title("IN 31  OUT 31", 62, ui.theme.text)
  ui.text("THE END", 160, 108, { align = "center", color = ui.theme.accent })
  ui.text(summary, 160, 136, { align = "center" })
  input.prompt("south", 160, 196, { text = "Eject", align = "center", color = ui.theme.dim })
end

return results
