-- The sea: clear over the sand, deep blue further out, with surf that runs up the beach.
-- A vertex's red is 0 just inland, and 1 in open water.

local properties = { ripples = texture(), tint = rgb(0xffffff) }

function vertex(v: Vertex)
  v.out = v.color.r * 26.5 - 2.5 -- metres from the shore
  v.swell = sin(time * 1.3 + v.position.x * 0.2 + v.position.z * 0.15)
  v.position += vec3(0, v.swell * 0.06, 0)
end

function pixel(p: Pixel): vector
  local light = sample(properties.ripples, p.position.xz / 14 + vec2(time * 0.02, p.swell * 0.015)).r
  local shallows = mix(rgb(0xa8f0d0), rgb(0x30d0d8), ramp(0, 5, p.out))
  local water = mix(shallows, rgb(0x2078e0), ramp(4, 22, p.out)) + light * 0.4
  local edge = p.out + p.swell * 0.4 - light * 0.5
  local surf = edge < 0.7 or fract(edge * 0.3 + time * 0.2) > 0.8 + edge * 0.035
  return (if surf then rgb(0xf0ffff) else water) * properties.tint
end
