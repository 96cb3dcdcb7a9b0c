--!strict
-- Four skies: the default with clouds, a sunset gradient, a cubemap of stars, and a dome of coloured vertices.

local maths = require("sdk/maths")
local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local stars = textures.new(192, 128, function(): number
  return if math.random() < 0.03 then maths.shade(0xe0e8ff, maths.random(0.3, 1)) else 0x080828
end)
local dome = shapes.sphere(1, {
  sides = 24,
  color = function(pos: vector): number
    local curtain = math.max(1 - math.abs(pos.y - 0.35 - math.sin(pos.x * 7) * 0.15) * 4, 0)
    return maths.mix(0x201048, 0x30f0a0, curtain)
  end,
})
local skies: { SkyOptions } = {
  { clouds = true },
  { top = 0x402878, horizon = 0xff9850, bottom = 0x301830, clouds = { cover = 0.4, color = 0xffc0a0 } },
  { cubemap = stars },
  { dome = dome, clouds = { cover = 0.25, color = 0x8078b0 } },
}

function _draw()
  gfx.clear()
  for i, sky in skies do
    local viewport = { (i - 1) % 2 * 160 + 1, (i - 1) // 2 * 120 + 1, 158, 118 }
    gfx.camera { pos = vec3(0, 0, 0), target = maths.forward(sys.time() * 0.1, 0.35), viewport = viewport }
    gfx.sky(sky)
  end
end
