-- Polywob's Lua API, generated from its description in sdk/api.

--- A yaw, a `vec3` of angles (roll about Z, then pitch about X, then yaw about Y), or a `Quat`.
export type Rotation = number | vector | Quat

--- A transform's turn and size.
export type TransformOptions = {
  --- Default: no turn.
  rot: Rotation?,
  --- Default: 1.
  scale: (number | vector)?,
}

--- What noise looks like.
export type NoiseOptions = {
  --- Each gives a different pattern. Default: 0.
  seed: number?,
  --- Layers, from 1 to 8, each twice as fine and half as strong. Default: 1.
  octaves: number?,
  --- Hills, sharp crests, or pebbles. Default: smooth.
  kind: ("smooth" | "ridged" | "cells")?,
  --- A whole number after which it repeats along each axis. Default: never.
  tile: number?,
}

--- How a pixel is mixed with the one behind it.
export type Blend = "average" | "add" | "subtract" | "add_quarter"

--- A rectangle of pixels: `{ x, y, w, h }`, in order or by name.
export type Rect = { number } | { x: number, y: number, w: number, h: number }

--- Where the scene is seen from.
export type CameraOptions = {
  --- Default: `vec3(0, 2, 5)`.
  pos: vector?,
  --- A point to look at. Default: the origin.
  target: vector?,
  --- Default: +Y.
  up: vector?,
  --- The vertical field of view, in radians. Default: 60°.
  fov: number?,
  --- The least depth that is drawn. Default: 0.1.
  near: number?,
  --- The greatest depth that is drawn. Default: 500.
  far: number?,
  --- The part of the target that the picture fills. Default: all of it.
  viewport: Rect?,
}

--- All the light in a scene.
export type Lights = {
  --- What reaches every surface. Default: black.
  ambient: number?,
  --- Up to 8 of `Light`.
  [number]: any,
}

--- With `dir` a sun, with `pos` a point light, and with both a spot light.
export type Light = {
  --- The way the light travels.
  dir: vector?,
  --- Where it is.
  pos: vector?,
  --- Default: white.
  color: number?,
  --- Multiplies the colour. Default: 1.
  intensity: number?,
  --- The distance at which it has faded to nothing. Default: 10.
  range: number?,
  --- Radians from a spot's axis to its rim. Default: 0.5.
  angle: number?,
  --- The share of that angle over which it fades. Default: 0.4.
  softness: number?,
  --- Gives one sun or spot a shadow map.
  shadow: (boolean | ShadowOptions)?,
}

--- A shadow map.
export type ShadowOptions = {
  --- Its side in texels, from 16 to 256, at two bytes of VRAM each. Default: 256.
  size: number?,
  --- The middle of what a sun's map covers. Default: the camera's target.
  center: vector?,
  --- How far from there it reaches. Default: 10.
  radius: number?,
  --- How much of the light a shadow takes away. Default: 1.
  strength: number?,
}

--- How a model is placed and drawn.
export type DrawOptions = {
  --- A yaw; angles (roll about Z, then pitch about X, then yaw about Y); or a quat.
  rot: (number | vector | Quat)?,
  --- Default: 1.
  scale: (number | vector)?,
  --- A tint. Default: white, which changes nothing.
  color: number?,
  --- Changes what it names, and nothing else.
  material: Material?,
  --- A clip to pose it by.
  clip: (string | number | Clip)?,
  --- Seconds into the clip. Default: `sys.time()`.
  time: number?,
  --- Whether the clip starts again at its end. Default: true.
  loop: boolean?,
  --- Nodes to leave out, with all that hangs from them.
  hide: (string | Node | { string | Node })?,
  --- A pose, in place of a clip.
  pose: Pose?,
}

--- How a sprite is drawn.
export type SpriteOptions = {
  --- The part of the texture to draw, which repeats past its edges. Default: all of it.
  src: Rect?,
  --- Default: 1.
  scale: (number | vector)?,
  --- A clockwise turn about the origin, in radians.
  angle: number?,
  --- The texel of the sprite that lands at `x`, `y`. Default: the top left.
  origin: vector?,
  --- Mirrors it left to right, in place.
  flip_x: boolean?,
  --- Mirrors it top to bottom, in place.
  flip_y: boolean?,
  --- A tint. Default: white, which changes nothing.
  color: number?,
  --- Default: opaque.
  blend: (Blend | false)?,
  --- Lends a 4 or 8-bit texture its palette, or at 15 bits its texels as a palette.
  palette: Texture?,
}

--- How a rectangle or a circle is drawn.
export type ShapeOptions = {
  --- Default: opaque.
  blend: (Blend | false)?,
  --- False draws only the edge.
  fill: boolean?,
}

--- How a line is drawn.
export type LineOptions = {
  --- Default: opaque.
  blend: (Blend | false)?,
}

--- A corner of a raw triangle.
export type Corner = {
  --- In pixels.
  x: number,
  --- In pixels.
  y: number,
  --- Its colour, or with a texture its tint. Default: white.
  color: number?,
  --- In texels.
  u: number?,
  --- In texels.
  v: number?,
}

--- How a raw triangle is filled.
export type TriangleOptions = {
  --- It repeats past its edges.
  texture: Texture?,
  --- Default: opaque.
  blend: (Blend | false)?,
  --- Default: true.
  dither: boolean?,
}

--- What kind of texture is made.
export type NewTextureOptions = {
  --- 4, 8 or 15. Default: 15.
  bits: number?,
}

--- How text is set.
export type TextOptions = {
  --- Default: white.
  color: number?,
  --- The colour of a shadow, one pixel down and to the right. Default: none.
  shadow: number?,
  --- Default: the system font.
  font: Font?,
  --- A whole number from 1 to 64.
  scale: number?,
  --- Which part of each line is at `x`. Default: left.
  align: ("left" | "center" | "right")?,
  --- The width in pixels at which lines are broken.
  wrap: number?,
}

--- How a picture is loaded.
export type PictureOptions = {
  --- 4, 8 or 15. Default: 4 if it has 16 colours or fewer, and otherwise 8.
  bits: number?,
  --- Scales it down, keeping its shape: a texture to 256×256, an image to the screen.
  fit: boolean?,
}

--- One frame of an Aseprite file.
export type Frame = {
  --- Its x, y, width and height.
  src: { number },
  --- In seconds.
  duration: number,
}

--- A named run of frames.
export type Tag = {
  --- As in Aseprite.
  name: string,
  --- Its first frame.
  from: number,
  --- Its last frame.
  to: number,
  --- The order in which they play.
  direction: "forward" | "reverse" | "ping_pong" | "ping_pong_reverse",
  --- Of one pass, in seconds.
  duration: number,
}

--- How a model is loaded.
export type ModelOptions = {
  --- Multiplies its size, for files that are not in metres.
  scale: (number | vector)?,
  --- The depth of its textures, as for `gfx.texture`.
  bits: number?,
  --- Larger textures are scaled down to this many pixels a side. Default: 256.
  max_size: number?,
  --- Cuts edges longer than this many metres, for less warping and finer light.
  subdivide: number?,
}

--- The vertices of a new model. Each list that is given has an item for each position.
export type MeshOptions = {
  --- In metres.
  positions: { vector },
  --- Default: smooth where triangles share a vertex, and faceted where they do not.
  normals: { vector }?,
  --- From (0, 0) at the texture's top left to (1, 1). It repeats beyond.
  uvs: { vector }?,
  --- Default: white.
  colors: { number }?,
  --- Three for each triangle, counting from 1. Default: the positions in order.
  indices: { number }?,
  --- Default: none.
  texture: Texture?,
  --- As for `gfx.model`.
  subdivide: number?,
}

