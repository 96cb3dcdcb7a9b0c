--!strict
-- An exhibit in its place, with the settings as the visitor has left them, and the panel that changes them.

local exhibit = require("exhibit")
local ui = require("sdk/ui")

export type Stand = {
  exhibit: exhibit.Exhibit,
  pos: vector, -- the top of its plinth
  yaw: number,
  values: exhibit.Values,
  row: number,
}

local stand = {}

local LINE = 11
local WIDTH = 150
local GOLD, GREY = 0xffd860, 0xa8b0d0

local function changed(self: Stand)
  if self.exhibit.change then
    self.exhibit.change(self.values)
  end
end

function stand.new(shown: exhibit.Exhibit, pos: vector, yaw: number): Stand
  local self: Stand = { exhibit = shown, pos = pos, yaw = yaw, values = {}, row = 1 }
  for _, setting in shown.settings do
    self.values[setting[1]] = setting[2]
  end
  changed(self)
  return self
end

local function nudge(less: Button, more: Button): number
  return (if input.repeated(more) then 1 else 0) - (if input.repeated(less) then 1 else 0)
end

-- Up and down pick a setting, and left and right change it.
function stand.tune(self: Stand)
  local settings = self.exhibit.settings
  self.row = (self.row - 1 + nudge("up", "down")) % #settings + 1
  local setting, step = settings[self.row], nudge("left", "right")
  if step ~= 0 then
    local now = table.find(setting, self.values[setting[1]], 2) or 2
    self.values[setting[1]] = setting[(now - 2 + step) % (#setting - 1) + 2]
    changed(self)
  end
end

local function draw_value(value: any, right: number, y: number, color: number)
  -- No setting but a colour is as large as this.
  if type(value) == "number" and value > 0xffff then
    gfx.rect(right - 24, y + 1, 24, 7, value)
  else
    local text = if value == true then "on" elseif value == false then "off" else tostring(value)
    ui.text(text, right, y, { align = "right", color = color })
  end
end

function stand.draw_panel(self: Stand, is_tuning: boolean)
  local settings: { exhibit.Setting } = if is_tuning then self.exhibit.settings else {}
  local top = 232 - (#settings + 2) * LINE - (if is_tuning then 14 else 10)
  ui.panel(8, top, WIDTH + 26, 232 - top)
  ui.text(self.exhibit.name, 15, top + 6, { color = GOLD })
  ui.text(self.exhibit.about, 15, top + 6 + LINE, { color = GREY })
  for row, setting in settings do
    local y, color = top + 10 + (row + 1) * LINE, if row == self.row then GOLD else 0xffffff
    ui.text((if row == self.row then "> " else "  ") .. setting[1], 15, y, { color = color })
    draw_value(self.values[setting[1]], WIDTH + 26, y, color)
  end
end

return stand
