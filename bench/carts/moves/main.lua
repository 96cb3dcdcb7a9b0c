-- 1,000 characters run about on hills of 50,562 triangles, so a frame's milliseconds are microseconds a move.
local world = require("level")

local walker = { radius = 0.4, height = 1.8, step = 0.4, slope = math.rad(45) }
local runners = {}
for i = 1, 1000 do
  local pos = world:move(vec3(math.random() * 120 + 20, 12, math.random() * 120 + 20), vec3(0, -30, 0), walker)
  runners[i] = { pos = pos, fall = 0, yaw = math.random() * 2 * math.pi }
end

function _update(dt)
  for _, runner in runners do
    runner.yaw += dt
    local velocity = vec3(math.sin(runner.yaw) * 6, runner.fall - 20 * dt, math.cos(runner.yaw) * 6)
    local pos, hit = world:move(runner.pos, velocity * dt, walker)
    runner.pos, runner.fall = pos, if hit.ground then 0 else velocity.y
  end
end
