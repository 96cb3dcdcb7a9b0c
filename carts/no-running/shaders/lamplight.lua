-- Baked light, the camcorder's lamp, and a mist that lies in the pool.
--
-- Each channel of a vertex's colour is one circuit of lights, so the mains can be off, or the alarm can throb, with
-- every shadow in its place. The lamp is beside the lens, so its beam is simply a circle on the screen.

local properties = {
  alarm = vec3(1, 0, 0),
  mains = vec3(0, 1, 0),
  moon = vec3(0, 0, 1),
  lamp = vec3(1, 1, 1),
  aim = vec2(160, 120),
  mist = vec3(0.2, 0.3, 0.33),
}

local REACH, RIM, CORE = 17, 100, 62

function vertex(v: Vertex)
  v.color = properties.alarm * v.color.x + properties.mains * v.color.y + properties.moon * v.color.z
  local back = camera.position - v.position
  local away = length(back)
  local near = saturate(1 - away / REACH)
  local facing = 0.55 + 0.45 * abs(dot(v.normal, back)) / away
  -- A camera's iris would close on what is very near, or already lit.
  v.beam = min(near * near, 0.62) * facing * saturate(1 - v.color.y * 0.6)
  local drift = noise(v.position.xz * 0.45 + time * vec2(0.16, 0.09))
  v.haze = ramp(0.9, -2.2, v.position.y) * ramp(1, 9, away) * (0.25 + drift * 0.7)
end

function pixel(p: Pixel): (vector, number)
  local color, alpha = sample(p.texture, p.uv)
  local off = p.screen - properties.aim
  local spot = ramp(RIM * RIM, CORE * CORE, off.x * off.x + off.y * off.y)
  local lit = color * (p.color + properties.lamp * ((spot * spot + 0.14) * p.beam))
  return mix(lit, properties.mist, p.haze), alpha
end
