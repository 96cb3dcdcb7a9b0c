--!strict
-- Textures made by code, for a game with no art yet. The patterns repeat with no seam.

local maths = require("sdk/maths")
local options = require("sdk/options")

export type Options = {
  size: number?, -- in pixels, 64 by default
  count: number?, -- of squares, rows or blotches across it
  seed: number?,
}
-- Gives the colour at a place from 0 to 1 across the texture. `grain` is a fixed random number for the pixel.
type Pattern = (u: number, v: number, grain: number, how: { size: number, count: number, seed: number }) -> number?

local textures = {}

-- A texture whose pixels are what `paint` gives, counting from 0. Where it gives nil, they are clear.
function textures.new(width: number, height: number, paint: (x: number, y: number) -> number?): Texture
  local texture = gfx.new_texture(width, height)
  for y = 0, height - 1 do
    for x = 0, width - 1 do
      local color = paint(x, y)
      if color then
        texture:set(x, y, color)
      end
    end
  end
  return texture
end

-- A picture typed as rows of letters, each of which `palette` gives a colour. Any other letter is clear.
function textures.pixels(picture: string, palette: { [string]: number }): Texture
  local rows, width = {}, 0
  for row in string.gmatch(picture, "%S+") do
    table.insert(rows, row)
    width = math.max(width, #row)
  end
  return textures.new(width, #rows, function(x: number, y: number): number?
    return palette[string.sub(rows[y + 1], x + 1, x + 1)]
  end)
end

-- A fixed random number, from about -1 to 1, for each pair of whole numbers.
local function speck(x: number, y: number, seed: number): number
  return math.clamp(noise(vec3(x * 7, y * 7, seed * 7)) * 1.6, -1, 1)
end

local function generate(name: string, given: Options?, count: number, pattern: Pattern): Texture
  local how = options.read(name, given, { size = 64, count = count, seed = 0 })
  return textures.new(how.size, how.size, function(x: number, y: number): number?
    return pattern((x + 0.5) / how.size, (y + 0.5) / how.size, speck(x, y, how.seed + 1), how)
  end)
end

local function blotch(u: number, v: number, count: number, seed: number): number
  return noise(vec2(u, v) * count, { tile = count, octaves = 3, seed = seed })
end

-- Rows of blocks, each with its own tone, lit from above, with a joint between them.
local function blocks(color: number, joint: number, length: number, stagger: number): Pattern
  return function(u, v, grain, how)
    local columns = math.max(how.count // length, 1)
    local row = v * how.count
    local column = u * columns + row // 1 * stagger
    local x, y, height = column % 1 * how.size / columns, row % 1 * how.size / how.count, how.size / how.count
    if x < 1 or y < 1 then
      return maths.shade(joint, 1 + grain * 0.08)
    end
    local bevel = if y < 2 or x < 2 then 0.14 elseif y > height - 1 then -0.18 else 0
    local tone = speck(column // 1 % columns, row // 1, how.seed) * 0.12
    return maths.shade(color, 1 + bevel + tone + blotch(u, v, 4, how.seed) * 0.2 + grain * 0.05)
  end
end

function textures.checker(first: number, second: number, given: Options?): Texture
  return generate("textures.checker", given, 2, function(u, v, _, how)
    return if (u * how.count // 1 + v * how.count // 1) % 2 == 0 then first else second
  end)
end

-- From one colour at the top to another at the bottom.
function textures.gradient(top: number, bottom: number, given: Options?): Texture
  return generate("textures.gradient", given, 1, function(_, v)
    return maths.mix(top, bottom, v)
  end)
end

-- Grainy blotches of two colours: grass, sand, tarmac or water.
function textures.noise(dark: number, light: number, given: Options?): Texture
  return generate("textures.noise", given, 4, function(u, v, grain, how)
    return maths.mix(dark, light, 0.5 + blotch(u, v, how.count, how.seed) * 0.8 + grain * 0.22)
  end)
end

function textures.bricks(brick: number, mortar: number, given: Options?): Texture
  return generate("textures.bricks", given, 8, blocks(brick, mortar, 2, 0.5))
end

function textures.tiles(tile: number, grout: number, given: Options?): Texture
  return generate("textures.tiles", given, 4, blocks(tile, grout, 1, 0))
end

function textures.planks(wood: number, gap: number, given: Options?): Texture
  local boards = blocks(wood, gap, math.huge, 0.38)
  return generate("textures.planks", given, 6, function(u, v, grain, how)
    local streak = noise(vec2(u * 2, v * 32), { tile = 2, seed = how.seed + v * how.size // 1 })
    return maths.shade(boards(u, v, grain / 2, how) :: number, 1 + streak * 0.22)
  end)
end

-- Cobbles or rough rock.
function textures.stone(rock: number, crack: number, given: Options?): Texture
  return generate("textures.stone", given, 5, function(u, v, grain, how)
    local cells: NoiseOptions = { kind = "cells", tile = how.count, seed = how.seed }
    local depth = noise(vec2(u, v) * how.count, cells)
    local slope = noise(vec2(u + 0.01, v + 0.02) * how.count, cells) - depth
    return maths.shade(maths.mix(rock, crack, maths.smoothstep(-0.1, 0.8, depth)), 1 - slope * 0.9 + grain * 0.06)
  end)
end

-- A round light that fades to its edge, to be drawn with the "add" blend.
function textures.glow(color: number, given: Options?): Texture
  return generate("textures.glow", given, 1, function(u, v)
    local strength = 1 - vector.magnitude(vec2(u, v) * 2 - vec2(1, 1))
    return if strength > 0 then maths.mix(maths.shade(color, strength ^ 2 * 1.6), 0xffffff, strength * 3 - 2) else nil
  end)
end

return textures
