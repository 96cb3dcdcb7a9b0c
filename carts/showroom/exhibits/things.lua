--!strict
-- The exhibits that are things of their own: trails, particles, decals, screens and shaders.

local art = require("art")
local exhibit = require("exhibit")
local lod = require("sdk/lod")
local maths = require("sdk/maths")
local shapes = require("sdk/shapes")

type Exhibit = exhibit.Exhibit
type Setting = exhibit.Setting
type Values = exhibit.Values

local ribbon = gfx.new_trail()
local trail: Exhibit = {
  name = "Pixel trail",
  about = "A ribbon that crumbles.",
  settings = {
    { "color", 0xffa028, 0x30b0ff, 0x70f040, 0xff40c0 },
    { "life", 0.8, 1.5, 0.3 },
    { "width", 0.2, 0.35, 0.08 },
    { "pixel_size", 1, 2, 4 },
  },
  change = function(values: Values)
    ribbon:set(values :: any)
  end,
  update = function(pos: vector)
    local t = sys.time() * 6
    ribbon:add(pos + vec3(math.sin(t) * 0.8, 0.85 + math.sin(t * 0.75) * 0.6, math.cos(t) * 0.6))
  end,
  draw = function()
    ribbon:draw()
  end,
}

local FLAME = { 0xffe080, 0xff6010, 0x500808 }
local sparks = gfx.new_emitter { velocity = vec3(0, 3.5, 0), gravity = vec3(0, -5, 0), size = { 3, 1 }, color = FLAME }
local flames =
  gfx.new_emitter { velocity = vec3(0, 1.4, 0), texture = art.glow, size = { 0.7, 0.2 }, color = FLAME, blend = "add" }
local particles: Exhibit = {
  name = "Particles",
  about = "Pixels, or billboards.",
  settings = { { "kind", "pixels", "billboards" }, { "rate", 120, 400, 30 }, { "spread", 0.8, 2, 0.2 } },
  update = function(pos: vector, values: Values)
    sparks:set { pos = pos, spread = values.spread, rate = if values.kind == "pixels" then values.rate else 0 }
    flames:set { pos = pos, spread = values.spread / 2, rate = if values.kind == "pixels" then 0 else values.rate / 3 }
  end,
  draw = function()
    sparks:draw()
    flames:draw()
  end,
}

local billboard: Exhibit = {
  name = "Billboard",
  about = "A picture that faces you.",
  settings = { { "upright", true, false }, { "size", 1.8, 2.6, 1 } },
  draw = function(pos: vector, values: Values)
    gfx.billboard(art.tree, pos, { upright = values.upright, size = values.size, origin = vec2(16, 64) })
  end,
}

local steps = shapes.stairs(vec3(1.4, 1, 1.2), 4, { pos = vec3(0, 0.5, 0), texture = art.stone, cell = 0.7 })
local stain: Decal? = nil
local decal: Exhibit = {
  name = "Decal",
  about = "Paint that follows the shape.",
  settings = { { "size", 1.2, 1.6, 0.6 }, { "color", 0xff3868, 0x40e0ff, 0xffe030 } },
  change = function()
    stain = nil
  end,
  draw = function(pos: vector, values: Values, yaw: number)
    local normal, place = maths.forward(yaw, 0.7), { pos = pos, rot = yaw }
    local options: DecalOptions = { normal = normal, size = values.size, color = values.color, place = place }
    local made = stain or gfx.new_decal(steps, art.splat, pos + vec3(0, 0.6, 0), options)
    stain = made
    gfx.draw(steps, pos, { rot = yaw })
    made:draw()
  end,
}

