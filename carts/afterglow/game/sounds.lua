--!strict
-- Effects and engines. The game places its own sounds, since a split screen has two pairs of ears.

local maths = require("sdk/maths")

local EARSHOT = 70
local GEAR = 13 -- metres a second

local sounds = {
  tick = audio.synth("blip", { volume = 0.2 }),
  choose = audio.synth("select"),
  count = audio.synth { wave = "square", note = "a4", length = 0.16, cutoff = 3000, volume = 0.3 },
  go = audio.synth { wave = "square", note = "a5", length = 0.5, release = 0.3, cutoff = 4000, volume = 0.3 },
  lap = audio.synth { wave = "triangle", note = "e5", arp = { 0, 5, 12 }, length = 0.3, release = 0.3 },
  finish = audio.synth("win"),
  pickup = audio.synth("powerup", { volume = 0.25 }),
  blast = audio.synth("explosion"),
  scrape = audio.synth("clang", { noise = 1.5, volume = 0.3 }),
  burn = audio.synth {
    wave = "saw", note = "a2", slide = 22, noise = 1.2, attack = 0.04, length = 0.3, release = 0.6, cutoff = 4000,
    sweep = -3, resonance = 0.5, volume = 0.3,
  },
  weapons = {
    comet = audio.synth { wave = "saw", note = "a5", slide = -50, noise = 1, length = 0.3, release = 0.4 },
    fan = audio.synth("laser", { every = 0.07, length = 0.2 }),
    mine = audio.synth { wave = "square", note = "c3", drop = 18, length = 0.1, release = 0.15, cutoff = 1500 },
    halo = audio.synth { wave = "sine", note = "e5", slide = 14, vibrato = 2, vibrato_rate = 18, length = 0.4 },
  } :: { [string]: Sound },
}

local ENGINE = audio.synth("engine")
local SQUEAL = audio.synth {
  wave = "triangle", note = "d6", noise = 0.6, vibrato = 0.5, vibrato_rate = 24, seamless = true,
}

local ears: { vector } = {}
local engines: { { motor: Voice, tyres: Voice } } = {}

-- Says where the players are. With none, the race is silent.
function sounds.listen(places: { vector })
  ears = places
end

local function loudness(pos: vector): number
  local nearest = EARSHOT
  for _, ear in ears do
    nearest = math.min(nearest, maths.distance(ear, pos))
  end
  return (1 - nearest / EARSHOT) ^ 3
end

function sounds.at(sound: Sound, pos: vector, volume: number?)
  local heard = loudness(pos) * (volume or 1)
  if heard > 0.03 then
    sound:play { volume = heard }
  end
end

-- Keeps one car's engine and tyres sounding. The note climbs through each gear.
function sounds.engine(index: number, pos: vector, speed: number, sliding: boolean, volume: number)
  engines[index] = engines[index] or {
    motor = ENGINE:play { loop = true, volume = 0, priority = 1 },
    tyres = SQUEAL:play { loop = true, volume = 0, priority = 1 },
  }
  local gear = math.min(math.abs(speed) // GEAR, 3)
  local revs, heard = math.abs(speed) / GEAR - gear, loudness(pos) * volume
  engines[index].motor:set { pitch = 1 + gear * 0.35 + revs * 0.9, volume = heard }
  engines[index].tyres:set { volume = if sliding then heard * 0.3 else 0 }
end

function sounds.stop_engines()
  for _, engine in engines do
    engine.motor:stop { fade = 0.3 }
    engine.tyres:stop()
  end
  engines = {}
end

return sounds
