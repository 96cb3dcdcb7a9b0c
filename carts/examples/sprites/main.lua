--!strict
-- A tile map whose water flows by palette cycling, and one sprite with palette swaps, scale, rotation, flips and
-- blends.

local WATER = { 0x2050b0, 0x3070d0, 0x58a0f0, 0xb0e0ff }
local COAT = 0xe03828

-- Three tiles of 16×16, then the hero. Four bits give it a palette.
local sheet = gfx.new_texture(64, 16, { bits = 4 })
for y = 0, 15 do
  for x = 0, 15 do
    sheet:set(x, y, if (x * 7 + y * y) % 11 == 0 then 0x58b048 else 0x388838)
    sheet:set(x + 16, y, WATER[(y // 2 + math.round(math.sin(x * math.pi / 4))) % 4 + 1])
    sheet:set(x + 32, y, if y % 4 == 3 then 0x583818 else 0xb08040)
    local in_body = vector.magnitude(vec2(x - 7.5, (y - 10) * 1.2)) < 7.5
    local in_ear = y < 8 and math.abs(math.abs(x - 7.5) - 4) < 1
    local in_eye = (x == 8 or x == 12) and y >= 8 and y <= 10
    sheet:set(x + 48, y, if in_eye then 0xffffff elseif in_body or in_ear then COAT else nil)
  end
end

local map = gfx.new_tilemap(sheet, 20, 15)
for row = 0, 14 do
  for column = 0, 19 do
    local in_river = math.abs(column - 14 - math.sin(row * 0.5) * 1.5) < 2
    map:set(column, row, if not in_river then 1 elseif row == 7 or row == 8 then 3 else 2)
  end
end

local HERO = { 48, 0, 16, 16 }
local blue = gfx.new_palette(sheet, { [COAT] = 0x4060ff })
local gold = gfx.new_palette(sheet, { [COAT] = 0xf8c020, [0xffffff] = 0x402000 })

function _update()
  if sys.frame() % 8 == 0 then
    sheet:cycle(WATER, -1)
  end
end

function _draw()
  map:draw(0, 0)
  gfx.sprite(sheet, 16, 40, { src = HERO, scale = 2 })
  gfx.sprite(sheet, 64, 40, { src = HERO, scale = 2, palette = blue })
  gfx.sprite(sheet, 112, 40, { src = HERO, scale = 2, palette = gold, flip_x = true })
  gfx.sprite(sheet, 48, 150, { src = HERO, scale = 3, origin = vec2(8, 8), angle = sys.time() })
  gfx.sprite(sheet, 100, 126, { src = HERO, scale = 3, blend = "add" })
end
