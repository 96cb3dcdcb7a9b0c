--!strict
-- Run these with `polywob test .`

local play = require("play")
local scenes = require("sdk/scenes")

local function start()
  test.press("south")
  test.wait(function()
    return scenes.current() == "play"
  end, 60)
end

test("shooting scores", function()
  start()
  test.hold("south")
  test.wait(function()
    return play.score > 0
  end)
end)

test("losing every life leads back to the title", function()
  start()
  test.wait(function()
    play.ship = if play.aliens[1] then play.aliens[1].pos else play.ship
    return scenes.current() == "title"
  end)
  test.equal(play.lives, 0)
end)
