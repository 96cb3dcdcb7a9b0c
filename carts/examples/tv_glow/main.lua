--!strict
-- Bloom puts a halo around what is bright, and persistence leaves a tail behind what moves.

tv.set { preset = "clean", bloom = 1, persistence = 0.8 }

function _draw()
  gfx.clear(0x000008)
  gfx.print("GLOW", 160, 110, { align = "center", scale = 2, color = 0x80ffc0 })
  local turn = sys.time() * 9
  gfx.circle(160 + math.cos(turn) * 50, 120 + math.sin(turn) * 36, 5, 0xffe0a0)
end
