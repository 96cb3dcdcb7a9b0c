--!strict
-- Pip: the library's third-person character, taught to flap, glide and swim.

local controls = require("sdk/controls")
local island = require("game/island")
local looks = require("game/looks")
local maths = require("sdk/maths")
local sounds = require("game/sounds")
local sparks = require("game/sparks")

local FLAP_HEIGHT, GLIDE_SINK = 1.4, 2.5
local PACE = 1.4 -- metres from one footfall to the next
local OPEN_SEA = 72 -- how far out the current turns her back

local model = gfx.model("assets/pip.glb")
local body = controls.third_person(island.world, vector.zero, {
  speed = 7,
  jump_height = 1.7,
  gravity = 26,
  air_control = 0.7,
  radius = 0.4,
  height = 1.3,
})

local pip = {
  body = body,
  pose = model:new_pose(),
  flapped = false,
  gliding = false,
  swimming = false,
  dazed = 0, -- seconds until she can be pinched again
}

local stretch, footfall = 0, 0
local WINGTIP: TrailOptions = { color = 0xffffff, width = 0.08, life = 0.4 }
local wake = { gfx.new_trail(WINGTIP), gfx.new_trail(WINGTIP) }

function pip.middle(): vector
  return body.pos + vec3(0, 0.65, 0)
end

function pip.is_near(pos: vector, metres: number): boolean
  return maths.distance(pip.middle(), pos) < metres
end

-- Throws her upwards, with her flap still to use.
function pip.bounce(height: number)
  body:launch(height)
  pip.flapped, stretch = false, 0.35
end

function pip.pinch(from: vector)
  if pip.dazed == 0 then
    body.velocity, pip.dazed = maths.direction(maths.level(body.pos - from)) * 14, 1
    body:launch(1.2)
    sounds.pinch:play()
    input.rumble(0.6, 0.2)
  end
end

-- A second press in the air flaps, and holding the button on the way down glides.
local function fly()
  if body.ground then
    pip.flapped = false
  elseif input.pressed("south") and not body.jumped and not pip.flapped and body.velocity.y < 10 then
    body:launch(FLAP_HEIGHT)
    pip.flapped = true
    sounds.flap:play()
    sparks.dust:emit(5, body.pos)
  end
  pip.gliding = pip.flapped and input.held("south") and body.velocity.y < 0
  if pip.gliding then
    body.velocity = maths.level(body.velocity) + vec3(0, math.max(body.velocity.y, -GLIDE_SINK), 0)
  end
end

local function make_noise()
  local kicked_up = if pip.swimming then sparks.spray else sparks.dust
  if body.jumped then
    stretch = 0.25
    sounds.jump:play { pitch = maths.random(0.95, 1.1) }
  elseif body.landed then
    stretch = -0.3
    kicked_up:emit(9, body.pos + vec3(0, 0.2, 0))
    local thud = if pip.swimming then sounds.splash else sounds.land
    thud:play()
  elseif body.stride > footfall then
    footfall = body.stride + PACE
    kicked_up:emit(2, body.pos + vec3(0, 0.2, 0))
    sounds.step:play { pitch = maths.random(0.9, 1.2) * (if pip.swimming then 2 else 1) }
  end
end

local function animate()
  local pose, pace = pip.pose, vector.magnitude(maths.level(body.velocity)) / body.speed
  if pip.swimming then
    pose:play("swim", { speed = 0.5 + pace })
  elseif body.ground or (body.air_time < 0.1 and body.velocity.y <= 0) then
    pose:play(if pace > 0.1 then "run" else "idle", { speed = if pace > 0.1 then 0.4 + pace * 0.7 else 1 })
  elseif pip.flapped and body.velocity.y > 0 then
    pose:play("flap", { loop = false, fade = 0.03, speed = 1.3 })
  else
    pose:play(if pip.gliding then "glide" elseif body.velocity.y > 0 then "jump" else "fall")
  end
  for index, trail in wake do
    if pip.gliding then
      trail:add(body.pos + vec3(0, 0.7, 0) + maths.right(body.yaw) * (index * 2 - 3))
    else
      trail:cut()
    end
  end
end

function pip.update(dt: number, camera_yaw: number)
  body:update(dt, camera_yaw)
  fly()
  if vector.magnitude(maths.level(body.pos)) > OPEN_SEA then
    body.velocity -= maths.direction(maths.level(body.pos)) * 60 * dt
  end
  pip.swimming = body.ground and body.hit.body == island.sea
  pip.dazed, stretch = math.max(pip.dazed - dt, 0), maths.damp(stretch, 0, 10, dt)
  make_noise()
  animate()
end

function pip.draw()
  pip.pose:scale("eyes", vec3(1, if sys.frame() % 170 < 7 then 0.15 else 1, 1))
  gfx.draw(model, body.pos, {
    rot = body.yaw,
    scale = vec3(1 - stretch / 2, 1 + stretch, 1 - stretch / 2),
    pose = pip.pose,
    material = looks.inked,
    color = if pip.dazed % 0.2 > 0.1 then 0xff8080 else 0xffffff,
  })
  gfx.blob_shadow(island.world, pip.middle(), { radius = 0.6, reach = 25, color = looks.shadow })
  for _, trail in wake do
    trail:draw()
  end
end

return pip
