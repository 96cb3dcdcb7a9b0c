--!strict
-- The islands and what is on them.

local models = require("models")
local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local SEA = -3

-- Each island's middle, at the height of its grass, and its radius.
local ISLANDS = {
  { pos = vec3(0, 0, 0), radius = 6 },
  { pos = vec3(0, 0.8, -10), radius = 2.4 },
  { pos = vec3(4, 1.8, -15.5), radius = 2.4 },
  { pos = vec3(4, 1.8, -32), radius = 4.5 },
  { pos = vec3(4, 6.5, -40), radius = 3.5 },
  { pos = vec3(-17, 3, -22), radius = 4 },
  { pos = vec3(22, -0.5, -12), radius = 5 },
}
local TREES = { vec3(-4, 0, -2), vec3(4.2, 0, -1), vec3(1, 1.8, -33), vec3(-17, 3, -22), vec3(21, -0.5, -13) }
local COINS = {
  vec3(0, 0.8, -1), vec3(0, 0.8, -3), vec3(0, 2.6, -6.8), vec3(0, 1.6, -10), vec3(4, 2.6, -15.5),
  vec3(4, 2.6, -22.7), vec3(6.5, 2.6, -31), vec3(4, 6, -34), vec3(4, 8, -34.5),
}
local FLAG, SPRING, RAFT = vec3(4, 6.5, -41), vec3(4, 1.8, -34), vec3(4, 1.6, -22.7)

local grass = shapes.group(textures.noise(0xb0b0b0, 0xffffff))
local rock = shapes.group(textures.stone(0xe0a870, 0x885038))
for _, island in ISLANDS do
  local height = island.pos.y - SEA
  grass:cylinder(island.radius, 0.4, { pos = island.pos - vec3(0, 0.2, 0), color = 0x78d848, tile = 3 })
  rock:cylinder(island.radius - 0.3, height, { pos = island.pos - vec3(0, height / 2 + 0.3, 0), tile = 3, flat = true })
end
for _, pos in TREES do
  grass:cylinder(0.25, 2, { pos = pos + vec3(0, 1, 0), color = 0xa87048, sides = 6 })
  grass:sphere(1.3, { pos = pos + vec3(0, 2.8, 0), color = 0x38b058, sides = 7, flat = true })
  grass:sphere(0.8, { pos = pos + vec3(0.6, 3.6, 0.4), color = 0x60d060, sides = 6, flat = true })
end
local scenery = { grass:model(), rock:model() }

local world = collide.new_world()
for _, model in scenery do
  world:add(model)
end
local raft = world:add(models.raft, RAFT)
world:add(models.spring, SPRING, { tag = "spring" })
world:add_box(FLAG, vec3(1, 6, 1), { trigger = true, tag = "flag" })
world:add_box(ISLANDS[4].pos, vec3(8, 2, 8), { trigger = true, tag = "checkpoint" })

local shiny = gfx.new_material { emissive = 0x504010 }
local level = { world = world, start = vec3(0, 0, 2), sea = SEA, raft = raft, coins = {} :: { Body } }
for index, pos in COINS do
  level.coins[index] = world:add_sphere(pos, 0.6, { trigger = true, tag = "coin" })
end

function level.reset()
  for _, coin in level.coins do
    coin:set { enabled = true }
  end
end

-- Whoever stands on a body that is moved rides along.
function level.update()
  raft:set { pos = RAFT + vec3(0, 0, math.sin(sys.time()) * 3) }
end

function level.draw()
  local time = sys.time()
  gfx.draw(models.sea, vec3(math.sin(time * 0.6), SEA, math.cos(time * 0.4) - 20))
  for _, model in scenery do
    gfx.draw(model)
  end
  gfx.draw(models.raft, raft.pos)
  gfx.draw(models.spring, SPRING)
  gfx.draw(models.flag, FLAG, { rot = math.sin(time * 3) * 0.3 })
  for index, coin in level.coins do
    if coin.enabled then
      gfx.draw(models.coin, coin.pos, { rot = time * 3 + index, material = shiny })
    end
  end
end

return level
