--!strict
-- Someone who walks, jumps and falls in a collision world. `sdk/controls` steers one from the pad; a cart steers
-- the others with `walk` or `seek`.

local maths = require("sdk/maths")
local options = require("sdk/options")

export type Options = {
  yaw: number?,
  speed: number?, -- metres a second
  acceleration: number?, -- metres a second, each second
  air_control: number?, -- the share of the acceleration that works in the air
  turn_speed: number?, -- radians a second
  jump_height: number?, -- metres; 0 for no jumping
  gravity: number?,
  radius: number?,
  height: number?,
  step: number?,
  slope: number?,
  ignore: (Body | { Body })?,
  player: number?, -- whose pad `sdk/controls` reads
  pitch: number?, -- these four are for first-person controls
  look_speed: number?,
  mouse_speed: number?,
  bob: number?,
}

export type Character = {
  world: World,
  pos: vector, -- of the feet
  velocity: vector,
  yaw: number,
  speed: number,
  acceleration: number,
  air_control: number,
  turn_speed: number,
  jump_height: number,
  gravity: number,
  player: number,
  walker: Walker,
  hit: Moved, -- what the last move touched
  ground: boolean,
  jumped: boolean, -- true for the one field in which a jump starts
  landed: boolean, -- and for the one in which a fall ends
  jumping: boolean, -- whether it last left the ground by a jump, and not by `launch`
  air_time: number,
  stride: number, -- metres walked on the ground, for footsteps and walk cycles
  jump_wish: number,
  route: { vector },
  route_age: number,
  walk: (self: Character, wish: vector, dt: number) -> (),
  face: (self: Character, dir: vector, dt: number) -> (),
  jump: (self: Character) -> (),
  launch: (self: Character, height: number) -> (),
  seek: (self: Character, goal: vector, dt: number) -> boolean,
  teleport: (self: Character, pos: vector, yaw: number?) -> (),
}

local character = {}

-- A jump works this many seconds before landing, and after leaving a ledge.
local GRACE = 0.12
local FASTEST_FALL = 50
-- How often `seek` thinks again, in seconds, and how near counts as there, in metres.
local RETHINK, ARRIVED, EXACTLY = 0.5, 0.15, 0.02

-- Leaves the ground fast enough to rise `height` metres, as from a spring.
local function launch(self: Character, height: number)
  self.velocity = vec3(self.velocity.x, math.sqrt(2 * self.gravity * height), self.velocity.z)
  self.ground, self.air_time, self.jump_wish = false, math.max(self.air_time, GRACE), 0
  self.jumping = false
end

-- Jumps as soon as there is ground to jump from, if that is soon.
local function jump(self: Character)
  self.jump_wish = GRACE
end

-- Plays one field. `wish` is the way to go, and is 1 long for full speed.
local function walk(self: Character, wish: vector, dt: number)
  self.jumped = self.jump_wish > 0 and self.air_time < GRACE and self.jump_height > 0
  self.jump_wish = math.max(self.jump_wish - dt, 0)
  if self.jumped then
    launch(self, self.jump_height)
    self.jumping = true
  end

  local grip = self.acceleration * (if self.ground then 1 else self.air_control)
  local run = maths.approach(maths.level(self.velocity), maths.limit(maths.level(wish), 1) * self.speed, grip * dt)
  local rise = math.max(self.velocity.y - self.gravity * dt, -FASTEST_FALL)
  local motion = (run + vec3(0, (self.velocity.y + rise) / 2, 0)) * dt
  local pos, hit = self.world:move(self.pos, motion, self.walker)

  if hit.ground then
    self.stride += maths.distance(self.pos + hit.carried, pos)
  end
  if hit.ground or (hit.ceiling and rise > 0) then
    rise = 0
  end
  self.landed = hit.ground and self.air_time > GRACE
  self.air_time = if hit.ground then 0 else self.air_time + dt
  self.pos, self.velocity, self.yaw = pos, run + vec3(0, rise, 0), self.yaw + hit.turned
  self.hit, self.ground = hit, hit.ground
end

-- Turns towards a direction, unless it is zero.
local function face(self: Character, dir: vector, dt: number)
  if dir.x ~= 0 or dir.z ~= 0 then
    self.yaw = maths.turn(self.yaw, maths.yaw(dir), self.turn_speed * dt)
  end
end

-- A corner on another level is not cut, since the way on from it may climb what cannot be climbed from here.
local function reached(self: Character, corner: vector): boolean
  local offset = corner - self.pos
  return vector.magnitude(maths.level(offset)) < (if math.abs(offset.y) > EXACTLY then EXACTLY else ARRIVED)
end

-- Plays one field of finding the way to `goal`, which may move. Gives true once there is no getting nearer.
local function seek(self: Character, goal: vector, dt: number): boolean
  self.route_age += dt
  if self.route_age >= RETHINK then
    self.route, self.route_age = self.world:path(self.pos, goal, self.walker), 0
  end
  local route = self.route
  while route[1] and reached(self, route[1]) do
    table.remove(route, 1)
  end
  -- It slows for each corner just enough not to overshoot it.
  local way = maths.level((route[1] or self.pos) - self.pos)
  local pace = math.sqrt(self.acceleration * vector.magnitude(way)) / math.max(self.speed, 0.001)
  face(self, way, dt)
  walk(self, maths.direction(way) * pace, dt)
  return #route == 0
end

-- Puts the character somewhere else, at rest.
local function teleport(self: Character, pos: vector, yaw: number?)
  self.pos, self.hit = self.world:move(pos, vector.zero, self.walker)
  self.velocity, self.yaw, self.ground = vector.zero, yaw or self.yaw, self.hit.ground
  self.air_time, self.jump_wish = if self.ground then 0 else GRACE, 0
  self.route, self.route_age = {}, RETHINK
end

-- A character with its feet at `pos`. `defaults` is for modules that build on this one.
function character.new(world: World, pos: vector, given: Options?, defaults: { [string]: any }?): Character
  options.expect("a character", "world", world, "World")
  options.expect("a character", "pos", pos, "vector")
  local usual = {
    yaw = 0, speed = 5, acceleration = 45, air_control = 0.5, turn_speed = 12, jump_height = 1.3, gravity = 24,
    radius = 0.35, height = 1.7, step = false, slope = false, ignore = false, player = 1,
  }
  local self = options.read("a character", given, options.extend(usual, defaults or {}))
  self.walker = {}
  for _, name in { "radius", "height", "step", "slope", "ignore" } do
    self.walker[name], self[name] = self[name] or nil, nil
  end
  options.extend(self, { world = world, jumped = false, jumping = false, landed = false, stride = 0 })
  options.extend(self, { walk = walk, face = face, jump = jump, launch = launch, seek = seek, teleport = teleport })
  teleport(self, pos)
  return self
end

return character
