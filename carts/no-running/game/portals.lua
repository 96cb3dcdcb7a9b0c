--!strict
-- Hides the rooms that cannot be seen. The GPU charges for every pixel that it covers, even behind a wall.

local doors = require("game/doors")
local level = require("game/level")
local maths = require("sdk/maths")

local portals = {}

-- Wider than the camera, because looking up or down brings more in at the corners.
local HALF_VIEW = 1.1

-- Shows only the rooms that open doorways lead to from `eye`, and gives their names as a set.
function portals.cull(eye: vector, yaw: number): { [string]: boolean }
  local seen: { [string]: boolean } = {}

  -- `right` and `left` are the angles between which this room is visible.
  local function enter(room: string, right: number, left: number)
    seen[room] = true
    for _, way in doors.ways do
      local beyond = if way.a == room then way.b elseif way.b == room then way.a else nil
      if not beyond or seen[beyond] or (way.door and way.door.angle == 0) then
        continue
      end
      local offset = maths.level(way.pos - eye)
      local one = maths.angle_between(yaw, maths.yaw(offset - way.across))
      local other = maths.angle_between(yaw, maths.yaw(offset + way.across))
      local low, high = math.max(right, math.min(one, other)), math.min(left, math.max(one, other))
      if vector.magnitude(offset) < 1 then
        enter(beyond, right, left)
      elseif low < high and math.abs(one - other) < math.pi then
        enter(beyond, low, high)
      end
    end
  end

  enter(level.room_at(eye), -HALF_VIEW, HALF_VIEW)
  for _, room in level.rooms do
    level.show(room.name, seen[room.name] == true)
  end
  for _, way in doors.ways do
    if way.door then
      level.show(way.door.node, seen[way.a] or seen[way.b] or false)
    end
  end
  return seen
end

return portals
