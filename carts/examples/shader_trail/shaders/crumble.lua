-- A trail gives its age in uv.x, and the way across it in uv.y.

local properties = { near = rgb(0xe0ffff), far = rgb(0x30c0ff), edge = rgb(0x6030e0) }

function pixel(p: Pixel): vector
  local age, across = p.uv.x, abs(p.uv.y)

  -- Each pixel of the screen has its own number, so once it has gone it stays gone.
  local gone = if across > 0.7 then age ^ 3 else age ^ 2
  if random(p.screen) > 1 - gone then
    discard()
  end

  local core = mix(properties.near, properties.far, ramp(0.6, 0.8, age))
  return mix(core, properties.edge, ramp(0.5, 0.7, across))
end
