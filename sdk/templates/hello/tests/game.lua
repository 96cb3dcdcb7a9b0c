--!strict
-- Run these with `polywob test .`

local game = require("main")

test("walking into the gem scores", function()
  test.stick("left", 1, 0)
  test.wait(function()
    return game.score == 1
  end, 60)
end)

test("a jump comes back down", function()
  test.hold("south")
  test.step(15)
  assert(game.hero.pos.y > 1, "the hero should be in the air")
  test.step(45)
  test.near(game.hero.pos, vec3(0, 0, 1))
end)
