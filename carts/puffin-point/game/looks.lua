--!strict
-- The cartoon look that sets everything that moves apart from the scenery.

local INK = 0x201840

return {
  inked = gfx.new_material { cel = 2, outline = 0.03, outline_color = INK },
  bold = gfx.new_material { cel = 2, outline = 0.06, outline_color = INK },
  shiny = gfx.new_material { lighting = "unlit", outline = 0.04, outline_color = 0x803010 },
  flat = gfx.new_material { lighting = "unlit" },
  ghost = gfx.new_material { lighting = "unlit", opacity = 0.4 },
  glow = gfx.new_material { lighting = "unlit", blend = "add", fog = false },
  shadow = 0x182868,
}
