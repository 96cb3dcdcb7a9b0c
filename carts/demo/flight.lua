--!strict
-- A camera that follows a tour until the player takes over. It flies the way that it looks.

local controls = require("sdk/controls")
local maths = require("sdk/maths")

export type Camera = {
  pos: vector,
  dir: vector,
  touring: boolean,
  velocity: vector,
  places: { vector },
  targets: { vector },
}

local SECONDS_A_STOP = 6
local SPEED, TURN_SPEED = 9, 1.6 -- metres and radians a second
local LOWEST, FURTHEST = 0.8, 55 -- metres above the water, and from the shrine

local flight = {}

-- Each stop is a node whose `look` property holds the point that it looks at.
function flight.new(stops: { Node }): Camera
  local places, targets = {}, {}
  for _, stop in stops do
    local look = stop.properties.look
    places[stop.properties.stop] = stop.pos
    targets[stop.properties.stop] = vec3(look[1], look[2], look[3])
  end
  local dir = maths.direction(targets[1] - places[1])
  return { pos = places[1], dir = dir, touring = true, velocity = vector.zero, places = places, targets = targets }
end

-- The camera eases towards its place on the tour, so it finds its way back from wherever it was flown to.
local function follow_tour(camera: Camera, dt: number)
  local progress = sys.time() / SECONDS_A_STOP
  camera.pos = maths.damp(camera.pos, maths.loop(camera.places, progress), 2, dt)
  local dir = maths.direction(maths.loop(camera.targets, progress) - camera.pos)
  camera.dir = maths.direction(maths.damp(camera.dir, dir, 3, dt))
end

function flight.update(camera: Camera, dt: number)
  local side, ahead = input.stick("left")
  local turn, tilt = input.stick("right")
  local pad_x, pad_y = controls.dpad()
  local push, look = vec2(side, ahead + pad_y), vec2(turn + pad_x, tilt)

  camera.touring = (camera.touring or input.pressed("south")) and push == vector.zero and look == vector.zero
  if camera.touring then
    follow_tour(camera, dt)
    return
  end

  local yaw = maths.yaw(camera.dir) - look.x * TURN_SPEED * dt
  local pitch = math.clamp(math.asin(camera.dir.y) + look.y * TURN_SPEED * dt, -1.4, 1.4)
  camera.dir = maths.forward(yaw, pitch)

  local wanted = maths.right(yaw) * push.x + camera.dir * push.y
  camera.velocity = maths.damp(camera.velocity, wanted * SPEED, 4, dt)
  local pos = maths.limit(camera.pos + camera.velocity * dt, FURTHEST)
  camera.pos = vec3(pos.x, math.max(pos.y, LOWEST), pos.z)
end

return flight
