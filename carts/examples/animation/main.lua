--!strict
-- Animation: one model, many poses. The left stick walks, south waves, and east puts the flag away.

local controls = require("sdk/controls")
local maths = require("sdk/maths")
local shapes = require("sdk/shapes")

local robot = gfx.model("robot.glb")
local flag = gfx.model("flag.glb")
local floor = shapes.cylinder(4.5, 0.2, { pos = vec3(0, -0.1, 0), color = 0x6870a0, sides = 24 })

local hero = { pos = vec3(0, 0, 1), yaw = 0, pose = robot:new_pose(), waving = 0, has_flag = true }

-- Each copy has a pose of its own. These start at different times, so that they do not move as one.
local crowd = {}
for index = 1, 4 do
  local pose = robot:new_pose()
  pose:play("idle", { time = index * 0.4 })
  crowd[index] = { pos = vec3(index * 1.6 - 4, 0, -2), pose = pose }
end

function _update(dt: number)
  local x, y = controls.stick()
  local motion = vec3(x, 0, -y)
  if motion ~= vector.zero then
    hero.pos = maths.limit(hero.pos + motion * 1.8 * dt, 4)
    hero.yaw = maths.turn(hero.yaw, maths.yaw(motion), 10 * dt)
  end

  -- Asking for another clip cross-fades to it. Asking for the same one changes nothing.
  hero.pose:play(if motion == vector.zero then "idle" else "walk")

  -- A blend goes over whatever is playing. This one takes only the left arm, so the legs keep walking.
  hero.waving = maths.approach(hero.waving, if input.held("south") then 1 else 0, 6 * dt)
  hero.pose:blend("wave", hero.waving, { node = "left_arm" })

  if input.pressed("east") then
    hero.has_flag = not hero.has_flag
  end

  -- A turn goes on top of the clips.
  for _, watcher in crowd do
    watcher.pose:turn("head", math.clamp(maths.yaw(hero.pos - watcher.pos), -1.2, 1.2))
  end
end

function _draw()
  gfx.clear(0x202848)
  gfx.camera { pos = vec3(0, 2.6, 5.6), target = vec3(0, 0.8, 0), fov = 0.9 }
  gfx.draw(floor)
  gfx.draw(robot, hero.pos, { rot = hero.yaw, pose = hero.pose })
  for _, watcher in crowd do
    gfx.draw(robot, watcher.pos, { pose = watcher.pose, color = 0xffd0a0, scale = 0.85 })
  end

  -- To attach a thing, ask the pose where a node is, and draw the thing there.
  if hero.has_flag then
    local pos, rot = hero.pose:node("right_hand", hero.pos, { rot = hero.yaw })
    gfx.draw(flag, pos, { rot = rot })
  end

  -- With no need to fade or attach, a clip's name is enough.
  gfx.draw(robot, vec3(2.2, 0, 1.5), { clip = "wave", scale = 0.5, rot = -0.5, color = 0xc0ffc0 })

  input.prompt("left_stick", 16, 12, { text = "Walk" })
  input.prompt("south", 130, 12, { text = "Wave" })
  input.prompt("east", 230, 12, { text = "Flag" })
end
