--!strict
-- The pixel trail's look, written out as a cart's own shader. Edit shaders/crumble.lua while this runs.

local trail = gfx.new_trail { space = "screen", life = 1.2, width = 22, shader = gfx.shader("shaders/crumble.lua") }

function _update()
  local t = sys.time() * 3
  trail:add(vec2(160 + math.sin(t) * 125, 120 + math.sin(t * 2) * 80))
end

function _draw()
  gfx.clear(0x100c20)
  trail:draw()
end