local LOOP = { 0x2050b0, 0x3070d0, 0x58a0f0, 0xb0e0ff }
local sheet = gfx.new_texture(24, 8, { bits = 4 })
for y = 0, 7 do
  for x = 0, 7 do
    sheet:set(x, y, if (x * 7 + y * y) % 11 == 0 then 0x58b048 else 0x388838)
    sheet:set(x + 8, y, LOOP[(y // 2 + math.round(math.sin(x * math.pi / 4))) % 4 + 1])
    sheet:set(x + 16, y, if y == 3 and x % 3 == 2 then 0xffffff elseif y > 0 or x % 7 > 0 then 0xe03828 else nil)
  end
end
local PALETTES: { [string]: Texture } = {
  red = sheet,
  gold = gfx.new_palette(sheet, { [0xe03828] = 0xf8c020, [0xffffff] = 0x402000 }),
  violet = gfx.new_palette(sheet, { [0xe03828] = 0x9040e0 }),
}
local map = gfx.new_tilemap(sheet, 6, 5, { tile_width = 8 })
for cell = 0, 29 do
  map:set(cell % 6, cell // 6, if cell % 6 > 3 then 2 else 1)
end
local canvas = gfx.new_texture(48, 36)
local tube = gfx.new_material { texture = canvas, shader = gfx.shader("sdk/screen"), affine = 0 }
local cabinet = shapes.box(vec3(1.8, 1.4, 0.6), { pos = vec3(0, 0, -0.34), color = 0x484050 })
local screen: Exhibit = {
  name = "Screen and sprites",
  about = "A tile map, on a tube.",
  settings = {
    { "scanlines", 0.5, 1, 0 },
    { "subpixels", 0.4, 1, 0 },
    { "static", 0, 0.3, 1 },
    { "palette", "red", "gold", "violet" },
    { "cycling", true, false },
  },
  change = function(values: Values)
    tube:set { properties = { scanlines = values.scanlines, subpixels = values.subpixels, static = values.static } }
  end,
  update = function(_: vector, values: Values)
    if values.cycling and sys.frame() % 8 == 0 then
      sheet:cycle(LOOP, -1)
    end
  end,
  before = function(values: Values)
    gfx.target(canvas)
    map:draw(0, 0)
    local look = { src = { 16, 0, 8, 8 }, scale = 2, origin = vec2(4, 4), palette = PALETTES[values.palette] }
    gfx.sprite(sheet, 16, 22 - math.abs(math.sin(sys.time() * 4)) * 10, look :: any)
    gfx.target()
  end,
  draw = function(pos: vector, _: Values, yaw: number)
    gfx.draw(cabinet, pos + vec3(0, 0.7, 0), { rot = yaw })
    gfx.draw(art.card, pos + vec3(0, 0.7, 0), { rot = yaw, material = tube })
  end,
}

local balls = lod.new {
  { distance = 4, model = shapes.sphere(0.6, { sides = 20, color = 0xff6050 }) },
  { distance = 8, model = shapes.sphere(0.6, { sides = 8, color = 0xffc040, flat = true }) },
  { model = shapes.sphere(0.6, { sides = 4, color = 0x60d070, flat = true }) },
}
local detail: Exhibit = {
  name = "Level of detail",
  about = "Walk away, and look back.",
  settings = { { "further", 0, 3, 8 } },
  draw = function(pos: vector, values: Values)
    local level = balls:pick(maths.distance(pos, (gfx.ray(160, 120))) + values.further)
    gfx.draw((level :: any).model, pos + vec3(0, 0.8, 0), { rot = sys.time() * 0.6 })
  end,
}

-- An exhibit whose settings are a shader's properties.
local function of_shader(name: string, about: string, path: string, model: Model, settings: { Setting }): Exhibit
  local material = gfx.new_material { shader = gfx.shader(path), sides = "both" }
  return {
    name = name,
    about = about,
    settings = settings,
    change = function(values: Values)
      material:set { properties = values }
    end,
    draw = function(pos: vector, _: Values, yaw: number)
      gfx.draw(model, pos, { rot = yaw, material = material })
    end,
  }
end

local function tuft(): Model
  local positions: { vector }, normals: { vector }, colors: { number } = {}, {}, {}
  for blade = 1, 120 do
    local root = maths.forward(blade * 2.4) * math.sqrt(blade / 120) * 0.6
    local across = maths.forward(blade) * 0.06
    for i, corner in { root - across, root + across, root * 1.3 + vec3(0, maths.random(0.6, 1.1), 0) } do
      table.insert(positions, corner)
      table.insert(normals, vec3(0, 1, 0))
      table.insert(colors, if i == 3 then 0xb8e060 else 0x205828)
    end
  end
  return gfx.new_model { positions = positions, normals = normals, colors = colors }
end

local pond = shapes.plane(1.7, 1.7, { pos = vec3(0, 0.12, 0), cell = 0.3 })

return {
  trail,
  particles,
  billboard,
  decal,
  screen,
  detail,
  of_shader("Water shader", "Twenty lines of Lua.", "sdk/water", pond, {
    { "scale", 0.3, 0.6, 0.15 },
    { "speed", 1, 3, 0 },
    { "shallow", 0x38b8d8, 0xff7020, 0x70e040 },
  }),
  of_shader("Grass shader", "It moves only vertices.", "sdk/grass", tuft(), {
    { "speed", 1, 3, 0 },
    { "height", 1, 0.5, 2 },
  }),
} :: { Exhibit }
