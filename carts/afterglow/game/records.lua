--!strict
-- What is saved: the best lap of each circuit with its ghost, the grand prix under way, and the best result.

-- A lap as a place and a set of angles for every few fields.
export type Ghost = { time: number, team: number, places: { vector }, angles: { vector } }
-- `points` is by team, and `round` is the next to be raced.
export type Cup = { team: number, class: number, round: number, points: { number } }

local saved = save.read() or {}

local records = {
  ghosts = (saved.ghosts or {}) :: { [string]: Ghost },
  cup = saved.cup :: Cup?,
  trophies = (saved.trophies or { 0, 0, 0 }) :: { number }, -- the best place in each class, or 0
}

function records.save()
  save.write { format = 1, ghosts = records.ghosts, cup = records.cup, trophies = records.trophies }
end

return records
