--!strict
-- The run-time half of live reload; `reload/mod.rs` tells the whole story.

type Map = { [any]: any }
-- A value as a statement first left it. It is held weakly, so that a snapshot keeps no texture in VRAM.
type Snapshot = { value: any, fields: { [any]: Snapshot }? }
type File = { path: string, source: string, live: Map?, scope: Map, unedited_patch: any }

local console: Map = ...
local rom, env, modules = console.rom, console.env, console.modules

local SNAPSHOT_FIELDS, SNAPSHOT_DEPTH = 4000, 6
local MOST_TABLES = 100000
local WEAK = { __mode = "v" }

-- In the order in which they finished loading, so each comes after what it requires.
local files: { File } = {}
-- Every table that can reach a variable or a snapshot. These last for one reload:
local old_tables: { [Map]: boolean } = {}
local changes: { [Map]: { [any]: boolean } } = {}
local changed_inside: { [Map]: boolean } = {}
local successors: { [any]: any } = {}
-- For each file's scope, its locals by name.
local cells: { [Map]: { [string]: { get: () -> any, set: (any) -> () } } } = {}
local snapshots: { [Map]: { [string]: Snapshot } } = {}

-- The bodies that the running file-level statement has added, and those of runs whose results are thrown away.
local added: { any }? = nil
local unwanted: { any } = {}

local worlds = console.classes.World.methods
for name, add in next, worlds do
  if string.find(name, "^add") then
    worlds[name] = function(...: any): any
      local body = add(...)
      table.insert(added or {}, body)
      return body
    end
  end
end

local function remove(bodies: { any }?)
  for _, body in bodies or {} :: { any } do
    -- The cart may have removed it already.
    pcall(body.remove, body)
  end
end

local function snapshot(root: any): Snapshot
  local budget = SNAPSHOT_FIELDS
  local function take(value: any, depth: number): Snapshot
    local fields: { [any]: Snapshot }? = nil
    if type(value) == "table" and depth < SNAPSHOT_DEPTH then
      local all = {}
      fields = all
      for key, field in next, value do
        budget -= 1
        if budget < 0 then
          fields = nil
          break
        end
        all[key] = take(field, depth + 1)
      end
    end
    return { value = if type(value) == "userdata" then setmetatable({ value }, WEAK) else value, fields = fields }
  end
  return take(root, 0)
end

local function is_as_before(before: Snapshot?, value: any): boolean
  if not before then
    return false
  end
  local old = before.value
  if type(value) == "userdata" then
    return type(old) == "table" and getmetatable(old) == WEAK and old[1] == value
  end
  return old == value or (old ~= nil and successors[old] == value and value ~= nil)
end

-- A global is one variable, whichever file's scope it is reached through.
local function holder(owner: Map, key: any): Map
  return if cells[owner] and not cells[owner][key] then env else owner
end

local function note_change(owner: Map, key: any, value: any)
  owner = holder(owner, key)
  changes[owner] = changes[owner] or {}
  changes[owner][key] = true
  changed_inside[owner] = changed_inside[owner] or type(value) ~= "function"
end

-- Makes owner[key] what the statement now gives, except where that is what it gave before.
local function merge(owner: Map, key: any, before: Snapshot?, after: Snapshot, value: any, everything: boolean)
  local current, old_fields, new_fields = owner[key], before and before.fields, after.fields
  local is_fresh_table = type(value) == "table" and not old_tables[value]
  if is_fresh_table and old_fields and new_fields and type(current) == "table" and not table.isfrozen(current) then
    for name, field in new_fields do
      merge(current, name, old_fields[name], field, rawget(value, name), everything)
    end
    for name in old_fields do
      if everything and not new_fields[name] then
        current[name] = nil
        note_change(current, name, nil)
      end
    end
    changed_inside[owner] = changed_inside[owner] or changed_inside[current]
    after.value = current
  elseif not everything and type(value) ~= "function" then
    after.value, after.fields = before and before.value, old_fields
  elseif not is_as_before(before, value) then
    owner[key] = value
    if everything then
      note_change(owner, key, value)
    end
  end
end

-- Follows a dotted name. Gives its owner and key, and whether anything on the way has been replaced.
local function locate(scope: Map, name: string): (Map?, any, boolean)
  local owner: any, key: any, is_replaced = nil, nil, false
  for part in string.gmatch(name, "[^.]+") do
    if owner then
      owner = if cells[owner] then owner[key] else rawget(owner, key)
      if type(owner) ~= "table" then
        return nil, nil, is_replaced
      end
    end
    owner, key = owner or scope, part
    local changed = changes[holder(owner, key)]
    is_replaced = is_replaced or (changed ~= nil and changed[key] == true)
  end
  return owner, key, is_replaced
end

-- The globals of a file's patches: its locals, and then the cart's globals.
local function new_scope(): Map
  local locals = {}
  local scope: any = setmetatable({}, {
    __index = function(_, name: string): any
      local cell = locals[name]
      return if cell then cell.get() else env[name]
    end,
    __newindex = function(_, name: string, value: any)
      if locals[name] then
        locals[name].set(value)
      else
        env[name] = value
      end
    end,
  })
  cells[scope], snapshots[scope] = locals, {}
  console.cache_builtins_in(scope)
  return scope
end

