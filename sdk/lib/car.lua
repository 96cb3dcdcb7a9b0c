--!strict
-- An arcade car: it grips, drifts, leans with the road, flies off ramps and glances off walls.

local controls = require("sdk/controls")
local maths = require("sdk/maths")
local options = require("sdk/options")

export type Options = {
  yaw: number?,
  top_speed: number?, -- metres a second
  acceleration: number?, -- from rest; it fades towards the top speed
  braking: number?,
  turn_speed: number?, -- radians a second
  grip: number?, -- how quickly a sideways slide dies away
  drift_grip: number?,
  gravity: number?,
  radius: number?, -- for collision, the car is a ball
  length: number?, -- from nose to tail, for bumping other cars
  ignore: (Body | { Body })?,
  player: number?,
}

export type Car = {
  world: World,
  pos: vector, -- on the road, under its middle
  velocity: vector,
  yaw: number,
  top_speed: number,
  acceleration: number,
  braking: number,
  turn_speed: number,
  grip: number,
  drift_grip: number,
  gravity: number,
  length: number,
  player: number,
  walker: Walker,
  rot: Quat, -- for drawing
  up: vector,
  speed: number, -- along its nose; negative in reverse
  slide: number, -- sideways, for smoke and squeal
  steer: number, -- where the wheel is, from -1 to 1
  impact: number, -- the speed at which it met a wall in this field, or 0
  ground: boolean,
  hit: Moved,
  drive: (self: Car, throttle: number, steer: number, drift: boolean, dt: number) -> (),
  drive_to: (self: Car, goal: vector, dt: number) -> (),
  update: (self: Car, dt: number) -> (),
  bump: (self: Car, other: Car) -> (),
  teleport: (self: Car, pos: vector, yaw: number?) -> (),
}

local car = {}

local UP = vec3(0, 1, 0)
local REVERSE = 0.3 -- as a share of the top speed
local COASTING = 0.35 -- the share of its speed that it loses each second
local BOUNCE = 0.25

local function engine(self: Car, speed: number, throttle: number, dt: number): number
  if throttle * speed < 0 then
    return maths.approach(speed, 0, math.abs(throttle) * self.braking * dt)
  elseif throttle == 0 then
    return maths.approach(speed, 0, (math.abs(speed) * COASTING + 1) * dt)
  end
  local top = math.max(self.top_speed * (if throttle < 0 then REVERSE else 1), 0.001)
  return maths.damp(speed, top * throttle, self.acceleration / top, dt)
end

local function tyres(self: Car, throttle: number, drift: boolean, dt: number)
  -- It cannot turn on the spot, and turns a little wider flat out.
  local bite = math.clamp(self.speed / 6, -1, 1) * (1 - 0.3 * math.min(math.abs(self.speed) / self.top_speed, 1))
  self.yaw -= self.steer * self.turn_speed * bite * (if drift then 1.5 else 1) * dt
  local ahead, right = maths.forward(self.yaw), maths.right(self.yaw)
  local speed, slide = vector.dot(self.velocity, ahead), vector.dot(self.velocity, right)
  self.slide = maths.damp(slide, 0, if drift then self.drift_grip else self.grip, dt)
  -- Most of what the tyres take from a slide goes forwards, so that corners keep their pace.
  speed = math.sign(speed) * math.sqrt(speed * speed + 0.7 * (slide * slide - self.slide * self.slide))
  self.velocity = ahead * engine(self, speed, throttle, dt) + right * self.slide + UP * self.velocity.y
end

local function glance(self: Car, wall: vector)
  local normal = maths.direction(maths.level(wall))
  self.impact = math.max(-vector.dot(self.velocity, normal), 0)
  self.velocity += normal * (self.impact * (1 + BOUNCE))
  -- The nose is knocked round along the wall, so that the car does not grind to a halt.
  if self.speed > 0 then
    self.yaw -= vector.dot(normal, maths.right(self.yaw)) * math.min(self.impact * 0.04, 0.3)
  end
end

-- How fast something rises as it runs over a slope.
local function climb(run: vector, normal: vector): number
  return -vector.dot(run, normal) / normal.y
end

