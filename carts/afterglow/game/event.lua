--!strict
-- What is being raced for: a grand prix, a time trial or a duel. It draws up the grid, and keeps the score.

local race = require("game/race")
local records = require("game/records")
local teams = require("game/teams")
local track = require("game/track")

export type Mode = "cup" | "trial" | "duel"

local SKILLS = { 0.83, 0.92, 1 } -- the rivals' pace in each class

local event = {
  CLASSES = { "EMBER", "FLARE", "NOVA" },
  POINTS = { 10, 7, 5, 3, 2, 1 },
  mode = "cup" :: Mode,
  teams = { 1, 2 }, -- by player
  circuit = 1,
  class = 1,
  points = {} :: { number }, -- by team
}

-- Takes up a grand prix, new or saved.
function event.enter_cup(cup: records.Cup)
  event.mode, event.teams[1], event.class = "cup", cup.team, cup.class
  event.circuit, event.points = cup.round, table.clone(cup.points)
end

-- The players start at the back. A duel has two rivals, and a time trial none.
function event.start_race(wait: number)
  local players = table.move(event.teams, 1, if event.mode == "duel" then 2 else 1, 1, {} :: { number })
  local rivals = if event.mode == "cup" then 5 elseif event.mode == "duel" then 2 else 0
  local grid: { race.Entry } = {}
  for index, team in teams do
    if #grid < rivals and not table.find(players, index) then
      table.insert(grid, { team = team })
    end
  end
  for player, index in players do
    table.insert(grid, { team = teams[index], player = player })
  end
  race.start(track.CIRCUITS[event.circuit], grid, SKILLS[event.class] + (event.circuit - 1) * 0.01, wait)
end

-- The teams' numbers, the most points first. The last race settles a tie.
function event.standings(): { number }
  local order, last_place = {}, {}
  for place, one in race.order do
    order[place] = assert(table.find(teams, one.team), "every racer has a team")
    last_place[order[place]] = place
  end
  table.sort(order, function(a: number, b: number): boolean
    return event.points[a] * 10 - last_place[a] > event.points[b] * 10 - last_place[b]
  end)
  return order
end

-- The player's place in the standings.
function event.overall(): number
  return table.find(event.standings(), event.teams[1]) or #teams
end

-- Gives out the points for a round of the grand prix, and saves.
function event.score()
  for index, team in teams do
    for _, one in race.field do
      event.points[index] += if one.team == team then event.POINTS[one.place] else 0
    end
  end
  if event.circuit < #track.CIRCUITS then
    records.cup = { team = event.teams[1], class = event.class, round = event.circuit + 1, points = event.points }
  else
    local place, best = event.overall(), records.trophies[event.class]
    records.cup, records.trophies[event.class] = nil, if best == 0 then place else math.min(best, place)
  end
  records.save()
end

return event
