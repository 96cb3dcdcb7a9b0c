-- The sky: a gradient or a cubemap, with clouds on a plane above the horizon.

local properties = {
  top = rgb(0x2860d8),
  horizon = rgb(0xb8e0f8),
  bottom = rgb(0x607890),
  cubemap = texture(),
  only_clouds = false, -- for drawing them over a dome
  cover = 0,
  cloud = rgb(0xffffff),
  shade = rgb(0xa8b8e0),
  wind = vec3(0.06, 0, 0.02),
  scale = 1,
}

local function clouds(way: vector, height: number): (vector, number)
  local at = way.xz * (1.6 / properties.scale / max(way.y, 0.001)) - properties.wind.xz * time
  local density = noise(at) * 0.58 + noise(at * 2.3 - time * 0.02) * 0.28 + noise(at * 5.7) * 0.14
  local depth = density - (0.85 - properties.cover * 0.7)
  -- Far clouds are finer than a pixel, so they give way to haze.
  local amount = ramp(0, 0.08, depth) * ramp(0.03, 0.2, height)
  return mix(properties.cloud, properties.shade, ramp(0.08, 0.32, depth)), amount
end

function pixel(p: Pixel): (vector, number)
  local way = ray(p.screen)
  local height = way.y / length(way)
  local above = 1 - (1 - max(height, 0)) ^ 3
  local color = mix(mix(properties.horizon, properties.top, above), properties.bottom, saturate(height * -4))
  if properties.cubemap.present then
    color = sample_cube(properties.cubemap, way)
  end
  if properties.cover <= 0 then
    return color, 1
  end
  local cloud, amount = clouds(way, height)
  if properties.only_clouds then
    return cloud, amount
  end
  return mix(color, cloud, amount), 1
end
