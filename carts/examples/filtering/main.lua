--!strict
-- Three ways to read between texels: not at all, from four of them, or from three as the Nintendo 64 did.

local textures = require("sdk/textures")

local mushroom = textures.pixels(
  [[
    bbrrrrbb
    brwrrwrb
    rrrrrrrr
    rwrrwrrw
    bbbssbbb
    bbbssbbb
    gbsssbgb
    gggggggg
  ]],
  { b = 0x284878, r = 0xe03828, w = 0xffffff, s = 0xf0d8a0, g = 0x40a038 }
)
local card = gfx.new_model {
  positions = { vec3(-1, 1, 0), vec3(-1, -1, 0), vec3(1, -1, 0), vec3(1, 1, 0) },
  uvs = { vec2(0, 0), vec2(0, 1), vec2(1, 1), vec2(1, 0) },
  indices = { 1, 2, 3, 1, 3, 4 },
  texture = mushroom,
}
local plain = gfx.new_material { lighting = "unlit", wrap = "clamp" }
local looks = {
  { name = "nearest", material = plain },
  { name = "bilinear", material = plain:copy { filter = "bilinear" } },
  { name = "three_point", material = plain:copy { filter = "three_point" } },
}

function _draw()
  gfx.clear(0x182038)
  gfx.camera { pos = vec3(0, 0, 8.5), fov = 0.6 }
  for i, look in looks do
    local pos = vec3((i - 2) * 2.2, 0, 0)
    gfx.draw(card, pos, { material = look.material })
    gfx.print(look.name, gfx.to_screen(pos) or 0, 200, { align = "center" })
  end
end
