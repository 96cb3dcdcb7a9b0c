-- A song written as text. Edit a note while it plays, save, and listen.

local BPM = 112

local song = audio.song {
  bpm = BPM,
  swing = 0.12,
  tracks = {
    -- A letter is a drum and a dot is a rest, sixteen to the bar. Short tracks repeat.
    { instrument = "drums", notes = "(k...s..k..k.s...)x3 k...s..k..k.s.tm" },
    { instrument = "drums", notes = "h.h?h?h.h?.h.h?h?h.o.", volume = 0.8 },
    {
      instrument = "slap",
      notes = [[
        a1 - . a1 . . a2 . a1 . . e2 g2 - e2 .  |  f1 - . f1 . . f2 . f1 . . c2 e2 - c2 .
        d2 - . d2 . . d3 . d2 . . a1 c2 - d2 .  |  e2 - . e2 . . e3 . e2 . . d2 b1 - g1 .
      ]],
    },
    -- Each step of this track lasts a beat.
    { instrument = "pad", step = 4, notes = "a3:m7*4 f3:maj7*4 d3:m9*4 e3:m7*4" },
    {
      instrument = "piano",
      pan = -0.3,
      notes = "(. . a3:m9*3 . a3:m9 .*9) (. . f3:maj9*3 . f3:maj9 .*9) (. . d4:m7*3 . d4:m7 .*9) (. . e4:m7*3 . e4:m7 .*9)",
    },
    {
      instrument = "lead",
      start = 16,
      echo = 0.3,
      pan = 0.15,
      notes = [[
        e5*3 g5*3 a5*4 g5*2 e5*2 d5*2  |  e5*6 c5*2 a4*6 .*2   |  d5*3 f5*3 a5*4 g5*2 f5*2 e5*2  |  d5*2 ~e5*8 .*6
        e5*3 g5*3 a5*4 b5*2 c6*2 b5*2  |  a5*6 g5*2 e5*6 c5*2  |  f5*3 e5*3 d5*4 c5*2 d5*2 e5*2  |  b4*6 g4*2 ~a4*6 .*2
      ]],
    },
  },
}

-- The first sixteen beats are an introduction, which is heard once.
local music = song:play { loop = true, loop_start = 16 * 60 / BPM }

function _draw()
  local beat = music.time * BPM / 60
  gfx.clear(0x181030)
  for index = 0, 3 do
    local is_now = math.floor(beat) % 4 == index
    local radius = if is_now then 26 - 12 * (beat % 1) else 10
    gfx.circle(70 + index * 60, 110, radius, if is_now then 0xffd860 else 0x403878)
  end
  gfx.print(`Bar {beat // 4 + 1}`, 160, 165, { align = "center", scale = 2 })
end
