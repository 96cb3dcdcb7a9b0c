--!strict
-- Run these with `polywob test .`

local game = require("main")
local maths = require("sdk/maths")
local track = require("track")

test("nobody moves before the start", function()
  test.hold("south")
  test.step(60)
  test.equal(game.player.car.speed, 0)
end)

test("a lap can be driven in 25 seconds", function()
  local player = game.player
  test.hold("south")
  test.wait(function()
    local turn = maths.angle_between(player.car.yaw, maths.yaw(track.at(player.progress + 3) - player.car.pos))
    test.stick("left", math.clamp(-turn * 3, -1, 1), 0)
    return player.progress > track.length
  end, 28 * 60)
end)
