--!strict
-- The instructions, as the board of rules beside a pool.

local scenes = require("sdk/scenes")
local ui = require("sdk/ui")

local RED, NAVY, CREAM = 0xa02014, 0x1c3050, 0xd8d0b0
local CONTROLS: { { control: Control, text: string } } = {
  { control = "left_stick", text = "Walk" },
  { control = "right_stick", text = "Look, or use the mouse" },
  { control = "south", text = "Open, take, read" },
  { control = "r2", text = "Lamp on and off" },
  { control = "north", text = "Remember what to do" },
  { control = "l2", text = "Run" },
}

local rules: scenes.Scene = {}

function rules.update(_dt: number)
  if input.pressed("south") or input.pressed("start") then
    scenes.go("play")
  elseif input.pressed("east") then
    scenes.go("title")
  end
end

function rules.draw()
  gfx.clear(0x081010)
  ui.gradient(22, 16, 276, 208, CREAM, 0x988c68, 0.3)
  gfx.rect(26, 20, 268, 200, NAVY, { fill = false })
  gfx.print("NOTICE TO BATHERS", 160, 28, { color = NAVY, align = "center", scale = 2 })
  for row, line in CONTROLS do
    input.prompt(line.control, 120, 46 + row * 16, { align = "right" })
    gfx.print(line.text, 130, 46 + row * 16, { color = NAVY })
  end
  gfx.rect(42, 160, 236, 1, NAVY)
  gfx.print("Hand in your tag when you leave.", 160, 167, { color = NAVY, align = "center" })
  gfx.print("NO RUNNING", 160, 181, { color = RED, align = "center", scale = 3 })
end

return rules