--- An animation.
export type Clip = {
  --- One that has no name in its file is called `clip1`, `clip2` and so on.
  name: string,
  --- The time of its last key, in seconds.
  duration: number,
}

--- A named place in a model, in the model's space.
export type Node = {
  --- One that has no name in its file is called `node1`, `node2` and so on.
  name: string,
  --- The name of the node that it hangs from.
  parent: string?,
  --- Where it is.
  pos: vector,
  --- How it is turned.
  rot: Quat,
  --- How it is scaled.
  scale: vector,
  --- The way it faces, looks or shines.
  dir: vector,
  --- Its custom properties.
  properties: { [string]: any },
  --- If it is a camera.
  camera: NodeCamera?,
  --- If it is a light.
  light: NodeLight?,
}

--- A camera placed in the editor. One with a `fov` can be given to `gfx.camera` as it is.
export type NodeCamera = {
  --- Where it is.
  pos: vector,
  --- A point a metre in front of it.
  target: vector,
  --- Its top.
  up: vector,
  --- The vertical field of view, if it has perspective.
  fov: number?,
  --- The height of the view in metres, if it is orthographic.
  height: number?,
  --- In metres.
  near: number,
  --- In metres.
  far: number?,
}

--- A light placed in the editor.
export type NodeLight = {
  --- How it shines.
  kind: "directional" | "point" | "spot",
  --- Its colour.
  color: number,
  --- Its strength, as exported.
  intensity: number,
  --- How far it reaches, if the file says.
  range: number?,
  --- For a spot, the angle from its axis at which it starts to fade.
  inner: number?,
  --- For a spot, the angle at which it is gone.
  outer: number?,
}

--- How a clip is played.
export type PlayClipOptions = {
  --- Seconds in which it takes over. Default: 0.15.
  fade: number?,
  --- Default: true. Otherwise it holds its end.
  loop: boolean?,
  --- Default: 1. At 0 it stands still, and below 0 it runs backwards.
  speed: number?,
  --- Jumps to this many seconds in.
  time: number?,
}

--- How a clip is mixed in.
export type BlendClipOptions = {
  --- Only this node, and what hangs from it, follows the clip.
  node: (string | Node)?,
  --- Default: true.
  loop: boolean?,
  --- Default: 1.
  speed: number?,
  --- Jumps to this many seconds in.
  time: number?,
}

--- How the posed model is drawn.
export type NodePlacement = {
  --- As for `gfx.draw`.
  rot: (number | vector | Quat)?,
  --- As for `gfx.draw`.
  scale: (number | vector)?,
}

--- How a font is loaded.
export type FontOptions = {
  --- For TrueType: pixels to the em, from 4 to 128. Default: 16.
  size: number?,
  --- For a picture: the width and height of each glyph's cell.
  cell: vector?,
  --- For a picture: what is in the cells, row by row. Default: ASCII from the space on.
  characters: string?,
  --- For a picture: makes each glyph only as wide as its ink.
  proportional: boolean?,
}

--- One grid, coarser than the pixels, to which vertices snap.
export type SnapGrid = {
  --- As on a screen of this many lines, from 4 to 240.
  screen: number?,
  --- Points a metre, moving with the camera.
  view: number?,
  --- Points a metre, fixed in the world.
  world: number?,
  --- Points a metre, moving with the model.
  object: number?,
}

--- What a material can change. `false` turns an option off.
export type MaterialOptions = {
  --- Takes the place of the model's textures.
  texture: (Texture | false)?,
  --- Takes the place of the model's base colours.
  color: number?,
  --- Light of its own, added to what falls on it.
  emissive: number?,
  --- What the texture does past its edges.
  wrap: ("repeat" | "clamp" | "mirror")?,
  --- Multiplies texture coordinates.
  tiling: (number | vector)?,
  --- Is then added to them: 1 is the whole texture.
  offset: vector?,
  --- From 1, the default, for warped textures, to 0 for correct perspective.
  affine: number?,
  --- How texels are mixed. Default: nearest.
  filter: ("nearest" | "bilinear" | "three_point")?,
  --- Samples the texture as if it were at most this many texels wide.
  max_size: (number | false)?,
  --- A coarser grid for vertices. A number is `{ screen = number }`.
  snap: (number | SnapGrid | false)?,
  --- Levels of each colour channel, from 2 to 32, rounded down. Default: 32.
  levels: number?,
  --- A fraction of a level that is added before rounding.
  brighten: number?,
  --- What the 4×4 matrix lies on. Default: screen.
  dither: ("screen" | "texel" | "off" | boolean)?,
  --- Where light is worked out. Default: gouraud.
  lighting: ("gouraud" | "unlit" | "flat" | "pixel" | "texel")?,
  --- Steps of cel shading: N steps give N + 1 levels of light.
  cel: (number | false)?,
  --- The colour of highlights. Default: none.
  specular: (number | false)?,
  --- How narrow they are, from 1 to 1024. Default: 16.
  gloss: number?,
  --- What it reflects: the faces +X, −X, +Y above −Y, +Z, −Z.
  cubemap: (Texture | false)?,
  --- How much of the cubemap shows, from 0 to 1. Default: 0.5.
  reflection: number?,
  --- Where the shadow map is looked up. Default: pixel.
  shadows: ("pixel" | "texel" | "off" | boolean)?,
  --- Default: true, unless it blends.
  cast_shadow: boolean?,
  --- Default: true.
  fog: boolean?,
  --- How it mixes with what is behind it.
  blend: (Blend | false)?,
  --- The share of its pixels that are drawn, in a screen-door pattern.
  opacity: number?,
  --- Which side of each triangle is drawn.
  sides: ("front" | "back" | "both")?,
  --- Its place in the order of drawing. The names stand for −100, 0, 100 and 200.
  order: ("sky" | "opaque" | "decal" | "blended" | number | false)?,
  --- Whether it hides and is hidden, is only hidden, or neither.
  depth: ("write" | "test" | "off" | boolean)?,
  --- The share of its depth by which it counts as nearer, such as 0.01.
  depth_bias: number?,
  --- The width of a rim around it, in metres.
  outline: (number | false)?,
  --- Default: black.
  outline_color: number?,
  --- A shader from `gfx.shader`.
  shader: (Shader | false)?,
  --- Values for the shader's properties.
  properties: { [string]: any }?,
}

--- Where an effect lives: in metres through the camera, or in pixels like any 2D drawing.
export type Space = "world" | "screen"

--- A trail's size and look. Age runs from 0 at the head to 1 at the tail, and distance from 0 on the centre line to 1 at the side.
export type TrailOptions = {
  --- Default: `"world"`.
  space: Space?,
  --- Seconds that a point lasts. Default: 0.6.
  life: number?,
  --- One width, or a list of them from head to tail. Default: 0.3 metres, or 10 pixels.
  width: (number | { number })?,
  --- The least distance between points. Default: 0.05 metres, or 3 pixels.
  spacing: number?,
  --- Sets `near`, `far` and `edge` to shades of one colour.
  color: number?,
  --- The colour of the young core.
  near: number?,
  --- The colour of the old core.
  far: number?,
  --- The colour of the rim.
  edge: number?,
  --- The ages between which `near` turns to `far`. Default: `{ 0.6, 0.8 }`.
  fade: { number }?,
  --- The distances between which `edge` takes over. Default: `{ 0.5, 0.7 }`.
  rim: { number }?,
  --- The share of pixels that are gone is the age to these powers, in the core and in the rim. Default: `{ 2, 3 }`.
  powers: { number }?,
  --- The side of a crumb, in pixels. Default: 1.
  pixel_size: number?,
  --- How it mixes with what is behind it.
  blend: Blend?,
  --- Whether fog applies. Default: true.
  fog: boolean?,
  --- Another look. It gets the age in `uv.x`, and -1 to 1 across the ribbon in `uv.y`.
  shader: Shader?,
  --- Values for that shader's properties.
  properties: { [string]: any }?,
  --- That shader's `p.texture`.
  texture: Texture?,
}

