--!strict
-- Each field renews only every other line, so what moves is combed. What stands still is not.

tv.set { preset = "clean", interlace = "alternating" }

function _draw()
  gfx.clear(0x182038)
  gfx.circle(sys.frame() * 8 % 440 - 128, 100, 22, 0xffc040)
  gfx.circle(160, 150, 14, 0x50b0ff)
end
