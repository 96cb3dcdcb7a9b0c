--!strict
-- Every shape and pattern in the library, and a menu to choose between them.

local menu = require("sdk/menu")
local shapes = require("sdk/shapes")
local textures = require("sdk/textures")
local ui = require("sdk/ui")

local patterns = {
  Bricks = textures.bricks(0xc06848, 0xc8b8a0),
  Tiles = textures.tiles(0x70b8d0, 0x284058),
  Planks = textures.planks(0xd09858, 0x503018),
  Stone = textures.stone(0xb0b0b8, 0x484858),
  Noise = textures.noise(0x388030, 0x98d858),
  Checker = textures.checker(0xffffff, 0xe84060, { count = 4 }),
}
local names = { "Bricks", "Tiles", "Planks", "Stone", "Noise", "Checker" }

local models = {
  shapes.box(vec3(1.4, 1.4, 1.4)),
  shapes.sphere(0.9),
  shapes.cylinder(0.7, 1.5),
  shapes.cone(0.9, 1.6),
  shapes.torus(0.7, 0.3),
  shapes.ramp(vec3(1.4, 1.2, 1.6)),
  shapes.stairs(vec3(1.4, 1.4, 1.6), 4),
  shapes.terrain(1.8, 1.8, function(x: number, z: number): number
    return noise(vec2(x, z)) * 0.6
  end, { cell = 0.3 }),
}

local material = gfx.new_material {}
local pattern: menu.Item = { text = "Pattern", choices = names, value = 1 }
local spin: menu.Item = { text = "Spin", max = 10, value = 3 }
local choices = menu.new({ pattern, spin }, { y = 204 })
local angle = 0

function _update(dt: number)
  choices:update()
  angle += (spin.value or 0) * dt / 4
end

function _draw()
  gfx.clear()
  ui.gradient(0, 0, 320, 240, 0x182040, 0x605078)
  gfx.camera { pos = vec3(0, -0.8, 13), target = vec3(0, -0.8, 0), fov = 0.62 }
  for index, model in models do
    local name = names[((pattern.value or 1) + index - 2) % #names + 1]
    material:set { texture = (patterns :: any)[name] }
    local pos = vec3((index - 1) % 4 * 2.5 - 3.75, 1.6 - (index - 1) // 4 * 2.6, 0)
    gfx.draw(model, pos, { rot = quat.angles(vec3(0.5, 0, 0)) * quat.angles(angle + 0.6), material = material })
  end
  choices:draw()
end
