--!strict
-- Dust, spray, twinkles and fireworks.

local puff, spark = gfx.texture("assets/puff.png"), gfx.texture("assets/spark.png")

local function firework(color: number): Emitter
  return gfx.new_emitter {
    texture = spark,
    life = { 1, 1.6 },
    spread = 22,
    drag = 2,
    gravity = vec3(0, -4, 0),
    size = { 2.2, 1.8, 0 },
    color = { 0xffffff, color, color },
  }
end

local sparks = {
  dust = gfx.new_emitter { texture = puff, life = { 0.25, 0.45 }, spread = 1.8, drag = 3, size = { 0.2, 0.35, 0 } },
  spray = gfx.new_emitter {
    texture = puff,
    life = 0.5,
    velocity = vec3(0, 3, 0),
    gravity = vec3(0, -14, 0),
    size = { 0.25, 0.05 },
  },
  twinkle = gfx.new_emitter {
    texture = spark,
    life = { 0.3, 0.7 },
    spread = 5,
    drag = 3,
    size = { 0.6, 0 },
    color = { 0xffffff, 0xffe040 },
  },
  fireworks = { firework(0xffd830), firework(0xff60a0), firework(0x50f0e0) },
}

function sparks.draw()
  sparks.dust:draw()
  sparks.spray:draw()
  sparks.twinkle:draw()
  for _, emitter in sparks.fireworks do
    emitter:draw()
  end
end

return sparks
