-- 200 trails of 32 points, which wander about in front of the camera.

local trails = {}
for i = 1, 200 do
  trails[i] = gfx.new_trail { life = 32 / 60, width = 0.1, spacing = 0 }
end

function _update()
  for i, trail in trails do
    local t = sys.time() * (1 + i % 5 * 0.25) + i
    trail:add(vec3(math.sin(t) * 3, math.sin(t * 1.3 + i) * 2, math.cos(t * 0.7) - 1))
  end
end

function _draw()
  gfx.clear()
  for _, trail in trails do
    trail:draw()
  end
end
