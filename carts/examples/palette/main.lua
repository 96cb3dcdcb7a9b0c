--!strict
-- The palette filter, with the colours of five old machines and a list of the cart's own.

local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local ring = shapes.torus(1, 0.4, { color = 0xff6040, sides = 20 })
local ground = shapes.plane(40, 40, { texture = textures.checker(0x58b048, 0xe8d890), tile = 8, cell = 2 })
local DUSK = { 0x201830, 0x684070, 0xd06858, 0xf8d8a0 }
local PALETTES: { any } = { "game_boy", "nes", "zx_spectrum", "master_system", "greyscale", DUSK }

function _draw()
  gfx.camera { pos = vec3(0, 0.6, 4) }
  gfx.sky { clouds = true }
  gfx.draw(ground, vec3(0, -1.5, 0))
  gfx.draw(ring, nil, { rot = vec3(1, sys.time() * 0.6, 0) })

  for i, colors in PALETTES do
    local x, y = (i - 1) % 3 * 107, (i - 1) // 3 * 120
    gfx.clip(x, y, 107, 120)
    gfx.filter("palette", { colors = colors, dither = true })
    gfx.print(if type(colors) == "string" then colors else "a list", x + 4, y + 4, { shadow = 0 })
  end
end
