--!strict
-- Every sound effect, made by the synthesiser at start-up.

local synth = audio.synth

local sounds = {
  -- Feet: the player's on tile, on concrete and in water, and the attendant's, which are bare and wet.
  step = synth { wave = "sine", note = 52, drop = 24, drop_time = 0.02, noise = 1.2, noise_time = 0.05, cutoff = 3200,
    length = 0.08, decay = 0.08, sustain = 0, volume = 0.33 },
  scuff = synth { wave = "noise", note = 92, cutoff = 900, length = 0.12, attack = 0.01, decay = 0.11, sustain = 0,
    volume = 0.44 },
  splash = synth("splash", { volume = 0.25 }),
  slap = synth { wave = "sine", note = 36, drop = 18, drop_time = 0.05, noise = 2, noise_time = 0.16, cutoff = 700,
    sweep = 2.5, sweep_time = 0.1, resonance = 0.6, length = 0.2, decay = 0.2, sustain = 0, volume = 0.39 },

  -- The building.
  creak = synth { wave = "saw", note = 21, slide = 22, vibrato = 3, vibrato_rate = 7, cutoff = 1100, resonance = 0.9,
    highpass = 500, length = 0.55, attack = 0.05, release = 0.15, volume = 0.39 },
  slam = synth { wave = "sine", note = 31, drop = 20, drop_time = 0.06, noise = 2, noise_time = 0.25, cutoff = 800,
    drive = 0.4, length = 0.5, decay = 0.5, sustain = 0, volume = 0.39 },
  rattle = synth { wave = "square", note = 40, drop = 40, drop_time = 0.03, every = 0.09, fm = 6, fm_ratio = 3.7,
    cutoff = 2400, length = 0.3, decay = 0.4, sustain = 0, volume = 0.22 },
  buzz = synth { wave = "saw", note = 43, noise = 0.4, highpass = 300, drive = 0.6, length = 0.12, volume = 0.25 },
  drip = synth { wave = "sine", note = 84, slide = 160, length = 0.07, decay = 0.07, sustain = 0, volume = 0.25 },
  groan = synth { wave = "saw", note = 33, slide = -2, fm = 2, fm_ratio = 1.41, vibrato = 0.4, vibrato_rate = 3,
    cutoff = 420, resonance = 0.8, length = 1.6, attack = 0.9, release = 1, volume = 0.2, rate = 8000 },
  gurgle = synth { wave = "sine", note = 45, slide = 110, every = 0.13, vibrato = 9, vibrato_rate = 3.1, noise = 2,
    cutoff = 500, resonance = 0.6, length = 8, attack = 0.6, release = 4, volume = 0.1, rate = 8000 },

  -- Things in the hand.
  tick = synth { wave = "sine", note = 76, length = 0.03, decay = 0.03, sustain = 0, volume = 0.14 },
  switch = synth { wave = "noise", note = 110, highpass = 900, length = 0.03, decay = 0.03, sustain = 0, volume = 0.33
    },
  paper = synth { wave = "noise", note = 118, vibrato = 14, vibrato_rate = 23, highpass = 1800, length = 0.2,
    attack = 0.06, decay = 0.16, sustain = 0, volume = 0.17 },
  jingle = synth { wave = "sine", note = 96, arp = { 0, 5, 2, 7 }, arp_time = 0.05, fm = 2, fm_ratio = 2.76,
    length = 0.5, decay = 0.5, sustain = 0, volume = 0.17 },
  bell = synth("bell", { note = "a5", length = 1.5 }),
  static = synth { wave = "noise", note = 124, vibrato = 20, vibrato_rate = 50, length = 0.25, release = 0.15,
    volume = 0.17 },

  -- Fear.
  whistle = synth { wave = "sine", note = 99, vibrato = 1.1, vibrato_rate = 34, drop = -3, drop_time = 0.08,
    noise = 0.25, highpass = 1200, drive = 0.3, length = 0.9, attack = 0.02, release = 0.12, volume = 0.25 },
  sting = synth { wave = "saw", note = 74, detune = 0.55, fm = 3, fm_ratio = 1.414, slide = -1.5, sub = 1,
    cutoff = 3600, length = 1.6, decay = 1.6, sustain = 0, volume = 0.25 },
  scream = synth { wave = "saw", note = 57, detune = 0.8, slide = -9, vibrato = 3, vibrato_rate = 17, noise = 0.8,
    cutoff = 1500, resonance = 0.7, drive = 0.8, length = 1.2, release = 0.2, volume = 0.22 },
  heart = synth { wave = "sine", note = 33, drop = 14, drop_time = 0.07, every = 0.19, length = 0.36, decay = 0.6,
    sustain = 0, volume = 0.5, rate = 8000 },
}

audio.reverb("hall", { volume = 0.45 })

-- Plays a sound at a place in the building.
function sounds.at(sound: Sound, pos: vector, volume: number, pitch: number?)
  sound:play { pos = pos, volume = volume, pitch = pitch, near = 3.5, far = 30 }
end

return sounds