--- How particles start, move and look. Lengths are metres, or pixels in screen space.
export type EmitterOptions = {
  --- Default: `"world"`.
  space: Space?,
  --- Where particles start.
  pos: vector?,
  --- The sides of a box around `pos`, anywhere in which they start.
  area: vector?,
  --- Particles a second. Default: 0, for bursts alone.
  rate: number?,
  --- Seconds, or `{ least, most }`. Default: `{ 0.6, 1 }`.
  life: (number | { number })?,
  --- The velocity that all start with.
  velocity: vector?,
  --- The greatest speed that is added in a random direction. Default: 2 metres, or 60 pixels, a second.
  spread: number?,
  --- An acceleration.
  gravity: vector?,
  --- How fast they slow down: at 1, by about two thirds in a second.
  drag: number?,
  --- The fastest that a picture turns either way, in radians a second.
  spin: number?,
  --- One colour, or a list of them over a life. Default: white.
  color: (number | { number })?,
  --- One size, or a list of them over a life. With no texture it is in pixels at any distance, and 1 by default. With one it is the picture's height: 0.5 metres, or its texels.
  size: (number | { number })?,
  --- Makes each particle a billboard.
  texture: Texture?,
  --- How many pictures lie side by side in the texture, to be played over a life. Default: 1.
  frames: number?,
  --- How they mix with what is behind them.
  blend: Blend?,
  --- The most that are alive at once, up to 16,384. A full emitter makes no more. Default: 512.
  max: number?,
}

--- How a billboard is drawn.
export type BillboardOptions = {
  --- Its height in metres, or `vec2(width, height)`. Default: 1.
  size: (number | vector)?,
  --- Turns it about Y only, and stands it on `pos`.
  upright: boolean?,
  --- The part of the texture: `{ x, y, width, height }`.
  src: { number }?,
  --- The point that is at `pos`, in texels. Default: the middle, or if upright, the middle of the bottom.
  origin: vector?,
  --- A clockwise turn about the origin.
  angle: number?,
  --- Mirrors the picture.
  flip_x: boolean?,
  --- A tint.
  color: number?,
  --- How it mixes with what is behind it.
  blend: Blend?,
  --- It is unlit, unless this has a `lighting`.
  material: Material?,
}

--- A gradient, a cubemap or a dome, and clouds over any of them.
export type SkyOptions = {
  --- The colour overhead.
  top: number?,
  --- The colour at the horizon. Default: the fog's, if there is fog.
  horizon: number?,
  --- The colour below. Default: the fog's, if there is fog.
  bottom: number?,
  --- Six square faces in one texture: +X, -X and +Y above -Y, +Z and -Z.
  cubemap: Texture?,
  --- A model of any size, drawn unlit around the camera.
  dome: Model?,
  --- Noise clouds on a plane above the horizon.
  clouds: (boolean | CloudOptions)?,
}

--- How clouds look.
export type CloudOptions = {
  --- From 0 for none to 1 for overcast. Default: 0.5.
  cover: number?,
  --- The colour of their thin parts. Default: white.
  color: number?,
  --- The colour of their thick parts.
  shade: number?,
  --- Their drift along X and Z, in clouds a second. Default: `vec3(0.06, 0, 0.02)`.
  wind: vector?,
  --- Their size. Default: 1.
  scale: number?,
}

--- A terrain's shape and cover. Columns run along +X and rows along +Z.
export type TerrainOptions = {
  --- The path of a grey picture, in which white is 1, or a list of rows of numbers. From 2 to 257 a side.
  heights: string | { { number } },
  --- Its width, the height of a 1, and its length. Default: a metre between heights, and 8 metres for white or 1 for a 1.
  size: vector?,
  --- Up to four.
  textures: { Texture }?,
  --- Stretched over the whole terrain. Black shows the first texture, and red, green and blue the others.
  control: Texture?,
  --- The metres after which the textures repeat. Default: 4.
  tile: number?,
}

--- A decal's box and look.
export type DecalOptions = {
  --- The way that the picture faces, such as a ray's `normal`. Default: up.
  normal: vector?,
  --- Its height in metres, or `vec2(width, height)`. Default: 1.
  size: (number | vector)?,
  --- The box's length along the normal. Default: its longer side.
  depth: number?,
  --- A clockwise turn about the normal.
  angle: number?,
  --- A tint.
  color: number?,
  --- How it mixes with the surface.
  blend: Blend?,
  --- Where a model or terrain is drawn, if not at the origin.
  place: ReceiverPlace?,
}

--- Where a model is, as `gfx.draw` is told.
export type ReceiverPlace = {
  --- Its position.
  pos: vector?,
  --- Its rotation.
  rot: (number | vector | Quat)?,
  --- Its scale.
  scale: (number | vector)?,
}

--- How a blob shadow looks.
export type BlobOptions = {
  --- In metres. Default: 0.5.
  radius: number?,
  --- How far below the ground may be. The shadow shrinks and thins on the way. Default: 10.
  reach: number?,
  --- The share of its pixels that are shaded. Default: 1.
  opacity: number?,
  --- What the ground is averaged with. Default: black.
  color: number?,
  --- Where a model or terrain is drawn, if not at the origin.
  place: ReceiverPlace?,
}

--- A tile map's tiles.
export type TileMapOptions = {
  --- In texels. Default: 16.
  tile_width: number?,
  --- Default: the width.
  tile_height: number?,
  --- Every cell's tile, row by row.
  tiles: { number }?,
}

--- How a box or a sphere is added.
export type BodyOptions = {
  --- Default: no turn.
  rot: Rotation?,
  --- Default: 1.
  scale: (number | vector)?,
  --- A trigger stops nothing, and is reported by `move` and the overlaps.
  trigger: boolean?,
  --- A word to know it by, such as `coin`.
  tag: string?,
}

--- How a model is added.
export type ModelBodyOptions = {
  --- Default: no turn.
  rot: Rotation?,
  --- Default: 1.
  scale: (number | vector)?,
  --- A trigger stops nothing, and is reported by `move` and the overlaps.
  trigger: boolean?,
  --- A word to know it by, such as `door`.
  tag: string?,
  --- Use just these nodes and those under them.
  only: (string | { string })?,
  --- Leave out these nodes and those under them.
  hide: (string | { string })?,
  --- Its hollow triangles, or the filled box around them. Default: mesh, or box for a trigger.
  shape: ("mesh" | "box")?,
}

--- What to change about a body.
export type BodyChanges = {
  --- Its new place.
  pos: vector?,
  --- Its new turn.
  rot: Rotation?,
  --- Its new scale.
  scale: (number | vector)?,
  --- Nothing finds a body that is off.
  enabled: boolean?,
}

--- What a ray can hit.
export type RayOptions = {
  --- Sends a ball of this size along the ray. Default: 0.
  radius: number?,
  --- Bodies to pass through.
  ignore: (Body | { Body })?,
  --- Whether triggers are hit too. Default: false.
  triggers: boolean?,
}

