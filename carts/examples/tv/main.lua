-- The TV: left and right choose a preset, or one stage on its own.

local looks: { { name: string, options: TvOptions } } = {
  { name = "television", options = { preset = "television" } },
  { name = "clean", options = { preset = "clean" } },
  { name = "monitor", options = { preset = "monitor" } },
  { name = "arcade", options = { preset = "arcade" } },
  { name = "composite", options = { preset = "composite" } },
  { name = "tape", options = { preset = "tape" } },
  { name = "worn_tape", options = { preset = "worn_tape" } },
  { name = "interlace", options = { preset = "clean", interlace = "alternating" } },
  { name = "scaling", options = { preset = "clean", scaling = "bilinear" } },
  { name = "scanlines", options = { preset = "clean", scanlines = 1 } },
  { name = "mask", options = { preset = "clean", mask = "slot", mask_strength = 0.8 } },
  { name = "glow", options = { preset = "clean", bloom = 1, persistence = 0.9 } },
  { name = "glass", options = { preset = "clean", curvature = 1, corners = 1, vignette = 1 } },
  { name = "cable", options = { preset = "clean", bleed = 1, dot_crawl = 1 } },
  { name = "tracking", options = { preset = "clean", tracking = { strength = 1, size = 2 }, noise = 0.6 } },
}
local chosen = 1

function _update()
  local step = (if input.pressed("right") then 1 else 0) - (if input.pressed("left") then 1 else 0)
  chosen = (chosen + step - 1) % #looks + 1
  tv.set(looks[chosen].options)
end

local BARS = { 0xd8d8d8, 0xd8d820, 0x20d8d8, 0x20d820, 0xd820d8, 0xd82020, 0x2020d8, 0x101010 }

function _draw()
  -- A dithered dusk, for the cable to melt.
  local top_left, top_right = { x = 0, y = 0, color = 0x101050 }, { x = 320, y = 0, color = 0x301060 }
  local low_left, low_right = { x = 0, y = 170, color = 0xe05070 }, { x = 320, y = 170, color = 0xffa050 }
  gfx.clear(0x080818)
  gfx.triangle(top_left, top_right, low_left)
  gfx.triangle(top_right, low_right, low_left)
  -- Something fast and bright, for the interlace to comb and the phosphors to remember.
  gfx.circle(160 + math.sin(sys.time() * 2.5) * 110, 105, 24, 0xfff0c0)
  for index, color in BARS do
    gfx.rect(index * 40 - 40, 150, 40, 40, color)
  end
  gfx.print(looks[chosen].name, 160, 30, { align = "center", scale = 2 })
  gfx.print("Left and right change the TV.", 160, 208, { align = "center" })
end
