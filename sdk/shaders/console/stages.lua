-- What the console does before and after a cart's `vertex` and `pixel`.

local material = _uniforms.material
local fogged = false

-- Fades a colour into the scene's fog. A `pixel` that never calls this has its result fogged for it.
function fog(color: vector): vector
  _in_pixel()
  fogged = true
  return mix(color, _uniforms.fog_color, _inputs.fog)
end

-- Gives all that the pixel stage may ask for, then the position, coordinates and colour for the hardware path.
function _vertex_stage(vertex: any): (any, vector, vector, vector)
  local v: Vertex = {
    position = _inputs.position,
    normal = _inputs.normal,
    object_position = _inputs.object_position,
    origin = _inputs.origin,
    uv = _inputs.uv,
    color = _inputs.color,
    alpha = _inputs.alpha,
    texture = _texture(0),
  }
  if vertex ~= nil then
    _expect_nothing(vertex(v))
  end
  local diffuse, shine = light(v.position, v.normal), highlight(v.position, v.normal)
  local corner = { fields = v, position = v.position, normal = v.normal, diffuse = diffuse, shine = shine }
  return corner, v.position, v.uv, clamp(if material.unlit then v.color else v.color * diffuse, 0, 2)
end

local function coarsen(color: vector, p: Pixel): vector
  local brighter = color + material.brighten / (material.levels - 1) * (248 / 255)
  local threshold = dither(if material.dithers_texels then _texel_of(p) else p.screen)
  if material.dithers then
    return quantise(brighter, material.levels, threshold)
  end
  return quantise(brighter, material.levels)
end

-- The 15-bit pixel of a filter. Its alpha mixes it with the frame, and it is not dithered, so that it can be exact.
local function filtered(color: vector, alpha: number, p: Pixel): number
  if alpha < 1 then
    color = mix(texel(p.texture, _inputs.screen), color, max(alpha, 0))
  end
  local level = clamp(floor(color * (255 / 8) + 1 / 16), 0, 31)
  return level.x + level.y * 32 + (level.z * 1024 + 0x8000)
end

-- Gives the levels for the rasterizer, whether to draw them, and the pixel of a filter.
function _pixel_stage(pixel: any, corner: any): (vector, boolean, number)
  local p = _interpolate(corner.fields)
  local per_pixel = vec2(1 / p.texture.width, 1 / p.texture.height)
  p._corner = corner
  p.screen = _inputs.screen
  p.color = if _uniforms.filtering then texel(p.texture, p.screen) else p.color
  p.uv = if _uniforms.filtering then p.screen * per_pixel + per_pixel / 2 else _inputs.uv
  p.uv_dx = if _uniforms.filtering then vec2(per_pixel.x, 0) else _inputs.uv_dx
  p.uv_dy = if _uniforms.filtering then vec2(0, per_pixel.y) else _inputs.uv_dy

  local color, given_alpha = (pixel or surface)(p)
  color = _expect_color(color)
  local alpha = given_alpha or 1
  local word = filtered(color, if _kept() then alpha else 0, p)
  if material.quantises then
    color = coarsen(if fogged then color else fog(color), p)
  end
  local door = if given_alpha == nil or pixel == nil then 0.5 else dither(_inputs.screen)
  return color * 255 + 0.5, alpha > door and _kept(), word
end