--- Where a ray met a surface.
export type RayHit = {
  --- The point on the surface.
  pos: vector,
  --- The way that the surface faces, on the ray's side.
  normal: vector,
  --- Metres along the ray.
  distance: number,
  --- The body.
  body: Body,
  --- The name of the model's node.
  node: string?,
  --- The name of the model's material.
  material: string?,
}

--- What a sphere can find.
export type OverlapOptions = {
  --- Bodies to leave out.
  ignore: (Body | { Body })?,
  --- Whether solid bodies count. Default: true.
  solids: boolean?,
  --- Whether triggers count. Default: true.
  triggers: boolean?,
}

--- How a box is turned, and what it can find.
export type BoxOverlapOptions = {
  --- Default: no turn.
  rot: Rotation?,
  --- Bodies to leave out.
  ignore: (Body | { Body })?,
  --- Whether solid bodies count. Default: true.
  solids: boolean?,
  --- Whether triggers count. Default: true.
  triggers: boolean?,
}

--- A character's size, and what it can climb. It is an upright capsule.
export type Walker = {
  --- Default: 0.35.
  radius: number?,
  --- From the feet to the top of the head. Default: 1.7.
  height: number?,
  --- The highest ledge that it walks onto. Default: 0.5, or half its height if that is less.
  step: number?,
  --- The steepest ground that it stands on, in radians. Default: `math.rad(50)`.
  slope: number?,
  --- Bodies to pass through, such as its own.
  ignore: (Body | { Body })?,
}

--- How a move ended.
export type Moved = {
  --- Whether the character stands on something.
  ground: boolean,
  --- The way that the ground faces.
  ground_normal: vector?,
  --- Whether a wall or a steep slope was in the way.
  wall: boolean,
  --- The way that it faces.
  wall_normal: vector?,
  --- Whether a ceiling was in the way.
  ceiling: boolean,
  --- The body stood on, or else the last that was in the way.
  body: Body?,
  --- The name of its node there.
  node: string?,
  --- The name of its material there.
  material: string?,
  --- Whether bodies squeeze the character, with no room to push it aside.
  crushed: boolean,
  --- How far the body stood on has carried the character since its last move.
  carried: vector,
  --- How far that body has turned about Y, to add to the character's yaw.
  turned: number,
  --- Every trigger touched on the way.
  triggers: { Body },
  --- Those of them that were not touched at the end of the last move.
  entered: { Body },
  --- The triggers that are now left behind.
  left: { Body },
}

--- A button of the pad. The face buttons are named by where they lie.
export type Button = "up" | "down" | "left" | "right" | "south" | "east" | "west" | "north" | "l1" | "r1" | "l2" | "r2" | "start" | "select"

--- What a prompt can be for.
export type Control = Button | "dpad" | "left_stick" | "right_stick"

--- Which stick or trigger.
export type Side = "left" | "right"

--- A button of the mouse.
export type MouseButton = "left" | "right" | "middle"

--- What a player holds. A pad of unknown make is an `xbox`.
export type Device = "keyboard" | "xbox" | "playstation" | "nintendo" | "touch"

--- Who is shaken, and how.
export type RumbleOptions = {
  --- Default: 1.
  player: number?,
  --- The strength of the small, fast motor. Default: the same as the large one's.
  buzz: number?,
}

--- How a prompt is drawn.
export type PromptOptions = {
  --- Default: 1.
  player: number?,
  --- Words to follow the picture, such as "Jump".
  text: string?,
  --- The colour of the words. Default: white.
  color: number?,
  --- Which part of the whole is at `x`. Default: left.
  align: ("left" | "center" | "right")?,
}

--- One of the cart's rows in the pause menu.
export type MenuItem = {
  --- At most 28 characters.
  label: string,
  --- Called before the next `_update`, once the item is chosen and the menu has closed.
  action: () -> (),
}

--- Every number runs from 0, which turns its stage off, to 1.
export type TvOptions = {
  --- A whole set of settings. A cart starts with `"television"`.
  preset: TvPreset?,
  --- Which lines a new field renews.
  interlace: ("alternating" | "fixed" | "off")?,
  --- How the picture is enlarged.
  scaling: ("sharp" | "integer" | "bilinear")?,
  --- How far the beam smears each pixel into the next.
  softness: number?,
  --- How dark the gaps between lines are.
  scanlines: number?,
  --- The profile of one scanline, from top to bottom, in place of the beam. It is copied; `false` removes it.
  scanline_texture: (Texture | false)?,
  --- The layout of the phosphors.
  mask: ("grille" | "slot" | "shadow" | "off")?,
  --- How plainly the phosphors show.
  mask_strength: number?,
  --- A tile of phosphors, in place of `mask`. It is copied; `false` removes it.
  mask_texture: (Texture | false)?,
  --- The halo around bright things.
  bloom: number?,
  --- How long the phosphors glow.
  persistence: number?,
  --- The bulge of the glass.
  curvature: number?,
  --- The rounding of its corners.
  corners: number?,
  --- The darkening towards its edges.
  vignette: number?,
  --- How far a composite cable smears colour and dither.
  bleed: number?,
  --- The dots that crawl along coloured edges.
  dot_crawl: number?,
  --- Torn bands that roll up the picture.
  tracking: (number | TvWear)?,
  --- Lines that shiver sideways.
  jitter: (number | TvWear)?,
  --- A slow sideways wave.
  warp: (number | TvWear)?,
  --- Colour that fades, slips and stains.
  color_damage: (number | TvWear)?,
  --- Grain and white specks.
  noise: (number | TvWear)?,
}

--- One fault of a video tape. A number in its place is the strength.
export type TvWear = {
  --- From 0 to 1.
  strength: number?,
  --- From 0, which stands still, to 10. Usually 1.
  speed: number?,
  --- From 0.1 to 10. Usually 1.
  size: number?,
}

--- The ready-made TVs, from the cleanest to the most worn.
export type TvPreset = "clean" | "monitor" | "television" | "arcade" | "composite" | "tape" | "worn_tape"

--- How a sound is stored.
export type SoundOptions = {
  --- The most samples a second, from 4000 to 44100. Default: 22050.
  rate: number?,
  --- Keeps both sides, in twice the memory.
  stereo: boolean?,
}

--- How something is played. A number out of range is held at its limit.
export type PlayOptions = {
  --- From 0 to 16. Default: 1.
  volume: number?,
  --- A factor on the speed: 2 is an octave up. It goes up to 4, or 8 for a sound at 22050 Hz.
  pitch: number?,
  --- From -1 (left) to 1 (right).
  pan: number?,
  --- Repeats with no gap.
  loop: boolean?,
  --- Where each repeat begins, in seconds. A streamed module knows its own.
  loop_start: number?,
  --- The seconds in which the volume is reached.
  fade: number?,
  --- A place in the world, from which it is panned and made quieter.
  pos: (vector | false)?,
  --- The distance within which it has its full volume. Default: 5.
  near: number?,
  --- The distance at which it falls silent. Default: 60.
  far: number?,
  --- How much goes to `audio.reverb`, from 0 to 1. Default: 1 for a sound, 0 for a stream.
  reverb: number?,
  --- A voice never gives way to one with a lower number. Default: 0.
  priority: number?,
  --- Its shape in time.
  envelope: Envelope?,
}

--- A voice's shape in time, in seconds.
export type Envelope = {
  --- The rise from silence.
  attack: number?,
  --- The fall to `sustain`.
  decay: number?,
  --- The level held until the voice is stopped, from 0 to 1. Default: 1.
  sustain: number?,
  --- The fall to silence once it is stopped. Default: 0.005.
  release: number?,
}

