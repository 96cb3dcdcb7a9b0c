-- Every preset of the synthesiser, in every room.

local PRESETS = string.split(
  "jump coin hit hurt explosion laser shot powerup blip select back step land swing clang splash alarm win lose "
    .. "engine wind bass slap sub acid lead chip flute brass pluck piano bell marimba organ strings pad "
    .. "kick snare clap hat open_hat crash rim tom",
  " "
)
local ROOMS: { Room } = { "off", "room", "studio", "hall", "cave", "space", "echo" }
local COLUMNS = 4

local chosen, room = 0, 1

local function axis(less: Button, more: Button): number
  return (if input.repeated(more) then 1 else 0) - (if input.repeated(less) then 1 else 0)
end

function _update()
  local step = axis("left", "right") + axis("up", "down") * COLUMNS
  chosen = (chosen + step) % #PRESETS
  if input.pressed("east") then
    room = room % #ROOMS + 1
    audio.reverb(ROOMS[room])
  end
  if step ~= 0 or input.pressed("south") or input.pressed("east") then
    audio.synth(PRESETS[chosen + 1]):play()
  end
end

function _draw()
  gfx.clear(0x101828)
  for index, name in PRESETS do
    local x, y = 24 + (index - 1) % COLUMNS * 70, 20 + (index - 1) // COLUMNS * 16
    if index == chosen + 1 then
      gfx.rect(x - 5, y - 2, 66, 15, 0x3850b0)
    end
    gfx.print(name, x, y)
  end
  input.prompt("south", 20, 210, { text = "Play" })
  input.prompt("east", 120, 210, { text = `Reverb: {ROOMS[room]}` })
end
