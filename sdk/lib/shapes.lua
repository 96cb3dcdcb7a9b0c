--!strict
-- Models made by code, for a game with no art yet. `shapes.box(size)` gives a model; a `shapes.group()` has the same
-- functions as methods, and gathers many shapes into one. Each shape is centred on its `pos`.

local maths = require("sdk/maths")
local options = require("sdk/options")

export type Options = {
  pos: vector?,
  rot: Rotation?,
  scale: (number | vector)?,
  color: (number | (pos: vector, normal: vector) -> number)?,
  texture: Texture?, -- a group has one for all its shapes
  tile: number?, -- metres after which the texture repeats
  cell: number?, -- the longest edge on a flat face; shorter ones warp less and take light better
  sides: number?, -- round a sphere, cylinder, cone or torus
  flat: boolean?, -- show the facets
}

export type Group = {
  box: (self: Group, size: vector, options: Options?) -> Group,
  ramp: (self: Group, size: vector, options: Options?) -> Group,
  stairs: (self: Group, size: vector, steps: number, options: Options?) -> Group,
  plane: (self: Group, width: number, depth: number, options: Options?) -> Group,
  terrain: (self: Group, width: number, depth: number, height: Heights, options: Options?) -> Group,
  sphere: (self: Group, radius: number, options: Options?) -> Group,
  cylinder: (self: Group, radius: number, height: number, options: Options?) -> Group,
  cone: (self: Group, radius: number, height: number, options: Options?) -> Group,
  torus: (self: Group, radius: number, thickness: number, options: Options?) -> Group,
  sweep: (self: Group, path: { vector }, section: { vector }, options: Options?) -> Group,
  model: (self: Group) -> Model,
}

type Heights = (x: number, z: number) -> number
type Mesh = { positions: { vector }, normals: { vector }, uvs: { vector }, colors: { number }, indices: { number } }
-- A mesh, and how the shape in hand is being added to it.
type Pen = {
  mesh: Mesh,
  place: Transform,
  turn: Transform,
  color: any,
  tile: number,
  cell: number,
  sides: number,
  flat: boolean,
}
type Corner = { pos: vector, normal: vector, uv: vector }

local X, Y, Z = vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)
local MOST_CELLS = 128

local function vertex(pen: Pen, corner: Corner, normal: vector): number
  local mesh, pos, turned = pen.mesh, pen.place * corner.pos, maths.direction(pen.turn:direction(normal))
  table.insert(mesh.positions, pos)
  table.insert(mesh.normals, turned)
  table.insert(mesh.uvs, corner.uv / pen.tile)
  table.insert(mesh.colors, if type(pen.color) == "function" then pen.color(pos, turned) else pen.color)
  return #mesh.positions
end

