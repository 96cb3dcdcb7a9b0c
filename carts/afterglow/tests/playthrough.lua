--!strict
-- Plays each mode through the pad alone, steering as the computer would.

local drivers = require("game/drivers")
local ending = require("scenes/ending")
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
  (if down then test.hold else test.release)(button, player)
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
      local wish = drivers.computer(one, race.field)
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
  test.equal(ending.place, 1)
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