--- How something is stopped.
export type StopOptions = {
  --- The seconds that it takes to fall silent. Default: the envelope's `release`.
  fade: number?,
}

--- Where the ears are.
export type ListenerOptions = {
  --- Their place.
  pos: vector,
  --- A point that they face. Without it they turn with the camera.
  target: vector?,
  --- Default: +Y.
  up: vector?,
}

--- A kind of reverb.
export type Room = "off" | "room" | "studio" | "hall" | "cave" | "space" | "echo"

--- How much reverb there is.
export type ReverbOptions = {
  --- From 0 to 2. Default: 0.4.
  volume: number?,
}

--- A piece of music.
export type SongOptions = {
  --- From 1 to 16 parts. One that is shorter than the longest repeats.
  tracks: { Track },
  --- Beats a minute. Default: 120.
  bpm: number?,
  --- Steps in a beat. Default: 4.
  steps: number?,
  --- How late every second step is, as a share of a step: 0.33 is a shuffle.
  swing: number?,
  --- The level of the song's own hall. Default: 0.3.
  reverb: number?,
}

--- One instrument's part.
export type Track = {
  --- "drums", a preset's name, or a table of settings.
  instrument: string | Patch,
  --- Such as "c4 e4 g4 - . a3:m*4", or for drums "k.h.s.h.".
  notes: string,
  --- Default: 1.
  volume: number?,
  --- From -1 (left) to 1 (right).
  pan: number?,
  --- The level of an echo in time with the beat. Try 0.3.
  echo: number?,
  --- Semitones added to every note.
  transpose: number?,
  --- How many of the song's steps one of this track's lasts. Default: 1.
  step: number?,
  --- The share of a note's time for which its key is down. Default: 0.9.
  gate: number?,
  --- The number of beats before it comes in.
  start: number?,
}

--- A synthesised sound or instrument. Times are in seconds and pitches in semitones. A preset has defaults of its own.
export type Patch = {
  --- The preset to start from.
  preset: string?,
  --- Default: square.
  wave: ("sine" | "triangle" | "square" | "saw" | "noise")?,
  --- Up to 8 offsets that the pitch steps through, staying on the last.
  arp: { number }?,
  --- Makes only the sustained part, with its ends joined, to be played with `loop`.
  seamless: boolean?,
  --- Samples a second in sound RAM. Default: 22050.
  rate: number?,
  --- The pitch, as a name or a MIDI number. Default: "a4", or 69.
  note: (number | string)?,
  --- How long the key is down. From 0 to 20; default: 0.15.
  length: number?,
  --- The peak level. From 0 to 4; default: 0.4.
  volume: number?,
  --- The rise from silence. From 0 to 10; default: 0.
  attack: number?,
  --- The fall to `sustain`. From 0 to 20; default: 0.
  decay: number?,
  --- The level while the key is down. From 0 to 1; default: 1.
  sustain: number?,
  --- The fall to silence after the key is let go. From 0 to 10; default: 0.05.
  release: number?,
  --- A steady change of pitch, each second. From -2000 to 2000; default: 0.
  slide: number?,
  --- How far above its note the pitch starts. From -96 to 96; default: 0.
  drop: number?,
  --- The time that `drop` takes to settle. From 0.001 to 20; default: 0.1.
  drop_time: number?,
  --- The time on each step of the arpeggio. From 0.005 to 10; default: 0.07.
  arp_time: number?,
  --- If not 0, the slide, drop and arpeggio start again this often. From 0 to 10; default: 0.
  every: number?,
  --- The depth of the pitch's wobble. From 0 to 48; default: 0.
  vibrato: number?,
  --- Wobbles a second. From 0 to 100; default: 5.5.
  vibrato_rate: number?,
  --- The share of a square wave's cycle that is high. From 0.02 to 0.98; default: 0.5.
  duty: number?,
  --- If not 0, there are two oscillators this far either side of the note, spread left and right. From 0 to 12; default: 0.
  detune: number?,
  --- The level of a sine an octave down. From 0 to 2; default: 0.
  sub: number?,
  --- The depth, in radians, to which a second sine bends the oscillator's phase. From 0 to 30; default: 0.
  fm: number?,
  --- That sine's frequency over the note's. From 0 to 32; default: 1.
  fm_ratio: number?,
  --- If not 0, the time in which `fm` dies away. From 0 to 20; default: 0.
  fm_time: number?,
  --- The level of added white noise. From 0 to 8; default: 0.
  noise: number?,
  --- If not 0, the time in which `noise` dies away. From 0 to 20; default: 0.
  noise_time: number?,
  --- Where the low-pass filter closes, in hertz. From 20 to 20000; default: 18000.
  cutoff: number?,
  --- How much the filter rings. From 0 to 1; default: 0.
  resonance: number?,
  --- How many octaves above `cutoff` the filter starts. From -10 to 10; default: 0.
  sweep: number?,
  --- The time that `sweep` takes to settle. From 0.001 to 20; default: 0.3.
  sweep_time: number?,
  --- Where the high-pass filter opens, in hertz. From 10 to 20000; default: 10.
  highpass: number?,
  --- Distortion. From 0 to 1; default: 0.
  drive: number?,
  --- In a song, how much goes to the reverb. From 0 to 4; default: 1.
  reverb: number?,
}

