-- Rippling water, for a flat mesh with a vertex every metre or so.

local properties = {
  deep = rgb(0x1048a0), shallow = rgb(0x38b8d8), foam = rgb(0xe8ffff),
  height = 0.1, speed = 1, scale = 1, -- of the waves, of time, and of the ripples
}

function vertex(v: Vertex)
  local t = time * properties.speed
  v.wave = (sin(v.position.x * 0.9 + t * 1.3) + sin(v.position.z * 1.1 + t)) / 2
  v.position += vec3(0, v.wave * properties.height, 0)
end

function pixel(p: Pixel): vector
  local t = time * properties.speed
  local at = floor(p.position.xz * (16 / properties.scale)) / 16
  local bent = at + sin(at.yx * 2.3 + t * vec2(1.1, 0.8)) * 0.25
  local ripple = abs(noise(bent * 1.4 + t * 0.15) - 0.5)
  local color = mix(properties.deep, properties.shallow, p.wave * 0.25 + 0.75 - ripple * 1.2)
  return if ripple < 0.02 + p.wave * 0.02 then properties.foam else color
end
