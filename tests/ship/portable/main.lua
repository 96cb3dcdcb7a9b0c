-- Everything that might differ between systems, fed into the picture and the sound. scripts/check-shipping adds the
-- art and the audio.

local knight = gfx.model("Knight.glb")
local truck = gfx.model("vehicle-truck-yellow.glb")
local jump, coin = audio.sound("jump.ogg"), audio.sound("coin.wav")
audio.stream("country.mp3", { volume = 0.5 })

local pos, yaw, chaos = vec3(0, 0, 0), 0, 0.3
local FUNCTIONS: { (number) -> number } =
  { math.sin, math.cos, math.tan, math.asin, math.acos, math.atan, math.exp, math.log, math.log10, math.tanh }

function _update(dt: number)
  local x, y = input.stick("left")
  if x ~= 0 or y ~= 0 then
    yaw = math.atan2(x, -y)
    pos += vec3(math.sin(yaw), 0, math.cos(yaw)) * dt
  end
  if input.pressed("south") then
    jump:play { pitch = 2 ^ (math.random(-6, 6) / 12), pos = pos }
  elseif input.pressed("east") then
    coin:play { pan = math.cos(sys.time()) }
  end
  -- A difference in the last bit of any result grows until it shows.
  for _, inexact in FUNCTIONS do
    chaos = 0.01 + (inexact(chaos) * 1000 + chaos ^ 1.37 + math.random()) % 0.98
  end
end

function _draw()
  local time = sys.time()
  gfx.clear(0x203048)
  gfx.fog(0x203048, 4, 14)
  gfx.camera { pos = vec3(5 * math.sin(time / 2), 2.5, 5 * math.cos(time / 2)), target = vec3(0, 1, 0) }
  gfx.draw(knight, pos, { rot = yaw, clip = knight.clips[1].name })
  gfx.draw(truck, vec3(2.5, 0, -1), { rot = time ^ 1.5 })
  gfx.print(string.format("%.17g", chaos), 8, 8)
end
