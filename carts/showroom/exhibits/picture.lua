--!strict
-- The exhibits that change the finished picture: filters, and the TV.

local art = require("art")
local exhibit = require("exhibit")

type Exhibit = exhibit.Exhibit
type Values = exhibit.Values

local underwater = gfx.shader("shaders/underwater.lua")

-- There is nothing to put on these plinths, so each has a board with a sign.
local function board(sign: string, color: number): (vector, Values, number) -> ()
  local canvas = gfx.new_texture(48, 36)
  gfx.target(canvas)
  for bar = 0, 7 do
    gfx.rect(bar * 6, 0, 6, 36, bar % 2 * 0xe0 + bar // 2 % 2 * 0xe00000 + bar // 4 * 0xe000)
  end
  gfx.rect(0, 11, 48, 14, color)
  gfx.print(sign, 24, 13, { align = "center" })
  gfx.target()
  local material = gfx.new_material { texture = canvas, lighting = "unlit", sides = "both", affine = 0 }
  return function(pos: vector, _: Values, yaw: number)
    gfx.draw(art.card, pos + vec3(0, 0.7, 0), { rot = yaw, material = material })
  end
end

local filters: Exhibit = {
  name = "Filters",
  about = "Passes over the frame.",
  settings = {
    { "pixelate", false, 2, 4, 8 },
    { "smooth", false, true },
    { "quantise", false, 8, 4, 2 },
    { "sharpen", false, 1, 3 },
    { "underwater", false, true },
  },
  draw = board("FILTER", 0x803050),
  after = function(values: Values)
    if values.underwater then
      gfx.filter(underwater)
    end
    if values.sharpen then
      gfx.filter("sharpen", { amount = values.sharpen })
    end
    if values.pixelate then
      gfx.filter("pixelate", { size = values.pixelate, smooth = values.smooth })
    end
    if values.quantise then
      gfx.filter("quantise", { levels = values.quantise })
    end
  end,
}

local MACHINES =
  "game_boy game_and_watch nes msx2 amstrad_cpc teletext zx_spectrum master_system genesis game_gear greyscale"
local palette: Exhibit = {
  name = "Palette",
  about = "Other machines' colours.",
  settings = { { "colors", false, table.unpack(MACHINES:split(" ")) } :: { any }, { "dither", true, false } },
  draw = board("COLOUR", 0x305830),
  after = function(values: Values)
    if values.colors then
      gfx.filter("palette", values)
    end
  end,
}

local feedback: Exhibit = {
  name = "Feedback",
  about = "The last frame lingers.",
  settings = { { "weight", 0, 0.6, 0.85 }, { "zoom", 1, 1.03, 0.97 }, { "covers_2d", true, false } },
  draw = board("SMEAR", 0x283878),
  after = function(values: Values)
    if values.weight > 0 then
      gfx.filter("feedback", values)
    end
  end,
}

-- A preset resets the whole TV, so all three of these are applied again, in order, when any changes.
local chosen: { Values } = { {}, {}, {} }
local PRESET = "preset's"

local function of_tv(place: number, name: string, about: string, sign: string, settings: { exhibit.Setting }): Exhibit
  return {
    name = name,
    about = about,
    settings = settings,
    draw = board(sign, 0x202028),
    change = function(values: Values)
      chosen[place] = {}
      for key, value in values do
        chosen[place][key] = if value == PRESET then nil else value
      end
      for _, part in chosen do
        tv.set(part :: any)
      end
    end,
  }
end

local function strength(name: string): exhibit.Setting
  return { name, PRESET, 0, 0.5, 1 }
end

return {
  filters,
  palette,
  feedback,
  of_tv(1, "TV: the set", "Lines and phosphors.", "TV", {
    { "preset", "television", "arcade", "composite", "tape", "worn_tape", "clean", "monitor" },
    { "interlace", PRESET, "alternating", "fixed", "off" },
    { "scaling", PRESET, "sharp", "integer", "bilinear" },
    strength("scanlines"),
    { "mask", PRESET, "grille", "slot", "shadow", "off" },
  }),
  of_tv(2, "TV: the glass", "Glow and curve.", "GLASS", {
    strength("bloom"),
    strength("persistence"),
    strength("curvature"),
    strength("corners"),
    strength("vignette"),
  }),
  of_tv(3, "TV: the signal", "A cable, and a tape.", "VHS", {
    strength("bleed"),
    strength("dot_crawl"),
    strength("tracking"),
    strength("jitter"),
    strength("warp"),
    strength("color_damage"),
    strength("noise"),
  }),
} :: { Exhibit }
