--!strict
-- Stand-in art, typed as letters. Swap any of it for gfx.texture("name.png").

local maths = require("sdk/maths")
local textures = require("sdk/textures")
local ui = require("sdk/ui")

local PALETTE = {
  w = 0xf8f8ff, s = 0x98a8d0, d = 0x485080, c = 0x50e0ff, r = 0xf04860, y = 0xffd850,
  p = 0xc058e0, v = 0x6830a0, g = 0x90ff80,
}

local art = {
  ship = textures.pixels([[
    ......w......
    ......w......
    .....wws.....
    .....wcs.....
    .r..wwcss..r.
    .w..wccds..s.
    .w.rwwwssr.s.
    .wwrwwwssrss.
    wwwrwwsssrsss
    wwd.dsssd.dss
    r....y.y....r
  ]], PALETTE),
  alien = textures.pixels([[
    ...ppppp...
    ..pwwpppv..
    .ppwppppvv.
    .pgggpgggv.
    ppgdgpgdgvv
    pppppppppvv
    .vppvvvpvv.
    .p.p...v.v.
    p..p...v..v
  ]], PALETTE),
  shot = textures.pixels(".w. cwc cwc .c. .c. .d.", PALETTE),
  glow = textures.glow(0xffffff, { size = 32 }),
}

local nebula = textures.new(128, 128, function(x: number, y: number): number
  local gas = noise(vec2(x, y) / 64, { tile = 2, octaves = 5 })
  return maths.shade(maths.mix(0x203080, 0x902878, gas * 2), math.max(gas + 0.25, 0))
end)

-- Draws a sprite at twice its size, with its middle at `pos`.
function art.draw(texture: Texture, pos: vector, angle: number?)
  gfx.sprite(texture, pos.x, pos.y, { scale = 2, angle = angle, origin = vec2(texture.width, texture.height) / 2 })
end

function art.draw_glow(pos: vector, size: number, color: number)
  gfx.sprite(art.glow, pos.x, pos.y, { scale = size / 32, origin = vec2(16, 16), color = color, blend = "add" })
end

-- Nearer stars are brighter, and pass more quickly.
function art.draw_space()
  local time = sys.time()
  ui.gradient(0, 0, 320, 240, 0x04041c, 0x181040)
  gfx.sprite(nebula, 0, time * 8 % 256 - 256, { src = { 0, 0, 160, 256 }, scale = 2, blend = "add" })
  for star = 1, 90 do
    local near = star % 3 + 1
    local x, y = star * star * 37.3 % 320, (star * 91.7 + time * near * near * 9) % 240
    gfx.rect(x, y, 1, near, maths.shade(0xc8d8ff, near / 3))
  end
end

return art
