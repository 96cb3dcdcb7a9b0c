--!strict
-- Choosing cars, a circuit and a class.

local event = require("game/event")
local hud = require("game/hud")
local menu = require("sdk/menu")
local race = require("game/race")
local records = require("game/records")
local scenes = require("sdk/scenes")
local style = require("game/style")
local teams = require("game/teams")
local track = require("game/track")
local view = require("game/view")

local TITLES = { cup = "GRAND PRIX", trial = "TIME TRIAL", duel = "TWO PLAYERS" }

local garage: scenes.Scene = {}

local choices: menu.Menu
local shown = 1 -- the player whose car is on the stand

local function names(list: { any }): { string }
  local found = {}
  for index, thing in list do
    found[index] = thing.name
  end
  return found
end

local function team_item(text: string, player: number): menu.Item
  local function choose(index: number)
    event.teams[player], shown = index, player
  end
  return { text = text, choices = names(teams), value = event.teams[player], action = choose }
end

local function choose_circuit(index: number)
  event.circuit = index
  race.exhibit(track.CIRCUITS[index])
end

local function choose_class(index: number)
  event.class = index
end

local function start()
  if event.mode == "cup" then
    event.enter_cup { team = event.teams[1], class = event.class, round = 1, points = table.create(#teams, 0) }
  end
  scenes.go(if next(records.ghosts) then "play" else "rules", "play")
end

function garage.enter()
  shown = 1
  local items: { menu.Item } = { { text = "START", action = start }, team_item("TEAM", 1) }
  if event.mode == "duel" then
    items[2], items[3] = team_item("PLAYER 1", 1), team_item("PLAYER 2", 2)
  end
  if event.mode == "cup" then
    table.insert(items, { text = "CLASS", choices = event.CLASSES, value = event.class, action = choose_class })
  else
    local circuits = names(track.CIRCUITS)
    table.insert(items, { text = "CIRCUIT", choices = circuits, value = event.circuit, action = choose_circuit })
    choose_circuit(event.circuit)
  end
  choices = menu.new(items, {
    back = function()
      scenes.go("title")
    end,
  })
end

function garage.update(dt: number)
  race.update(dt)
  choices:update()
end

function garage.draw()
  local team = teams[event.teams[shown]]
  view.broadcast(race.field[4].along, race.field[4].car.pos)
  style.page(TITLES[event.mode], "Choose")
  input.prompt("east", 16, 220, { text = "Back" })
  style.slab(-30, 46, 176, 94, style.INK)
  style.slab(156, 46, 170, 94, style.INK, "average")
  style.slab(149, 46, 4, 94, team.color)
  gfx.camera { pos = vec3(0, 2.4, 6.4), target = vec3(0, 0.4, 0), fov = 0.5, viewport = { 0, 46, 156, 94 } }
  view.car(team, vector.zero, quat.angles(sys.time()), true)
  style.large(team.name, 312, 46, team.color, "right")
  gfx.print(team.motto, 312, 74, { align = "right", shadow = style.INK })
  for row, name in { "SPEED", "THRUST", "GRIP" } do
    style.text(name, 244, 78 + row * 15, nil, "right")
    style.gauge(250, 80 + row * 15, 5, 12, ({ team.speed, team.thrust, team.grip })[row] / 5, style.ACID)
  end
  style.menu(choices, 28, 146, 228)
  if event.mode ~= "cup" then
    hud.map(264, 152)
  end
end

return garage
