--!strict
-- Run these with `polywob test .`

local dialogue = require("sdk/dialogue")
local game = require("main")
local level = require("level")

local function walk_to_door()
  test.stick("left", 0, 1)
  test.wait(function()
    return game.aim and game.aim.tag == "door"
  end, 300)
  test.press("r1")
  test.step(180)
end

test("the door is locked at first", function()
  walk_to_door()
  assert(dialogue.is_open() and not game.escaped, "the door should stay shut")
end)

test("the key opens the way out", function()
  game.hero:teleport(level.places.K + vec3(0, 0, 2))
  test.step()
  test.press("r1")
  test.equal(game.has_key, true)
  dialogue.clear()
  game.hero:teleport(level.start)
  walk_to_door()
  test.wait(function()
    return game.escaped
  end, 300)
end)
