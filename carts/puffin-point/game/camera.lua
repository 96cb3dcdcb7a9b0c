--!strict
-- The library's orbit camera, with some habits of its own.

local cameras = require("sdk/cameras")
local island = require("game/island")
local maths = require("sdk/maths")
local pip = require("game/pip")

local HUB = island.model:node("hub").pos
local SLACK = 1.1 -- metres that she rises before it does

local orbit = cameras.orbit(island.world, { pitch = 0.2, height = 1.7, follow = 0.8, near = 0.3, far = 320 })
orbit.ignore = island.slender

local camera = { orbit = orbit }
local level = 0 -- the height that it follows

-- On the lighthouse it faces the wall, so that the stair always goes to the right. On the windmill it faces the sails.
local function best_yaw(feet: vector): number?
  local to_tower, from_hub = maths.level(island.lamp - feet), feet - HUB
  if feet.y > 11 and vector.magnitude(to_tower) < 11 then
    return maths.yaw(to_tower) + 0.2
  elseif from_hub.y > -5.7 and math.abs(from_hub.x) < 8 and from_hub.z > 0 and from_hub.z < 3.5 then
    return math.pi
  end
  return nil
end

function camera.update(dt: number)
  local feet = pip.body.pos
  local yaw = best_yaw(feet)
  if yaw then
    orbit.yaw += maths.angle_between(orbit.yaw, yaw) * 3.5 * dt
  end
  -- High up it stands back and looks down, to show where to land.
  local retreat = maths.damp(orbit.distance, if feet.y > 6 then 8 else 6, 1.5, dt) - orbit.distance
  orbit.distance += retreat
  orbit.pitch += retreat * 0.06
  -- It stays down through the first part of a jump, which keeps her shadow in the picture.
  level = if pip.body.ground then maths.damp(level, feet.y, 10, dt) else level
  level = math.clamp(level, feet.y - SLACK, feet.y)
  orbit:update(vec3(feet.x, level, feet.z), dt)
end

-- Jumps to its place behind her.
function camera.cut()
  orbit.yaw, level = pip.body.yaw, pip.body.pos.y
  orbit:cut()
  orbit:update(pip.body.pos, 0)
end

return camera
