--!strict
-- Things that take time: timers, tweens, and scripts that wait. Call `timer.update(dt)` once in `_update`.

local maths = require("sdk/maths")
local options = require("sdk/options")

export type Job = {
  done: boolean,
  advance: (dt: number) -> boolean, -- gives true once it is finished
  cancel: (self: Job) -> (),
}
export type TweenOptions = { ease: string?, after: (() -> ())? }

local timer = {}

-- Sums of sixtieths fall a hair short of whole seconds.
local HAIR = 1e-9

local jobs: { Job } = {}
local script: thread? = nil

local function cancel(job: Job)
  job.done = true
end

local function start(advance: (dt: number) -> boolean): Job
  local job = { done = false, advance = advance, cancel = cancel }
  table.insert(jobs, job)
  return job
end

-- Plays one field of every job. Those started meanwhile begin in the next.
function timer.update(dt: number)
  for _, job in table.clone(jobs) do
    if not job.done and job.advance(dt) then
      job.done = true
    end
  end
  local unfinished = {}
  for _, job in jobs do
    if not job.done then
      table.insert(unfinished, job)
    end
  end
  jobs = unfinished
end

-- Cancels every job, as when a level ends.
function timer.clear()
  for _, job in jobs do
    job.done = true
  end
end

-- Calls `action` once, `seconds` from now.
function timer.after(seconds: number, action: () -> ()): Job
  options.expect("timer.after", "seconds", seconds, "number")
  options.expect("timer.after", "action", action, "function")
  return start(function(dt: number): boolean
    seconds -= dt
    if seconds < HAIR then
      action()
    end
    return seconds < HAIR
  end)
end

-- Calls `action` every `seconds`, and at most once a field, until the job is cancelled.
function timer.every(seconds: number, action: () -> ()): Job
  options.expect("timer.every", "seconds", seconds, "number")
  options.expect("timer.every", "action", action, "function")
  local left = seconds
  return start(function(dt: number): boolean
    left -= dt
    if left < HAIR then
      left += seconds
      action()
    end
    return false
  end)
end

local function between(name: any, from: any, to: any, t: number): any
  if typeof(from) == "Quat" then
    return from:slerp(to, t)
  elseif type(from) == "number" and string.find(tostring(name), "color$") then
    return maths.mix(from, to, t)
  end
  return from + (to - from) * t
end

-- Moves fields of `object` to the values in `goals` over `seconds`. They may be numbers, vectors, quats, or colours
-- if their names end in "color".
function timer.tween(object: any, seconds: number, goals: { [string]: any }, given: TweenOptions?): Job
  local how = options.read("timer.tween", given, { ease = "in_out_quad", after = false })
  options.expect("timer.tween", "seconds", seconds, "number")
  local known, problem = pcall(ease, how.ease, 0)
  if not known then
    options.fail(`timer.tween: {string.match(tostring(problem), "ease: .*")}`)
  end
  local starts, age = {}, 0
  for name, goal in goals do
    options.expect("timer.tween", `object.{name}`, object[name], typeof(goal))
    starts[name] = object[name]
  end
  return start(function(dt: number): boolean
    age += dt
    local finished = age > seconds - HAIR
    for name, goal in goals do
      object[name] = if finished then goal else between(name, starts[name], goal, ease(how.ease, age / seconds))
    end
    if finished and how.after then
      how.after()
    end
    return finished
  end)
end

-- Starts `body` as a script, such as a cutscene. It runs at once, up to its first `timer.wait`.
function timer.script(body: () -> ()): Job
  options.expect("timer.script", "body", body, "function")
  local thread = coroutine.create(body)
  local job = start(function(dt: number): boolean
    local outer = script
    script = thread
    local ok, problem = coroutine.resume(thread, dt)
    script = outer
    if not ok then
      error(problem, 0)
    end
    return coroutine.status(thread) == "dead"
  end)
  job.done = job.advance(0) or job.done
  return job
end

-- Whether the caller is a script, and so can wait.
function timer.in_script(): boolean
  return script ~= nil and script == coroutine.running()
end

-- Pauses a script for some seconds, until a job is done, or until a function returns true. With nothing, for a field.
function timer.wait(what: (number | Job | () -> any)?)
  if not timer.in_script() then
    options.fail("timer.wait: only a script can wait; put this inside timer.script(function() ... end)")
  end
  local awaited: any = what or 0
  if type(awaited) == "number" then
    repeat
      awaited -= coroutine.yield()
    until awaited < HAIR
  else
    while not (if type(awaited) == "function" then awaited() else awaited.done) do
      coroutine.yield()
    end
  end
end

return timer
