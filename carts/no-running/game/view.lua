--!strict
-- Draws the baths and the attendant through any camera: the player's, the title's or the monitor's.

local attendant = require("game/attendant")
local level = require("game/level")
local maths = require("sdk/maths")
local portals = require("game/portals")

export type Shot = {
  pos: vector,
  dir: vector,
  fov: number?,
  roll: number?,
  lamp: number?, -- the brightness of the camcorder's lamp
  aim: vector?, -- the middle of its beam, on the screen
  gain: number?, -- brightens the room's own light
  glare: number?, -- and the attendant's
}

local view = {
  mains = 0, -- from 0, off, to 1
  panic = false, -- whether the red lights throb
  drained = 0, -- from 0, with water in the deep end, to 1
}

local FOG, FAR = 0x1c3038, 26
local ALARM, MAINS, MOON = vec3(1.9, 0.3, 0.2), vec3(1.15, 0.92, 0.45), vec3(0.62, 1.05, 1.3)
local LAMP = vec3(1.75, 1.55, 1.15)
local MIST, RED_MIST = vec3(0.2, 0.31, 0.35), vec3(0.3, 0.07, 0.06)
local WATER_LEVEL, WATER_DEPTH = level.model:node("water").pos, 0.8

local lamplight = gfx.new_material { shader = gfx.shader("shaders/lamplight.lua"), lighting = "unlit", affine = 0.5 }
local ripples = gfx.new_material { lighting = "unlit", blend = "average", affine = 0 }
local water = gfx.new_model {
  positions = { vec3(-4, 0, 5), vec3(4, 0, 5), vec3(4, 0, -5), vec3(-4, 0, -5) },
  uvs = { vec2(0, 5), vec2(4, 5), vec2(4, 0), vec2(0, 0) },
  indices = { 1, 2, 3, 1, 3, 4 },
  texture = gfx.texture("assets/water.png"),
}

-- The height of the water in the deep end.
function view.water_line(): number
  return WATER_LEVEL.y - view.drained * WATER_DEPTH
end

-- `shares` scales the alarm, the mains and the moon.
local function light(shot: Shot, shares: vector, mist: vector)
  local time, gain = sys.time(), shares * (shot.gain or 1)
  local sag = if noise(time * 1.3) > 0.42 then 0.45 + 0.4 * noise(time * 40) else 1
  local throb = if view.panic then 1.1 + 0.7 * math.sin(time * 7) else 0.85
  lamplight:set {
    properties = {
      alarm = ALARM * (throb * gain.x),
      mains = MAINS * (view.mains * sag * gain.y),
      moon = MOON * gain.z,
      lamp = LAMP * (shot.lamp or 0),
      mist = mist,
      aim = shot.aim or vec2(160, 120),
    },
  }
end

-- Draws the attendant anywhere. No light is baked into him, so he takes a little from every circuit. Mist
-- darkens him, so that from afar he is a silhouette.
function view.figure(shot: Shot, pos: vector, yaw: number)
  local shares = if view.panic then vec3(0.3, 0, 0.1) else vec3(0, 0.25, 0.25)
  light(shot, shares * (shot.glare or 1), vector.zero)
  gfx.draw(attendant.model, pos, { rot = yaw, pose = attendant.pose, material = lamplight })
end

function view.draw(shot: Shot)
  local yaw, roll = maths.yaw(shot.dir), shot.roll or 0
  local up = vec3(0, math.cos(roll), 0) + maths.right(yaw) * math.sin(roll)
  local fog = if view.panic then 0x240c0c else FOG
  gfx.clear(fog)
  gfx.fog(fog, 1.5, FAR)
  gfx.camera { pos = shot.pos, target = shot.pos + shot.dir, up = up, fov = shot.fov or 1.05, far = FAR }

  local seen = portals.cull(shot.pos, yaw)
  light(shot, vector.one, if view.panic then RED_MIST else MIST)
  gfx.draw(level.model, vector.zero, { pose = level.pose, material = lamplight })
  if attendant.state ~= "gone" and seen[level.room_at(attendant.body.pos)] then
    view.figure(shot, attendant.body.pos, attendant.body.yaw)
  end
  if seen.hall and view.drained < 1 then
    ripples:set { offset = vec2(math.sin(sys.time() * 0.4) * 0.1, sys.time() * 0.02) }
    gfx.draw(water, vec3(WATER_LEVEL.x, view.water_line(), WATER_LEVEL.z), { material = ripples })
  end
end

return view
