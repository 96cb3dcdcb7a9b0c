--!strict
-- The `test` global. A test is a coroutine, which yields whatever it needs the console to do.

local console: { [string]: any } = ...
local fail = console.rom.fail

local LONGEST_WAIT = 3600

local tests: { { name: string, body: () -> () } } = {}
local running: thread? = nil
local test = {}

local function ask(order: string, detail: any)
  if coroutine.running() ~= running then
    fail("this belongs inside a test: test(\"name\", function() … end)")
  end
  local problem = coroutine.yield(order, detail)
  if problem then
    fail(problem)
  end
end

local function show(value: any): string
  local kind = type(value)
  return if kind == "string" then string.format("%q", value) elseif kind == "vector" then `vec3({value})` else tostring(value)
end

-- The first difference between two values, if there is one.
local function difference(actual: any, expected: any, place: string, depth: number): string?
  if actual == expected then
    return nil
  elseif type(actual) ~= "table" or type(expected) ~= "table" or depth > 32 then
    return `expected {show(expected)}{if place == "" then "" else " at " .. place}, but got {show(actual)}`
  end
  for _, side in { expected, actual } do
    for key in next, side do
      local found = difference(actual[key], expected[key], `{place}[{show(key)}]`, depth + 1)
      if found then
        return found
      end
    end
  end
  return nil
end

function test.step(fields: number?)
  for _ = 1, fields or 1 do
    ask("step", "")
  end
end

function test.wait(done: () -> any, fields: number?)
  for _ = 1, fields or LONGEST_WAIT do
    if done() then
      return
    end
    test.step()
  end
  if not done() then
    fail(`test.wait: it had not happened after {fields or LONGEST_WAIT} fields`)
  end
end

function test.input(event: string)
  ask("input", tostring(event))
end

function test.hold(button: string, player: number?)
  test.input(`p{player or 1} {button} 1`)
end

function test.release(button: string, player: number?)
  test.input(`p{player or 1} {button} 0`)
end

function test.press(button: string, player: number?)
  test.hold(button, player)
  test.step()
  test.release(button, player)
end

function test.stick(side: string, x: number, y: number, player: number?)
  test.input(`p{player or 1} {side}_x {math.clamp(x, -1, 1)}`)
  test.input(`p{player or 1} {side}_y {math.clamp(y, -1, 1)}`)
end

function test.picture(name: string)
  ask("picture", tostring(name))
end

function test.equal(actual: any, expected: any)
  local found = difference(actual, expected, "", 0)
  if found then
    fail(found)
  end
end

function test.near(actual: any, expected: any, tolerance: number?)
  local gap = if type(actual) ~= type(expected)
    then math.huge
    elseif type(actual) == "vector" then vector.magnitude(actual - expected)
    else math.abs(actual - expected)
  local is_near = gap <= (tolerance or 0.001)
  if not is_near then
    fail(`expected {show(expected)} to within {tolerance or 0.001}, but got {show(actual)}`)
  end
end

setmetatable(test, {
  __call = function(_, name: string, body: () -> ())
    if type(name) ~= "string" or type(body) ~= "function" then
      fail("a test is written test(\"name\", function() … end)")
    end
    table.insert(tests, { name = name, body = body })
  end,
  __index = function(_, name: any)
    console.rom.unknown("test", name, test)
  end,
})

-- Runs a file of tests, and gives their names.
function console.load_tests(path: string): { string }
  rawset(console.env, "test", test)
  console.builtins.require(path)
  local names = {}
  for index, each in tests do
    names[index] = each.name
  end
  return names
end

-- Carries a test on, telling it what went wrong with its last order. Gives its next, or nil at its end.
function console.resume_test(index: number, problem: string?): { string }?
  local thread = running or coroutine.create(function()
    local passed, message = xpcall(tests[index].body, console.rom.keep_trace)
    return if passed then nil else "failed", message
  end)
  running = thread
  local _, order, detail = coroutine.resume(thread, problem)
  if order == "failed" then
    error(detail, 0)
  end
  return if coroutine.status(thread) == "dead" then nil else { tostring(order), tostring(detail) }
end
