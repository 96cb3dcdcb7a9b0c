--!strict
-- The five sunstones. One that has still to be earned shows as a ghost.

local island = require("game/island")
local looks = require("game/looks")
local pip = require("game/pip")
local progress = require("game/progress")
local sounds = require("game/sounds")
local sparks = require("game/sparks")

export type Stone = { id: string, title: string, hint: string, pos: vector, earned: boolean }

local function stone(id: string, title: string, hint: string): Stone
  return { id = id, title = title, hint = hint, pos = island.model:node(`stone_{id}`).pos, earned = false }
end

local stones = {
  model = gfx.model("assets/sunstone.glb"),
  all = {
    stone("mill", "Round the Windmill", "One landed on the windmill. Hitch a ride on the sails!"),
    stone("crabs", "Five Cross Crabs", "The crabs by the wreck have one. Bounce on all five of them."),
    stone("hoops", "The Regatta", "There's one for whoever swims the hoops. Start at the end of the jetty."),
    stone("stacks", "The Last Stack", "One blew right out along the sea stacks. You'll have to glide at the end."),
    stone("bosun", "Bosun's Lunch", "I'm, ahem, sitting on one. I might get up for 50 sprats."),
  },
}

function stones.reset()
  for _, each in stones.all do
    each.earned = each.id == "mill" or each.id == "stacks"
  end
end

function stones.earn(id: string)
  for _, each in stones.all do
    if each.id == id and not each.earned and not progress.stones[id] then
      each.earned = true
      sounds.reveal:play()
      sparks.twinkle:emit(30, each.pos)
    end
  end
end

-- The stone that Pip can pick up now, if any.
function stones.touched(): Stone?
  for _, each in stones.all do
    if each.earned and not progress.stones[each.id] and pip.is_near(each.pos, 1.5) then
      return each
    end
  end
  return nil
end

function stones.draw()
  local time = sys.time()
  for _, each in stones.all do
    if not progress.stones[each.id] then
      local material = if each.earned then looks.shiny else looks.ghost
      gfx.draw(stones.model, each.pos + vec3(0, math.sin(time * 2) * 0.15, 0), { rot = time * 2, material = material })
    end
  end
end

return stones
