-- selene: allow(unused_variable)
local O, FOV = vec3(0, 0, 0), 2 * math.atan(0.5)
gfx.camera { pos = vec3(0, 0, 3.75), target = O, fov = FOV }
gfx.lights { ambient = 0xffffff }

-- The point at z = 0 that is seen in the middle of a pixel.
local function at(x, y)
  return vec3(x + 0.5 - 160, 120 - y - 0.5, 0) / 64
end

-- A quad with its corners given clockwise from the top left.
local function quad(a, b, c, d, texture)
  local uvs = { vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 1) }
  return gfx.new_model { positions = { a, b, c, d }, uvs = uvs, indices = { 1, 3, 2, 1, 4, 3 }, texture = texture }
end

-- selene: allow(unused_variable)
local function panel(x, y, w, h, texture)
  return quad(at(x, y), at(x + w, y), at(x + w, y + h), at(x, y + h), texture)
end

-- selene: allow(unused_variable)
local function ground(half, texture)
  return quad(vec3(-half, 0, -half), vec3(half, 0, -half), vec3(half, 0, half), vec3(-half, 0, half), texture)
end

-- selene: allow(unused_variable)
local function picture(w, h, color, bits)
  local texture = gfx.new_texture(w, h, { bits = bits })
  for i = 0, w * h - 1 do
    texture:set(i % w, i // w, color(i % w, i // w))
  end
  return texture
end

-- A ball of radius 1, or with `around` at 4 a rough one.
-- selene: allow(unused_variable)
local function ball(around)
  local n, points, uvs, indices = around or 24, {}, {}, {}
  for i = 0, (n + 1) * (n + 1) - 1 do
    local u, v = i % (n + 1), i // (n + 1)
    local yaw, pitch = u % n / n * 2 * math.pi, v / n * math.pi
    points[i + 1] = vec3(math.sin(pitch) * math.sin(yaw), math.cos(pitch), math.sin(pitch) * math.cos(yaw))
    uvs[i + 1] = vec2(u / n, v / n)
    for _, step in (u < n and v < n) and { 1, n + 2, 2, 2, n + 2, n + 3 } or {} do
      table.insert(indices, i + step)
    end
  end
  return gfx.new_model { positions = points, normals = points, uvs = uvs, indices = indices }
end

-- selene: allow(unused_variable)
local function show(model, options, pos)
  gfx.draw(model, pos, { material = gfx.new_material(options) })
end
