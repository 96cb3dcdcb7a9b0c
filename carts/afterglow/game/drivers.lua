--!strict
-- Who says what a car should do: a player, or the computer.

local controls = require("sdk/controls")
local maths = require("sdk/maths")
local racer = require("game/racer")
local track = require("game/track")

local drivers = {}

function drivers.human(player: number): racer.Wish
  local x, y = controls.stick(player)
  local go = if input.held("south", player) or y > 0.5 then 1 else input.trigger("right", player)
  local stop = if y < -0.6 then 1 else input.trigger("left", player)
  return {
    throttle = if stop > 0 then -stop else go,
    steer = x,
    drift = input.held("east", player) or input.held("r1", player),
    fire = input.pressed("west", player) or input.pressed("l1", player),
  }
end

-- It hugs the inside of bends, makes for pads, and pulls out to pass.
local function best_lane(self: racer.Racer, field: { racer.Racer }): number
  local lane = -track.bend(self.along + 2, 10) * 5 + noise(self.along / 30 + self.team.color % 97) * 6
  for _, pad in track.pads do
    local gap = track.gap(self.along, pad.along)
    if gap > 0 and gap < 55 and math.abs(pad.lane - self.lane) < 5 then
      lane = pad.lane
    end
  end
  for _, other in field do
    local gap = track.gap(self.along, other.along)
    if gap > 0 and gap < 14 and math.abs(other.lane - lane) < 2.8 then
      lane = other.lane + (if other.lane > 0 then -3.5 else 3.5)
    end
  end
  return math.clamp(lane, -6, 6)
end

local function has_a_shot(self: racer.Racer, field: { racer.Racer }): boolean
  for _, other in field do
    local gap = track.gap(self.along, other.along) * (if self.weapon == "mine" then -1 else 1)
    if gap > 8 and gap < 60 then
      return true
    end
  end
  return false
end

-- The less its `skill`, which is about 1, the longer it takes to use a weapon.
function drivers.computer(self: racer.Racer, field: { racer.Racer }, skill: number): racer.Wish
  local body, ready_for = self.car, self.armed_for - 2 - (1 - skill) * 50
  local goal = track.at(self.along + 2 + math.max(body.speed, 0) * 0.06, best_lane(self, field))
  local turn = maths.angle_between(body.yaw, maths.yaw(goal - body.pos))
  return {
    throttle = math.clamp(1.7 - math.abs(turn) * 1.5, 0.4, 1),
    steer = math.clamp(-turn * 3, -1, 1),
    drift = math.abs(track.bend(self.along, 6)) > 0.5,
    fire = self.weapon ~= nil and ready_for > 0 and (ready_for > 6 or has_a_shot(self, field)),
  }
end

return drivers
