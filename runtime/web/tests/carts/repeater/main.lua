-- Feeds all that could differ between systems into the picture and the sound. With no input it stands still.

local textures = require("sdk/textures")

local positions, uvs, indices = {}, {}, {}
for step = 0, 24 do
  local angle = step / 24 * 2 * math.pi
  for level = 0, 1 do
    table.insert(positions, vec3(math.sin(angle), level * 2 - 1, math.cos(angle)) * (1.3 - level * 0.5) ^ 1.7)
    table.insert(uvs, vec2(step / 6, level))
  end
  if step > 0 then
    for _, corner in { -1, 1, 0, 0, 1, 2 } do
      table.insert(indices, step * 2 + corner)
    end
  end
end
local bricks = textures.bricks(0xb05030, 0xd0c0a0)
local tower = gfx.new_model { positions = positions, uvs = uvs, indices = indices, texture = bricks }
local glossy = gfx.new_material { lighting = "pixel", specular = 0xffffff, filter = "three_point", affine = 0.5 }
local jump = audio.synth("jump")
local yaw, chaos = 0, 0.3

function _update(dt)
  local x = input.stick("left")
  if x ~= 0 then
    yaw += x * dt
    -- The last bit of any of these soon changes every digit.
    local mixed = math.tan(chaos) + math.exp(chaos) ^ 1.3 + math.log(chaos + 2) + math.atan2(chaos, math.random())
    chaos = (mixed + math.asin(chaos) + math.log10(chaos + 3) + math.sinh(chaos)) * 1000 % 1
  end
  if input.pressed("south") then
    jump:play { pitch = 1 + chaos, pan = math.sin(yaw) }
  end
end

function _draw()
  gfx.clear(0x203050)
  gfx.fog(0x203050, 4, 9)
  gfx.camera { pos = vec3(0, 2, 6), target = vec3(0, 0, 0) }
  gfx.draw(tower, vec3(-1.7, 0, 0), { rot = yaw })
  gfx.draw(tower, vec3(1.7, 0, 0), { rot = vec3(yaw, yaw * 2, 0), material = glossy })
  gfx.print(tostring(chaos), 16, 16)
end
