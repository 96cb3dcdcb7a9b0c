--!strict
-- Level of detail: draws a simpler model, a cheaper material, or nothing, as a thing gets further from the eye.

local options = require("sdk/options")

-- What to draw up to `distance` metres away. A level with no `model` keeps the one before it.
export type Level = { distance: number, model: Model?, material: any }

export type Lod = {
  levels: { Level },
  pick: (self: Lod, distance: number) -> Level?,
  draw: (self: Lod, eye: vector, pos: vector, more: { [string]: any }?) -> (),
}

local lod = {}

-- The level for a distance, or nil beyond the last.
local function pick(self: Lod, distance: number): Level?
  for _, level in self.levels do
    if distance <= level.distance then
      return level
    end
  end
  return nil
end

-- Draws at `pos`, for a camera at `eye`. `more` is passed on to `gfx.draw`.
local function draw(self: Lod, eye: vector, pos: vector, more: { [string]: any }?)
  local level = pick(self, vector.magnitude(pos - eye))
  if level then
    local how: any = if level.material then options.extend({ material = level.material }, more or {}) else more
    gfx.draw(level.model :: Model, pos, how)
  end
end

-- Takes the levels from near to far. The last may leave out its distance, to be drawn however far away it is.
function lod.new(levels: { { distance: number?, model: Model?, material: any } }): Lod
  local checked, before = {}, { distance = -1, model = nil :: any }
  for index, given in levels do
    local level = options.read("lod.new", given, { distance = math.huge, model = false, material = false })
    level.model, level.material = level.model or before.model, level.material or nil
    options.expect("lod.new", `levels[{index}].model`, level.model, "Model")
    if level.distance <= before.distance then
      options.fail(`lod.new: level {index} must have a greater \`distance\` than the one before it`)
    end
    checked[index], before = level, level
  end
  return { levels = checked, pick = pick, draw = draw }
end

return lod
