--!strict
-- Run these with `polywob test .`

local game = require("main")
local level = require("level")

test("running ahead collects two coins", function()
  test.stick("left", 0, 1)
  test.step(55)
  test.equal(game.coins, 2)
end)

test("the raft carries the hero", function()
  game.hero:teleport(level.raft.pos + vec3(0, 0.2, 0))
  test.step(90)
  test.near(game.hero.pos, level.raft.pos + vec3(0, 0.2, 0), 0.01)
end)

test("the spring leads to the flag", function()
  game.hero:teleport(vec3(4, 1.8, -31))
  test.stick("left", 0, 1)
  test.wait(function()
    return game.won
  end, 240)
end)