local function roll(self: Car, dt: number)
  local run, rise = maths.level(self.velocity), self.velocity.y - self.gravity * dt
  local pos, hit = self.world:move(self.pos, (run + UP * (if self.ground then -1 else rise)) * dt, self.walker)
  -- A crest passed late in the field shows in the slope ahead, though the car has hardly dropped yet.
  local dropped = pos.y - hit.carried.y < self.pos.y + (rise - 1.5) * dt
  local crested = hit.ground_normal ~= nil and climb(run, hit.ground_normal) < rise - 3
  if self.ground and rise > 1.5 and (dropped or crested) then
    -- The road has dropped away faster than the car can fall: it is the top of a ramp.
    pos, hit = self.world:move(self.pos, (run + UP * rise) * dt, self.walker)
  end
  local normal = hit.ground_normal
  if normal then
    -- The body leans more slowly than the road does, so a kerb does not throw it as a ramp would.
    rise = math.min(climb(run, normal), climb(run, self.up))
  elseif hit.ceiling then
    rise = math.min(rise, 0)
  end
  self.pos, self.hit, self.ground, self.yaw = pos, hit, hit.ground, self.yaw + hit.turned
  self.velocity, self.impact = run + UP * rise, 0
  if hit.wall_normal then
    glance(self, hit.wall_normal)
  end
end

-- Plays one field. `throttle` is from -1 (brake, then reverse) to 1, and `steer` from -1 (left) to 1.
local function drive(self: Car, throttle: number, steer: number, drift: boolean, dt: number)
  self.steer = maths.approach(self.steer, math.clamp(steer, -1, 1), 7 * dt)
  if self.ground then
    tyres(self, math.clamp(throttle, -1, 1), drift, dt)
  end
  roll(self, dt)
  self.speed = vector.dot(self.velocity, maths.forward(self.yaw))
  self.up = maths.direction(maths.damp(self.up, self.hit.ground_normal or UP, if self.ground then 14 else 2, dt))
  self.rot = quat.between(UP, self.up) * quat.angles(self.yaw)
end

-- Plays one field of steering for a place, as a rival does. It eases off for sharp turns.
local function drive_to(self: Car, goal: vector, dt: number)
  local turn = maths.angle_between(self.yaw, maths.yaw(goal - self.pos))
  drive(self, math.max(1.2 - math.abs(turn), 0.35), -turn * 3, false, dt)
end

-- Plays one field from the pad. South, R2 or up accelerates; west, L2 or down brakes; east or R1 drifts.
local function update(self: Car, dt: number)
  local player = self.player
  local x, y = controls.stick(player)
  local go = if input.held("south", player) or y > 0.5 then 1 else input.trigger("right", player)
  local stop = if input.held("west", player) or y < -0.5 then 1 else input.trigger("left", player)
  drive(self, if stop > 0 then -stop else go, x, input.held("east", player) or input.held("r1", player), dt)
end

-- The middle of the part of the car that is nearest to `pos`.
local function nearest_part(self: Car, pos: vector): vector
  local ahead, reach = maths.forward(self.yaw), math.max(self.length / 2 - (self.walker.radius or 0), 0)
  return self.pos + ahead * math.clamp(vector.dot(pos - self.pos, ahead), -reach, reach)
end

-- Knocks two cars apart if they touch.
local function bump(self: Car, other: Car)
  local theirs = nearest_part(other, nearest_part(self, other.pos))
  local apart = theirs - nearest_part(self, theirs)
  local depth = (self.walker.radius or 0) + (other.walker.radius or 0) - vector.magnitude(apart)
  if depth > 0 then
    local normal = maths.direction(maths.level(apart))
    local push = normal * math.max(vector.dot(self.velocity - other.velocity, normal) / 2 + depth * 4, 0)
    self.velocity, other.velocity = self.velocity - push, other.velocity + push
  end
end

-- Puts the car somewhere else, at rest.
local function teleport(self: Car, pos: vector, yaw: number?)
  self.pos, self.hit = self.world:move(pos, vector.zero, self.walker)
  self.velocity, self.yaw, self.ground, self.up = vector.zero, yaw or self.yaw, self.hit.ground, UP
  self.speed, self.slide, self.steer, self.impact, self.rot = 0, 0, 0, 0, quat.angles(self.yaw)
end

-- A car standing at `pos`.
function car.new(world: World, pos: vector, given: Options?): Car
  options.expect("car.new", "world", world, "World")
  options.expect("car.new", "pos", pos, "vector")
  local self = options.read("car.new", given, {
    yaw = 0, top_speed = 32, acceleration = 20, braking = 35, turn_speed = 2, grip = 9, drift_grip = 2.2,
    gravity = 26, radius = 0.9, length = 0, ignore = false, player = 1,
  })
  self.walker = { radius = self.radius, height = 0, step = self.radius / 3, ignore = self.ignore or nil }
  self.world, self.radius, self.ignore = world, nil, nil
  options.extend(self, { drive = drive, drive_to = drive_to, update = update, bump = bump, teleport = teleport })
  teleport(self, pos)
  return self
end

return car
