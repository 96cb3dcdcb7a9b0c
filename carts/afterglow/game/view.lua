--!strict
-- Draws the circuit and all that is on it, through whichever camera has been set.

local maths = require("sdk/maths")
local race = require("game/race")
local racer = require("game/racer")
local shapes = require("sdk/shapes")
local sparks = require("game/sparks")
local teams = require("game/teams")
local track = require("game/track")
local weapons = require("game/weapons")

local FACE = 48 -- the side of each of the cubemap's faces
local FACES = { vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 1, 0), vec3(0, -1, 0), vec3(0, 0, 1), vec3(0, 0, -1) }
local SHOT_LENGTH = 5 -- seconds between the broadcast's cuts

local cubemap = gfx.new_texture(FACE * 3, FACE * 2)
local reflected: track.Circuit? = nil
local glass = gfx.new_material { cubemap = cubemap, reflection = 0.75, specular = 0xffffff }
local baked = gfx.new_material { lighting = "unlit" }
local tarmac = gfx.new_material { lighting = "unlit", affine = 0 }
local shadow = shapes.cylinder(1, 0.01, { sides = 8, color = 0x000000 })
local shade = gfx.new_material { lighting = "unlit", blend = "average", depth_bias = 0.01, order = "decal" }

local view = { FAR = 270, chrome = gfx.new_material { cubemap = cubemap, reflection = 0.36, specular = 0xffffff } }

-- The cars reflect the circuit as it looks from one place on it.
local function capture_reflections()
  local pos = track.at(24, 0, 2)
  gfx.target(cubemap)
  gfx.fog()
  for index, dir in FACES do
    local viewport = { (index - 1) % 3 * FACE, (index - 1) // 3 * FACE, FACE, FACE }
    gfx.camera { pos = pos, target = pos + dir, fov = math.pi / 2, far = 70, viewport = viewport }
    gfx.sky { dome = track.sky }
    gfx.draw(track.model, nil, { material = baked, hide = "fence" })
  end
  gfx.target()
  reflected = track.circuit
end

-- Call this first in each frame.
function view.begin()
  if reflected ~= track.circuit then
    capture_reflections()
  end
  gfx.lights { ambient = 0xa098b8, { dir = track.circuit.sun, color = track.circuit.light } }
end

function view.car(team: teams.Team, pos: vector, rot: Quat, near: boolean)
  if not near then
    gfx.draw(team.model, pos, { rot = rot, hide = "trim" })
  else
    gfx.draw(team.model, pos, { rot = rot, material = view.chrome, hide = { "glass", "trim" } })
    gfx.draw(team.model, pos, { rot = rot, material = glass, hide = { "shell", "trim" } })
    gfx.draw(team.model, pos, { rot = rot, material = baked, hide = { "shell", "glass" } })
  end
end

-- The world, for a camera at `eye` that sees `far` metres, and may be following a car.
function view.draw(eye: vector, far: number, followed: racer.Racer?)
  gfx.fog(track.circuit.fog, far * 0.25, far)
  gfx.sky { dome = track.sky }
  gfx.draw(track.model, nil, { material = tarmac, hide = { "fence", "scenery" } })
  gfx.draw(track.model, nil, { material = baked, hide = { "fence", "road" } })
  for _, one in race.field do
    local distance = maths.distance(one.car.pos, eye)
    -- A rival that close would fill the picture.
    if distance > 5.2 or one == followed then
      view.car(one.team, one.car.pos, one.rot, distance < 70)
      local under = if one.car.ground then one.car.pos else track.at(one.along, one.lane)
      gfx.draw(shadow, under + vec3(0, 0.06, 0), { rot = one.rot, scale = vec3(1.5, 1, 2.7), material = shade })
    end
    for _, trail in one.trails do
      trail:draw()
    end
  end
  weapons.draw()
  gfx.fog(0x000000, far * 0.4, far) -- light that is added must fade to black
  for _, glow in track.glows do
    sparks.glow(glow.pos, glow.color, glow.size)
  end
  sparks.draw()
  gfx.fog()
end

-- The race as television would show it, cutting between cameras on one of the cars.
function view.broadcast(along: number, pos: vector)
  local shot, swing = race.clock // SHOT_LENGTH % 3, race.clock % SHOT_LENGTH / SHOT_LENGTH * 2 - 1
  local eye = if shot == 0
    then track.at(along - 3.4, swing * 6, 3.6)
    elseif shot == 1 then track.at(along + 2.6, -swing * 7, 2.2)
    else track.at(along - 2 + swing, 8.5, 3)
  view.begin()
  gfx.camera { pos = eye, target = pos + vec3(0, 2.2, 0), far = view.FAR, near = 0.5 }
  view.draw(eye, view.FAR)
end

return view
