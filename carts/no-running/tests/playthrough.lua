--!strict
-- Plays the game through the pad alone. The bot reads where things are, and steers.

local attendant = require("game/attendant")
local doors = require("game/doors")
local level = require("game/level")
local maths = require("sdk/maths")
local monitor = require("game/monitor")
local player = require("game/player")
local progress = require("game/progress")
local reach = require("game/reach")
local scenes = require("sdk/scenes")
local view = require("game/view")

local me = player.body

local function playing(): boolean
  return scenes.current() == "play"
end

local function await(scene: string)
  test.stick("left", 0, 0)
  test.stick("right", 0, 0)
  test.wait(function()
    return scenes.current() == scene
  end)
  test.step(30)
end

-- Turns towards a point, and gives the angle that is left to turn.
local function look_at(point: vector): number
  local offset = point - me.eye
  local turn = maths.angle_between(me.yaw, maths.yaw(offset))
  local tilt = math.atan2(offset.y, vector.magnitude(maths.level(offset))) - me.pitch
  test.stick("right", math.clamp(-turn * 5, -1, 1), math.clamp(tilt * 4, -1, 1))
  return math.abs(turn)
end

-- Goes to a place, opening doors on the way, until `done` or until caught.
local function travel(goal: vector, done: () -> boolean)
  local route: { vector } = {}
  for field = 0, 3600 do
    if not playing() or done() then
      test.stick("left", 0, 0)
      test.stick("right", 0, 0)
      return
    end
    if field % 30 == 0 then
      local passable = {}
      for _, door in doors.all do
        if not door.opens or progress.reached(door.opens) then
          table.insert(passable, door.body)
        end
      end
      route = level.world:path(me.pos, goal, { radius = 0.3, ignore = passable })
    end
    while #route > 1 and vector.magnitude(maths.level(route[1] - me.pos)) < 0.25 do
      table.remove(route, 1)
    end
    local corner = route[1] or goal
    local way = maths.direction(maths.level(corner - me.pos))
    local close = vector.magnitude(maths.level(goal - me.pos)) < 2
    look_at(if close then goal else corner + vec3(0, 1.5, 0) + way * 2)
    test.stick("left", vector.dot(way, maths.right(me.yaw)), vector.dot(way, maths.forward(me.yaw)))

    local focus = reach.find()
    if focus and focus.verb() == "Open" and field % 10 == 0 then
      test.press("south")
    else
      test.step()
    end
  end
  error(`stuck at {me.pos}, on the way to {goal}`)
end

-- Goes to something in the level, and uses it.
local function use(name: string)
  travel(level.model:node(name).pos, function()
    local focus = reach.find()
    return focus ~= nil and focus.name == name
  end)
  if playing() then
    test.press("south")
    test.step(20)
  end
end

local function read(name: string)
  use(name)
  test.equal(scenes.current(), "note")
  test.press("south")
  test.step()
end

local function new_game()
  test.step(5)
  test.press("south")
  await("rules")
  test.press("south")
  await("play")
end

-- Starts from the save that a stage makes.
local function start_at(stage: string)
  progress.stage = stage
  scenes.go("play")
  await("play")
end

test("the story can be played to its ending", function()
  new_game()
  read("survey")
  test.hold("east")
  read("locker")
  use("key")
  read("stoker")
  use("power")
  test.equal(save.read().stage, "wheel")

  for _ = 1, 12 do
    if progress.stage == "tag" then
      test.wait(function()
        return view.drained > 0.9 or not playing()
      end)
    end
    use(progress.stage)
    if scenes.current() == "caught" then
      await("play")
    end
    test.step(10)
    if scenes.current() == "ending" then
      break
    end
  end
  await("results")
  assert(save.read().best > 30, "the best time is saved")
  test.equal(sys.stats().slow_frames, 0)
  test.press("south")
  await("title")
end)

test("locked doors and the turnstile hold", function()
  new_game()
  use("door foyer office")
  use("exit")
  test.stick("left", 0, 1)
  test.step(120)
  test.equal(progress.stage, "key")
  assert(me.pos.z < level.model:node("exit").pos.z, "she is still inside")
  for _, door in doors.all do
    test.equal(door.angle, 0)
  end
end)

test("he finds his way through doors to someone who stands still, and play resumes from the save", function()
  start_at("drain")
  attendant.appear("lair", "whistle")
  attendant.relentless = true
  await("caught")
  test.equal(level.room_at(attendant.body.pos), "office")
  await("play")
  test.equal(save.read().stage, "drain")
  test.equal(save.read().caught, 1)
  assert(attendant.distance() > 10, "he starts again from far away")
end)

test("he walks past someone in the dark, sees a lamp, and hears running", function()
  start_at("drain")
  local function meet(pos: vector, lamp: boolean): string
    player.place(pos, 0)
    attendant.appear("lair", "round")
    if not lamp then
      test.press("west")
    end
    test.step(100)
    return attendant.state
  end
  test.equal(meet(vec3(3, -1.4, -13), false), "round")
  test.equal(meet(vec3(3, -1.4, -13), true), "whistle")
  test.equal(meet(vec3(-13.5, 0, -22), true), "round")
  test.hold("east")
  test.stick("left", 0, 1)
  test.step(30)
  test.equal(attendant.state, "listen")
end)

test("the monitor shows what he is doing", function()
  start_at("drain")
  local function picture(): string
    test.step(2)
    local texels = {}
    for y = 20, 90, 2 do
      for x = 30, 100, 2 do
        table.insert(texels, tostring(monitor.canvas:get(x, y)))
      end
    end
    return table.concat(texels)
  end
  attendant.vanish()
  local empty = picture()
  attendant.appear("lair", "posed")
  assert(picture() ~= empty, "he is in the picture")
end)
