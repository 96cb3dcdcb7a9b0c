# Polywob's Lua API, generated from its description in sdk/api.
base: luau
globals:
  gfx: { any: true }
  sys: { any: true }
  test: { any: true }
  vec2: { any: true }
  vec3: { any: true }
  _init: { property: full-write }
  _update: { property: full-write }
  _draw: { property: full-write }