-- What the rewritten file calls.
local function new_live(path: string, scope: Map): Map
  local live, locals, remembered = {}, cells[scope], snapshots[scope]
  local bodies: { [string]: { any }? } = {}

  function live.begin(statement: string | false)
    added = if statement then {} else unwanted
    if statement then
      remove(bodies[statement])
      bodies[statement] = added
    end
  end

  function live.share(name: string, get: () -> any, set: (any) -> ())
    locals[name] = { get = get, set = set }
    if console.builtins[name] ~= nil then
      rom.set_caching(scope, false)
    end
  end

  function live.remember(name: string, value: any)
    remembered[name] = snapshot(value)
  end

  function live.declare(name: string)
    local value = nil
    if not locals[name] then
      live.share(name, function()
        return value
      end, function(new)
        value = new
      end)
    end
  end

  function live.keep_only(names: { string }, statements: { string })
    for statement, its_bodies in bodies do
      if #(its_bodies :: { any }) > 0 and not table.find(statements, statement) then
        remove(its_bodies)
        bodies[statement] = nil
      end
    end
    for name in locals do
      if not table.find(names, name) then
        locals[name], remembered[name] = nil, nil
      end
    end
  end

  function live.assign(names: { string }, is_local: boolean, everything: boolean, ...: any)
    for index, name in names do
      if is_local then
        live.declare(name)
      end
      local owner, key = locate(scope, name)
      if name == "return" then
        owner, key = modules, path
      end
      local value = select(index, ...)
      local after = snapshot(value)
      merge(owner or error(`cannot set {name}, which is not in a table`, 2), key, remembered[name], after, value, everything)
      remembered[name] = after
    end
  end

  function live.redefine(name: string, old: any, is_edited: boolean)
    local owner: any, key = locate(scope, name)
    local new, before = owner[key], remembered[name]
    if before and type(before.value) == "function" then
      successors[before.value] = new
    end
    if is_edited then
      note_change(owner, key, new)
    elseif before and old ~= before.value then
      -- The game has put another function there.
      owner[key] = old
    end
    live.remember(name, new)
  end

  function live.empty(name: string)
    local owner: any, key = locate(scope, name)
    if owner and type(owner[key]) == "table" then
      for index in next, owner[key] do
        if type(index) == "number" then
          owner[key][index] = nil
        end
      end
      note_change(owner, key, nil)
    end
  end

  function live.replaced(names: { string }): boolean
    return (select(3, locate(scope, names[1])))
  end

  function live.changed(names: { string }): boolean
    for _, name in names do
      local owner, key, is_replaced = locate(scope, name)
      local value = owner and (if cells[owner] then owner[key] else rawget(owner, key))
      if is_replaced or (value and changed_inside[value]) then
        return true
      end
    end
    return false
  end

  return live
end

local load_plainly = console.load
function console.load(path: string): any
  local file: File = { path = path, source = rom.source(path), scope = new_scope() }
  local rewritten = not string.find(path, "^sdk/") and rom.instrument(file.source)
  -- If the rewriting does not compile, either the file does not, or an edit to it will restart the cart.
  local compiled, chunk = pcall(console.compile, rewritten or error, path)
  file.live = if compiled then new_live(path, file.scope) else nil
  chunk = if compiled then chunk else load_plainly(path)
  return function(name: string): any
    local outer = added
    added = nil
    local result = chunk(name, file.live)
    added = outer
    if file.live then
      file.live.remember("return", result)
    end
    table.insert(files, file)
    return result
  end
end

local function find_tables(): { [Map]: boolean }
  local found, queue = {}, {}
  local function visit(value: any)
    if type(value) == "table" and not found[value] and #queue < MOST_TABLES then
      found[value] = true
      table.insert(queue, value)
    end
  end
  for _, locals in cells do
    for _, cell in locals do
      visit(cell.get())
    end
  end
  visit(env)
  visit(modules)
  visit(snapshots)
  for _, each in ipairs(queue) do
    visit(getmetatable(each))
    for _, value in next, each do
      visit(value)
    end
  end
  return found
end

-- Wherever the game holds a function that has been made again, gives it the new one.
local function replace_functions()
  for each in old_tables do
    for key, value in next, each do
      if successors[value] and not table.isfrozen(each) then
        rawset(each, key, successors[value])
      end
    end
  end
  for _, locals in cells do
    for _, cell in locals do
      cell.set(successors[cell.get()] or cell.get())
    end
  end
end

local function apply(file: File, source: string): boolean
  local is_edited = source ~= file.source
  if not file.live or not (is_edited or next(changes)) then
    return not is_edited
  end
  local patch = if is_edited then nil else file.unedited_patch
  if not patch then
    local compiled, chunk = pcall(console.compile, rom.patch(file.source, source) or error, file.path, file.scope)
    if not compiled then
      return false
    end
    patch = chunk
  end
  patch(file.path, file.live)
  file.source, file.unedited_patch = source, if is_edited then nil else patch
  return true
end

-- Takes up every edit. Gives false if that needs a restart.
function console.reload(): boolean
  -- Nothing changes unless every file compiles.
  local sources, loaded = {}, table.clone(files)
  for index, file in loaded do
    sources[index] = if string.find(file.path, "^sdk/") then file.source else rom.source(file.path)
    if sources[index] ~= file.source then
      local _, problem = rom.compile(sources[index], "=" .. file.path, env)
      if problem then
        error(problem, 0)
      end
    end
  end

  old_tables = find_tables()
  local succeeded, result = xpcall(function(): boolean
    for index, file in loaded do
      if not apply(file, sources[index]) then
        return false
      end
    end
    return true
  end, rom.keep_trace)
  replace_functions()
  remove(unwanted)
  added, unwanted = nil, {}
  old_tables, changes, changed_inside, successors = {}, {}, {}, {}
  return if succeeded then result else error(result, 0)
end
