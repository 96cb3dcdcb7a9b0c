--!strict
-- Lantern Lake: a place to fly through, and a first cart to read. Run its folder, edit this file, and watch.
-- It shows loading models, reading markers placed in Blender, lights, fog, and a reflection made the 1997 way.

local flight = require("flight")

local HORIZON = 0xc87888
local UPRIGHT, UPSIDE_DOWN = vec3(1, 1, 1), vec3(1, -1, 1)

local shrine = gfx.model("shrine.glb")
local sky = gfx.model("sky.glb")
local water = gfx.model("water.glb")
local lantern = gfx.model("lantern.glb")

-- Empties in Blender arrive as nodes, with their custom properties. Here they mark the lamps and the camera's tour.
local lamps: { Node } = {}
local tour: { Node } = {}
for _, node in shrine.nodes do
  if node.properties.glow then
    table.insert(lamps, node)
  elseif node.properties.look then
    table.insert(tour, node)
  end
end

local camera = flight.new(tour)

function _update(dt: number)
  flight.update(camera, dt)
end

-- The moon, and a flickering light at each lamp. `flip` turns them over along with the world.
local function set_lights(flip: vector)
  local lights: Lights = { ambient = 0x786898, { dir = vec3(0.7, -0.6, -0.2) * flip, color = 0x806878 } }
  for index, lamp in lamps do
    local flicker = 1.3 + 0.12 * math.sin(sys.time() * 9 + index * 2)
    table.insert(lights, { pos = lamp.pos * flip, color = lamp.properties.glow, intensity = flicker, range = 9 })
  end
  gfx.lights(lights)
end

-- Each lantern's place follows from its number and the time, so there is nothing to store or update.
local function draw_lanterns(flip: vector)
  for index = 1, 40 do
    local height = (index * 7.3 + sys.time() * 0.6) % 30
    local turn, distance = index * 2.4 + height * 0.02, 13 + index * 0.5
    local pos = vec3(math.sin(turn) * distance, height, math.cos(turn) * distance + 6)
    local size = math.min(1, height + 0.1, (30 - height) / 4 + 0.1)
    gfx.draw(lantern, pos * flip, { rot = height, scale = flip * size })
  end
end

local function draw_world(flip: vector)
  -- Fog and lights apply to the draws that follow them, so the sky is drawn with the fog off.
  gfx.fog()
  gfx.draw(sky, vector.zero, { scale = flip })
  gfx.fog(HORIZON, 18, 110)
  set_lights(flip)
  gfx.draw(shrine, vector.zero, { scale = flip })
  draw_lanterns(flip)
end

local function draw_help()
  if sys.time() < 5 then
    gfx.print("LANTERN LAKE", 160, 190, { align = "center", scale = 2, color = 0xffe8c0, shadow = 0x301840 })
  end
  -- A prompt shows whichever key or button the player is using, and gives its width.
  local x = 16
  x += input.prompt("left_stick", x, 218, { text = "Fly" }) + 8
  x += input.prompt("right_stick", x, 218, { text = "Look" }) + 8
  if not camera.touring then
    input.prompt("south", x, 218, { text = "Tour" })
  end
end

local ripples = gfx.new_material { blend = "average" }

function _draw()
  gfx.clear(HORIZON)
  gfx.camera { pos = camera.pos, target = camera.pos + camera.dir, far = 250 }

  -- The reflection is the world again, upside down, under see-through water.
  draw_world(UPRIGHT)
  draw_world(UPSIDE_DOWN)
  ripples:set { offset = vec2(0.02, 0.035) * sys.time() }
  gfx.draw(water, vector.zero, { material = ripples })

  draw_help()
end
