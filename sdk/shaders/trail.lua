-- The pixel trail. Its ribbon gives the age in uv.x, and the distance from the centre line in uv.y.

local properties = {
  near = rgb(0xffe858),
  far = rgb(0xff7820),
  edge = rgb(0xe82868),
  fade = vec2(0.6, 0.8), -- the ages between which `near` turns to `far`
  rim = vec2(0.5, 0.7), -- the distances between which `edge` takes over
  powers = vec2(2, 3), -- how late the core and the rim crumble
  pixel_size = 1,
}

local function raise(x: number, power: number): number
  return if power == 2 then x * x elseif power == 3 then x * x * x else x ^ power
end

function pixel(p: Pixel): vector
  local age, across = p.uv.x, abs(p.uv.y)
  local fade, rim, powers = properties.fade, properties.rim, properties.powers
  local n = random(if properties.pixel_size == 1 then p.screen else p.screen / properties.pixel_size)
  if n > 1 - (if across > rim.y then raise(age, powers.y) else raise(age, powers.x)) then
    discard()
  end
  local core = mix(properties.near, properties.far, ramp(fade.x, fade.y, age))
  return mix(core, properties.edge, ramp(rim.x, rim.y, across))
end
