--!strict
-- The exhibits that are a material's options.

local art = require("art")
local exhibit = require("exhibit")
local shapes = require("sdk/shapes")

type Values = exhibit.Values

local show = exhibit.of_material
local MODES = { "lighting", "pixel", "texel", "gouraud", "flat", "unlit" }

local snapping = gfx.new_material {}
local snap: exhibit.Exhibit = {
  name = "Vertex snap",
  about = "Corners jump to a grid.",
  settings = { { "grid", "world", "object", "view", "screen" }, { "points", 8, 16, 32, 64, 4 } },
  change = function(values: Values)
    local points = if values.grid == "screen" then values.points * 3 else values.points
    snapping:set { snap = { [values.grid] = points } :: any }
  end,
  draw = function(pos: vector)
    gfx.draw(art.ring, pos + vec3(0, 0.8, 0), { rot = vec3(0.8, sys.time() * 0.6, 0), material = snapping })
  end,
}

local sliding = gfx.new_material {}
local tiling: exhibit.Exhibit = {
  name = "Tiling",
  about = "Textures repeat and slide.",
  settings = { { "tiling", 2, 3, 4, 0.5, 1 }, { "speed", 0.5, 2, -1, 0 } },
  draw = function(pos: vector, values: Values, yaw: number)
    sliding:set { tiling = vec2(values.tiling, values.tiling), offset = vec2(sys.time() * values.speed, 0) }
    gfx.draw(art.crate, pos + vec3(0, 0.7, 0), { rot = yaw + 0.6, material = sliding })
  end,
}

local pane = shapes.box(vec3(1, 1, 0.04))
local glass = gfx.new_material { blend = "average", lighting = "unlit" }
local moved = gfx.new_material {}
local order: exhibit.Exhibit = {
  name = "Draw order",
  about = "Glass is sorted for you.",
  settings = { { "order", "opaque", "sky", 1000 }, { "depth", "write", "test", "off" } },
  change = function(values: Values)
    moved:set(values :: any)
  end,
  draw = function(pos: vector)
    local turn = sys.time() * 0.7
    local out = vec3(math.sin(turn), 0, math.cos(turn)) * 0.55
    gfx.draw(pane, pos + vec3(0, 0.7, 0) + out, { rot = turn, color = 0xff3030, material = glass })
    gfx.draw(pane, pos + vec3(0, 0.7, 0) - out, { rot = turn, color = 0x30ff80, material = glass })
    gfx.draw(art.crate, pos + vec3(0, 0.7, 0), { scale = 0.5, material = moved })
  end,
}

return {
  snap,
  show("Affine mapping", "Textures bend as things turn.", art.slab, {}, { { "affine", 1, 0.5, 0 } }),
  show("Filtering", "What lies between texels.", art.crate, { texture = art.stone }, {
    { "filter", "three_point", "bilinear", "nearest" },
    { "max_size", 16, 8, 4, false },
  }),
  tiling,
  show("Colour depth", "Fewer levels, and dither.", art.ball, {}, {
    { "levels", 3, 4, 8, 16, 32, 2 },
    { "dither", "screen", "texel", "off" },
    { "brighten", 0, 0.25, 0.5 },
  }),
  show("Lighting", "Where light is worked out.", shapes.sphere(0.6, { texture = art.checks, tile = 1 }), {}, {
    MODES,
    { "specular", 0xffffff, 0xff4020, false },
    { "gloss", 24, 100, 4 },
  }),
  show("Cel and outline", "Light in steps, and ink.", art.ring, {}, {
    { "cel", 2, 3, 4, 0, 1 },
    { "outline", 0.03, 0.06, 0 },
    { "outline_color", 0xffffff, 0xffe040, 0x101020 },
  }),
  show("Reflection", "A cubemap in the surface.", art.ring, { cubemap = art.cubemap }, {
    { "reflection", 0.8, 1, 0, 0.4 },
  }),
  show("Transparency", "Blends, and a screen door.", art.ball, {}, {
    { "blend", "average", "add", "subtract", "add_quarter", false },
    { "opacity", 1, 0.75, 0.5, 0.25 },
  }),
  order,
} :: { exhibit.Exhibit }
