--!strict
-- First-person, third-person and tank controls. Each gives an `sdk/character` with an `update` that reads the pad.

local character = require("sdk/character")
local maths = require("sdk/maths")
local options = require("sdk/options")

type Character = character.Character

export type FirstPerson = Character & {
  pitch: number,
  look_speed: number, -- radians a second at full stick
  mouse_speed: number, -- radians for each count of the mouse
  bob: number, -- how far the head bobs, in metres
  eye: vector,
  dir: vector, -- the way that the eyes look
  update: (self: FirstPerson, dt: number) -> (),
  camera: (self: FirstPerson, more: { [string]: any }?) -> (),
}
export type ThirdPerson = Character & { update: (self: ThirdPerson, dt: number, camera_yaw: number?) -> () }
export type Tank = Character & { update: (self: Tank, dt: number) -> () }

local controls = {}

local STEEPEST_LOOK = 1.5
local EYE_HEIGHT = 0.92 -- as a share of the height
local PACE = 0.8 -- metres from one footfall to the next

-- The direction pad as a stick.
function controls.dpad(player: number?): (number, number)
  local x = (if input.held("right", player) then 1 else 0) - (if input.held("left", player) then 1 else 0)
  local y = (if input.held("up", player) then 1 else 0) - (if input.held("down", player) then 1 else 0)
  return x, y
end

-- The left stick and the direction pad together, so that WASD and the arrows both work: x right, y up.
function controls.stick(player: number?): (number, number)
  local x, y = input.stick("left", player)
  local pad_x, pad_y = controls.dpad(player)
  return math.clamp(x + pad_x, -1, 1), math.clamp(y + pad_y, -1, 1)
end

-- South jumps, and letting go early makes the jump lower. It takes nothing from a spring.
local function read_jump(self: Character)
  if input.pressed("south", self.player) then
    self:jump()
  elseif input.released("south", self.player) and self.jumping and self.velocity.y > 0 then
    self.velocity *= vec3(1, 0.55, 1)
  end
end

local function place_eye(self: FirstPerson, dt: number)
  local height = self.pos.y + (self.walker.height or 0) * EYE_HEIGHT
  local effort = vector.magnitude(maths.level(self.velocity)) / math.max(self.speed, 0.001)
  height += (math.abs(math.sin(self.stride * math.pi / PACE)) - 0.5) * self.bob * math.min(effort, 1)
  -- The head follows the feet a little late, which smooths stairs out. A fall or a teleport it follows at once.
  local last = self.eye.y + self.hit.carried.y
  if self.ground and math.abs(height - last) < 0.7 then
    height = maths.damp(last, height, 18, dt)
  end
  self.eye, self.dir = vec3(self.pos.x, height, self.pos.z), maths.forward(self.yaw, self.pitch)
end

local function update_first_person(self: FirstPerson, dt: number)
  local side, ahead = input.stick("left", self.player)
  local look_x, look_y = input.stick("right", self.player)
  local pad_x, pad_y = controls.dpad(self.player)
  local turn = vec2(look_x + pad_x, look_y) * (self.look_speed * dt)
  if self.player == 1 then
    local _, _, mouse_x, mouse_y = input.mouse()
    turn += vec2(mouse_x, -mouse_y) * self.mouse_speed
  end
  self.yaw -= turn.x
  self.pitch = math.clamp(self.pitch + turn.y, -STEEPEST_LOOK, STEEPEST_LOOK)
  read_jump(self)
  self:walk(maths.right(self.yaw) * side + maths.forward(self.yaw) * (ahead + pad_y), dt)
  place_eye(self, dt)
end

-- Looks through the eyes. `more` is passed on to `gfx.camera`.
local function camera(self: FirstPerson, more: { [string]: any }?)
  place_eye(self, 0)
  gfx.camera(options.extend({ pos = self.eye, target = self.eye + self.dir, near = 0.1 }, more or {}))
end

-- The left stick walks, the right stick or the mouse looks, and the direction pad walks and turns.
function controls.first_person(world: World, pos: vector, given: character.Options?): FirstPerson
  local usual = { speed = 4, jump_height = 0.9, pitch = 0, look_speed = 2.6, mouse_speed = 0.0025, bob = 0.06 }
  local self = character.new(world, pos, given, usual)
  local eyes = options.extend(self, { eye = pos - vec3(0, 1, 0), update = update_first_person, camera = camera })
  place_eye(eyes, 0)
  return eyes
end

local function update_third_person(self: ThirdPerson, dt: number, camera_yaw: number?)
  local x, y = controls.stick(self.player)
  local yaw = camera_yaw or math.pi
  local wish = maths.right(yaw) * x + maths.forward(yaw) * y
  read_jump(self)
  self:face(wish, dt)
  self:walk(wish, dt)
end

-- The stick runs the way it is pushed, as seen by a camera with the yaw given to `update`. With none, up is -Z.
function controls.third_person(world: World, pos: vector, given: character.Options?): ThirdPerson
  return options.extend(character.new(world, pos, given), { update = update_third_person })
end

local function update_tank(self: Tank, dt: number)
  local x, y = controls.stick(self.player)
  self.yaw -= x * self.turn_speed * dt
  read_jump(self)
  self:walk(maths.forward(self.yaw) * (if y < 0 then y / 2 else y), dt)
end

-- Left and right turn, up walks and down backs away, wherever the camera is.
function controls.tank(world: World, pos: vector, given: character.Options?): Tank
  local self = character.new(world, pos, given, { speed = 3, turn_speed = 3, jump_height = 0 })
  return options.extend(self, { update = update_tank })
end

return controls
