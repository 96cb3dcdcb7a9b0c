--!strict
-- Plays each mode through the pad alone, steering as the computer would.

local drivers = require("game/drivers")
local event = require("game/event")
local ghost = require("game/ghost")
local race = require("game/race")
local records = require("game/records")
local scenes = require("sdk/scenes")
local track = require("game/track")

-- Drawing is most of a test's time, so only one frame in five is drawn.
local draw = scenes.draw
scenes.draw = function()
  if sys.frame() % 5 == 0 then
    draw()
  end
end

local function reach(scene: string)
  test.wait(function()
    return scenes.current() == scene
  end, 300)
  test.step(40)
end

local function tap(button: string)
  test.press(button)
  test.step(2)
end

local function set(button: string, down: boolean, player: number)
  if down then
    test.hold(button, player)
  else
    test.release(button, player)
  end
end

-- Goes from the title to the grid, by way of the rules.
local function choose(row: number)
  for _ = 2, row do
    tap("down")
  end
  tap("south")
  reach("garage")
  tap("south")
  reach("rules")
  tap("south")
  reach("play")
end

local function drive_until(done: () -> any)
  test.wait(function()
    for player, one in race.players do
      local wish = drivers.computer(one, race.field, 1)
      test.stick("left", wish.steer, 0, player)
      set("south", wish.throttle > 0.5, player)
      set("east", wish.drift, player)
      set("west", wish.fire, player)
    end
    for _, one in race.field do
      assert(math.abs(one.lane) < track.HALF + 1, "every car stays on the road")
    end
    return done()
  end, 120 * 60)
end

local function finish_race()
  drive_until(function()
    return scenes.current() == "results"
  end)
  for player in race.players do
    test.stick("left", 0, 0, player)
    for _, button in { "south", "east", "west" } do
      test.release(button, player)
    end
  end
  test.step(40)
end

test("the grand prix can be won", function()
  choose(1)
  for round = 1, 3 do
    test.equal(track.circuit, track.CIRCUITS[round])
    finish_race()
    test.equal(if round < 3 then save.read().cup.round else save.read().cup, if round < 3 then round + 1 else nil)
    tap("south")
    test.step(40)
    tap("south")
    reach(if round < 3 then "play" else "ending")
  end
  test.equal(save.read().trophies, { 1, 0, 0 })
  test.step(200)
  tap("south")
  reach("title")
  test.equal(sys.stats().slow_frames, 0)
end)

test("a lap is saved, and its ghost drives the same line", function()
  choose(2)
  local player, line = race.players[1], {}
  drive_until(function()
    line[math.round(race.clock * 60)] = player.car.pos
    return player.lap == 2
  end)
  test.equal(save.read().ghosts.strand, records.ghosts.strand)
  test.equal(records.ghosts.strand.time, player.best_lap)
  drive_until(function()
    return race.clock - player.lap_start > 5
  end)
  test.near(assert(ghost.pos, "the ghost is out"), line[300], 2)
end)

test("two players race to the flag, each on their own pad", function()
  choose(3)
  test.equal(event.mode, "duel")
  test.hold("south", 2)
  test.step(400)
  assert(race.players[2].car.speed > 20 and race.players[1].car.speed < 5, "only the second car has set off")
  finish_race()
  assert(race.players[1].finish and race.players[2].finish, "both have finished")
  test.equal(sys.stats().slow_frames, 0)
end)

test("a saved grand prix goes on from its next round", function()
  records.cup = { team = 3, class = 2, round = 2, points = { 1, 2, 10, 3, 5, 7 } }
  scenes.go("title")
  test.step(40)
  tap("south")
  reach("play")
  test.equal({ track.circuit.id, race.players[1].team.name }, { "mile", "FIZZ" })
  test.equal(event.points[3], 10)
end)

test("a comet and a fan spin the car ahead, a mine the car behind, and a halo stops the blow", function()
  choose(3)
  test.step(600)
  local shooter, target = race.players[1], race.players[2]
  local function spins(weapon: string, along: number, lane: number, halo: number): boolean
    shooter.car:teleport(track.at(2, 0, 0.1), track.yaw(2))
    target.car:teleport(track.at(along, lane, 0.1), track.yaw(along))
    test.step(60)
    shooter.weapon, target.halo = weapon, halo
    test.press("west")
    test.step(40)
    return target.spin > 0
  end
  test.equal(spins("comet", 10, 6, 0), true)
  test.equal(spins("fan", 10, 0, 0), true)
  test.equal(spins("comet", 10, 6, 5), false)
  test.equal(target.halo, 0)
  test.equal(spins("mine", 1, 0, 0), true)
end)