-- Adds a grid of corners, whose columns run right and rows down as seen from its front. Both count from 0.
local function sheet(pen: Pen, columns: number, rows: number, at: (column: number, row: number) -> Corner)
  local corners, shared = {}, {}
  for index = 0, (columns + 1) * (rows + 1) - 1 do
    corners[index] = at(index % (columns + 1), index // (columns + 1))
  end
  local size = pen.place.scale
  local mirrored = size.x * size.y * size.z < 0
  local function triangle(a: number, b: number, c: number)
    local facet = vector.cross(corners[b].pos - corners[a].pos, corners[c].pos - corners[a].pos)
    if vector.magnitude(facet) > 1e-7 then
      for _, index in { a, if mirrored then c else b, if mirrored then b else c } do
        local corner = corners[index]
        shared[index] = if pen.flat then vertex(pen, corner, facet) else shared[index]
        shared[index] = shared[index] or vertex(pen, corner, corner.normal)
        table.insert(pen.mesh.indices, shared[index])
      end
    end
  end
  for cell = 0, columns * rows - 1 do
    local first = cell + cell // columns
    triangle(first, first + columns + 1, first + columns + 2)
    triangle(first, first + columns + 2, first + 1)
  end
end

local function cells(pen: Pen, length: number): number
  return math.clamp(math.ceil(length / pen.cell - 0.001), 1, MOST_CELLS)
end

-- A flat face between four corners: top left, top right, bottom left and bottom right. Two may be the same.
-- Its texture is laid by its place in the model, so that it lines up from one shape to the next.
local function face(pen: Pen, a: vector, b: vector, c: vector, d: vector)
  local normal = maths.direction(vector.cross(c - b, d - a))
  local across = maths.direction(d - c)
  local down, origin = vector.cross(across, normal), pen.place.pos
  local columns, rows = cells(pen, maths.distance(c, d)), cells(pen, maths.distance(a, c))
  sheet(pen, columns, rows, function(column: number, row: number): Corner
    local left, right = a + (c - a) * (row / rows), b + (d - b) * (row / rows)
    local pos = left + (right - left) * (column / columns)
    return { pos = pos, normal = normal, uv = vec2(vector.dot(pos + origin, across), vector.dot(pos + origin, down)) }
  end)
end

-- The faces of a box from `low` to `high`, whose top is at the height `front` along its +Z side.
local function prism(pen: Pen, low: vector, high: vector, front: number)
  local a, b = vec3(low.x, high.y, low.z), vec3(high.x, high.y, low.z)
  local c, d = vec3(low.x, front, high.z), vec3(high.x, front, high.z)
  local e, f, g, h = low, vec3(high.x, low.y, low.z), vec3(low.x, low.y, high.z), vec3(high.x, low.y, high.z)
  local faces = { { a, b, c, d }, { g, h, e, f }, { c, d, g, h }, { b, a, f, e }, { a, c, e, g }, { d, b, h, f } }
  for _, corners in faces do
    face(pen, corners[1], corners[2], corners[3], corners[4])
  end
end

-- Spins an outline about Y. `at` gives a row's point on it, its normal, and how far down the texture it is; a lid
-- gives nil for that, and has the texture laid flat on it.
local function lathe(pen: Pen, radius: number, rows: number, at: (share: number) -> (vector, vector, number?))
  local around = math.max(math.round(2 * math.pi * radius / pen.tile), 1) * pen.tile
  sheet(pen, pen.sides, rows, function(column: number, row: number): Corner
    local point, normal, down = at(row / rows)
    local out = maths.forward(2 * math.pi * (column % pen.sides) / pen.sides)
    local pos = out * point.x + Y * point.y
    local uv = if down then vec2(around * column / pen.sides, down) else vec2(pos.x, pos.z)
    return { pos = pos, normal = out * normal.x + Y * normal.y, uv = uv }
  end)
end

-- A straight piece of an outline, spun about Y.
local function band(pen: Pen, from: vector, to: vector)
  local normal, length = maths.direction(vec2(from.y - to.y, to.x - from.x)), maths.distance(from, to)
  lathe(pen, math.max(from.x, to.x), cells(pen, length), function(share: number): (vector, vector, number?)
    return from + (to - from) * share, normal, if from.y == to.y then nil else length * share
  end)
end

-- Each shape: the types of its arguments, and how it is drawn.
local makers: { [string]: { takes: { string }, make: (Pen, ...any) -> () } } = {}

local function define(name: string, takes: { string }, make: any)
  makers[name] = { takes = takes, make = make }
end

define("box", { "vector" }, function(pen: Pen, size: vector)
  prism(pen, -size / 2, size / 2, size.y / 2)
end)

-- A ramp and stairs rise towards -Z, away from the usual camera.
define("ramp", { "vector" }, function(pen: Pen, size: vector)
  prism(pen, -size / 2, size / 2, -size.y / 2)
end)

define("stairs", { "vector", "number" }, function(pen: Pen, size: vector, steps: number)
  for step = 1, steps do
    local high = size * (vec3(1, step / steps, 1 - (step - 1) / steps) - vector.one / 2)
    prism(pen, vec3(-high.x, -size.y / 2, high.z - size.z / steps), high, high.y)
  end
end)

define("plane", { "number", "number" }, function(pen: Pen, width: number, depth: number)
  local x, z = X * (width / 2), Z * (depth / 2)
  face(pen, -x - z, x - z, z - x, x + z)
end)

define("terrain", { "number", "number", "function" }, function(pen: Pen, width: number, depth: number, height: Heights)
  local columns, rows, near = cells(pen, width), cells(pen, depth), pen.cell / 2
  sheet(pen, columns, rows, function(column: number, row: number): Corner
    local x, z = (column / columns - 0.5) * width, (row / rows - 0.5) * depth
    local normal = vec3(height(x - near, z) - height(x + near, z), 2 * near, height(x, z - near) - height(x, z + near))
    return { pos = vec3(x, height(x, z), z), normal = normal, uv = vec2(x, z) }
  end)
end)

define("sphere", { "number" }, function(pen: Pen, radius: number)
  lathe(pen, radius, math.max(pen.sides // 2, 2), function(share: number): (vector, vector, number?)
    local normal = vec2(if share == 1 then 0 else math.sin(share * math.pi), math.cos(share * math.pi))
    return normal * radius, normal, share * math.max(math.pi * radius, pen.tile / 2)
  end)
end)

define("cylinder", { "number", "number" }, function(pen: Pen, radius: number, height: number)
  band(pen, vec2(0, height / 2), vec2(radius, height / 2))
  band(pen, vec2(radius, height / 2), vec2(radius, -height / 2))
  band(pen, vec2(radius, -height / 2), vec2(0, -height / 2))
end)

define("cone", { "number", "number" }, function(pen: Pen, radius: number, height: number)
  band(pen, vec2(0, height / 2), vec2(radius, -height / 2))
  band(pen, vec2(radius, -height / 2), vec2(0, -height / 2))
end)

-- It lies flat. `radius` reaches the middle of the tube, whose own radius is `thickness`.
define("torus", { "number", "number" }, function(pen: Pen, radius: number, thickness: number)
  lathe(pen, radius, math.max(pen.sides // 2, 3), function(share: number): (vector, vector, number?)
    local normal = vec2(math.sin(share * 2 * math.pi), math.cos(share * 2 * math.pi))
    return vec2(radius, 0) + normal * thickness, normal, share * 2 * math.pi * thickness
  end)
end)

-- A road, wall or pipe: `section` (x right, y up, from left to right over its top) drawn along `path`. A path that
-- ends where it began is a loop.
define("sweep", { "table", "table" }, function(pen: Pen, path: { vector }, section: { vector })
  local closed, rights, along, across = path[1] == path[#path], {}, { 0 }, 0
  for index, point in path do
    local before = path[index - 1] or (if closed then path[#path - 1] else point)
    local after = path[index + 1] or (if closed then path[2] else point)
    rights[index] = maths.right(maths.yaw(after - before))
    along[index] = if index > 1 then along[index - 1] + maths.distance(before, point) else 0
  end
  for index = 1, #section - 1 do
    local from, way = section[index], section[index + 1] - section[index]
    local columns = cells(pen, vector.magnitude(way))
    sheet(pen, columns, #path - 1, function(column: number, row: number): Corner
      local at, point, right = #path - row, from + way * (column / columns), rights[#path - row]
      local uv = vec2(across + vector.magnitude(way) * column / columns, -along[at])
      return { pos = path[at] + right * point.x + Y * point.y, normal = Y * way.x - right * way.y, uv = uv }
    end)
    across += vector.magnitude(way)
  end
end)

local DEFAULTS = {
  pos = vector.zero, rot = false, scale = false, color = false, texture = false,
  tile = 2, cell = 2, sides = 12, flat = false,
}

-- Adds the named shape to `mesh`, and gives its texture if it named one.
local function add(mesh: Mesh, name: string, ...: any): Texture?
  local maker, caller = makers[name], `shapes.{name}`
  for index, wanted in maker.takes do
    options.expect(caller, `argument {index}`, (select(index, ...)), wanted)
  end
  local pen = options.read(caller, (select(#maker.takes + 1, ...)), DEFAULTS)
  if pen.cell <= 0 or pen.tile <= 0 or pen.sides < 3 or pen.sides % 1 ~= 0 then
    options.fail(`{caller}: \`cell\` and \`tile\` must be above 0, and \`sides\` a whole number from 3 up`)
  end
  pen.mesh, pen.color = mesh, pen.color or 0xffffff
  pen.place = transform(pen.pos, { rot = pen.rot or nil, scale = pen.scale or nil })
  -- Normals are scaled the other way, so that they stay square to a squashed surface.
  pen.turn = transform(nil, { rot = pen.rot or nil, scale = vector.one / (pen.scale or 1) })
  maker.make(pen, ...)
  return pen.texture or nil
end

-- An empty group, whose shapes will share one texture or none.
local function group(texture: Texture?): Group
  local mesh: any = { positions = {}, normals = {}, uvs = {}, colors = {}, indices = {}, texture = texture }
  local self: any = {}
  for name in makers do
    self[name] = function(_, ...: any): Group
      local named = add(mesh, name, ...)
      if named and mesh.texture and named ~= mesh.texture then
        options.fail(`shapes.{name}: a group has one texture; make another group for this one`)
      end
      mesh.texture = mesh.texture or named
      return self
    end
  end
  function self.model(): Model
    return gfx.new_model(mesh)
  end
  return self
end

local shapes: any = { group = group }
for name in makers do
  shapes[name] = function(...: any): Model
    local alone: any = group()
    return alone[name](alone, ...):model()
  end
end

return shapes :: {
  group: (texture: Texture?) -> Group,
  box: (size: vector, options: Options?) -> Model,
  ramp: (size: vector, options: Options?) -> Model,
  stairs: (size: vector, steps: number, options: Options?) -> Model,
  plane: (width: number, depth: number, options: Options?) -> Model,
  terrain: (width: number, depth: number, height: Heights, options: Options?) -> Model,
  sphere: (radius: number, options: Options?) -> Model,
  cylinder: (radius: number, height: number, options: Options?) -> Model,
  cone: (radius: number, height: number, options: Options?) -> Model,
  torus: (radius: number, thickness: number, options: Options?) -> Model,
  sweep: (path: { vector }, section: { vector }, options: Options?) -> Model,
}
