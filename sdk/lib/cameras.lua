--!strict
-- Orbit, chase and fixed cameras, which keep out of walls. Call `update` after the hero has moved, and `apply`
-- in `_draw`.

local maths = require("sdk/maths")
local options = require("sdk/options")

export type Options = {
  yaw: number?, -- the way that it looks
  pitch: number?, -- how far it looks down
  distance: number?,
  height: number?, -- of the point looked at, above the feet
  lag: number?, -- seconds by which it trails
  radius: number?, -- how far it keeps from walls
  ignore: (Body | { Body })?,
  fov: number?,
  near: number?,
  far: number?,
  viewport: any,
  player: number?,
  follow: number?, -- these two are for an orbit camera
  look_speed: number?,
}

export type Camera = {
  world: World?,
  pos: vector,
  target: vector,
  yaw: number,
  pitch: number,
  distance: number,
  height: number,
  lag: number,
  radius: number,
  ignore: any,
  fov: number,
  near: number,
  far: number,
  viewport: any,
  player: number,
  reach: number, -- the distance that walls leave it
  trauma: number,
  settled: boolean,
  apply: (self: Camera) -> (),
  shake: (self: Camera, metres: number) -> (),
  cut: (self: Camera) -> (),
}

export type Orbit = Camera & {
  follow: number, -- how much it turns by itself
  look_speed: number,
  update: (self: Orbit, feet: vector, dt: number) -> (),
}
export type Chase = Camera & { update: (self: Chase, feet: vector, yaw: number, dt: number) -> () }
-- A place for a fixed camera. It looks at `target`, or else turns to follow the hero. With `min` and `max`, it is
-- used while the hero is in that box; without, while it is the nearest that can see them.
export type Shot = { pos: vector, target: vector?, fov: number?, min: vector?, max: vector? }
export type Fixed = Camera & { shots: { Shot }, shot: Shot, update: (self: Fixed, feet: vector, dt: number) -> () }

local cameras = {}

local function apply(self: Camera)
  local time = sys.time() * 25
  local jolt = vec3(noise(time), noise(time + 100), noise(time + 200)) * math.min(self.trauma, self.radius)
  local pos, target, viewport = self.pos + jolt, self.target + jolt, self.viewport or nil
  gfx.camera { pos = pos, target = target, fov = self.fov, near = self.near, far = self.far, viewport = viewport }
end

-- Shakes the picture, dying away within a second.
local function shake(self: Camera, metres: number)
  self.trauma = math.max(self.trauma, metres)
end

-- Makes the next update jump straight to its place, as after a teleport.
local function cut(self: Camera)
  self.settled = false
end

local function new(name: string, world: World?, given: Options?, defaults: { [string]: any }): any
  if world ~= nil then
    options.expect(name, "world", world, "World")
  end
  local usual = {
    yaw = math.pi, pitch = 0.35, distance = 6, height = 1.2, lag = 0.12, radius = 0.3, ignore = false,
    fov = math.rad(60), near = 0.2, far = 200, viewport = false, player = 1,
  }
  local self = options.read(name, given, options.extend(usual, defaults))
  self.world, self.target, self.pos = world, vector.zero, maths.forward(self.yaw, -self.pitch) * -self.distance
  return options.extend(self, { reach = 0, trauma = 0, settled = false, apply = apply, shake = shake, cut = cut })
end

-- How far the camera can go from `from` along `way`, up to its whole length.
local function clearance(self: Camera, from: vector, way: vector, radius: number): number
  local length = vector.magnitude(way)
  local hit = self.world and self.world:ray(from, way, length, { radius = radius, ignore = self.ignore or nil })
  return if hit then hit.distance else length
end

-- Hangs the camera behind the point looked at. A wall pulls it in at once, and it eases back out.
local function hang(self: Camera, feet: vector, trail: vector, dt: number)
  local waist = feet + vec3(0, math.max(self.height / 2, self.radius), 0)
  local focus = feet + vec3(0, self.height, 0)
  if self.settled then
    focus += (self.target - focus) * trail * math.exp(-dt / math.max(self.lag, 0.001))
  end
  -- The point looked at trails the hero, so it too could end up behind a wall.
  self.target = maths.approach(waist, focus, clearance(self, waist, focus - waist, self.radius))

  local back = -maths.forward(self.yaw, -self.pitch)
  local room = clearance(self, self.target, back * self.distance, self.radius)
  self.reach = if self.settled and room > self.reach then maths.damp(self.reach, room, 4, dt) else room
  self.pos = self.target + back * math.max(self.reach, 0.01)
  self.trauma, self.settled = maths.damp(self.trauma, 0, 7, dt), true
