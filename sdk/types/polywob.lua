---@meta
-- Polywob's Lua API, generated from its description in sdk/api.

---@class vector
---@field x number
---@field y number
---@field z number
---@operator add(vector): vector
---@operator sub(vector): vector
---@operator mul(vector|number): vector
---@operator div(vector|number): vector
---@operator unm: vector

---How text is set.
---@class TextOptions
---@field color number? Default: white.
---@field shadow number? The colour of a shadow, one pixel down and to the right. Default: none.
---@field font any Default: the system font.
---@field scale number? A whole number from 1 to 64.
---@field align ("left"|"center"|"right")? Which part of each line is at `x`. Default: left.
---@field wrap number? The width in pixels at which lines are broken.

---Memory is in bytes. It includes garbage that has not been collected yet, so a game's rules should not depend on it.
---@class Stats
---@field vram_used number VRAM in use, the screen's buffers included.
---@field vram_free number VRAM that is left.
---@field model_used number Model memory in use.
---@field model_free number Model memory that is left.
---@field sound_used number Sound RAM in use.
---@field sound_free number Sound RAM that is left.
---@field lua_used number The size of Lua's heap.
---@field voices number Voices that are playing.
---@field triangles number Triangles in the last frame.
---@field gpu_load number The last frame's GPU time in fields: over 1 is slowdown.
---@field slow_frames number Frames that have taken more than a field.

---@class gfx_library
gfx = {}

---Draws text, with the top of its first line at `y`. `\n` starts a new line.
---@param text string|number|boolean|vector
---@param x number
---@param y number
---@param options TextOptions?
function gfx.print(text, x, y, options) end

---The width and height, in pixels, that `gfx.print` would take.
---@param text string|number|boolean|vector
---@param options TextOptions?
---@return number
---@return number
function gfx.measure(text, options) end

---@class sys_library
sys = {}

---The number of fields that have been played. It is 0 at start-up and in the first `_update`.
---@return number
function sys.frame() end

---Seconds of play, which is `sys.frame() / 60`. It stands still while the game is paused.
---@return number
function sys.time() end

---The bytes of a file in the cart.
---@param path string
---@return string
function sys.read(path) end

---Whether the cart has this file.
---@param path string
---@return boolean
function sys.exists(path) end

---How much of each limit is in use.
---@return Stats
function sys.stats() end

---Leaves the cart at the end of this field.
function sys.quit() end

---@class test_library
---@overload fun(name: string, body: fun())
test = {}

---Plays this many fields. Default: 1.
---@param fields number?
function test.step(fields) end

---Plays until `done` returns true. It fails after `fields` fields, 3,600 by default.
---@param done fun(): any
---@param fields number?
function test.wait(done, fields) end

---Holds a button for one field, and plays that field.
---@param button string
---@param player number?
function test.press(button, player) end

---Holds a button down from the next field on.
---@param button string
---@param player number?
function test.hold(button, player) end

---Lets a button go.
---@param button string
---@param player number?
function test.release(button, player) end

---Holds a stick, with x right and y up.
---@param side "left"|"right"
---@param x number
---@param y number
---@param player number?
function test.stick(side, x, y, player) end

---Sends any event, written as in a replay. For example `key space 1` or `mouse 160 120`.
---@param event string
function test.input(event) end

---Fails unless the two are equal. Tables are compared by their contents.
---@param actual any
---@param expected any
function test.equal(actual, expected) end

---Fails unless the two are within `tolerance` of each other. Default: 0.001.
---@param actual number|vector
---@param expected number|vector
---@param tolerance number?
function test.near(actual, expected, tolerance) end

---Fails unless the last frame equals `tests/NAME.png`. `polywob test --update` writes that file.
---@param name string
function test.picture(name) end

---A vector whose `z` is 0.
---@param x number
---@param y number
---@return vector
function vec2(x, y) end

---A vector: a plain value with `+`, `-`, `*` and `/`, whose `x`, `y` and `z` can be read. Luau's `vector` library has `magnitude`, `normalize`, `dot` and `cross`.
---@param x number
---@param y number
---@param z number?
---@return vector
function vec3(x, y, z) end
