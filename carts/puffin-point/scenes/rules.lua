--!strict
-- How to play, with Pip showing each move in turn.

local looks = require("game/looks")
local scenes = require("sdk/scenes")
local ui = require("sdk/ui")

local MOVES: { { control: Control, text: string, clip: string } } = {
  { control = "left_stick", text = "Run and swim", clip = "run" },
  { control = "south", text = "Jump", clip = "jump" },
  { control = "south", text = "Again to flap", clip = "flap" },
  { control = "south", text = "Then hold to glide", clip = "glide" },
  { control = "right_stick", text = "Look about", clip = "idle" },
  { control = "west", text = "Talk", clip = "cheer" },
}

local rules: scenes.Scene = {}

local model = gfx.model("assets/pip.glb")
local pose = model:new_pose()
local age, shown = 0, 1

function rules.enter()
  age = 0
end

function rules.update(dt: number)
  age += dt
  shown = age // 1.35 % #MOVES + 1
  pose:play(MOVES[shown].clip)
  if input.pressed("south") then
    scenes.go("play")
  end
end

function rules.draw()
  gfx.camera { pos = vec3(1.3, 0.6, 4.3), target = vec3(1.3, 0.9, 0), fov = 0.8 }
  gfx.sky { clouds = true }
  gfx.draw(model, vec3(0, 0.15, 0), { rot = 0.8, pose = pose, material = looks.inked })
  ui.title("How to play", 18, nil, 2)
  ui.panel(136, 54, 168, 120)
  for index, move in MOVES do
    local color = if index == shown then ui.theme.accent else ui.theme.text
    input.prompt(move.control, 146, 46 + index * 18, { text = move.text, color = color })
  end
  ui.panel(16, 182, 288, 42)
  ui.text("Find five sunstones, and light the lighthouse.", 160, 189, { align = "center" })
  input.prompt("south", 160, 205, { text = "Start", align = "center" })
end

return rules
