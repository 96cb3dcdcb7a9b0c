--!strict
-- Walking with world:move: stairs, a slope, a platform that carries you, a trigger, and a ray.

local controls = require("sdk/controls")
local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local level = shapes.group(textures.checker(0xffffff, 0xd0d0d8))
  :box(vec3(16, 1, 12), { pos = vec3(0, -0.5, 0), color = 0x90a8c8 })
  :stairs(vec3(3, 2, 4), 6, { pos = vec3(-5.5, 1, -1), color = 0xf0b070 })
  :ramp(vec3(3, 2, 4), { pos = vec3(5.5, 1, -1), color = 0x90d890 })
  :box(vec3(3, 2, 3), { pos = vec3(-5.5, 1, -4.5), color = 0xf0b070 })
  :box(vec3(3, 2, 3), { pos = vec3(5.5, 1, -4.5), color = 0x90d890 })
  :model()
local slab = shapes.box(vec3(2.5, 0.3, 2.5), { color = 0xf06080 })
local ring = shapes.torus(1, 0.1)
local pawn = shapes.group():cone(0.4, 1.3, { pos = vec3(0, 0.65, 0) }):sphere(0.3, { pos = vec3(0, 1.4, 0) }):model()

local world = collide.new_world()
world:add(level)
local platform = world:add(slab, vec3(0, 1.85, -4.5))
local zone = world:add_sphere(vec3(0, 0, 0), 1, { trigger = true })

local START = vec3(0, 0, 3)
local pos, rise, inside = START, 0, false

function _update(dt: number)
  platform:set { pos = vec3(math.sin(sys.time()) * 2.7, 1.85, -4.5) }

  local x, y = controls.stick()
  rise -= 24 * dt
  local moved, hit = world:move(pos, vec3(x * 5, rise, -y * 5) * dt)
  if hit.ground then
    rise = if input.pressed("south") then 8 else 0
  end
  pos = if moved.y > -20 then moved else START
  inside = table.find(hit.triggers, zone) ~= nil
end

function _draw()
  gfx.clear(0x202848)
  gfx.camera { pos = vec3(pos.x / 2, 8, 11), target = vec3(pos.x / 2, 0.5, 0) }
  gfx.draw(level)
  gfx.draw(slab, platform.pos)
  gfx.draw(ring, zone.pos, { color = if inside then 0x60ff80 else 0x606880 })
  gfx.draw(pawn, pos, { color = 0xffe060 })

  local below = world:ray(pos + vec3(0, 1, 0), vec3(0, -1, 0))
  if below then
    gfx.draw(ring, below.pos, { scale = 0.5, rot = quat.between(vec3(0, 1, 0), below.normal), color = 0x303850 })
  end
  gfx.print("Walk with the stick, and jump with south", 160, 14, { align = "center" })
end
