-- The cartridge in 3D. Only those in view hold a label in VRAM.

local shapes = require("shapes")

-- The label's picture is the whole front of the cartridge, contacts included.
local WIDTH, HEIGHT, THICKNESS = 1.92, 2.4, 0.26
-- The front is cut into this many pieces each way, so that the label bends only a little.
local PIECES = 4

type Front = { texture: Texture, model: Model }

local fronts: { [number]: Front } = {}
local cartridge = {}

-- The point under a pixel of the 384×480 picture of a cartridge. The origin is the middle of its foot.
local function at(x: number, y: number): vector
  return vec2((x / 384 - 0.5) * WIDTH, (1 - y / 480) * HEIGHT)
end

local shell = shapes.slab(
  { at(14, 2), at(2, 14), at(2, 442), at(14, 454), at(370, 454), at(382, 442), at(382, 38), at(346, 2) },
  THICKNESS,
  0xa8a5a0
)

local function new_front(path: string): Front
  local positions: { vector }, uvs: { vector }, indices: { number } = {}, {}, {}
  for row = 0, PIECES do
    for column = 0, PIECES do
      local u, v = column / PIECES, row / PIECES
      table.insert(positions, at(u * 384, v * 480) + vec3(0, 0, THICKNESS / 2 + 0.03))
      table.insert(uvs, vec2(u, v) * 0.998)
      if row > 0 and column > 0 then
        local here, above = #positions, #positions - PIECES - 1
        table.move({ above - 1, here - 1, here, above - 1, here, above }, 1, 6, #indices + 1, indices)
      end
    end
  end
  local texture = gfx.texture(path, { bits = 15 })
  local model = gfx.new_model { positions = positions, uvs = uvs, indices = indices, texture = texture }
  return { texture = texture, model = model }
end

local blank = new_front("labels/blank.png")

-- Gives back the VRAM of every label but those from `first` to `last`.
function cartridge.keep(first: number, last: number)
  for number, front in fronts do
    if number < first or number > last then
      front.model:free()
      front.texture:free()
      fronts[number] = nil
    end
  end
end

-- Draws an entry's cartridge, which is blank until the host has made its label.
function cartridge.draw(number: number, pos: vector, options: DrawOptions)
  local path = `labels/{number}.png`
  if not fronts[number] and sys.exists(path) then
    fronts[number] = new_front(path)
  end
  gfx.draw(shell, pos, options)
  gfx.draw((fronts[number] or blank).model, pos, options)
end

return cartridge
