-- Every control with its prompt, a count of presses that is saved, and an item in the pause menu.

local BUTTONS: { Button } =
  { "up", "down", "left", "right", "start", "select", "south", "east", "west", "north", "l1", "r1", "l2", "r2" }

local presses: number = (save.read() or { presses = 0 }).presses

local function set_presses(count: number)
  presses = count
  save.write { presses = presses }
end

sys.menu { {
  label = "Forget my presses",
  action = function()
    set_presses(0)
  end,
} }

function _update()
  if input.pressed("south") then
    set_presses(presses + 1)
    input.rumble(0.6, 0.1)
  end
end

local function draw_stick(side: Side, control: Control, x: number)
  local across, up = input.stick(side)
  gfx.circle(x, 165, 24, 0x283858)
  gfx.circle(x + across * 18, 165 - up * 18, 8, 0xffd860)
  input.prompt(control, x, 195, { align = "center" })
end

function _draw()
  gfx.clear(0x182438)
  gfx.print(`Using: {input.device()}`, 16, 12)
  gfx.print(`{input.label("south")} pressed {presses} times`, 304, 12, { align = "right" })
  for index = 1, #BUTTONS do
    local button: Button = BUTTONS[index]
    local x, y = 40 + (index - 1) // 7 * 140, 32 + (index - 1) % 7 * 14
    input.prompt(button, x, y, { text = button :: string, color = if input.held(button) then 0xffd860 else 0x8898b8 })
  end
  draw_stick("left", "left_stick", 100)
  draw_stick("right", "right_stick", 220)
  local x, y = input.mouse()
  gfx.circle(x, y, if input.mouse_held() then 5 else 2, 0xffffff)
end
