--!strict
-- Checks the options given to the rest of the library, so that a misspelt one is an error and not a mystery.

local options = {}

-- How many letters must be added, dropped or changed to make one word the other.
local function distance(a: string, b: string): number
  local row = {}
  for j = 0, #b do
    row[j] = j
  end
  for i = 1, #a do
    local diagonal = row[0]
    row[0] = i
    for j = 1, #b do
      local changed = diagonal + (if string.byte(a, i) == string.byte(b, j) then 0 else 1)
      diagonal, row[j] = row[j], math.min(changed, row[j] + 1, row[j - 1] + 1)
    end
  end
  return row[#b]
end

-- Raises an error at the line of the cart that called the library.
function options.fail(message: string): never
  local level = 2
  while string.find(debug.info(level, "s") or "", "^sdk/") do
    level += 1
  end
  error(message, level)
end

-- The end of a message about a name that is not a key of `known`: the near match, or else all the names.
function options.remedy(name: any, known: { [string]: any }): string
  local names, typed = {}, string.lower(string.sub(tostring(name), 1, 64))
  for key in known do
    table.insert(names, key)
  end
  table.sort(names)
  for _, key in names do
    if distance(typed, key) <= (#typed + 2) // 3 then
      return `did you mean \`{key}\`?`
    end
  end
  return `the choices are {table.concat(names, ", ")}`
end

-- A copy of `defaults` with `given` over it. An option whose default is false may have any type.
function options.read(caller: string, given: any, defaults: { [string]: any }): any
  local result = table.clone(defaults)
  if given ~= nil and type(given) ~= "table" then
    options.fail(`{caller}: options go in a table, not a {typeof(given)}`)
  end
  for name, value in (given or {}) :: { [any]: any } do
    local default = defaults[name]
    if default == nil then
      options.fail(`{caller}: there is no option \`{name}\`; {options.remedy(name, defaults)}`)
    elseif default and typeof(value) ~= typeof(default) then
      options.fail(`{caller}: \`{name}\` must be a {typeof(default)}, not a {typeof(value)}`)
    end
    result[name] = value
  end
  return result
end

-- Adds the fields of `more` to `object`, and gives it back.
function options.extend(object: any, more: { [string]: any }): any
  for name, value in more do
    object[name] = value
  end
  return object
end

-- Fails unless an argument has the type that `typeof` calls `wanted`.
function options.expect(caller: string, name: string, value: any, wanted: string)
  if typeof(value) ~= wanted then
    options.fail(`{caller}: \`{name}\` must be a {wanted}, not {if value == nil then "nil" else `a {typeof(value)}`}`)
  end
end

return options
