--!strict
-- The exhibits that change the whole courtyard: its sky, fog, shadows and hills.

local art = require("art")
local exhibit = require("exhibit")
local maths = require("sdk/maths")
local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

type Exhibit = exhibit.Exhibit
type Values = exhibit.Values

local aurora = shapes.sphere(1, {
  sides = 24,
  color = function(pos: vector): number
    local curtain = math.max(1 - math.abs(pos.y - 0.45 - math.sin(pos.x * 7) * 0.15) * 4, 0)
    return maths.mix(0x201048, 0x30f0a0, curtain)
  end,
})
local globe = gfx.new_material { cubemap = art.cubemap, reflection = 1 }
local sky: Exhibit = {
  name = "Sky",
  about = "Look up.",
  settings = {
    { "kind", "gradient", "cubemap", "dome" },
    { "top", 0x2860d8, 0x402878, 0x080818 },
    { "clouds", 0.45, 0.8, 0 },
  },
  draw = function(pos: vector)
    gfx.draw(art.ball, pos + vec3(0, 0.8, 0), { material = globe })
  end,
  after = function(values: Values)
    local cubemap = if values.kind == "cubemap" then art.cubemap else nil
    local dome = if values.kind == "dome" then aurora else nil
    gfx.sky { top = values.top, cubemap = cubemap, dome = dome, clouds = { cover = values.clouds } }
  end,
}

local mist = gfx.new_material { opacity = 0.5, lighting = "unlit" }
local fog: Exhibit = {
  name = "Fog",
  about = "Distance, in any colour.",
  settings = { { "far", 110, 40, 14 }, { "color", 0xb8e0f8, 0xffa870, 0x101018 } },
  before = function(values: Values)
    gfx.fog(values.color, values.far / 8, values.far)
  end,
  draw = function(pos: vector, values: Values)
    mist:set { color = values.color }
    for i = 1, 3 do
      local out = maths.forward(i * 2.1 + sys.time()) * 0.4
      gfx.draw(art.ball, pos + out + vec3(0, 0.7, 0), { scale = 0.7, material = mist })
    end
  end,
}

local tray = shapes.box(vec3(1.6, 0.06, 1.6), { color = 0xe8e0d0, cell = 0.8 })
local receiving = gfx.new_material {}
local shadows: Exhibit = {
  name = "Shadows",
  about = "A blob, or a map for all.",
  settings = { { "kind", "blob", "map" }, { "size", 256, 64 }, { "lookup", "pixel", "texel" } },
  before = function(values: Values)
    local map = if values.kind == "map" then { size = values.size, radius = 7 } else nil
    gfx.lights {
      ambient = 0x505068,
      { dir = vec3(-0.4, -0.9, -0.35), color = 0x908870, shadow = map } :: Light,
      { pos = vec3(0, 5, 0), color = 0xc0b8a8, range = 45 }, -- lights every exhibit from the front
    }
  end,
  draw = function(pos: vector, values: Values, yaw: number)
    local at = pos + vec3(0, 0.8 + math.sin(sys.time() * 2) * 0.3, 0)
    receiving:set { shadows = values.lookup }
    gfx.draw(tray, pos, { rot = yaw, material = receiving })
    gfx.draw(art.ring, at, { scale = 0.7, rot = vec3(0.5, sys.time(), 0) })
    if values.kind == "blob" then
      gfx.blob_shadow(tray, at, { reach = 3, place = { pos = pos, rot = yaw } })
    end
  end,
}

local SIDE = 33
local GROUND = {
  textures.noise(0x307828, 0x68b040, { size = 32 }),
  textures.noise(0xd0b070, 0xf0e0a0, { size = 32 }),
  art.stone,
  textures.noise(0xc8d8f0, 0xffffff, { size = 32 }),
}
local heights: { { number } } = {}
for row = 1, SIDE do
  heights[row] = {}
  for column = 1, SIDE do
    local rise = maths.smoothstep(5.5, 14, vector.magnitude(vec2(column - 17, row - 17)))
    heights[row][column] = rise * (0.6 + math.sin(column * 0.7) * math.sin(row * 0.55 + 1) * 0.4)
  end
end
local control = textures.new(SIDE, SIDE, function(x: number, y: number): number
  local height = heights[y + 1][x + 1]
  return if height == 0 then 0xff0000 elseif height > 0.75 then 0x0000ff elseif height > 0.45 then 0x00ff00 else 0
end)
local hills: Terrain, model: Terrain
local terrain: Exhibit = {
  name = "Terrain",
  about = "The hills around you.",
  settings = { { "height", 16, 28, 6 }, { "textures", 4, 1, 2, 3 }, { "tile", 8, 16, 3 } },
  change = function(values: Values)
    local layers = table.move(GROUND, 1, values.textures, 1, {})
    local function make(scale: number): Terrain
      local size, tile = vec3(128, values.height, 128) * scale, values.tile * scale
      return gfx.new_terrain { heights = heights, size = size, textures = layers, control = control, tile = tile }
    end
    hills, model = make(1), make(1 / 80)
  end,
  draw = function(pos: vector)
    model:draw(pos + vec3(0, 0.08, 0))
  end,
  after = function()
    hills:draw(vec3(0, -0.3, 0))
  end,
}

return { shadows, terrain, sky, fog } :: { Exhibit }
