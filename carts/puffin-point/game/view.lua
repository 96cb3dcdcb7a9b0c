--!strict
-- Draws the whole world, through whichever camera has been set.

local bosun = require("game/bosun")
local crabs = require("game/crabs")
local hoops = require("game/hoops")
local island = require("game/island")
local looks = require("game/looks")
local maths = require("sdk/maths")
local pip = require("game/pip")
local rides = require("game/rides")
local sparks = require("game/sparks")
local sprats = require("game/sprats")
local stones = require("game/stones")

local gull = gfx.model("assets/gull.glb")
local view = {}

local function draw_gulls()
  for index = 1, 5 do
    local turn = sys.time() * 0.35 + index * 2.1
    local pos = island.lamp + maths.forward(turn) * (9 + index * 2.5) - vec3(0, index * 3.5, 0)
    local rot = vec3(0, turn + math.pi / 2, -0.3)
    gfx.draw(gull, pos, { rot = rot, clip = "fly", time = sys.time() + index / 3, material = looks.flat })
  end
end

function view.look(pos: vector, target: vector)
  gfx.camera { pos = pos, target = target, near = 0.3, far = 320 }
end

function view.draw()
  island.draw()
  draw_gulls()
  rides.draw()
  sprats.draw()
  stones.draw()
  hoops.draw()
  crabs.draw()
  bosun.draw()
  pip.draw()
  sparks.draw()
end

return view
