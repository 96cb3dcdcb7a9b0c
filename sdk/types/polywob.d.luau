-- Polywob's Lua API, generated from its description in sdk/api.

--- How text is set.
type TextOptions = {
  --- Default: white.
  color: number?,
  --- The colour of a shadow, one pixel down and to the right. Default: none.
  shadow: number?,
  --- Default: the system font.
  font: any,
  --- A whole number from 1 to 64.
  scale: number?,
  --- Which part of each line is at `x`. Default: left.
  align: ("left" | "center" | "right")?,
  --- The width in pixels at which lines are broken.
  wrap: number?,
}

--- Memory is in bytes. It includes garbage that has not been collected yet, so a game's rules should not depend on it.
type Stats = {
  --- VRAM in use, the screen's buffers included.
  vram_used: number,
  --- VRAM that is left.
  vram_free: number,
  --- Model memory in use.
  model_used: number,
  --- Model memory that is left.
  model_free: number,
  --- Sound RAM in use.
  sound_used: number,
  --- Sound RAM that is left.
  sound_free: number,
  --- The size of Lua's heap.
  lua_used: number,
  --- Voices that are playing.
  voices: number,
  --- Triangles in the last frame.
  triangles: number,
  --- The last frame's GPU time in fields: over 1 is slowdown.
  gpu_load: number,
  --- Frames that have taken more than a field.
  slow_frames: number,
}

declare gfx: {
  --- Draws text, with the top of its first line at `y`. `\n` starts a new line.
  print: (text: string | number | boolean | vector, x: number, y: number, options: TextOptions?) -> (),
  --- The width and height, in pixels, that `gfx.print` would take.
  measure: (text: string | number | boolean | vector, options: TextOptions?) -> (number, number),
}

declare sys: {
  --- The number of fields that have been played. It is 0 at start-up and in the first `_update`.
  frame: () -> (number),
  --- Seconds of play, which is `sys.frame() / 60`. It stands still while the game is paused.
  time: () -> (number),
  --- The bytes of a file in the cart.
  read: (path: string) -> (string),
  --- Whether the cart has this file.
  exists: (path: string) -> (boolean),
  --- How much of each limit is in use.
  stats: () -> (Stats),
  --- Leaves the cart at the end of this field.
  quit: () -> (),
}

--- Declares a test. Each runs on a console of its own, just after `_init`, with seed 0 and no save.
declare test: ((name: string, body: () -> ()) -> ()) & {
  --- Plays this many fields. Default: 1.
  step: (fields: number?) -> (),
  --- Plays until `done` returns true. It fails after `fields` fields, 3,600 by default.
  wait: (done: () -> any, fields: number?) -> (),
  --- Holds a button for one field, and plays that field.
  press: (button: string, player: number?) -> (),
  --- Holds a button down from the next field on.
  hold: (button: string, player: number?) -> (),
  --- Lets a button go.
  release: (button: string, player: number?) -> (),
  --- Holds a stick, with x right and y up.
  stick: (side: "left" | "right", x: number, y: number, player: number?) -> (),
  --- Sends any event, written as in a replay. For example `key space 1` or `mouse 160 120`.
  input: (event: string) -> (),
  --- Fails unless the two are equal. Tables are compared by their contents.
  equal: (actual: any, expected: any) -> (),
  --- Fails unless the two are within `tolerance` of each other. Default: 0.001.
  near: (actual: number | vector, expected: number | vector, tolerance: number?) -> (),
  --- Fails unless the last frame equals `tests/NAME.png`. `polywob test --update` writes that file.
  picture: (name: string) -> (),
}

--- A vector whose `z` is 0.
declare vec2: ((x: number, y: number) -> (vector))

--- A vector: a plain value with `+`, `-`, `*` and `/`, whose `x`, `y` and `z` can be read. Luau's `vector` library has `magnitude`, `normalize`, `dot` and `cross`.
declare vec3: ((x: number, y: number, z: number?) -> (vector))
