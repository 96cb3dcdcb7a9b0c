-- The maths that every shader can call. `Any` is a number, or a vector whose parts are treated one by one.

type Any = any

pi = 3.14159265
time = _uniforms.time
camera = _uniforms.camera

function mix(a: Any, b: Any, t: Any): Any
  return a + (b - a) * t
end

function clamp(x: Any, low: Any, high: Any): Any
  return min(max(x, low), high)
end

function saturate(x: Any): Any
  return clamp(x, 0, 1)
end

function ceil(x: Any): Any
  return -floor(-x)
end

function round(x: Any): Any
  return floor(x + 0.5)
end

function fract(x: Any): Any
  return x - floor(x)
end

-- 1 from `edge` up, and 0 below it.
function step(edge: Any, x: Any): Any
  return saturate(floor(x - edge) + 1)
end

function sign(x: Any): Any
  return step(0, x) - step(x, 0)
end

-- Rises evenly from 0 at `low` to 1 at `high`.
function ramp(low: Any, high: Any, x: Any): Any
  return saturate((x - low) * (1 / (high - low)))
end

local function ease(t: Any): Any
  return t * t * (t * -2 + 3)
end

function smoothstep(low: Any, high: Any, x: Any): Any
  return ease(ramp(low, high, x))
end

function pow(x: Any, power: Any): Any
  return x ^ power
end

function exp(x: Any): Any
  return exp2(x * 1.44269504)
end

function log(x: Any): Any
  return log2(x) * 0.69314718
end

function cos(x: Any): Any
  return sin(x + pi / 2)
end

function tan(x: Any): Any
  return sin(x) / cos(x)
end

function atan2(y: number, x: number): number
  -- Halving the angle of the smaller side over the larger leaves one on which Taylor's series is quick.
  local slope = min(abs(x), abs(y)) / max(abs(x), abs(y), 1e-30)
  local t = slope / (1 + sqrt(slope * slope + 1))
  local angle = t * (2 + t * t * (-2 / 3 + t * t * (2 / 5 + t * t * (-2 / 7 + t * t * 2 / 9))))
  angle = if abs(y) > abs(x) then pi / 2 - angle else angle
  angle = if x < 0 then pi - angle else angle
  return if y < 0 then -angle else angle
end

function atan(x: number): number
  return atan2(x, 1)
end

function asin(x: number): number
  return atan2(x, sqrt(max(1 - x * x, 0)))
end

function acos(x: number): number
  return pi / 2 - asin(x)
end

function dot(a: vector, b: vector): number
  return a.x * b.x + a.y * b.y + a.z * b.z
end

function cross(a: vector, b: vector): vector
  return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
end

function length(v: vector): number
  return sqrt(dot(v, v))
end

function distance(a: vector, b: vector): number
  return length(a - b)
end

function normalize(v: vector): vector
  return v * (1 / max(length(v), 1e-15))
end

function reflect(direction: vector, normal: vector): vector
  return direction + normal * (dot(direction, normal) * -2)
end

-- A colour written as 0xRRGGBB.
function rgb(color: number): vector
  return vec3(color // 65536, color // 256 % 256, color % 256) / 255
end

function brightness(color: vector): number
  return dot(color, vec3(0.299, 0.587, 0.114))
end

-- The 4×4 dither matrix at a point's cell: sixteen evenly spread thresholds between 0 and 1.
function dither(point: vector): number
  return _bayer(point) * (1 / 16) + 1 / 32
end

-- Smooth noise from 0 to 1 over a point's x and y, with a bump about every unit.
function noise(point: vector): number
  local cell = floor(point)
  local t = ease(point - cell)
  local top = mix(random(cell), random(cell + vec2(1, 0)), t.x)
  local bottom = mix(random(cell + vec2(0, 1)), random(cell + vec2(1, 1)), t.x)
  return mix(top, bottom, t.y)
end

-- The way from the camera through a pixel, in world space, one metre deep.
function ray(screen: vector): vector
  local across = (screen + (0.5 - camera.center)) * (1 / camera.focal)
  return camera.forward + camera.right * across.x + -camera.up * across.y
end

-- The names that the rest of a cart knows these by.
math = {
  pi = pi, abs = abs, floor = floor, ceil = ceil, round = round, sign = sign, min = min, max = max, clamp = clamp,
  lerp = mix, sqrt = sqrt, pow = pow, exp = exp, log = log, sin = sin, cos = cos, tan = tan, asin = asin, acos = acos,
  atan = atan, atan2 = atan2,
}
vector = { create = vec3, dot = dot, cross = cross, magnitude = length, normalize = normalize, lerp = mix }
