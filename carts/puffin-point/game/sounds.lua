--!strict
-- Every sound effect.

local synth = audio.synth

return {
  step = synth { wave = "triangle", note = "g3", drop = 9, drop_time = 0.03, length = 0.02, volume = 0.2 },
  jump = synth { wave = "triangle", note = "e4", slide = 110, length = 0.1, volume = 0.35 },
  flap = synth { wave = "triangle", note = "b4", slide = 130, every = 0.07, length = 0.2, noise = 0.2, volume = 0.3 },
  land = synth("land", { volume = 0.25 }),
  splash = synth("splash", { volume = 0.3 }),
  boing = synth { wave = "sine", note = "g3", slide = 35, vibrato = 3, vibrato_rate = 18, release = 0.4 },
  sprat = synth { wave = "sine", note = "c6", arp = { 0, 7 }, arp_time = 0.05, fm = 1, release = 0.25, volume = 0.25 },
  bop = synth { note = "c5", drop = 24, slide = -60, length = 0.1, cutoff = 2500, volume = 0.3 },
  pinch = synth { wave = "saw", note = "a5", slide = -50, vibrato = 2, vibrato_rate = 25, volume = 0.25 },
  hoop = synth("bell", { note = "c5" }),
  miss = synth("lose"),
  reveal = synth("powerup"),
  mumble = synth { wave = "saw", note = "a2", drop = 4, length = 0.04, cutoff = 600, resonance = 0.5, volume = 0.2 },
  gull = synth { wave = "saw", note = "e6", slide = -25, every = 0.22, length = 0.6, cutoff = 2600, volume = 0.05 },
  bang = synth("explosion", { volume = 0.2 }),
}
