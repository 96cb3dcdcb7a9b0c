--!strict
-- Trees that turn about Y only, and wisps that face the camera. Both hide behind things and fade into fog.

local maths = require("sdk/maths")
local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local tree = textures.new(32, 64, function(x: number, y: number): number?
  local out = math.abs(x - 15.5)
  if y < 54 and out < y * 0.17 + y % 12 * 0.55 then
    return maths.mix(0x50a050, 0x103828, x / 48 + (1 - y % 12 / 12) * 0.3 + math.random() * 0.15)
  end
  return if y >= 54 and out < 2 then 0x583820 else nil
end)
local wisp = textures.glow(0xffd060, { size = 32 })
local ground = shapes.plane(50, 50, { texture = textures.noise(0x284828, 0x487038), cell = 2, tile = 4 })
local places: { vector } = {}
for i = 1, 70 do
  places[i] = maths.forward(i * 2.4) * (if i < 6 then i else 4 + math.sqrt(i) * 2.4)
end

function _draw()
  gfx.camera { pos = maths.forward(sys.time() * 0.15) * 7.5 + vec3(0, 2.5, 0), target = vec3(0, 1.5, 0) }
  gfx.fog(0x586890, 4, 26)
  gfx.sky { top = 0x181840 }
  gfx.draw(ground)
  for i, pos in places do
    gfx.billboard(tree, pos, { size = 3 + i % 3 * 0.6, upright = true })
  end
  for i = 1, 6 do
    local pos = maths.forward(i + sys.time() * 0.5) * 4 + vec3(0, 1.4 + math.sin(i * 3 + sys.time()) * 0.6, 0)
    gfx.billboard(wisp, pos, { size = 0.9, blend = "add" })
  end
end
