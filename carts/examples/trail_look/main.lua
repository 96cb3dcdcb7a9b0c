--!strict
-- Trails in 2D, with their colours, stops, powers, width and pixel size changed. Each is cut as it wraps around.

local looks: { TrailOptions } = {
  {},
  { near = 0xffffff, far = 0x40e0ff, edge = 0x2030c0, fade = { 0.1, 0.5 }, width = { 22, 14, 2 } },
  { color = 0xff40c0, pixel_size = 3, width = 18 },
  { color = 0x70f040, powers = { 0.7, 6 }, rim = { 0.6, 0.7 }, width = 16 },
}
local trails: { Trail } = {}
for i, look in looks do
  trails[i] = gfx.new_trail { space = "screen", life = 1.4 }
  trails[i]:set(look)
end

function _update()
  local x = sys.frame() * 3.5 % 420
  for i, trail in trails do
    if x == 0 then
      trail:cut()
    end
    local zigzag = math.abs(x % 80 - 40) - 20
    trail:add(vec2(x - 20, i * 56 - 20 + (if i == 1 then zigzag else math.sin(x / 24 + i) * 14)))
  end
end

function _draw()
  gfx.clear(0x100c20)
  for _, trail in trails do
    trail:draw()
  end
end
