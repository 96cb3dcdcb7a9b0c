--!strict
-- The race that is running: its clock, its laps and its order. With no players, it is a backdrop for the menus.

local drivers = require("game/drivers")
local racer = require("game/racer")
local sounds = require("game/sounds")
local sparks = require("game/sparks")
local teams = require("game/teams")
local track = require("game/track")
local weapons = require("game/weapons")

export type Entry = { team: teams.Team, player: number? }

local WAIT: racer.Wish = { throttle = 0, steer = 0, drift = false, fire = false }

local race = {
  LAPS = 3,
  field = {} :: { racer.Racer }, -- as on the grid
  order = {} :: { racer.Racer }, -- the leader first
  players = {} :: { racer.Racer },
  clock = 0, -- negative before the start
  skill = 1, -- the computer's pace
}

-- Lines up a `grid`, from the front, to start in `wait` seconds. A car on its own has no weapons.
function race.start(circuit: track.Circuit, grid: { Entry }, skill: number, wait: number)
  track.load(circuit)
  weapons.reset(#grid > 1)
  sparks.clear()
  race.field, race.players, race.clock, race.skill = {}, {}, -wait, skill
  for index, entry in grid do
    local one = racer.new(entry.team, entry.player, -0.2 - index * 1.1, if index % 2 == 0 then 3.5 else -3.5)
    race.field[index], one.place = one, index
    if entry.player then
      race.players[entry.player] = one
    end
  end
  race.order = table.clone(race.field)
end

-- Starts a race among all the teams, with nobody playing.
function race.exhibit(circuit: track.Circuit)
  local grid: { Entry } = {}
  for index, team in teams do
    grid[index] = { team = team }
  end
  race.start(circuit, grid, 0.95, 0)
end

local function count_lap(one: racer.Racer)
  if one.finish or one.along < one.lap * track.length then
    return
  end
  local time = race.clock - one.lap_start
  one.best_lap, one.lap_start = math.min(one.best_lap or time, time), race.clock
  one.lap += 1
  if one.lap > race.LAPS then
    one.finish = race.clock
  elseif one.player then
    racer.tell(one, if one.lap == race.LAPS then "FINAL LAP" else `LAP {one.lap}`)
    sounds.lap:play()
  end
end

-- Rivals from the front of the grid are the quickest. All ease off when they are far ahead of the best player, and
-- press on when they are behind.
local function pace(one: racer.Racer, slot: number): number
  local best = if #race.players == 0 then race.field[1].along else -math.huge
  for _, player in race.players do
    best = math.max(best, player.along)
  end
  return race.skill + (4 - slot) * 0.018 + math.clamp((best - one.along) * track.PIECE / 900, -0.12, 0.06)
end

local function is_ahead(a: racer.Racer, b: racer.Racer): boolean
  if a.finish ~= b.finish then
    return (a.finish or math.huge) < (b.finish or math.huge)
  end
  return if a.finish then a.place < b.place else a.along > b.along
end

function race.update(dt: number)
  race.clock += dt
  local ears = {}
  for index, player in race.players do
    ears[index] = player.car.pos
  end
  sounds.listen(ears)
  for index, one in race.field do
    local player = if one.finish then nil else one.player
    local wish = if player then drivers.human(player) else drivers.computer(one, race.field, race.skill)
    one.pace = if player then 1 else pace(one, index)
    racer.update(one, if race.clock < 0 then WAIT else wish, race.field, dt)
    if wish.fire then
      weapons.fire(one)
    end
    for other = 1, index - 1 do
      one.car:bump(race.field[other].car)
    end
    count_lap(one)
  end
  weapons.update(race.field, dt)
  sparks.update(dt)
  table.sort(race.order, is_ahead)
  for place, one in race.order do
    one.place = place
  end
end

return race
