--!strict
-- How to race. It comes before a first grand prix, and can be read from the title.

local race = require("game/race")
local scenes = require("sdk/scenes")
local style = require("game/style")
local view = require("game/view")

local WEAPONS = {
  { "COMET", "Hunts the car ahead" },
  { "FAN", "Three bouncing bolts" },
  { "MINE", "Waits behind you" },
  { "HALO", "Stops one hit" },
}
local GLOW = "Drift, or ride in a rival's trail, to charge your glow. Let go, or pull out, and it burns for speed."

local rules: scenes.Scene = {}

local next_scene = "title"

function rules.enter(after: string?)
  next_scene = after or "title"
end

function rules.update(dt: number)
  race.update(dt)
  if input.pressed("south") or input.pressed("start") or input.pressed("east") then
    scenes.go(next_scene)
  end
end

function rules.draw()
  view.broadcast(race.field[4].along, race.field[4].car.pos)
  style.page("HOW TO RACE", "Got it")
  gfx.rect(0, 46, 320, 164, style.INK, { blend = "average" })
  input.prompt("left_stick", 16, 52, { text = "Steer; back to brake" })
  input.prompt("south", 16, 68, { text = "Accelerate" })
  input.prompt("east", 196, 52, { text = "Hold to drift" })
  input.prompt("west", 196, 68, { text = "Fire" })
  style.text("GLOW", 16, 90, style.ACID)
  style.gauge(66, 92, 12, 7, sys.time() / 2 % 1, style.ACID)
  gfx.print(GLOW, 16, 106, { wrap = 290 })
  for index, weapon in WEAPONS do
    local x, y = 16 + (index - 1) % 2 * 150, 144 + (index - 1) // 2 * 32
    style.icon(index, x, y)
    style.text(weapon[1], x + 28, y, style.ACID)
    gfx.print(weapon[2], x + 28, y + 13)
  end
end

return rules
