--!strict
-- A box of speech that types itself out, turns its own pages and asks questions. In a `timer.script`, `say` and
-- `ask` wait for the player; elsewhere they queue up.

local menu = require("sdk/menu")
local options = require("sdk/options")
local timer = require("sdk/timer")
local ui = require("sdk/ui")

export type Options = {
  name: string?, -- of the speaker
  portrait: any, -- a texture, up to 40 pixels square
  after: ((answer: number?) -> ())?,
}

type Speech = {
  name: string,
  portrait: any,
  after: any,
  lines: { string },
  line: number, -- the first on this page
  typed: number,
  opened: number,
  choices: menu.Menu?,
  answer: number?,
  done: boolean,
}

local dialogue = {
  speed = 45, -- letters a second
  lines = 3, -- on a page
  player = 1,
}

-- The box keeps clear of the edges, which a TV's glass hides.
local LEFT, WIDTH, BOTTOM, PADDING, PORTRAIT = 16, 288, 226, 9, 46

local queue: { Speech } = {}

-- Breaks text into lines between words, or within a word that is too long for one.
local function wrap(text: string, width: number): { string }
  local lines = {}
  for _, paragraph in string.split(text, "\n") do
    local line = ""
    for word in string.gmatch(paragraph, "[^ ]+") do
      local longer = if line == "" then word else `{line} {word}`
      if ui.measure(longer) <= width then
        line = longer
        continue
      end
      if line ~= "" then
        table.insert(lines, line)
      end
      line = ""
      for letter in string.gmatch(word, utf8.charpattern) do
        if ui.measure(line .. letter) > width then
          table.insert(lines, line)
          line = ""
        end
        line ..= letter
      end
    end
    table.insert(lines, line)
  end
  return lines
end

local function add(caller: string, text: string, choices: { string }?, given: Options?): number?
  options.expect(caller, "text", text, "string")
  local speech = options.read(caller, given, { name = "", portrait = false, after = false })
  speech.lines = wrap(text, WIDTH - 2 * PADDING - 8 - (if speech.portrait then PORTRAIT else 0))
  speech.choices = choices and menu.new(choices :: { any }, { player = dialogue.player })
  table.insert(queue, options.extend(speech, { line = 1, typed = 0, opened = sys.frame(), done = false }))
  if timer.in_script() then
    timer.wait(speech)
  end
  return speech.answer
end

function dialogue.say(text: string, given: Options?)
  add("dialogue.say", text, nil, given)
end

-- Asks a question. A script is given the index of the answer; so is `after`.
function dialogue.ask(text: string, choices: { string }, given: Options?): number?
  options.expect("dialogue.ask", "choices", choices, "table")
  return add("dialogue.ask", text, choices, given)
end

function dialogue.is_open(): boolean
  return #queue > 0
end

-- Drops everything that was still to be said.
function dialogue.clear()
  for _, speech in queue do
    speech.done = true
  end
  table.clear(queue)
end

-- The page that is showing, its length in letters, and whether it is the last.
local function page(speech: Speech): (string, number, boolean)
  local last = math.min(speech.line + dialogue.lines - 1, #speech.lines)
  local text = table.concat(speech.lines, "\n", speech.line, last)
  return text, utf8.len(text) or #text, last == #speech.lines
end

local function finish(speech: Speech)
  table.remove(queue, 1)
  speech.done = true
  if speech.after then
    speech.after(speech.answer)
  end
end

-- Reads the pad. Gives true if the box was open, in which case the game should leave this field's presses alone.
function dialogue.update(dt: number): boolean
  local speech = queue[1]
  if not speech then
    return false
  end
  local _, letters, is_last = page(speech)
  local pressed = input.pressed("south", dialogue.player) or input.pressed("east", dialogue.player)
  -- The press that opened the box does not also hurry it.
  pressed = pressed and sys.frame() > speech.opened
  if speech.typed < letters then
    local before = speech.typed
    speech.typed = if pressed then letters else math.min(before + dialogue.speed * dt, letters)
    if speech.typed // 3 > before // 3 then
      ui.sound("letter")
    end
  elseif is_last and speech.choices then
    speech.answer = speech.choices:update()
    if speech.answer then
      finish(speech)
    end
  elseif pressed and is_last then
    finish(speech)
  elseif pressed then
    speech.line, speech.typed = speech.line + dialogue.lines, 0
  end
  return true
end

function dialogue.draw()
  local speech = queue[1]
  if not speech then
    return
  end
  local _, line_height = ui.measure("X")
  local height = math.max(dialogue.lines * (line_height + 1), 36) + 2 * PADDING - 2
  local top, x = BOTTOM - height, LEFT + PADDING + 1
  ui.panel(LEFT, top, WIDTH, height)
  if speech.name ~= "" then
    ui.panel(LEFT + 6, top - line_height - 5, ui.measure(speech.name) + 16, line_height + 9)
    ui.text(speech.name, LEFT + 14, top - line_height - 1, { color = ui.theme.accent })
  end
  if speech.portrait then
    gfx.sprite(speech.portrait, x + 18 - speech.portrait.width // 2, top + (height - speech.portrait.height) // 2)
    x += PORTRAIT
  end

  local text, letters, is_last = page(speech)
  local shown = string.sub(text, 1, (utf8.offset(text, speech.typed // 1 + 1) or #text + 1) - 1)
  for index, line in string.split(shown, "\n") do
    ui.text(line, x, top + PADDING - 1 + (index - 1) * (line_height + 1))
  end
  local choices = speech.choices
  if speech.typed >= letters and is_last and choices then
    local width, menu_height = choices:size()
    choices.x, choices.y = LEFT + WIDTH - 6 - width // 2, top + 4 - menu_height // 2
    choices:draw()
  elseif speech.typed >= letters then
    local y = BOTTOM - 17 + sys.frame() // 15 % 2
    gfx.print("▼", LEFT + WIDTH - 14, y, { color = ui.theme.accent, shadow = ui.theme.shadow })
  end
end

return dialogue
