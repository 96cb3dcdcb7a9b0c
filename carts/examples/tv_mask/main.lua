--!strict
-- The phosphors of the tube: "grille", "slot" or "shadow".

local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local ring = shapes.torus(1, 0.4, { color = 0xff6040, sides = 20 })
local ground = shapes.plane(40, 40, { texture = textures.checker(0x58b048, 0xe8d890), tile = 8, cell = 2 })

tv.set { preset = "clean", mask = "slot", mask_strength = 0.8 }

function _draw()
  gfx.camera { pos = vec3(0, 0.6, 4) }
  gfx.sky { clouds = true }
  gfx.draw(ground, vec3(0, -1.5, 0))
  gfx.draw(ring, nil, { rot = vec3(1, sys.time() * 0.6, 0) })
  gfx.print("SLOT MASK", 160, 116, { align = "center", shadow = 0 })
end
