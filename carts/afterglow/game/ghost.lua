--!strict
-- Records each of a player's laps, keeps the best, and plays it back as a ghost.

local race = require("game/race")
local racer = require("game/racer")
local records = require("game/records")
local teams = require("game/teams")
local track = require("game/track")

local EVERY = 4 -- fields between samples
local LONGEST = 60 -- seconds; three such laps fit in a save

local mist = gfx.new_material { opacity = 0.5, texture = false, color = 0x80f0ff, emissive = 0x406080 }
local trail = gfx.new_trail { life = 1, spacing = 2, width = 0.5, color = 0x80f0ff, powers = { 0.5, 1 } }

local ghost = { pos = nil :: vector?, rot = quat() }

local lap, fields = 0, 0
local places: { vector }, angles: { vector } = {}, {}

function ghost.reset()
  lap, places, angles, ghost.pos = 0, {}, {}, nil
  trail:clear()
end

local function close_lap(player: racer.Racer)
  local best, time = records.ghosts[track.circuit.id], player.best_lap
  if time and time < (if best then best.time else LONGEST) then
    local team = table.find(teams, player.team) or 1
    records.ghosts[track.circuit.id] = { time = time, team = team, places = places, angles = angles }
    records.save()
    if best then
      racer.tell(player, "LAP RECORD!")
    end
  end
  lap, fields, places, angles = player.lap, 0, {}, {}
  trail:cut()
end

local function replay()
  local best, index, share = records.ghosts[track.circuit.id], fields // EVERY + 1, fields % EVERY / EVERY
  ghost.pos = nil
  if best and index < #best.places then
    local pos = best.places[index] + (best.places[index + 1] - best.places[index]) * share
    ghost.pos, ghost.rot = pos, quat.angles(best.angles[index]):slerp(best.angles[index + 1], share)
    trail:add(pos + ghost.rot * vec3(0, 0.6, -2))
  end
end

-- Call this in each field of the race.
function ghost.update(player: racer.Racer)
  if race.clock < 0 then
    return
  elseif player.lap ~= lap then
    close_lap(player)
  end
  if fields % EVERY == 0 and fields <= LONGEST * 60 then
    table.insert(places, player.car.pos)
    table.insert(angles, player.rot:angles())
  end
  replay()
  fields += 1
end

function ghost.draw()
  if ghost.pos then
    gfx.draw(teams[records.ghosts[track.circuit.id].team].model, ghost.pos, { rot = ghost.rot, material = mist })
  end
  trail:draw()
end

return ghost
