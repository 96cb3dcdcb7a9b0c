-- Textures, light and colour as materials ask for them. Each `if` on `material` is decided once for a draw, and the
-- side that is not taken costs nothing.

local material = _uniforms.material

-- A texel's white. The hardware widens 5 bits by multiplying by 8.
local WHITE = 248 / 255

-- The texel that holds a point given in texels, and its alpha: 0 where it is cut out, else 1.
function texel(texture: Texture, point: vector): (vector, number)
  return _fetch(texture, point)
end

-- The size at which the material reads a texture.
local function capped_size(texture: Texture): vector
  local size = vec2(texture.width, texture.height)
  local smaller = vec2(material.cap, max(round(size.y * material.cap / size.x), 1))
  return if material.cap > 0 and material.cap < size.x then smaller else size
end

-- Reads a texture at `uv` with the material's filtering and resolution cap. Gives the colour and alpha.
function sample(texture: Texture, uv: vector): (vector, number)
  local size = capped_size(texture)
  local function tap(point: vector): (vector, number)
    local real = (floor(point) + 0.5) * vec2(texture.width / size.x, texture.height / size.y)
    return _fetch(texture, if size.x < texture.width then real else point)
  end
  if not (material.bilinear or material.three_point) then
    return tap(uv * size)
  end

  local corner = floor(uv * size - 0.5)
  local t = uv * size - 0.5 - corner
  local color, alpha = vec3(0, 0, 0), 0
  local function add(offset: vector, weight: number)
    local c, a = tap(corner + offset)
    color += c * weight
    alpha += a * weight
  end
  if material.bilinear then
    add(vec2(0, 0), (1 - t.x) * (1 - t.y))
    add(vec2(1, 0), t.x * (1 - t.y))
    add(vec2(0, 1), (1 - t.x) * t.y)
    add(vec2(1, 1), t.x * t.y)
  else
    -- The square of four texels is cut along a diagonal, and the point is in one of the two triangles.
    local far = if t.x + t.y > 1 then 1 else 0
    add(vec2(far, far), abs(1 - t.x - t.y))
    add(vec2(1, 0), min(t.x, 1 - t.y))
    add(vec2(0, 1), min(t.y, 1 - t.x))
  end
  -- Cut-out texels are black, and must not darken the edge beside them.
  return color * (1 / max(alpha, 0.001)), alpha
end

-- Reads a cubemap, which is six faces in one texture: +X, −X and +Y above −Y, +Z and −Z.
function sample_cube(texture: Texture, direction: vector): vector
  local d, size = direction, abs(direction)
  local major = max(size.x, size.y, size.z, 1e-15)
  local face, across, down
  if size.x == major then
    face, across, down = if d.x > 0 then vec2(0, 0) else vec2(1, 0), if d.x > 0 then d.z else -d.z, -d.y
  elseif size.y == major then
    face, across, down = if d.y > 0 then vec2(2, 0) else vec2(0, 1), d.x, if d.y > 0 then -d.z else d.z
  else
    face, across, down = if d.z > 0 then vec2(1, 1) else vec2(2, 1), if d.z > 0 then -d.x else d.x, -d.y
  end
  local inside = clamp(vec2(across, down) * (0.5 / major) + 0.5, 0, 0.9999)
  return (_fetch(texture, (face + inside) * vec2(texture.width / 3, texture.height / 2)))
end

-- N steps leave N + 1 levels. The brightest channel decides, so that a light keeps its hue.
local function stepped(color: vector): vector
  local peak = max(color.x, color.y, color.z, 0.001)
  -- A hair over, or a level that lies exactly between two of the screen's would be speckled by rounding.
  return color * (min(floor(peak * (material.cel + 1)), material.cel) * (1.0005 / material.cel) / peak)
end

-- The scene's light on a point in world space, to multiply its colour by.
function light(position: vector, normal: vector): vector
  local diffuse = _light(position, normal)
  return if material.cel > 0 then stepped(diffuse - _uniforms.ambient) + _uniforms.ambient else diffuse
end

-- The material's highlight there, to add to its colour.
function highlight(position: vector, normal: vector): vector
  local _, shine = _light(position, normal)
  shine = if material.cel > 0 then stepped(shine) else shine
  return if material.shines then shine * material.specular else vec3(0, 0, 0)
end

-- The texel of the surface's own texture that a pixel shows. With no texture there are 64 across.
function _texel_of(p: Pixel): (vector, vector)
  local size = if p.texture.present then capped_size(p.texture) else vec2(64, 64)
  return floor(p.uv * size), size
end

local function surface_light(p: Pixel): (vector, vector)
  local corner: any = (p :: any)._corner
  local shadowed = _uniforms.shadows and material.shadowed
  local position, normal = p.position, p.normal
  if material.lit_by_texel or shadowed and material.shadowed_by_texel then
    local cell, size = _texel_of(p)
    local centre = (cell + 0.5) * vec2(1 / size.x, 1 / size.y)
    local function at_centre(value: vector): vector
      return _interpolate(value, 0) + _interpolate(value, 1) * centre.x + _interpolate(value, 2) * centre.y
    end
    position, normal = at_centre(corner.position), at_centre(corner.normal)
  end
  if material.unlit then
    return vec3(1, 1, 1), vec3(0, 0, 0)
  elseif material.lit_by_pixel or material.lit_by_texel or material.cel > 0 or shadowed then
    return light(position, normal), highlight(position, normal)
  end
  return _interpolate(corner.diffuse), _interpolate(corner.shine)
end

-- What the material would draw with no shader of its own, as a colour and alpha. `color` replaces its texture.
function surface(p: Pixel, color: vector?): (vector, number)
  _in_pixel()
  local own, alpha = sample(p.texture, p.uv)
  local diffuse, shine = surface_light(p)
  local lit = (color or own) * min(p.color * diffuse, 2)
  if material.reflection > 0 then
    local mirrored = reflect(p.position - camera.position, normalize(p.normal))
    lit = mix(lit, sample_cube(_texture(1), mirrored), material.reflection)
  end
  return lit + shine, if color ~= nil or alpha >= 0.5 then 1 else 0
end

-- A cubic through the sRGB curve, for levels from 0 to 31.
local function linear_light(level: vector): vector
  return level * (level * (level * (0.3 / 31 ^ 3) + 0.69 / 31 ^ 2) + 0.01 / 31)
end

-- Keeps `levels` levels a channel. With a `threshold` from `dither`, a colour between two levels becomes the upper one
-- just often enough for an area to give off the same light; with none it is rounded down.
function quantise(color: vector, levels: number, threshold: number?): vector
  local steps = levels - 1
  local level = clamp(color * (31 / WHITE), 0, 31)
  local index = floor(level * (steps / 31) + 0.001)
  local low = floor(index * (31 / steps) + 0.5)
  if threshold ~= nil then
    local high = floor(index * (31 / steps) + (31 / steps + 0.5))
    local wanted, bar = linear_light(level), mix(linear_light(low), linear_light(high), threshold)
    low = vec3(
      if wanted.x > bar.x then high.x else low.x,
      if wanted.y > bar.y then high.y else low.y,
      if wanted.z > bar.z then high.z else low.z
    )
  end
  return low * (WHITE / 31)
end
