-- Calls one random function of the API each field, with arguments that are mostly of the right type.
-- `description` is made from sdk/api: { functions = { { name, params } }, types = { [name] = fields or alias } }.
local description = require("description")

local NUMBERS = { 0, 1, -1, 2, 3, 0.5, 0.01, 4, 8, 15, 16, 100, 255, 256, 257, 0xffffff, 1e-30, 1e5, 2 ^ 31, 1e10, -1e10, 3e38 }
local ODDITIES = { 0 / 0, math.huge, 1e300, true, false, "", "\255", {}, { {} }, print, vec3(0 / 0, 1, math.huge) }
local objects = {}

local function pick(list)
  return list[math.random(#list)]
end

local function number()
  local kind = math.random(4)
  return if kind == 1 then pick(NUMBERS) elseif kind == 2 then math.random(0, 40) else math.random() * 2
end

-- Splits at each `separator` that is outside all brackets.
local function split(text, separator)
  local parts, depth, start = {}, 0, 1
  for at = 1, #text do
    local character = text:sub(at, at)
    depth += if character:find("[({[]") then 1 elseif character:find("[)}%]]") then -1 else 0
    if depth == 0 and character == separator then
      table.insert(parts, text:sub(start, at - 1))
      start = at + 1
    end
  end
  table.insert(parts, text:sub(start))
  return parts
end

local make

local function make_table(fields, depth)
  local made = {}
  for name, kind in fields do
    if name == "[number]" then
      for index = 1, pick { 0, 1, 2, 3, 3, 4, 6, 12 } do
        made[index] = make(kind, depth + 1)
      end
    else
      made[if name == "[string]" then pick(description.words) else name] = make(kind, depth + 1)
    end
  end
  return made
end

function make(kind, depth)
  kind = pick(split(kind, "|")):match("^%s*(.-)%s*$")
  local described = description.types[kind]
  if math.random(80) == 1 or depth > 5 then
    return if math.random(2) == 1 then pick(ODDITIES) else objects.any and pick(objects.any)
  elseif #split(kind, ">") > 1 then
    return function() end
  elseif kind:sub(-1) == "?" then
    return if math.random(3) == 1 then make(kind:sub(1, -2), depth) else nil
  elseif kind:sub(1, 1) == "(" then
    return make(kind:sub(2, -2), depth)
  elseif kind:sub(1, 1) == "{" then
    local fields = {}
    for _, field in split(kind:sub(2, -2), ",") do
      local halves = split(field, ":")
      fields[if halves[2] then halves[1]:match("%S+") else "[number]"] = halves[#halves]
    end
    return make_table(fields, depth)
  elseif described then
    return if type(described) == "string" then make(described, depth) else make_table(described, depth)
  elseif kind == "any" then
    return make("number|string|vector|boolean|{any}", depth + 1)
  elseif kind == "vector" then
    return vec3(number() - 1, number() - 1, number() - 1)
  elseif kind == "string" then
    return pick(if math.random(2) == 1 then description.files else description.words)
  elseif kind == "number" then
    return number()
  elseif kind == "boolean" then
    return math.random(2) == 1
  end
  return kind:match('^"(.*)"$') or objects[kind] and pick(objects[kind])
end

local function keep(succeeded, value)
  if succeeded and type(value) == "userdata" then
    for _, kind in { typeof(value), "any" } do
      objects[kind] = objects[kind] or {}
      objects[kind][math.random(math.min(#objects[kind] + 1, 6))] = value
    end
  end
  return succeeded
end

local function call(entry)
  local owner, mark, member = entry.name:match("^([%w_]+)([.:]?)(.*)$")
  local arguments, count = {}, #entry.params
  for index, kind in entry.params do
    arguments[index] = make(kind, 0)
  end
  if mark == ":" then
    local object = pick(objects[owner])
    return object[member](object, unpack(arguments, 1, count))
  end
  local global = getfenv()[owner]
  return (if mark == "" then global else global[member])(unpack(arguments, 1, count))
end

function _draw()
  -- Several tries of one function, since many are refused.
  local entry = pick(description.functions)
  print(entry.name)
  for _ = 1, 6 do
    if keep(pcall(call, entry)) then print("+" .. entry.name) end
  end
end

require("seeds")(keep)
