--!strict
-- One car in a race. Drifting and riding a rival's trail charge its glow, which burns as soon as the charging stops.

local car = require("sdk/car")
local maths = require("sdk/maths")
local sounds = require("game/sounds")
local sparks = require("game/sparks")
local teams = require("game/teams")
local track = require("game/track")

-- What a driver, human or not, wants in this field.
export type Wish = { throttle: number, steer: number, drift: boolean, fire: boolean }

export type Racer = {
  team: teams.Team,
  player: number?,
  car: car.Car,
  along: number,
  lane: number,
  place: number,
  lap: number,
  lap_start: number,
  best_lap: number?,
  finish: number?, -- its time for the race
  pace: number, -- a factor on its top speed
  glow: number, -- from 0 to 1
  drifting: boolean,
  riding: boolean,
  burn: number, -- these three are seconds left
  spin: number,
  halo: number,
  weapon: string?,
  armed_for: number,
  lean: number, -- how far the body is swung round in a drift
  rot: Quat,
  wake: { vector }, -- for each piece of road, the lane in which it passed, and when
  trails: { Trail },
  news: string,
  news_age: number,
}

local racer = { LEAST_GLOW = 0.25, SPIN = 0.9 }

local TRAIL_LIFE = 1.1
local BURN_SECONDS, BURN_SPEED = 2, 1.3 -- for a full glow
local LAMPS = { vec3(0.7, 0.62, -2), vec3(-0.7, 0.62, -2) }

function racer.new(team: teams.Team, player: number?, along: number, lane: number): Racer
  local trails = {}
  -- A player sees only the first metres of their own trails, so those crumble sooner.
  local powers = if player then { 0.3, 0.5 } else { 0.8, 1.3 }
  for index in LAMPS do
    trails[index] = gfx.new_trail {
      life = TRAIL_LIFE, spacing = 2, color = team.color, width = { 0.2, 0.36, 0.5 }, powers = powers, pixel_size = 2,
    }
  end
  local body = car.new(track.world, track.at(along, lane, 0.1), {
    yaw = track.yaw(along), radius = 1.15, length = 4.4, turn_speed = 1.25 + team.grip * 0.07, grip = 6 + team.grip,
    drift_grip = 3.4,
  })
  return {
    team = team, player = player, car = body, along = along, lane = lane, place = 1, lap = 1, lap_start = 0,
    pace = 1, glow = 0, drifting = false, riding = false, burn = 0, spin = 0, halo = 0, armed_for = 0,
    lean = 0, rot = body.rot, wake = table.create(track.length, vec2(0, -TRAIL_LIFE)), trails = trails,
    news = "", news_age = 0,
  }
end

-- Shows its driver a few words.
function racer.tell(self: Racer, news: string)
  self.news, self.news_age = news, 0
end

function racer.boost(self: Racer, seconds: number)
  if self.burn < seconds - 0.3 then
    sounds.at(sounds.burn, self.car.pos)
  end
  self.burn = math.max(self.burn, seconds)
end

-- Spins it round, unless its halo takes the blow. Gives whether it was hurt.
function racer.strike(self: Racer): boolean
  sparks.blast(self.car.pos, self.car.velocity)
  if self.halo > 0 or self.spin > 0 then
    self.halo = 0
    sounds.at(sounds.scrape, self.car.pos)
    return false
  end
  sounds.at(sounds.blast, self.car.pos)
  self.spin, self.burn, self.glow = racer.SPIN, 0, 0
  self.car.velocity *= 0.55
  if self.player then
    input.rumble(1, 0.4, { player = self.player })
  end
  return true
end

local function in_a_wake(self: Racer, field: { Racer }): boolean
  for _, other in field do
    local passed = other.wake[math.floor(self.along) % track.length + 1]
    if other ~= self and sys.time() - passed.y < TRAIL_LIFE and math.abs(passed.x - self.lane) < 1.7 then
      return true
    end
  end
  return false
end

local function charge(self: Racer, wish: Wish, field: { Racer }, dt: number)
  local able = self.car.speed > 20 and self.spin == 0
  self.drifting = able and wish.drift and math.abs(self.car.slide) > 2
  self.riding = able and self.burn == 0 and in_a_wake(self, field)
  if self.drifting or self.riding then
    self.glow = math.min(self.glow + dt * (if self.drifting then 0.6 else 0.4), 1)
  elseif self.glow >= racer.LEAST_GLOW and not (able and wish.drift) then
    racer.boost(self, self.glow * BURN_SECONDS)
    self.glow = 0
  else
    self.glow = math.max(self.glow - dt * 0.2, 0)
  end
end

local function show(self: Racer, dt: number)
  local body, twirl = self.car, ease("in_quad", self.spin / racer.SPIN) * 2 * math.pi
  self.lean = maths.damp(self.lean, -body.steer * (if self.drifting then 0.42 else 0.1), 7, dt)
  self.rot = body.rot * quat.angles(vec3(0, self.lean + twirl, self.lean * 0.14))
  for index, trail in self.trails do
    local lamp = body.pos + self.rot * LAMPS[index]
    trail:add(lamp)
    if self.burn > 0 then
      sparks.flames:emit(1, lamp, body.velocity * 0.85)
    elseif self.drifting or self.riding then
      sparks.grit:emit(2, lamp - vec3(0, 0.5, 0), body.velocity * 0.8)
    end
  end
  if body.impact > 3 then
    sparks.grit:emit(24, body.pos + maths.right(body.yaw) * math.sign(self.lane), body.velocity * 0.8)
    sounds.at(sounds.scrape, body.pos, math.min(body.impact / 14, 1))
  end
end

-- Plays one field among the rest of the `field`.
function racer.update(self: Racer, wish: Wish, field: { Racer }, dt: number)
  local body, burning = self.car, self.burn > 0
  body.top_speed = (42 + self.team.speed * 0.6) * self.pace * (if burning then BURN_SPEED else 1)
  body.acceleration = if burning then 110 else 22 + self.team.thrust * 2.5
  body:drive(if self.spin > 0 then 0 else wish.throttle, wish.steer, wish.drift, dt)
  if body.impact > 3 then
    body.velocity *= 1 - math.min(body.impact * 0.025, 0.35)
    self.burn = 0
  end
  self.along, self.lane = track.locate(body.pos, self.along)
  self.wake[math.floor(self.along) % track.length + 1] = vec2(self.lane, sys.time())
  self.burn, self.spin = math.max(self.burn - dt, 0), math.max(self.spin - dt, 0)
  self.halo = math.max(self.halo - dt, 0)
  self.armed_for, self.news_age = self.armed_for + dt, self.news_age + dt
  for _, pad in track.pads do
    if math.abs(track.gap(self.along, pad.along)) < 5 and math.abs(self.lane - pad.lane) < 3 then
      racer.boost(self, 0.9)
    end
  end
  charge(self, wish, field, dt)
  show(self, dt)
end

return racer