end

local function update_orbit(self: Orbit, feet: vector, dt: number)
  local x, y = input.stick("right", self.player)
  x += (if input.held("r1", self.player) then 1 else 0) - (if input.held("l1", self.player) then 1 else 0)
  self.yaw -= x * self.look_speed * dt
  self.pitch = math.clamp(self.pitch - y * self.look_speed * dt / 2, -0.5, 1.4)
  if self.settled and x == 0 then
    -- As if on a lead, it swings round behind a hero who runs to one side.
    local aside = vector.dot(feet - self.target, maths.right(self.yaw)) / math.max(self.lag, dt)
    self.yaw -= aside * self.follow * dt / math.max(self.distance, 1)
  end
  hang(self, feet, vector.one, dt)
end

-- A camera that the right stick, or L1 and R1, swings round the hero. Pass its `yaw` to third-person controls.
function cameras.orbit(world: World?, given: Options?): Orbit
  local self = new("cameras.orbit", world, given, { follow = 0.5, look_speed = 2.4 })
  return options.extend(self, { update = update_orbit })
end

local function update_chase(self: Chase, feet: vector, yaw: number, dt: number)
  local behind = if self.settled then math.exp(-dt / math.max(self.lag, 0.001)) else 0
  self.yaw = yaw + maths.angle_between(yaw, self.yaw) * behind
  -- It trails only in height, so that speed does not leave it behind.
  hang(self, feet, vec3(0, 1, 0), dt)
end

-- A camera that stays behind a car, or anything else with a yaw.
function cameras.chase(world: World?, given: Options?): Chase
  return options.extend(new("cameras.chase", world, given, { pitch = 0.22, lag = 0.16 }), { update = update_chase })
end

-- How bad a shot is of a hero at `feet`. The one in use has a head start, so that the picture does not flicker.
local function badness(self: Fixed, shot: Shot, feet: vector): number
  local current = shot == self.shot and self.settled
  local way = feet + vec3(0, self.height, 0) - shot.pos
  local distance = vector.magnitude(way)
  if shot.min and shot.max then
    local outside = maths.distance(feet, vector.max(shot.min, vector.min(shot.max, feet)))
    return if outside <= (if current then 0.3 else 0.01) then (if current then -2 else -1) else 2e6 + outside
  end
  local hidden = clearance(self, shot.pos, way, 0) < distance - 0.01
  return (if hidden then 1e6 else 0) + distance * (if current then 0.75 else 1)
end

local function update_fixed(self: Fixed, feet: vector, dt: number)
  local best, least = self.shot, math.huge
  for _, shot in self.shots do
    local score = badness(self, shot, feet)
    if score < least then
      best, least = shot, score
    end
  end
  local focus = best.target or feet + vec3(0, self.height, 0)
  local pans = best == self.shot and self.settled
  self.target = if pans then maths.damp(self.target, focus, 1 / math.max(self.lag, 0.001), dt) else focus
  self.shot, self.pos, self.yaw = best, best.pos, maths.yaw(self.target - best.pos)
  self.fov = best.fov or (self :: any).usual_fov
  self.trauma, self.settled = maths.damp(self.trauma, 0, 7, dt), true
end

-- A camera that cuts between shots as the hero moves about.
function cameras.fixed(world: World?, shots: { Shot }, given: Options?): Fixed
  if type(shots) ~= "table" or #shots == 0 then
    options.fail("cameras.fixed: `shots` must be a list such as { { pos = vec3(0, 3, 5) } }")
  end
  local self = new("cameras.fixed", world, given, { lag = 0.25 })
  self.pos, self.usual_fov = shots[1].pos, self.fov
  return options.extend(self, { shots = shots, shot = shots[1], update = update_fixed })
end

return cameras
