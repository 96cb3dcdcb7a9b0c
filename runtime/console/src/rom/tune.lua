--!strict
-- The knobs of the tuning panel. It watches the calls that make materials and trails and that set the TV, and turns
-- a knob by calling them again, so it can do nothing that the Lua it prints would not.

type Map = { [any]: any }
-- A knob steps through `choices`, or is a colour, or runs from `low` to `high`. It starts at `start` if it was not set.
type Knob = { name: string, choices: { any }?, is_color: boolean?, low: number, high: number, step: number, start: any }
type Subject = { label: string, place: string, call: string, knobs: { Knob }, options: Map, objects: Map }

local console: Map = ...
local gfx, tv = console.builtins.gfx, console.builtins.tv

local MOST_SUBJECTS = 64

local function range(name: string, start: number, low: number, high: number, step: number): Knob
  return { name = name, start = start, low = low, high = high, step = step }
end

local function share(name: string, start: number?): Knob
  return range(name, start or 0, 0, 1, 0.05)
end

local function choice(name: string, ...: any): Knob
  return { name = name, choices = { ... }, start = ..., low = 0, high = 0, step = 0 }
end

local function color(name: string): Knob
  return { name = name, is_color = true, start = 0xff8040, low = 0, high = 0, step = 0 }
end

local TV = {
  choice("preset", "television", "arcade", "composite", "tape", "worn_tape", "clean", "monitor"),
  choice("interlace", "alternating", "fixed", "off"),
  choice("scaling", "sharp", "integer", "bilinear"),
  choice("mask", "grille", "slot", "shadow", "off"),
}
local SHARES = "mask_strength softness scanlines bloom persistence curvature corners vignette bleed dot_crawl "
  .. "tracking jitter warp color_damage noise"
for name in string.gmatch(SHARES, "%S+") do
  table.insert(TV, share(name))
end

local MATERIAL = {
  choice("lighting", "gouraud", "unlit", "flat", "pixel", "texel"),
  color("color"),
  share("affine", 1),
  choice("filter", "nearest", "bilinear", "three_point"),
  choice("snap", false, 160, 120, 80, 60, 40),
  choice("max_size", false, 128, 64, 32, 16, 8),
  range("tiling", 1, 0.25, 32, 0.25),
  range("levels", 32, 2, 32, 1),
  share("brighten"),
  choice("dither", "screen", "texel", "off"),
  choice("cel", false, 1, 2, 3, 4, 6),
  choice("specular", false, 0x404040, 0x808080, 0xffffff),
  choice("gloss", 16, 32, 64, 128, 2, 4, 8),
  share("opacity", 1),
  choice("blend", false, "average", "add", "subtract", "add_quarter"),
  range("outline", 0, 0, 0.5, 0.01),
  color("outline_color"),
  choice("fog", true, false),
}

local function trail_knobs(options: Map): { Knob }
  local is_flat = options.space == "screen"
  return {
    range("life", 0.6, 0.1, 10, 0.1),
    if is_flat then range("width", 10, 1, 100, 1) else range("width", 0.3, 0.05, 10, 0.05),
    if is_flat then range("spacing", 3, 1, 50, 1) else range("spacing", 0.05, 0.05, 5, 0.05),
    color("color"),
    color("near"),
    color("far"),
    color("edge"),
    range("pixel_size", 1, 1, 8, 1),
    choice("blend", "add", "average", "subtract", "add_quarter"),
    choice("fog", true, false),
  }
end

local set_tv = tv.set
local television: Subject = { label = "TV", place = "", call = "tv.set", knobs = TV, options = {}, objects = {} }
local subjects, chosen = { television }, 1

local function note_tv(options: Map)
  television.options = if options.preset then {} else television.options
  for name, value in options do
    television.options[name] = value
  end
end

function tv.set(options: Map)
  set_tv(options)
  note_tv(options)
end