--- Memory is in bytes. It includes garbage that has not been collected yet, so a game's rules should not depend on it.
export type Stats = {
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

--- A rotation. It never changes; its methods give new ones.
declare class Quat
  --- The first of its four parts, whose squares add up to 1.
  x: number
  --- The second.
  y: number
  --- The third.
  z: number
  --- The fourth, which is 1 for no turn.
  w: number
  --- `q * v` turns a vector, and `a * b` is the turn `b` followed by `a`.
  function __mul(self, other: Quat | vector): (any)
  --- Whether the four parts are equal.
  function __eq(self, other: Quat): (boolean)
  --- The four parts, as text.
  function __tostring(self): (string)
  --- The turn that undoes this one.
  function inverse(self): (Quat)
  --- The rotation a share `t` of the short way to another.
  function slerp(self, to: Rotation, t: number): (Quat)
  --- Its pitch, yaw and roll, as `quat.angles` takes them.
  function angles(self): (vector)
  --- The angle of the turn from this rotation to another, from 0 to pi.
  function angle_to(self, other: Rotation): (number)
end

--- A place, a turn and a size. It never changes.
declare class Transform
  --- Its place.
  pos: vector
  --- Its turn.
  rot: Quat
  --- Its size along each axis.
  scale: vector
  --- `t * point` takes a point out of the transform's own space, and `parent * child` joins two.
  function __mul(self, other: Transform | vector): (any)
  --- A direction, turned and scaled but not moved.
  function direction(self, dir: vector): (vector)
  --- The transform that undoes this one.
  function inverse(self): (Transform)
end

--- A picture in VRAM.
declare class Texture
  --- In texels.
  width: number
  --- In texels.
  height: number
  --- 4, 8 or 15.
  bits: number
  --- Its frames, if it came from an Aseprite file.
  frames: { Frame }
  --- Its tags, if it came from an Aseprite file.
  tags: { Tag }
  --- The colour of a texel. One that is transparent, or outside the texture, gives nil.
  function get(self, x: number, y: number): (number?)
  --- Sets a texel; nil makes it transparent. At 4 or 8 bits, a new colour needs an unused entry of the palette.
  function set(self, x: number, y: number, color: number?): ()
  --- Gives its VRAM back now, without waiting for the collector.
  function free(self): ()
  --- The `src` of the Aseprite frame that shows `time` seconds into a tag. `time` is `sys.time()` unless given. With no tag, all the frames play; a number picks one frame.
  function frame(self, tag: (string | number)?, time: number?): ({ number })
  --- The visible colours of a 4-bit or 8-bit texture's palette.
  function colors(self): ({ number })
  --- Changes colours of the palette, wherever the texture is drawn from now on. `swaps` is like `{ [old] = new }`.
  function recolor(self, swaps: { [number]: number }): ()
  --- Turns each of these colours of the palette into the next, and the last into the first. `steps` may be negative; it is 1 by default.
  function cycle(self, colors: { number }, steps: number?): ()
end

--- A picture cut into textures, which draw as one sprite.
declare class Image
  --- In pixels.
  width: number
  --- In pixels.
  height: number
  --- Its frames, if it came from an Aseprite file.
  frames: { Frame }
  --- Its tags, if it came from an Aseprite file.
  tags: { Tag }
  --- As `Texture:frame`.
  function frame(self, tag: (string | number)?, time: number?): ({ number })
  --- Gives its VRAM back now.
  function free(self): ()
end

--- Meshes, nodes and clips in model memory.
declare class Model
  --- How many a draw of it has.
  triangles: number
  --- Its animations.
  clips: { Clip }
  --- Its objects, bones, empties, cameras and lights, parents first.
  nodes: { Node }
  --- The names of its morph targets (shape keys).
  morphs: { string }
  --- The first node of that name, at rest. It is an error if there is none.
  function node(self, name: string | Node): (Node)
  --- The least and the greatest corner of the box around it, at rest.
  function bounds(self): (vector, vector)
  --- A pose for one copy of the model, to give to `gfx.draw`. It starts at rest.
  function new_pose(self): (Pose)
  --- Gives its memory back now, and the VRAM of the textures that no other model uses.
  function free(self): ()
end

--- What one copy of a model is doing. Its clips run with the fields, however often it is drawn.
declare class Pose
  --- The clip that it was last told to play.
  clip: string?
  --- Seconds into that clip.
  time: number
  --- Whether a clip that does not loop has reached its end.
  finished: boolean
  --- Cross-fades to a clip, or to rest for nil. A clip that is already playing carries on, so this can be called in every `_update`; `time = 0` starts it again.
  function play(self, clip: (string | number | Clip)?, options: PlayClipOptions?): ()
  --- Mixes another clip over the one that is playing, by a weight from 0 to 1. It stays until its weight is set to 0.
  function blend(self, clip: string | number | Clip, weight: number, options: BlendClipOptions?): ()
  --- Holds a node turned, on top of its clips. The axes are the model's at rest, so a number turns a head to the side whichever way its bone points. Nil undoes it.
  function turn(self, node: string | Node, rot: (number | vector | Quat)?): ()
  --- Holds a node moved, in the same way.
  function move(self, node: string | Node, offset: vector?): ()
  --- Holds a node scaled, in the same way.
  function scale(self, node: string | Node, scale: (number | vector)?): ()
  --- Hides the nodes of that name, and all that hangs from them.
  function hide(self, node: string | Node): ()
  --- Undoes `hide`.
  function show(self, node: string | Node): ()
  --- Holds a morph target at a weight. Nil gives it back to the clips.
  function morph(self, name: string, weight: number?): ()
  --- The position, rotation and scale of a node now, for attaching things. They are in the world if it is told where the model is drawn, and otherwise in the model's space.
  function node(self, node: string | Node, pos: vector?, options: NodePlacement?): (vector, Quat, vector)
end

--- A cart's own font.
declare class Font
  --- Pixels from one line to the next.
  line_height: number
  --- Gives its VRAM back now.
  function free(self): ()
end

--- How a model is drawn.
declare class Material
  --- Changes the options that are named. What has already been drawn keeps the old values.
  function set(self, options: MaterialOptions): ()
  --- A new material like this one, but for the options that are named.
  function copy(self, options: MaterialOptions?): (Material)
end

--- A compiled shader. It changes in place when its file is edited.
declare class Shader
end

--- A pixel trail. It holds up to 1,024 points.
declare class Trail
  --- How many points are alive. It is 0 once the trail has faded away.
  points: number
  --- Moves the head to a place. Call it in each `_update`.
  function add(self, pos: vector): ()
  --- Draws the trail.
  function draw(self): ()
  --- Starts a new ribbon at the next point, as after a teleport. The old one fades where it is.
  function cut(self): ()
  --- Removes every point.
  function clear(self): ()
  --- Changes the options that it names.
  function set(self, options: TrailOptions): ()
end

--- A source of particles, and those that are alive.
declare class Emitter
  --- How many particles are alive.
  count: number
  --- Makes a burst of particles. `velocity` is added to the emitter's own.
  function emit(self, count: number, pos: vector?, velocity: vector?): ()
  --- Draws the particles. They are unlit, unless the material has a `lighting`.
  function draw(self, options: { material: Material? }?): ()
  --- Changes the options that it names.
  function set(self, options: EmitterOptions): ()
  --- Removes every particle.
  function clear(self): ()
end

--- Ground made from a height map.
declare class Terrain
  --- Its mesh, for `World:add`.
  model: Model
  --- Draws the parts of the terrain that are in view.
  function draw(self, pos: vector?, options: { color: number?, material: Material? }?): ()
  --- The height and the normal of the ground, exactly as its mesh has them.
  function height(self, x: number, z: number): (number, vector)
  --- Gives its model memory back now.
  function free(self): ()
end

--- A picture that lies on other surfaces.
declare class Decal
  --- How many triangles it has. It is 0 if nothing was in its box.
  triangles: number
  --- Draws the decal, after what is opaque and before what blends.
  function draw(self, options: { color: number?, material: Material? }?): ()
end

--- A grid of tiles. Its columns and rows count from 0, as pixels do.
declare class TileMap
  --- Its width in cells.
  columns: number
  --- Its height in cells.
  rows: number
  --- A cell's tile, or 0 off the map.
  function get(self, column: number, row: number): (number)
  --- Changes a cell's tile. A cell off the map is ignored.
  function set(self, column: number, row: number, tile: number): ()
  --- Draws the map with its top left at a pixel. Only the cells in view cost anything. `scale` is a whole number.
  function draw(self, x: number, y: number, options: { scale: number?, color: number?, blend: Blend?, palette: Texture? }?): ()
end

--- A level and everything in it, for collision.
declare class World
  --- Adds a model at rest, placed as `gfx.draw` would place it. Its triangles take about 40 bytes each of model memory, once however often it is added.
  function add(self, model: Model, pos: vector?, options: ModelBodyOptions?): (Body)
  --- Adds a filled box.
  function add_box(self, center: vector, size: vector, options: BodyOptions?): (Body)
  --- Adds a filled sphere. Its surface is made of flat faces, within 2% of the radius.
  function add_sphere(self, center: vector, radius: number, options: BodyOptions?): (Body)
  --- The first surface within `max` metres along `dir`, or nil. `dir` may have any length. With no `max` there is no limit.
  function ray(self, origin: vector, dir: vector, max: number?, options: RayOptions?): (RayHit?)
  --- Moves a character whose feet are at `pos`, and gives their new place and what it touched. It slides along walls, climbs steps and keeps to the ground. Pass back the position that it gave, and it rides the body that it stood on.
  function move(self, pos: vector, motion: vector, options: Walker?): (vector, Moved)
  --- The bodies that touch a sphere.
  function overlap_sphere(self, center: vector, radius: number, options: OverlapOptions?): ({ Body })
  --- The bodies that touch a box.
  function overlap_box(self, center: vector, size: vector, options: BoxOverlapOptions?): ({ Body })
  --- The places to walk to in turn, and whether they lead all the way. If not, they lead to the nearest place that was found. Both ends are dropped to the ground first.
  function path(self, from: vector, to: vector, options: Walker?): ({ vector }, boolean)
  --- Maps the ground that can be reached from a place now, so that no later `path` has to. It gives the number of places in the map.
  function explore(self, from: vector, options: Walker?): (number)
  --- Removes every body, and gives back the world's model memory.
  function free(self): ()
end

--- Something in a world. A body is always the same object, so it can be compared and used as a table's key.
declare class Body
  --- Where it is.
  pos: vector
  --- How it is turned.
  rot: Quat
  --- Its scale along each axis.
  scale: vector
  --- False while it is off, and once it is removed.
  enabled: boolean
  --- Whether it is a trigger.
  trigger: boolean
  --- The tag that it was added with.
  tag: string?
  --- Moves a body, or turns it off or on. What is not named stays as it is.
  function set(self, changes: BodyChanges): ()
  --- Takes a body out of its world for good.
  function remove(self): ()
end

--- A sound in sound RAM.
declare class Sound
  --- Its length in seconds.
  duration: number
  --- The sound RAM that it takes.
  bytes: number
  --- Plays it. If all 24 voices are busy, the least important gives way.
  function play(self, options: PlayOptions?): (Voice)
  --- Gives its sound RAM back now, and stops it wherever it is playing.
  function free(self): ()
end

--- A piece of music for the synthesiser.
declare class Song
  --- The length of its longest track, in seconds.
  duration: number
  --- Plays it on a stream. Asking for a loop that is already playing changes its options and gives the same voice.
  function play(self, options: PlayOptions?): (Voice)
  --- Records it into sound RAM, which suits a jingle.
  function sound(self, options: SoundOptions?): (Sound)
end

--- One playing of a sound, a stream or a song. Once it has ended, its methods do nothing.
declare class Voice
  --- Whether it is still heard.
  playing: boolean
  --- How far into the recording it is, in seconds, or 0 once it has ended.
  time: number
  --- Changes the options that are named, smoothly.
  function set(self, options: PlayOptions): ()
  --- Ends it.
  function stop(self, options: StopOptions?): ()
end

declare audio: {
  --- Loads a WAV, Ogg Vorbis, MP3, FLAC, MOD or XM file into sound RAM.
  sound: (path: string, options: SoundOptions?) -> (Sound),
  --- Makes a sound from a preset such as "jump", "coin" or "hit", or from a table of settings. The same settings give the same object.
  synth: (preset: string | Patch, changes: Patch?) -> (Sound),
  --- Plays a file straight from the cart. Asking for a loop that is already playing changes its options and gives the same voice.
  stream: (path: string, options: PlayOptions?) -> (Voice),
  --- Makes a piece of music from written notes.
  song: (song: SongOptions) -> (Song),
  --- Places the ears. With no argument they follow the camera, as they do at first.
  listener: (options: ListenerOptions?) -> (),
  --- Chooses the reverb. It is off at first.
  reverb: (room: Room?, options: ReverbOptions?) -> (),
  --- Stops every voice and stream.
  stop: (options: StopOptions?) -> (),
}

declare collide: {
  --- Makes an empty collision world.
  new_world: () -> (World),
}

--- Bends `t`, which is held between 0 and 1, along a curve. The name is `linear`, or `in_`, `out_` or `in_out_` followed by `quad`, `cubic`, `quart`, `quint`, `sine`, `expo`, `circ`, `back`, `elastic` or `bounce`.
declare ease: ((name: string, t: number) -> (number))

declare gfx: {
  --- Fills the target, and forgets its depths. With no colour, the screen goes black and a canvas transparent.
  clear: (color: number?) -> (),
  --- Sets the camera, until the next call. An option that is left out takes its default.
  camera: (options: CameraOptions?) -> (),
  --- Sets the ambient light and up to 8 others, for later draws. With no argument, the default daylight is back.
  lights: (lights: Lights?) -> (),
  --- Fades later draws to a colour between two depths. With no argument, there is no fog.
  fog: (color: number?, near: number?, far: number?) -> (),
  --- Draws a model.
  draw: (model: Model, pos: vector?, options: DrawOptions?) -> (),
  --- Draws a line in the world, one pixel wide, that nearer things hide.
  draw_line: (from: vector, to: vector, color: number) -> (),
  --- The x, y and depth at which a point is seen. A point behind the camera gives nil.
  to_screen: (pos: vector) -> (number?, number?, number?),
  --- The point that is seen at a place on the screen, at a depth in metres.
  to_world: (x: number, y: number, depth: number) -> (vector),
  --- The origin and direction of the ray through a place on the screen, for picking.
  ray: (x: number, y: number) -> (vector, vector),
  --- Draws a texture in 2D.
  sprite: (texture: Texture | Image, x: number, y: number, options: SpriteOptions?) -> (),
  --- Fills a rectangle.
  rect: (x: number, y: number, w: number, h: number, color: number, options: ShapeOptions?) -> (),
  --- Draws a line, both ends included.
  line: (x0: number, y0: number, x1: number, y1: number, color: number, options: LineOptions?) -> (),
  --- Fills a circle.
  circle: (x: number, y: number, r: number, color: number, options: ShapeOptions?) -> (),
  --- Draws the GPU's own Gouraud triangle, in pixels and texels.
  triangle: (a: Corner, b: Corner, c: Corner, options: TriangleOptions?) -> (),
  --- The colour of a pixel of the target. Outside it, that is black.
  get_pixel: (x: number, y: number) -> (number),
  --- Sets a pixel of the target.
  set_pixel: (x: number, y: number, color: number) -> (),
  --- Keeps all drawing within a rectangle. No argument, a new target or the end of the frame lifts it.
  clip: (x: number?, y: number?, w: number?, h: number?) -> (),
  --- Makes a transparent texture, up to 256×256. At 15 bits it is also a canvas.
  new_texture: (width: number, height: number, options: NewTextureOptions?) -> (Texture),
  --- Draws to a canvas from now on. No argument, or the end of the frame, goes back to the screen.
  target: (canvas: Texture?) -> (),
  --- Draws text, with the top of its first line at `y`. `\n` starts a new line.
  print: (text: string | number | boolean | vector, x: number, y: number, options: TextOptions?) -> (),
  --- The width and height, in pixels, that `gfx.print` would take.
  measure: (text: string | number | boolean | vector, options: TextOptions?) -> (number, number),
  --- Loads a PNG, JPEG or Aseprite file of up to 256×256 pixels. Pixels with less than half alpha are clear. The frames of an Aseprite file are laid out in rows.
  texture: (path: string, options: PictureOptions?) -> (Texture),
  --- Loads a picture of any size that VRAM can hold, for `gfx.sprite`.
  image: (path: string, options: PictureOptions?) -> (Image),
  --- Loads a glTF (`.glb` or `.gltf`) or OBJ model, with its textures and clips.
  model: (path: string, options: ModelOptions?) -> (Model),
  --- Makes a model from lists of vertices. The front of a triangle is the side from which it runs anticlockwise.
  new_model: (mesh: MeshOptions) -> (Model),
  --- Loads a font for `gfx.print`: TrueType, a BMFont `.fnt`, or a picture of glyphs in a grid. Its glyphs take VRAM, and the system font stands in for those that it lacks.
  font: (path: string, options: FontOptions?) -> (Font),
  --- Makes a material, for `gfx.draw`.
  new_material: (options: MaterialOptions?) -> (Material),
  --- Compiles a shader, for a material or a filter. `"sdk/water"`, `"sdk/grass"` and `"sdk/screen"` come with the console.
  shader: (path: string) -> (Shader),
  --- A ribbon behind a moving point, which crumbles into pixels as it ages.
  new_trail: (options: TrailOptions?) -> (Trail),
  --- A source of particles, which the console moves and ages.
  new_emitter: (options: EmitterOptions?) -> (Emitter),
  --- Draws a picture in the world, facing the camera. It is depth-tested and fogged.
  billboard: (texture: Texture, pos: vector, options: BillboardOptions?) -> (),
  --- Draws a sky behind all that the current camera shows. It covers the viewport, so no `gfx.clear` is needed.
  sky: (options: SkyOptions?) -> (),
  --- Ground from a height map, centred on the origin, with up to four textures.
  new_terrain: (options: TerrainOptions) -> (Terrain),
  --- Projects a texture onto the triangles inside a box around `pos`. The decal stays where it was made.
  new_decal: (target: World | Model | Terrain, texture: Texture, pos: vector, options: DecalOptions?) -> (Decal),
  --- Draws a round shadow on the ground below `pos`, following its slopes and steps. A World is the quickest ground to search.
  blob_shadow: (ground: World | Model | Terrain, pos: vector, options: BlobOptions?) -> (),
  --- A grid of tiles, up to 1,024 a side. Tiles count from 1 along the sheet's rows, and 0 is none.
  new_tilemap: (sheet: Texture, columns: number, rows: number, options: TileMapOptions?) -> (TileMap),
  --- A copy of a 4-bit or 8-bit texture's palette with some colours swapped, for a sprite's `palette`. `swaps` is like `{ [old] = new }`.
  new_palette: (texture: Texture, swaps: { [number]: number }) -> (Texture),
  --- Passes over all that has been drawn, within the clip rectangle. Call it before drawing a HUD. `pixelate` takes `size` (2), or `width` and `height`, and `smooth`. `quantise` takes `levels` (6) and `dither` (true). `sharpen` takes `amount` (1). `palette` takes `colors`, a machine's name or a list, and `dither` (false). `feedback` takes `weight` (0.7), `zoom` (1) and `covers_2d` (false). A shader's options are its properties.
  filter: (filter: "pixelate" | "quantise" | "sharpen" | "palette" | "feedback" | Shader, options: { [string]: any }?) -> (),
}

declare input: {
  --- Whether the button is down. A tap that starts and ends within one field counts.
  held: (button: Button, player: number?) -> (boolean),
  --- Whether the button went down in this field.
  pressed: (button: Button, player: number?) -> (boolean),
  --- Whether the button came up in this field.
  released: (button: Button, player: number?) -> (boolean),
  --- As `pressed`, and again 12 times a second once it has been held for a third of a second. For menus.
  repeated: (button: Button, player: number?) -> (boolean),
  --- A stick's x (right) and y (up), from -1 to 1. Default: the left. It is exactly 0 at rest, and never longer than 1.
  stick: (side: Side?, player: number?) -> (number, number),
  --- How far `l2` or `r2` is pressed, from 0 to 1.
  trigger: (side: Side, player: number?) -> (number),
  --- Shakes a pad with a strength from 0 to 1, for at most 10 seconds. It replaces the rumble that was running.
  rumble: (strength: number, seconds: number, options: RumbleOptions?) -> (),
  --- Whether the player has a pad plugged in. The keyboard does not count.
  connected: (player: number?) -> (boolean),
  --- What the player used last.
  device: (player: number?) -> (Device),
  --- The name of what works a control on the player's device, such as "Space" or "A". It follows remapping.
  label: (control: Control, player: number?) -> (string),
  --- Draws the key or button that works a control, and gives the width. It is 11 pixels high, like a line of text.
  prompt: (control: Control, x: number, y: number, options: PromptOptions?) -> (number),
  --- Whether a key is down. Keys go by position and are named as on a US keyboard: "w", "1", "space", "left_shift".
  key: (key: string) -> (boolean),
  --- Whether a key went down in this field.
  key_pressed: (key: string) -> (boolean),
  --- Whether a key came up in this field.
  key_released: (key: string) -> (boolean),
  --- The text after this field's typing and Backspace. It grows to at most `longest` characters. While it is being called, keys that write do not work the pad.
  edit: (text: string, longest: number?) -> (string),
  --- The pointer's x and y in pixels, then the mouse's motion in this field. Motion is raw, with y down, and goes on while the mouse is captured.
  mouse: () -> (number, number, number, number),
  --- Whether a mouse button is down. Default: the left.
  mouse_held: (button: MouseButton?) -> (boolean),
  --- Whether a mouse button went down in this field.
  mouse_pressed: (button: MouseButton?) -> (boolean),
  --- Whether a mouse button came up in this field.
  mouse_released: (button: MouseButton?) -> (boolean),
  --- The notches that the wheel turned in this field, positive away from the player.
  wheel: () -> (number),
  --- Hides the pointer and holds it in the window, or with `false` lets it go. The pause menu and other windows borrow it.
  capture_mouse: (captured: boolean?) -> (),
}

--- Smooth randomness from -1 to 1, with features about 1 apart. The same place always gives the same number.
declare noise: ((pos: number | vector, options: NoiseOptions?) -> (number))

--- A rotation from its four parts, or no turn at all when given none.
declare quat: ((x: number?, y: number?, z: number?, w: number?) -> (Quat)) & {
  --- The rotation that a `rot` stands for. A number is a yaw; a `vec3` rolls about Z, then pitches about X, then yaws about Y.
  angles: (angles: Rotation) -> (Quat),
  --- A turn about an axis, anticlockwise as seen from its tip.
  axis: (axis: vector, angle: number) -> (Quat),
  --- The rotation that makes a model face along `dir`. Its top leans towards `up`, which is +Y by default.
  look: (dir: vector, up: vector?) -> (Quat),
  --- The shortest turn from one direction to another.
  between: (from: vector, to: vector) -> (Quat),
}

declare save: {
  --- Replaces the save with a table of tables, numbers, strings, booleans and vectors. After an error the old save stays.
  write: (data: { [any]: any }) -> (),
  --- A new copy of the saved table, or nil if there is none. It works from the first line of `main.lua`.
  read: () -> (any),
}

declare sys: {
  --- Sets the cart's own items in the pause menu, at most 8.
  menu: (items: { MenuItem }) -> (),
  --- Opens the pause menu after this field.
  pause: () -> (),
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

--- A place, a turn and a size in one value, as `gfx.draw` would apply them.
declare transform: ((pos: vector?, options: TransformOptions?) -> (Transform))

declare tv: {
  --- Changes the settings that it names, and leaves the rest. A preset is applied first, and resets them all.
  set: (options: TvOptions) -> (),
  --- The settings that the cart has asked for, which `tv.set` takes back. The preset and textures are left out, and each fault of the tape is a table.
  get: () -> (TvOptions),
}

--- A vector whose `z` is 0.
declare vec2: ((x: number, y: number) -> (vector))

--- A vector: a plain value with `+`, `-`, `*` and `/`, whose `x`, `y` and `z` can be read. Luau's `vector` library has `magnitude`, `normalize`, `dot` and `cross`.
declare vec3: ((x: number, y: number, z: number?) -> (vector))
