--!strict
-- A courtyard with every effect on a plinth around it. Walk up to one, and change its settings.

local controls = require("sdk/controls")
local exhibit = require("exhibit")
local maths = require("sdk/maths")
local shapes = require("sdk/shapes")
local stand = require("stand")
local textures = require("sdk/textures")
local ui = require("sdk/ui")

type Stand = stand.Stand

local RADIUS = 14 -- of the ring of plinths
local PLINTH = vec3(1.5, 0.6, 1.5)
local WALL = vec3(3.9, 2.6, 0.4)
local REACH = 5 -- from how far an exhibit can be tuned

-- `after` goes in this order, so the filters come last.
local exhibits: { exhibit.Exhibit } = {}
for _, name in { "things", "materials", "surroundings", "picture" } do
  local list: { exhibit.Exhibit } = (require :: any)("exhibits/" .. name)
  table.move(list, 1, #list, #exhibits + 1, exhibits)
end

local stands: { Stand } = {}
local marble = textures.tiles(0xa8a0a0, 0x605870, { size = 32, count = 2 })
local world = collide.new_world()
local pieces: { Model } = {}

-- The courtyard is built in slices, so that those behind the visitor cost nothing.
for i, shown in exhibits do
  local yaw = (1 - i) / #exhibits * math.pi * 2
  local out = -maths.forward(yaw)
  stands[i] = stand.new(shown, out * RADIUS + vec3(0, PLINTH.y, 0), yaw)
  pieces[i] = shapes.group(marble)
    :box(PLINTH, { pos = out * RADIUS + vec3(0, PLINTH.y / 2, 0), rot = yaw, color = 0xa8a0d8, cell = 0.8, tile = 1.5 })
    :box(WALL, { pos = out * (RADIUS + 3) + vec3(0, WALL.y / 2, 0), rot = yaw, color = 0x484070, cell = 1.3 })
    :model()
end
for _, corner in { vec3(9, 0, 9), vec3(-9, 0, 9), vec3(9, 0, -9), vec3(-9, 0, -9) } do
  table.insert(pieces, shapes.plane(18, 18, { pos = corner, texture = marble, cell = 1.5, tile = 3 }))
end
for _, piece in pieces do
  world:add(piece)
end

local visitor = controls.first_person(world, vec3(0, 0, 3.6 - RADIUS), { yaw = math.pi, speed = 6, jump_height = 0 })
local nearest: Stand? = nil
local is_tuning = false

input.capture_mouse(true)

-- The exhibit within reach that the visitor is looking most straight at.
local function looked_at(): Stand?
  local best: Stand?, straightest = nil, 0.8
  for _, each in stands do
    local way = maths.level(each.pos - visitor.pos)
    local straightness = vector.dot(maths.direction(way), maths.forward(visitor.yaw))
    if vector.magnitude(way) < REACH and straightness > straightest then
      best, straightest = each, straightness
    end
  end
  return best
end

-- Puts the visitor in front of the exhibit `step` places along.
local function hop(step: number)
  local here = math.round(maths.yaw(-visitor.pos) / (-2 * math.pi) * #stands)
  local goal = stands[((if nearest then (table.find(stands, nearest) or 1) - 1 else here) + step) % #stands + 1]
  visitor.pos = maths.level(goal.pos) + maths.forward(goal.yaw) * 2.9
  -- Looking a little to its left, so that the panel does not hide it.
  visitor.yaw, visitor.pitch = goal.yaw + math.pi + 0.2, -0.15
end

function _update(dt: number)
  if input.pressed("r1") or input.pressed("l1") then
    hop(if input.pressed("r1") then 1 else -1)
  end
  nearest = looked_at()
  if input.pressed("south") or input.pressed("east") then
    is_tuning = not is_tuning and input.pressed("south")
  end
  is_tuning = is_tuning and nearest ~= nil
  if nearest and is_tuning then
    stand.tune(nearest)
  else
    visitor:update(dt)
  end
  for _, each in stands do
    if each.exhibit.update then
      each.exhibit.update(each.pos, each.values)
    end
  end
end

local function draw_hints()
  local hints = { `{input.label("l1")} {input.label("r1")}: next exhibit` }
  if nearest then
    table.insert(hints, `{input.label("south")}: {if is_tuning then "walk on" else "change it"}`)
  end
  gfx.rect(0, 0, 320, 19, 0x000010, { blend = "average" })
  ui.text(table.concat(hints, "    "), 160, 7, { align = "center" })
end

function _draw()
  for _, each in stands do
    if each.exhibit.before then
      each.exhibit.before(each.values)
    end
  end
  visitor:camera()
  for _, piece in pieces do
    gfx.draw(piece)
  end
  for _, each in stands do
    each.exhibit.draw(each.pos, each.values, each.yaw)
  end
  for _, each in stands do
    if each.exhibit.after then
      each.exhibit.after(each.values)
    end
  end
  if nearest then
    stand.draw_panel(nearest, is_tuning)
  end
  draw_hints()
end
