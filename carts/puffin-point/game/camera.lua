--!strict
-- The library's orbit camera, with two habits of its own.

local cameras = require("sdk/cameras")
local island = require("game/island")
local maths = require("sdk/maths")
local pip = require("game/pip")

local orbit = cameras.orbit(island.world, { pitch = 0.2, height = 1.7, follow = 0.8, near = 0.3, far = 320 })
orbit.ignore = island.slender

local camera = { orbit = orbit }

function camera.update(dt: number)
  local feet = pip.body.pos
  local to_tower = maths.level(island.lamp - feet)
  local climbing = feet.y > 11 and vector.magnitude(to_tower) < 11
  -- On the lighthouse it faces the wall, so that the stair always goes to the right.
  if climbing then
    orbit.yaw += maths.angle_between(orbit.yaw, maths.yaw(to_tower) + 0.2) * 3.5 * dt
  end
  -- High up it stands back and looks down, to show where to land.
  local retreat = maths.damp(orbit.distance, if feet.y > 6 then 8 else 6, 1.5, dt) - orbit.distance
  orbit.distance += retreat
  orbit.pitch += retreat * 0.06
  orbit:update(feet, dt)
end

-- Jumps to its place behind her.
function camera.cut()
  orbit.yaw = pip.body.yaw
  orbit:cut()
  orbit:update(pip.body.pos, 0)
end

return camera
