--!strict
-- An island from a grid of heights. The control map puts sand low down, rock on the slopes and snow on top.

local maths = require("sdk/maths")
local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local SIDE = 33

local heights: { { number } } = {}
for row = 1, SIDE do
  heights[row] = {}
  for column = 1, SIDE do
    local out = vector.magnitude(vec2(column - 17, row - 17)) / 16
    local lumps = math.sin(column * 0.7) * math.sin(row * 0.55 + 1) * 0.16
    heights[row][column] = math.max(1 - out, 0) ^ 1.5 * (1 + lumps * 2) + lumps * 0.1 - 0.04
  end
end

-- Black shows the first texture, and red, green and blue the others.
local control = textures.new(SIDE, SIDE, function(x: number, y: number): number
  local height = heights[y + 1][x + 1]
  return if height < 0.04 then 0xff0000 elseif height > 0.65 then 0x0000ff elseif height > 0.33 then 0x00ff00 else 0
end)
local island = gfx.new_terrain {
  heights = heights,
  size = vec3(48, 13, 48),
  textures = {
    textures.noise(0x307828, 0x68b040),
    textures.noise(0xd0b070, 0xf0e0a0),
    textures.stone(0x988878, 0x585050),
    textures.noise(0xc8d8f0, 0xffffff),
  },
  control = control,
  tile = 8,
}
local sea = shapes.plane(240, 240, { color = 0x2070c0, cell = 12 })

function _draw()
  gfx.camera { pos = maths.forward(sys.time() * 0.2) * 28 + vec3(0, 12, 0), target = vec3(0, 4, 0) }
  gfx.fog(0xb8e0f8, 30, 110)
  gfx.sky()
  island:draw()
  gfx.draw(sea)
end
