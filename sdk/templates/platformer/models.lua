--!strict
-- Stand-in art, made by code. Swap any of these for gfx.model("name.glb").

local shapes = require("sdk/shapes")
local textures = require("sdk/textures")

local UPRIGHT, SIDEWAYS = vec3(math.pi / 2, 0, 0), vec3(0, 0, -math.pi / 2)

local hero = shapes.group():sphere(0.45, { pos = vec3(0, 0.62, 0), color = 0xff7848 })
hero:sphere(0.3, { pos = vec3(0, 0.5, 0.2), color = 0xfff0d0, sides = 8 })
hero:cone(0.17, 0.5, { pos = vec3(0, 0.5, -0.55), rot = vec3(-1.1, 0, 0), color = 0xfff0d0, sides = 6 })
for side = -1, 1, 2 do
  local tilt = vec3(0, 0, -side * 0.35)
  hero:cone(0.16, 0.42, { pos = vec3(side * 0.26, 1.12, 0), rot = tilt, color = 0xe04830, sides = 5 })
  hero:sphere(0.07, { pos = vec3(side * 0.16, 0.78, 0.37), scale = vec3(1, 1.5, 1), color = 0x202040, sides = 6 })
end

return {
  hero = hero:model(),
  shoe = shapes.sphere(0.15, { pos = vec3(0, 0.12, 0.05), scale = vec3(1, 0.8, 1.5), color = 0x3858d8, sides = 6 }),
  coin = shapes.cylinder(0.35, 0.1, { rot = UPRIGHT, color = 0xffd830, sides = 8, flat = true }),
  raft = shapes.box(vec3(3, 0.4, 3), { texture = textures.planks(0xd8a060, 0x603818), tile = 3, cell = 1.5 }),
  spring = shapes.group()
    :cylinder(0.35, 0.3, { pos = vec3(0, 0.15, 0), color = 0xfff0d8, sides = 8 })
    :sphere(0.8, { pos = vec3(0, 0.2, 0), scale = vec3(1, 0.4, 1), color = 0xf03868, sides = 10 })
    :model(),
  flag = shapes.group()
    :cylinder(0.06, 3, { pos = vec3(0, 1.5, 0), sides = 5 })
    :sphere(0.15, { pos = vec3(0, 3, 0), color = 0xffd830, sides = 6 })
    :cone(0.45, 1.3, { pos = vec3(0.7, 2.4, 0), rot = SIDEWAYS, scale = vec3(1, 1, 0.1), color = 0xf03868 })
    :model(),
  sea = shapes.plane(180, 180, { texture = textures.noise(0x1868c8, 0x48b8f0), tile = 8, cell = 8 }),
}
