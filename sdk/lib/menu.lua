--!strict
-- A menu of actions, switches and sliders, worked by the stick or the direction pad.

local controls = require("sdk/controls")
local options = require("sdk/options")
local ui = require("sdk/ui")

-- With `choices`, `value` is the index of one. With `max`, it is a slider from 0. Left and right change either, and
-- `action` is then given the new value.
export type Item = {
  text: string,
  action: ((value: any) -> ())?,
  disabled: boolean?,
  choices: { string }?,
  max: number?,
  value: number?,
}

export type Options = {
  title: string?,
  x: number?, -- of its middle
  y: number?,
  rows: number?, -- a longer menu scrolls
  back: (() -> ())?, -- called when east is pressed
  player: number?,
}

export type Menu = {
  items: { Item },
  index: number,
  title: string,
  x: number,
  y: number,
  rows: number,
  back: any,
  player: number,
  first: number, -- the top row in view
  held: vector,
  held_for: number,
  update: (self: Menu) -> number?,
  draw: (self: Menu) -> (),
  size: (self: Menu) -> (number, number),
}

local menu = {}

local PADDING, CURSOR, SLIDER = 8, 11, 48
-- A held direction repeats after this many fields, and then this often.
local REPEAT_AFTER, REPEAT_EVERY = 22, 6

-- The way that has just been pushed, or that repeats now.
local function nudge(self: Menu): vector
  local x, y = controls.stick(self.player)
  local way = if math.abs(y) > 0.5 then vec2(0, math.sign(y)) else vec2(math.round(x), 0)
  self.held_for, self.held = if way == self.held then self.held_for + 1 else 0, way
  local repeats = self.held_for >= REPEAT_AFTER and (self.held_for - REPEAT_AFTER) % REPEAT_EVERY == 0
  return if self.held_for == 0 or repeats then way else vector.zero
end

-- Moves to the next item that is not disabled.
local function step(self: Menu, by: number)
  for _ = 1, #self.items do
    self.index = (self.index + by - 1) % #self.items + 1
    if not self.items[self.index].disabled then
      return
    end
  end
end

local function adjust(item: Item, by: number)
  local old = item.value or (if item.choices then 1 else 0)
  item.value = if item.choices then (old + by - 1) % #item.choices + 1 else math.clamp(old + by, 0, item.max or 0)
  if item.value ~= old then
    ui.sound("move")
    if item.action then
      item.action(item.value)
    end
  end
end

-- Reads the pad. Gives the index of the item that was chosen in this field, if any.
local function update(self: Menu): number?
  local way, item, pressed = nudge(self), self.items[self.index], input.pressed("south", self.player)
  if way.y ~= 0 then
    step(self, -way.y)
    ui.sound("move")
  elseif self.back and input.pressed("east", self.player) then
    self.back()
  elseif item.disabled then
    return nil
  elseif item.choices or item.max then
    adjust(item, if pressed and item.choices then 1 else way.x)
  elseif pressed or input.pressed("start", self.player) then
    local index = self.index
    ui.sound("choose")
    if item.action then
      item.action(nil)
    end
    return index
  end
  return nil
end

local function row_height(): number
  local _, height = ui.measure("X")
  return height + 3
end

-- Its width and height in pixels.
local function size(self: Menu): (number, number)
  local width = ui.measure(self.title)
  for _, item in self.items do
    local extra = if item.max then SLIDER + 14 else 0
    for _, choice in item.choices or {} :: { string } do
      extra = math.max(extra, ui.measure(choice) + 28)
    end
    width = math.max(width, CURSOR + ui.measure(item.text) + extra + 4)
  end
  local rows = math.min(#self.items, self.rows) + (if self.title == "" then 0 else 1.3)
  return width + 2 * PADDING, math.floor(rows * row_height()) + 2 * PADDING - 4
end

local function draw_item(item: Item, selected: boolean, left: number, right: number, y: number)
  local theme, height = ui.theme, row_height()
  local color = if item.disabled then theme.dim elseif selected then theme.accent else theme.text
  if selected then
    gfx.rect(left - 4, y - 1, right - left + 8, height, theme.border, { blend = "add_quarter" })
    gfx.print("▶", left + sys.frame() // 15 % 2, y + (height - 14) // 2, { color = color, shadow = theme.shadow })
  end
  ui.text(item.text, left + CURSOR, y, { color = color })
  if item.choices then
    local choice = item.choices[item.value or 1]
    ui.text(if selected then `< {choice} >` else choice, right, y, { color = color, align = "right" })
  elseif item.max then
    ui.bar(right - SLIDER, y + height // 2 - 5, SLIDER, 8, (item.value or 0) / item.max, color)
  end
end

local function draw(self: Menu)
  local width, height = size(self)
  local left, top = self.x - width // 2, self.y - height // 2
  ui.panel(left, top, width, height)
  local y = top + PADDING - 1
  if self.title ~= "" then
    ui.text(self.title, self.x, y, { align = "center" })
    gfx.rect(left + PADDING, y + row_height() - 1, width - 2 * PADDING, 1, ui.theme.dim)
    y += math.floor(row_height() * 1.3)
  end
  self.first = math.clamp(self.first, self.index - self.rows + 1, self.index)
  local last = math.min(self.first + self.rows - 1, #self.items)
  if #self.items > self.rows then
    local unit = self.rows * row_height() / #self.items
    gfx.rect(left + width - 5, y + (self.first - 1) * unit, 1, self.rows * unit - 1, ui.theme.accent)
  end
  for index = self.first, last do
    draw_item(self.items[index], index == self.index, left + PADDING, left + width - PADDING, y)
    y += row_height()
  end
end

-- A menu of items, each of which may be just its text.
function menu.new(items: { any }, given: Options?): Menu
  if type(items) ~= "table" or #items == 0 then
    options.fail('menu.new: `items` must be a list such as { "Play", { text = "Quit", action = sys.quit } }')
  end
  local self = options.read("menu.new", given, { title = "", x = 160, y = 120, rows = 10, back = false, player = 1 })
  self.items = {}
  for index, item in items do
    self.items[index] = if type(item) == "table" then item else { text = tostring(item) }
    local fields = { text = "", action = false, disabled = false, choices = {}, max = 0, value = 0 }
    options.read("menu.new", self.items[index], fields)
    options.expect("menu.new", "text", self.items[index].text, "string")
  end
  options.extend(self, { index = 0, first = 1, held = vector.zero, held_for = 0 })
  step(self, 1)
  return options.extend(self, { update = update, draw = draw, size = size })
end

return menu
