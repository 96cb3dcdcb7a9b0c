--!strict
-- Pickups, and what comes out of them. Shots move along the track and across it, so they follow every bend.

local maths = require("sdk/maths")
local racer = require("game/racer")
local sounds = require("game/sounds")
local sparks = require("game/sparks")
local track = require("game/track")

type Racer = racer.Racer
type Kind = "comet" | "fan" | "mine"
type Shot = {
  kind: Kind,
  owner: Racer,
  along: number,
  lane: number,
  drift: number, -- metres a second to the right
  age: number,
  live: boolean,
  pos: vector,
  trail: Trail,
}
type Pickup = { along: number, lane: number, pos: vector, away: number }

local SHOTS: { [string]: { speed: number, life: number, color: number, width: number } } = {
  comet = { speed = 85, life = 4, color = 0xff8020, width = 1.1 },
  fan = { speed = 95, life = 1.6, color = 0xe8ff20, width = 0.5 },
  mine = { speed = 0, life = 30, color = 0xff3040, width = 0.2 },
}
-- The leader is given ways to defend, and the rest ways to catch up.
local FOR_LEADER, FOR_OTHERS = { "mine", "mine", "halo", "fan" }, { "comet", "comet", "fan", "fan", "halo", "mine" }
local HALO_SECONDS, RESTOCK_SECONDS = 7, 1.5

local pickup_model, mine_model = gfx.model("assets/pickup.glb"), gfx.model("assets/mine.glb")
local gem = gfx.new_material { emissive = 0x707070 }

local weapons = { KINDS = { "comet", "fan", "mine", "halo" }, shots = {} :: { Shot } }

local pickups: { Pickup } = {}
local halos: { [number]: Trail } = {} -- by the racer's index in the field

-- Clears the track, and sets out the pickups if the race is `armed`.
function weapons.reset(armed: boolean)
  weapons.shots, pickups, halos = {}, {}, {}
  if not armed then
    return
  end
  for _, along in track.pickups do
    for lane = -6, 6, 4 do
      table.insert(pickups, { along = along, lane = lane, pos = track.at(along, lane, 1.2), away = 0 })
    end
  end
end

local function launch(owner: Racer, kind: Kind, drift: number)
  local look, along = SHOTS[kind], owner.along + (if kind == "mine" then -0.7 else 0.4)
  local trail = gfx.new_trail { life = 0.7, spacing = 1, width = look.width, color = look.color, pixel_size = 2 }
  table.insert(weapons.shots, {
    kind = kind, owner = owner, along = along, lane = owner.lane, drift = drift, age = 0, live = true,
    pos = owner.car.pos, trail = trail,
  })
end

function weapons.fire(owner: Racer)
  local kind = owner.weapon
  if not kind then
    return
  end
  owner.weapon = nil
  sounds.at(sounds.weapons[kind], owner.car.pos)
  if kind == "halo" then
    owner.halo = HALO_SECONDS
  elseif kind == "fan" then
    for drift = -14, 14, 14 do
      launch(owner, "fan", drift)
    end
  else
    launch(owner, kind :: Kind, 0)
  end
end

-- A comet corkscrews after the nearest car ahead of it.
local function home(shot: Shot, field: { Racer }, dt: number)
  local nearest, prey = 90, nil :: Racer?
  for _, other in field do
    local gap = track.gap(shot.along, other.along)
    if other ~= shot.owner and gap > 0 and gap < nearest then
      nearest, prey = gap, other
    end
  end
  if prey then
    shot.lane = maths.approach(shot.lane, prey.lane, 16 * dt)
    if prey.news_age > 1 then
      racer.tell(prey, "INCOMING!")
    end
  end
end

local function fly(shot: Shot, field: { Racer }, dt: number)
  shot.along += SHOTS[shot.kind].speed / track.PIECE * dt
  shot.lane += shot.drift * dt
  if math.abs(shot.lane) > track.HALF - 0.5 then
    shot.drift = -math.sign(shot.lane) * math.abs(shot.drift)
  end
  local swirl = vector.zero
  if shot.kind == "comet" then
    home(shot, field, dt)
    swirl = vec2(math.sin(shot.age * 18), 1 - math.cos(shot.age * 18)) * 0.8
  end
  shot.pos = track.at(shot.along, shot.lane + swirl.x, 0.8 + swirl.y)
  shot.trail:add(shot.pos)
  shot.live = shot.age < SHOTS[shot.kind].life
  for _, other in field do
    local touching = math.abs(track.gap(shot.along, other.along)) < 2.2 and math.abs(shot.lane - other.lane) < 1.6
    if touching and (other ~= shot.owner or shot.age > 5) then
      shot.live = false
      if racer.strike(other) and other ~= shot.owner then
        racer.tell(shot.owner, `HIT {other.team.name}!`)
      end
    end
  end
end

local function collect(pickup: Pickup, field: { Racer })
  for _, one in field do
    if pickup.away <= 0 and not one.weapon and maths.distance(one.car.pos, pickup.pos) < 2.5 then
      one.weapon, one.armed_for = maths.pick(if one.place == 1 then FOR_LEADER else FOR_OTHERS), 0
      pickup.away = RESTOCK_SECONDS
      sparks.grit:emit(30, pickup.pos, one.car.velocity * 0.8)
      sounds.at(sounds.pickup, pickup.pos)
    end
  end
end

function weapons.update(field: { Racer }, dt: number)
  for _, pickup in pickups do
    pickup.away -= dt
    collect(pickup, field)
  end
  for index = #weapons.shots, 1, -1 do
    local shot = weapons.shots[index]
    shot.age += dt
    if shot.live then
      fly(shot, field, dt)
    elseif shot.trail.points == 0 then
      table.remove(weapons.shots, index)
    end
  end
  for index, one in field do
    if one.halo > 0 then
      halos[index] = halos[index] or gfx.new_trail { life = 0.25, width = 0.3, color = 0x28e0ff }
      local turn = sys.time() * 26
      halos[index]:add(one.car.pos + one.rot * vec3(math.cos(turn) * 1.6, 1 + math.sin(turn), 2))
    end
  end
end

function weapons.draw()
  for _, pickup in pickups do
    if pickup.away <= 0 then
      local size = ease("out_back", -pickup.away * 3)
      gfx.draw(pickup_model, pickup.pos, { rot = vec3(0.3, sys.time() * 3, 0), scale = size, material = gem })
    end
  end
  for _, shot in weapons.shots do
    shot.trail:draw()
    if shot.live then
      sparks.glow(shot.pos, SHOTS[shot.kind].color, 3.5 + math.sin(shot.age * 14))
      if shot.kind == "mine" then
        gfx.draw(mine_model, shot.pos, { rot = shot.age * 4 })
      end
    end
  end
  for _, trail in halos do
    trail:draw()
  end
end

return weapons
