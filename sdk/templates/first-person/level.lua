--!strict
-- A crypt, built from the plan below. To use your own level, pass gfx.model("level.glb") to world:add and gfx.draw.

local maths = require("sdk/maths")
local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

-- # wall   O pillar   f fire   b blue fire   @ start   T tablet   K key   D door   X exit
local PLAN = {
  "#############",
  "###bXb#######",
  "####.####.Kb#",
  "####D####...#",
  "#..f.f..##.##",
  "#f.....f##.##",
  "#..........##",
  "#..O.O..#f.##",
  "#.fT..f.#####",
  "###...#######",
  "###.@.#######",
  "#############",
}
local CELL, HEIGHT = 2.5, 3.5
local UP, UPSIDE_DOWN = vec3(0, 1, 0), vec3(math.pi, 0, 0)

local walls = shapes.group(textures.bricks(0xc0b0a0, 0x585050))
local floors = shapes.group(textures.tiles(0xb0b0b8, 0x585860, { count = 3 }))
local world = collide.new_world()
local fires: { { pos: vector, color: number } } = {}
local places: { [string]: vector } = {}

local function is_wall(column: number, row: number): boolean
  return string.sub(PLAN[row] or "", column, column) == "#"
end

-- Corners are darker, as if light reached them less.
local function grime(pos: vector): number
  return maths.shade(0xffffff, 1 - math.abs(pos.y - HEIGHT / 2) * 0.15 + noise(pos / 3) * 0.2)
end

local function build(letter: string, column: number, row: number)
  local pos = vec3(column, 0, row) * CELL
  places[letter] = pos
  floors:plane(CELL, CELL, { pos = pos, tile = CELL, cell = 0.9, color = grime })
  floors:plane(CELL, CELL, { pos = pos + UP * HEIGHT, rot = UPSIDE_DOWN, tile = CELL, cell = 0.9, color = 0x989090 })
  for quarter = 0, 3 do
    local way = maths.forward(quarter * math.pi / 2)
    if is_wall(column + math.round(way.x), row + math.round(way.z)) then
      local middle, facing = pos + (way * CELL + UP * HEIGHT) / 2, vec3(math.pi / 2, maths.yaw(-way), 0)
      walls:plane(CELL, HEIGHT, { pos = middle, rot = facing, tile = CELL, cell = 0.9, color = grime })
    end
  end

  if letter == "O" then
    walls:cylinder(0.5, HEIGHT, { pos = pos + UP * (HEIGHT / 2), sides = 8, cell = 0.9, flat = true })
    floors:box(vec3(1.3, 0.35, 1.3), { pos = pos + UP * 0.175 })
    floors:box(vec3(1.3, 0.35, 1.3), { pos = pos + UP * (HEIGHT - 0.175) })
  elseif letter == "f" or letter == "b" or letter == "K" then
    floors:cylinder(0.16, 1, { pos = pos + UP * 0.5, sides = 6, flat = true })
    floors:cone(0.4, 0.35, { pos = pos + UP * 0.9, rot = UPSIDE_DOWN, sides = 6, flat = true })
    if letter ~= "K" then
      table.insert(fires, { pos = pos + UP * 1.35, color = if letter == "f" then 0xff9038 else 0x4890ff })
    end
  elseif letter == "T" then
    floors:box(vec3(0.9, 1.5, 0.25), { pos = pos + UP * 0.7, rot = vec3(-0.15, 0.6, 0), tile = 0.8, color = 0xffe8c0 })
    world:add_box(pos + UP, vec3(1.1, 2, 1.1), { trigger = true, tag = "tablet" })
  end
end

for row, line in PLAN do
  for column = 1, #line do
    if not is_wall(column, row) then
      build(string.sub(line, column, column), column, row)
    end
  end
end

local scenery = { walls:model(), floors:model() }
for _, model in scenery do
  world:add(model)
end

local flame = shapes.group():sphere(0.2, { sides = 6 }):cone(0.19, 0.5, { pos = UP * 0.3, sides = 6 }):model()
local glowing = gfx.new_material { lighting = "unlit", blend = "add" }
local key_model = shapes.group()
  :torus(0.1, 0.03, { pos = UP * 0.2, rot = vec3(math.pi / 2, 0, 0), color = 0xffd040, sides = 8 })
  :box(vec3(0.04, 0.36, 0.04), { pos = UP * -0.07, color = 0xffd040 })
  :box(vec3(0.12, 0.08, 0.03), { pos = vec3(0.06, -0.19, 0), color = 0xffd040 })
  :model()
local wood = textures.planks(0xa86838, 0x281408)
local door_model = shapes.box(vec3(HEIGHT, CELL, 0.3), { rot = vec3(0, 0, math.pi / 2), texture = wood, cell = 0.9 })

local key = world:add_sphere(places.K + UP * 1.45, 0.5, { trigger = true, tag = "key" })
local door = world:add(door_model, places.D + UP * (HEIGHT / 2), { tag = "door" })
world:add_box(places.X + UP, vec3(2, 2, 2), { trigger = true, tag = "exit" })

local level = { world = world, start = places["@"], places = places, door = { lift = 0 } }

function level.update()
  door:set { pos = places.D + UP * (HEIGHT / 2 + level.door.lift) }
end

-- Draws the crypt, lit by the fires nearest to a lantern.
function level.draw(lantern: vector)
  local time = sys.time()
  local lights: any = { ambient = 0x484460, { pos = lantern, color = 0xd0b890, range = 10 } }
  table.sort(fires, function(a, b)
    return maths.distance(a.pos, lantern) < maths.distance(b.pos, lantern)
  end)
  for index, fire in fires do
    local flicker = 1 + noise(time * 6 + fire.pos.x + fire.pos.z * 7) * 0.3
    if index < 8 then
      table.insert(lights, { pos = fire.pos, color = fire.color, range = 8, intensity = flicker * 1.3 })
    end
    for size = 1, 2 do
      local scale = vec3(1, flicker, 1) * (size * 0.6)
      gfx.draw(flame, fire.pos - UP * 0.15, { rot = time * 4, scale = scale, color = fire.color, material = glowing })
    end
  end
  gfx.lights(lights)
  for _, model in scenery do
    gfx.draw(model)
  end
  gfx.draw(door_model, door.pos)
  if key.enabled then
    gfx.draw(key_model, key.pos + UP * (math.sin(time * 2) * 0.05), { rot = time * 2 })
  end
end

return level