-- Everything that one line of the cart makes is tuned together.
local function watch(name: string, label: string, knobs: (Map) -> { Knob })
  local make, by_place = gfx[name], {}
  gfx[name] = function(options: Map?): any
    local object = make(options)
    local file, line = debug.info(2, "sl")
    local place = `{file}:{line}`
    if not by_place[place] and #subjects < MOST_SUBJECTS then
      local objects: any = setmetatable({}, { __mode = "k" })
      by_place[place] = { label = label, place = place, call = `gfx.{name}`, objects = objects } :: any
      table.insert(subjects, by_place[place])
    end
    local subject = by_place[place]
    if subject then
      subject.options = table.clone(options or {})
      subject.knobs, subject.objects[object] = knobs(subject.options), true
    end
    return object
  end
end
watch("new_trail", "Trail", trail_knobs)
watch("new_material", "Material", function(options: Map)
  return if options.cubemap then { share("reflection", 0.5), table.unpack(MATERIAL) } else MATERIAL
end)

local function current(subject: Subject, knob: Knob): any
  if subject ~= television or knob.name == "preset" then
    return subject.options[knob.name]
  end
  local value = tv.get()[knob.name]
  return if type(value) == "table" then value.strength else value
end

-- Turns a colour a little about the grey axis. Grey has no hue to turn, so it becomes a colour that has.
local function turn_hue(rgb: number, direction: number): number
  local axis, angle = vector.normalize(vector.one), direction * math.pi / 12
  local v = vector.create(rgb // 0x10000, rgb // 0x100 % 256, rgb % 256)
  local grey = axis * vector.dot(axis, v)
  if vector.magnitude(v - grey) < 8 then
    return 0xff8040
  end
  v = grey + (v - grey) * math.cos(angle) + vector.cross(axis, v) * math.sin(angle)
  v = vector.clamp(vector.floor(v + vector.one / 2), vector.zero, vector.one * 255)
  return v.x * 0x10000 + v.y * 0x100 + v.z
end

local function turned(knob: Knob, value: any, direction: number): any
  local choices = knob.choices
  if choices then
    return choices[((table.find(choices, if value == nil then knob.start else value) or 1) - 1 + direction) % #choices + 1]
  end
  value = if type(value) == "number" then value else knob.start
  if knob.is_color then
    return turn_hue(value, direction)
  end
  return math.clamp(math.round((value + direction * knob.step) * 1000) / 1000, knob.low, knob.high)
end

function console.turn_knob(row: number, direction: number)
  local subject = subjects[chosen]
  local knob = subject.knobs[row]
  if not knob then
    chosen = (chosen - 1 + direction) % #subjects + 1
    return
  end
  local change = { [knob.name] = turned(knob, current(subject, knob), direction) }
  if subject == television then
    tv.set(change)
  end
  for object in subject.objects do
    object:set(change)
  end
  subject.options[knob.name] = change[knob.name]
end

local COLORS = " color emissive specular outline_color near far edge "

local function as_lua(name: any, value: any): string
  if type(value) == "table" then
    local items = {}
    for key, item in value do
      table.insert(items, (if type(key) == "string" then `{key} = ` else "") .. as_lua(key, item))
    end
    return `\{ {table.concat(items, ", ")} }`
  elseif type(value) == "number" then
    return string.format(if string.find(COLORS, ` {name} `, 1, true) then "0x%06x" else "%.4g", value)
  elseif type(value) == "userdata" then
    -- An object has no spelling, so it stands as a variable of the option's name.
    return tostring(name)
  end
  return if type(value) == "string" then `"{value}"` elseif type(value) == "vector" then `vec3({value})` else tostring(value)
end

-- The panel's rows, as names and values in turn.
function console.knobs(): { string }
  local subject = subjects[chosen]
  local cells = { subject.label, if subject == television then `1 of {#subjects}` else string.sub(subject.place, -15) }
  for _, knob in subject.knobs do
    local value = current(subject, knob)
    table.insert(cells, knob.name)
    table.insert(cells, if value == nil then "-" else string.sub((string.gsub(as_lua(knob.name, value), '"', "")), 1, 12))
  end
  return cells
end

function console.print_tuning()
  local subject, fields = subjects[chosen], {}
  for name, value in subject.options do
    table.insert(fields, `{name} = {as_lua(name, value)}`)
  end
  table.sort(fields)
  print(`{subject.call} \{ {table.concat(fields, ", ")} }{if subject.place == "" then "" else ` -- {subject.place}`}`)
end
