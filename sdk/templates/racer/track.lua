--!strict
-- A circuit through the points below, and the country around it. Move the points to make your own.

local maths = require("sdk/maths")
local shapes = require("sdk/shapes")
local textures = require("sdk/textures")
local ui = require("sdk/ui")

local POINTS = {
  vec3(0, 0, 0), vec3(0, 0, -60), vec3(22, 3, -108), vec3(78, 7, -112), vec3(104, 5, -66), vec3(74, 1, -24),
  vec3(112, 0, 22), vec3(100, 3, 76), vec3(44, 2, 92), vec3(4, 0, 58),
}
local STEPS = 12 -- pieces of road from one point to the next
local HALF = 7 -- of the road's width
local MIDDLE, HAZE = vec3(54, 0, -10), 0xf8b890

-- Places on the circuit are counted in pieces of road from the start line.
local track = { world = collide.new_world(), length = #POINTS * STEPS }

function track.yaw(progress: number): number
  return maths.yaw(maths.loop(POINTS, (progress + 0.1) / STEPS) - maths.loop(POINTS, progress / STEPS))
end

-- A place on the road, `lane` metres right of its middle.
function track.at(progress: number, lane: number?): vector
  return maths.loop(POINTS, progress / STEPS) + maths.right(track.yaw(progress)) * (lane or 0)
end

-- How far round `pos` is, given how far it was a moment ago. It counts on through the laps, and back in reverse.
function track.progress(pos: vector, before: number): number
  local here = track.at(before)
  local piece = (track.at(before + 0.1) - here) * 10
  return before + math.clamp(vector.dot(pos - here, piece) / vector.dot(piece, piece), -1, 1)
end

local line = {}
for step = 0, track.length do
  line[step + 1] = track.at(step % track.length)
end

local tarmac = textures.new(128, 128, function(x: number, y: number): number
  local edge = math.min(x, 127 - x)
  if edge < 7 then
    return if y // 32 % 2 == 0 then 0xe83838 else 0xf0f0f0
  end
  local painted = edge == 9 or (edge == 63 and y < 56)
  return if painted then 0xf0e8d0 else maths.shade(0x585868, 1 + noise(vec2(x * 0.9, y * 0.9)) * 0.16)
end)
local road = shapes.sweep(line, { vec2(-HALF, 0), vec2(HALF, 0) }, { texture = tarmac, tile = 2 * HALF, cell = 2.5 })

local rails = shapes.group(textures.checker(0xf0f0f8, 0x3868d8, { size = 8 }))
rails:sweep(line, { vec2(-HALF - 0.5, 0), vec2(-HALF - 0.5, 0.8), vec2(-HALF, 0.8), vec2(-HALF, 0) }, { tile = 8 })
rails:sweep(line, { vec2(HALF, 0), vec2(HALF, 0.8), vec2(HALF + 0.5, 0.8), vec2(HALF + 0.5, 0) }, { tile = 8 })

local gantry = shapes.group(textures.checker(0xffffff, 0x202028, { size = 8 }))
gantry:box(vec3(2 * HALF + 3, 1.6, 0.4), { pos = vec3(0, 6.4, 0), tile = 1.6 })
for side = -1, 1, 2 do
  gantry:box(vec3(0.6, 6, 0.6), { pos = vec3(side * (HALF + 1.2), 2.8, 0), tile = 3.2, color = 0xff6050 })
end

local country = shapes.group(textures.noise(0xa8a8a8, 0xffffff))
country:sweep(line, { vec2(-HALF - 12, -9), vec2(-HALF, -0.1) }, { color = 0x78b848, tile = 8, cell = 5 })
country:sweep(line, { vec2(HALF, -0.1), vec2(HALF + 12, -9) }, { color = 0x78b848, tile = 8, cell = 5 })
country:terrain(560, 560, function(x: number, z: number): number
  local mountains = maths.smoothstep(140, 260, vector.magnitude(vec2(x, z)))
  return mountains * (40 + noise(vec2(x, z) / 70, { octaves = 2 }) * 55) - 1.5
end, { pos = MIDDLE, tile = 16, cell = 16, color = 0x68a848 })
for step = 0, track.length - 1 do
  local pos, size = track.at(step, (step % 2 * 2 - 1) * maths.random(HALF + 4, HALF + 9)), maths.random(2, 3.2)
  for tier = 0, 1 do
    local top = vec3(pos.x, pos.y / 2 + size * (0.7 + tier * 1.3), pos.z)
    local radius, height = size * (1 - tier * 0.3), size * (3 - tier)
    country:cone(radius, height, { pos = top, color = 0x309058, sides = 6, cell = 9, flat = true })
  end
end

-- Textures warp, as they did in 1997. On the road a little of that is enough.
local steady = gfx.new_material { affine = 0.25 }
local scenery = { road, rails:model(), gantry:model(), country:model() }

-- Cars collide with a simpler shape than is drawn: the road, between walls too high to jump.
local channel = shapes.sweep(line, { vec2(-HALF, 6), vec2(-HALF, 0), vec2(HALF, 0), vec2(HALF, 6) }, { cell = 6 })
track.world:add(channel)

function track.draw()
  gfx.lights { ambient = 0x8880a0, { dir = vec3(1, -1.2, -0.8), color = 0xb09068 } }
  gfx.fog(HAZE, 40, 400)
  gfx.sky { top = 0x3848b0, clouds = { color = 0xffd8c0 } }
  for _, model in scenery do
    gfx.draw(model, vector.zero, { material = if model == road then steady else nil })
  end
end

function track.on_map(pos: vector): (number, number)
  return 20 + pos.x * 0.3, 196 + pos.z * 0.3
end

function track.draw_map()
  for step = 1, track.length, 2 do
    local x0, y0 = track.on_map(line[step])
    local x1, y1 = track.on_map(line[step + 2])
    gfx.line(x0 + 1, y0 + 1, x1 + 1, y1 + 1, ui.theme.shadow)
    gfx.line(x0, y0, x1, y1, 0xffffff)
  end
end

return track
