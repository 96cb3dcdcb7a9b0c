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

---A yaw, a `vec3` of angles (roll about Z, then pitch about X, then yaw about Y), or a `Quat`.
---@alias Rotation number|vector|Quat

---A transform's turn and size.
---@class TransformOptions
---@field rot Rotation? Default: no turn.
---@field scale (number|vector)? Default: 1.

---What noise looks like.
---@class NoiseOptions
---@field seed number? Each gives a different pattern. Default: 0.
---@field octaves number? Layers, from 1 to 8, each twice as fine and half as strong. Default: 1.
---@field kind ("smooth"|"ridged"|"cells")? Hills, sharp crests, or pebbles. Default: smooth.
---@field tile number? A whole number after which it repeats along each axis. Default: never.

---How a pixel is mixed with the one behind it.
---@alias Blend "average"|"add"|"subtract"|"add_quarter"

---A rectangle of pixels: `{ x, y, w, h }`, in order or by name.
---@alias Rect (number)[]|{ x: number, y: number, w: number, h: number }

---Where the scene is seen from.
---@class CameraOptions
---@field pos vector? Default: `vec3(0, 2, 5)`.
---@field target vector? A point to look at. Default: the origin.
---@field up vector? Default: +Y.
---@field fov number? The vertical field of view, in radians. Default: 60°.
---@field near number? The least depth that is drawn. Default: 0.1.
---@field far number? The greatest depth that is drawn. Default: 500.
---@field viewport Rect? The part of the target that the picture fills. Default: all of it.

---All the light in a scene.
---@class Lights
---@field ambient number? What reaches every surface. Default: black.
---@field [number] any Up to 8 of `Light`.

---With `dir` a sun, with `pos` a point light, and with both a spot light.
---@class Light
---@field dir vector? The way the light travels.
---@field pos vector? Where it is.
---@field color number? Default: white.
---@field intensity number? Multiplies the colour. Default: 1.
---@field range number? The distance at which it has faded to nothing. Default: 10.
---@field angle number? Radians from a spot's axis to its rim. Default: 0.5.
---@field softness number? The share of that angle over which it fades. Default: 0.4.
---@field shadow (boolean|ShadowOptions)? Gives one sun or spot a shadow map.

---A shadow map.
---@class ShadowOptions
---@field size number? Its side in texels, from 16 to 256, at two bytes of VRAM each. Default: 256.
---@field center vector? The middle of what a sun's map covers. Default: the camera's target.
---@field radius number? How far from there it reaches. Default: 10.
---@field strength number? How much of the light a shadow takes away. Default: 1.

---How a model is placed and drawn.
---@class DrawOptions
---@field rot (number|vector|Quat)? A yaw; angles (roll about Z, then pitch about X, then yaw about Y); or a quat.
---@field scale (number|vector)? Default: 1.
---@field color number? A tint. Default: white, which changes nothing.
---@field material Material? Changes what it names, and nothing else.
---@field clip (string|number|Clip)? A clip to pose it by.
---@field time number? Seconds into the clip. Default: `sys.time()`.
---@field loop boolean? Whether the clip starts again at its end. Default: true.
---@field hide (string|Node|(string|Node)[])? Nodes to leave out, with all that hangs from them.
---@field pose Pose? A pose, in place of a clip.

---How a sprite is drawn.
---@class SpriteOptions
---@field src Rect? The part of the texture to draw, which repeats past its edges. Default: all of it.
---@field scale (number|vector)? Default: 1.
---@field angle number? A clockwise turn about the origin, in radians.
---@field origin vector? The texel of the sprite that lands at `x`, `y`. Default: the top left.
---@field flip_x boolean? Mirrors it left to right, in place.
---@field flip_y boolean? Mirrors it top to bottom, in place.
---@field color number? A tint. Default: white, which changes nothing.
---@field blend (Blend|false)? Default: opaque.
---@field palette Texture? Lends a 4 or 8-bit texture its palette, or at 15 bits its texels as a palette.

---How a rectangle or a circle is drawn.
---@class ShapeOptions
---@field blend (Blend|false)? Default: opaque.
---@field fill boolean? False draws only the edge.

---How a line is drawn.
---@class LineOptions
---@field blend (Blend|false)? Default: opaque.

---A corner of a raw triangle.
---@class Corner
---@field x number In pixels.
---@field y number In pixels.
---@field color number? Its colour, or with a texture its tint. Default: white.
---@field u number? In texels.
---@field v number? In texels.

---How a raw triangle is filled.
---@class TriangleOptions
---@field texture Texture? It repeats past its edges.
---@field blend (Blend|false)? Default: opaque.
---@field dither boolean? Default: true.

---What kind of texture is made.
---@class NewTextureOptions
---@field bits number? 4, 8 or 15. Default: 15.

---How text is set.
---@class TextOptions
---@field color number? Default: white.
---@field shadow number? The colour of a shadow, one pixel down and to the right. Default: none.
---@field font Font? Default: the system font.
---@field scale number? A whole number from 1 to 64.
---@field align ("left"|"center"|"right")? Which part of each line is at `x`. Default: left.
---@field wrap number? The width in pixels at which lines are broken.

---How a picture is loaded.
---@class PictureOptions
---@field bits number? 4, 8 or 15. Default: 4 if it has 16 colours or fewer, and otherwise 8.
---@field fit boolean? Scales it down, keeping its shape: a texture to 256×256, an image to the screen.

---One frame of an Aseprite file.
---@class Frame
---@field src (number)[] Its x, y, width and height.
---@field duration number In seconds.

---A named run of frames.
---@class Tag
---@field name string As in Aseprite.
---@field from number Its first frame.
---@field to number Its last frame.
---@field direction "forward"|"reverse"|"ping_pong"|"ping_pong_reverse" The order in which they play.
---@field duration number Of one pass, in seconds.

---How a model is loaded.
---@class ModelOptions
---@field scale (number|vector)? Multiplies its size, for files that are not in metres.
---@field bits number? The depth of its textures, as for `gfx.texture`.
---@field max_size number? Larger textures are scaled down to this many pixels a side. Default: 256.
---@field subdivide number? Cuts edges longer than this many metres, for less warping and finer light.

---The vertices of a new model. Each list that is given has an item for each position.
---@class MeshOptions
---@field positions (vector)[] In metres.
---@field normals (vector)[]? Default: smooth where triangles share a vertex, and faceted where they do not.
---@field uvs (vector)[]? From (0, 0) at the texture's top left to (1, 1). It repeats beyond.
---@field colors (number)[]? Default: white.
---@field indices (number)[]? Three for each triangle, counting from 1. Default: the positions in order.
---@field texture Texture? Default: none.
---@field subdivide number? As for `gfx.model`.

---An animation.
---@class Clip
---@field name string One that has no name in its file is called `clip1`, `clip2` and so on.
---@field duration number The time of its last key, in seconds.

---A named place in a model, in the model's space.
---@class Node
---@field name string One that has no name in its file is called `node1`, `node2` and so on.
---@field parent string? The name of the node that it hangs from.
---@field pos vector Where it is.
---@field rot Quat How it is turned.
---@field scale vector How it is scaled.
---@field dir vector The way it faces, looks or shines.
---@field properties { [string]: any } Its custom properties.
---@field camera NodeCamera? If it is a camera.
---@field light NodeLight? If it is a light.

---A camera placed in the editor. One with a `fov` can be given to `gfx.camera` as it is.
---@class NodeCamera
---@field pos vector Where it is.
---@field target vector A point a metre in front of it.
---@field up vector Its top.
---@field fov number? The vertical field of view, if it has perspective.
---@field height number? The height of the view in metres, if it is orthographic.
---@field near number In metres.
---@field far number? In metres.

---A light placed in the editor.
---@class NodeLight
---@field kind "directional"|"point"|"spot" How it shines.
---@field color number Its colour.
---@field intensity number Its strength, as exported.
---@field range number? How far it reaches, if the file says.
---@field inner number? For a spot, the angle from its axis at which it starts to fade.
---@field outer number? For a spot, the angle at which it is gone.

---How a clip is played.
---@class PlayClipOptions
---@field fade number? Seconds in which it takes over. Default: 0.15.
---@field loop boolean? Default: true. Otherwise it holds its end.
---@field speed number? Default: 1. At 0 it stands still, and below 0 it runs backwards.
---@field time number? Jumps to this many seconds in.

---How a clip is mixed in.
---@class BlendClipOptions
---@field node (string|Node)? Only this node, and what hangs from it, follows the clip.
---@field loop boolean? Default: true.
---@field speed number? Default: 1.
---@field time number? Jumps to this many seconds in.

---How the posed model is drawn.
---@class NodePlacement
---@field rot (number|vector|Quat)? As for `gfx.draw`.
---@field scale (number|vector)? As for `gfx.draw`.

---How a font is loaded.
---@class FontOptions
---@field size number? For TrueType: pixels to the em, from 4 to 128. Default: 16.
---@field cell vector? For a picture: the width and height of each glyph's cell.
---@field characters string? For a picture: what is in the cells, row by row. Default: ASCII from the space on.
---@field proportional boolean? For a picture: makes each glyph only as wide as its ink.

---One grid, coarser than the pixels, to which vertices snap.
---@class SnapGrid
---@field screen number? As on a screen of this many lines, from 4 to 240.
---@field view number? Points a metre, moving with the camera.
---@field world number? Points a metre, fixed in the world.
---@field object number? Points a metre, moving with the model.

---What a material can change. `false` turns an option off.
---@class MaterialOptions
---@field texture (Texture|false)? Takes the place of the model's textures.
---@field color number? Takes the place of the model's base colours.
---@field emissive number? Light of its own, added to what falls on it.
---@field wrap ("repeat"|"clamp"|"mirror")? What the texture does past its edges.
---@field tiling (number|vector)? Multiplies texture coordinates.
---@field offset vector? Is then added to them: 1 is the whole texture.
---@field affine number? From 1, the default, for warped textures, to 0 for correct perspective.
---@field filter ("nearest"|"bilinear"|"three_point")? How texels are mixed. Default: nearest.
---@field max_size (number|false)? Samples the texture as if it were at most this many texels wide.
---@field snap (number|SnapGrid|false)? A coarser grid for vertices. A number is `{ screen = number }`.
---@field levels number? Levels of each colour channel, from 2 to 32, rounded down. Default: 32.
---@field brighten number? A fraction of a level that is added before rounding.
---@field dither ("screen"|"texel"|"off"|boolean)? What the 4×4 matrix lies on. Default: screen.
---@field lighting ("gouraud"|"unlit"|"flat"|"pixel"|"texel")? Where light is worked out. Default: gouraud.
---@field cel (number|false)? Steps of cel shading: N steps give N + 1 levels of light.
---@field specular (number|false)? The colour of highlights. Default: none.
---@field gloss number? How narrow they are, from 1 to 1024. Default: 16.
---@field cubemap (Texture|false)? What it reflects: the faces +X, −X, +Y above −Y, +Z, −Z.
---@field reflection number? How much of the cubemap shows, from 0 to 1. Default: 0.5.
---@field shadows ("pixel"|"texel"|"off"|boolean)? Where the shadow map is looked up. Default: pixel.
---@field cast_shadow boolean? Default: true, unless it blends.
---@field fog boolean? Default: true.
---@field blend (Blend|false)? How it mixes with what is behind it.
---@field opacity number? The share of its pixels that are drawn, in a screen-door pattern.
---@field sides ("front"|"back"|"both")? Which side of each triangle is drawn.
---@field order ("sky"|"opaque"|"decal"|"blended"|number|false)? Its place in the order of drawing. The names stand for −100, 0, 100 and 200.
---@field depth ("write"|"test"|"off"|boolean)? Whether it hides and is hidden, is only hidden, or neither.
---@field depth_bias number? The share of its depth by which it counts as nearer, such as 0.01.
---@field outline (number|false)? The width of a rim around it, in metres.
---@field outline_color number? Default: black.
---@field shader (Shader|false)? A shader from `gfx.shader`.
---@field properties { [string]: any }? Values for the shader's properties.

---Where an effect lives: in metres through the camera, or in pixels like any 2D drawing.
---@alias Space "world"|"screen"

---A trail's size and look. Age runs from 0 at the head to 1 at the tail, and distance from 0 on the centre line to 1 at the side.
---@class TrailOptions
---@field space Space? Default: `"world"`.
---@field life number? Seconds that a point lasts. Default: 0.6.
---@field width (number|(number)[])? One width, or a list of them from head to tail. Default: 0.3 metres, or 10 pixels.
---@field spacing number? The least distance between points. Default: 0.05 metres, or 3 pixels.
---@field color number? Sets `near`, `far` and `edge` to shades of one colour.
---@field near number? The colour of the young core.
---@field far number? The colour of the old core.
---@field edge number? The colour of the rim.
---@field fade (number)[]? The ages between which `near` turns to `far`. Default: `{ 0.6, 0.8 }`.
---@field rim (number)[]? The distances between which `edge` takes over. Default: `{ 0.5, 0.7 }`.
---@field powers (number)[]? The share of pixels that are gone is the age to these powers, in the core and in the rim. Default: `{ 2, 3 }`.
---@field pixel_size number? The side of a crumb, in pixels. Default: 1.
---@field blend Blend? How it mixes with what is behind it.
---@field fog boolean? Whether fog applies. Default: true.
---@field shader Shader? Another look. It gets the age in `uv.x`, and -1 to 1 across the ribbon in `uv.y`.
---@field properties { [string]: any }? Values for that shader's properties.
---@field texture Texture? That shader's `p.texture`.

---How particles start, move and look. Lengths are metres, or pixels in screen space.
---@class EmitterOptions
---@field space Space? Default: `"world"`.
---@field pos vector? Where particles start.
---@field area vector? The sides of a box around `pos`, anywhere in which they start.
---@field rate number? Particles a second. Default: 0, for bursts alone.
---@field life (number|(number)[])? Seconds, or `{ least, most }`. Default: `{ 0.6, 1 }`.
---@field velocity vector? The velocity that all start with.
---@field spread number? The greatest speed that is added in a random direction. Default: 2 metres, or 60 pixels, a second.
---@field gravity vector? An acceleration.
---@field drag number? How fast they slow down: at 1, by about two thirds in a second.
---@field spin number? The fastest that a picture turns either way, in radians a second.
---@field color (number|(number)[])? One colour, or a list of them over a life. Default: white.
---@field size (number|(number)[])? One size, or a list of them over a life. With no texture it is in pixels at any distance, and 1 by default. With one it is the picture's height: 0.5 metres, or its texels.
---@field texture Texture? Makes each particle a billboard.
---@field frames number? How many pictures lie side by side in the texture, to be played over a life. Default: 1.
---@field blend Blend? How they mix with what is behind them.
---@field max number? The most that are alive at once, up to 16,384. A full emitter makes no more. Default: 512.

---How a billboard is drawn.
---@class BillboardOptions
---@field size (number|vector)? Its height in metres, or `vec2(width, height)`. Default: 1.
---@field upright boolean? Turns it about Y only, and stands it on `pos`.
---@field src (number)[]? The part of the texture: `{ x, y, width, height }`.
---@field origin vector? The point that is at `pos`, in texels. Default: the middle, or if upright, the middle of the bottom.
---@field angle number? A clockwise turn about the origin.
---@field flip_x boolean? Mirrors the picture.
---@field color number? A tint.
---@field blend Blend? How it mixes with what is behind it.
---@field material Material? It is unlit, unless this has a `lighting`.

---A gradient, a cubemap or a dome, and clouds over any of them.
---@class SkyOptions
---@field top number? The colour overhead.
---@field horizon number? The colour at the horizon. Default: the fog's, if there is fog.
---@field bottom number? The colour below. Default: the fog's, if there is fog.
---@field cubemap Texture? Six square faces in one texture: +X, -X and +Y above -Y, +Z and -Z.
---@field dome Model? A model of any size, drawn unlit around the camera.
---@field clouds (boolean|CloudOptions)? Noise clouds on a plane above the horizon.

---How clouds look.
---@class CloudOptions
---@field cover number? From 0 for none to 1 for overcast. Default: 0.5.
---@field color number? The colour of their thin parts. Default: white.
---@field shade number? The colour of their thick parts.
---@field wind vector? Their drift along X and Z, in clouds a second. Default: `vec3(0.06, 0, 0.02)`.
---@field scale number? Their size. Default: 1.

---A terrain's shape and cover. Columns run along +X and rows along +Z.
---@class TerrainOptions
---@field heights string|((number)[])[] The path of a grey picture, in which white is 1, or a list of rows of numbers. From 2 to 257 a side.
---@field size vector? Its width, the height of a 1, and its length. Default: a metre between heights, and 8 metres for white or 1 for a 1.
---@field textures (Texture)[]? Up to four.
---@field control Texture? Stretched over the whole terrain. Black shows the first texture, and red, green and blue the others.
---@field tile number? The metres after which the textures repeat. Default: 4.

---A decal's box and look.
---@class DecalOptions
---@field normal vector? The way that the picture faces, such as a ray's `normal`. Default: up.
---@field size (number|vector)? Its height in metres, or `vec2(width, height)`. Default: 1.
---@field depth number? The box's length along the normal. Default: its longer side.
---@field angle number? A clockwise turn about the normal.
---@field color number? A tint.
---@field blend Blend? How it mixes with the surface.
---@field place ReceiverPlace? Where a model or terrain is drawn, if not at the origin.

---Where a model is, as `gfx.draw` is told.
---@class ReceiverPlace
---@field pos vector? Its position.
---@field rot (number|vector|Quat)? Its rotation.
---@field scale (number|vector)? Its scale.

---How a blob shadow looks.
---@class BlobOptions
---@field radius number? In metres. Default: 0.5.
---@field reach number? How far below the ground may be. The shadow shrinks and thins on the way. Default: 10.
---@field opacity number? The share of its pixels that are shaded. Default: 1.
---@field color number? What the ground is averaged with. Default: black.
---@field place ReceiverPlace? Where a model or terrain is drawn, if not at the origin.

---A tile map's tiles.
---@class TileMapOptions
---@field tile_width number? In texels. Default: 16.
---@field tile_height number? Default: the width.
---@field tiles (number)[]? Every cell's tile, row by row.

---How a box or a sphere is added.
---@class BodyOptions
---@field rot Rotation? Default: no turn.
---@field scale (number|vector)? Default: 1.
---@field trigger boolean? A trigger stops nothing, and is reported by `move` and the overlaps.
---@field tag string? A word to know it by, such as `coin`.

---How a model is added.
---@class ModelBodyOptions
---@field rot Rotation? Default: no turn.
---@field scale (number|vector)? Default: 1.
---@field trigger boolean? A trigger stops nothing, and is reported by `move` and the overlaps.
---@field tag string? A word to know it by, such as `door`.
---@field only (string|(string)[])? Use just these nodes and those under them.
---@field hide (string|(string)[])? Leave out these nodes and those under them.
---@field shape ("mesh"|"box")? Its hollow triangles, or the filled box around them. Default: mesh, or box for a trigger.

---What to change about a body.
---@class BodyChanges
---@field pos vector? Its new place.
---@field rot Rotation? Its new turn.
---@field scale (number|vector)? Its new scale.
---@field enabled boolean? Nothing finds a body that is off.

---What a ray can hit.
---@class RayOptions
---@field radius number? Sends a ball of this size along the ray. Default: 0.
---@field ignore (Body|(Body)[])? Bodies to pass through.
---@field triggers boolean? Whether triggers are hit too. Default: false.

---Where a ray met a surface.
---@class RayHit
---@field pos vector The point on the surface.
---@field normal vector The way that the surface faces, on the ray's side.
---@field distance number Metres along the ray.
---@field body Body The body.
---@field node string? The name of the model's node.
---@field material string? The name of the model's material.

---What a sphere can find.
---@class OverlapOptions
---@field ignore (Body|(Body)[])? Bodies to leave out.
---@field solids boolean? Whether solid bodies count. Default: true.
---@field triggers boolean? Whether triggers count. Default: true.

---How a box is turned, and what it can find.
---@class BoxOverlapOptions
---@field rot Rotation? Default: no turn.
---@field ignore (Body|(Body)[])? Bodies to leave out.
---@field solids boolean? Whether solid bodies count. Default: true.
---@field triggers boolean? Whether triggers count. Default: true.

---A character's size, and what it can climb. It is an upright capsule.
---@class Walker
---@field radius number? Default: 0.35.
---@field height number? From the feet to the top of the head. Default: 1.7.
---@field step number? The highest ledge that it walks onto. Default: 0.5, or half its height if that is less.
---@field slope number? The steepest ground that it stands on, in radians. Default: `math.rad(50)`.
---@field ignore (Body|(Body)[])? Bodies to pass through, such as its own.

---How a move ended.
---@class Moved
---@field ground boolean Whether the character stands on something.
---@field ground_normal vector? The way that the ground faces.
---@field wall boolean Whether a wall or a steep slope was in the way.
---@field wall_normal vector? The way that it faces.
---@field ceiling boolean Whether a ceiling was in the way.
---@field body Body? The body stood on, or else the last that was in the way.
---@field node string? The name of its node there.
---@field material string? The name of its material there.
---@field crushed boolean Whether bodies squeeze the character, with no room to push it aside.
---@field carried vector How far the body stood on has carried the character since its last move.
---@field turned number How far that body has turned about Y, to add to the character's yaw.
---@field triggers (Body)[] Every trigger touched on the way.
---@field entered (Body)[] Those of them that were not touched at the end of the last move.
---@field left (Body)[] The triggers that are now left behind.

---A button of the pad. The face buttons are named by where they lie.
---@alias Button "up"|"down"|"left"|"right"|"south"|"east"|"west"|"north"|"l1"|"r1"|"l2"|"r2"|"start"|"select"

---What a prompt can be for.
---@alias Control Button|"dpad"|"left_stick"|"right_stick"

---Which stick or trigger.
---@alias Side "left"|"right"

---A button of the mouse.
---@alias MouseButton "left"|"right"|"middle"

---What a player holds. A pad of unknown make is an `xbox`.
---@alias Device "keyboard"|"xbox"|"playstation"|"nintendo"|"touch"

---Who is shaken, and how.
---@class RumbleOptions
---@field player number? Default: 1.
---@field buzz number? The strength of the small, fast motor. Default: the same as the large one's.

---How a prompt is drawn.
---@class PromptOptions
---@field player number? Default: 1.
---@field text string? Words to follow the picture, such as "Jump".
---@field color number? The colour of the words. Default: white.
---@field align ("left"|"center"|"right")? Which part of the whole is at `x`. Default: left.

---One of the cart's rows in the pause menu.
---@class MenuItem
---@field label string At most 28 characters.
---@field action fun() Called before the next `_update`, once the item is chosen and the menu has closed.

---Every number runs from 0, which turns its stage off, to 1.
---@class TvOptions
---@field preset TvPreset? A whole set of settings. A cart starts with `"television"`.
---@field interlace ("alternating"|"fixed"|"off")? Which lines a new field renews.
---@field scaling ("sharp"|"integer"|"bilinear")? How the picture is enlarged.
---@field softness number? How far the beam smears each pixel into the next.
---@field scanlines number? How dark the gaps between lines are.
---@field scanline_texture (Texture|false)? The profile of one scanline, from top to bottom, in place of the beam. It is copied; `false` removes it.
---@field mask ("grille"|"slot"|"shadow"|"off")? The layout of the phosphors.
---@field mask_strength number? How plainly the phosphors show.
---@field mask_texture (Texture|false)? A tile of phosphors, in place of `mask`. It is copied; `false` removes it.
---@field bloom number? The halo around bright things.
---@field persistence number? How long the phosphors glow.
---@field curvature number? The bulge of the glass.
---@field corners number? The rounding of its corners.
---@field vignette number? The darkening towards its edges.
---@field bleed number? How far a composite cable smears colour and dither.
---@field dot_crawl number? The dots that crawl along coloured edges.
---@field tracking (number|TvWear)? Torn bands that roll up the picture.
---@field jitter (number|TvWear)? Lines that shiver sideways.
---@field warp (number|TvWear)? A slow sideways wave.
---@field color_damage (number|TvWear)? Colour that fades, slips and stains.
---@field noise (number|TvWear)? Grain and white specks.

---One fault of a video tape. A number in its place is the strength.
---@class TvWear
---@field strength number? From 0 to 1.
---@field speed number? From 0, which stands still, to 10. Usually 1.
---@field size number? From 0.1 to 10. Usually 1.

---The ready-made TVs, from the cleanest to the most worn.
---@alias TvPreset "clean"|"monitor"|"television"|"arcade"|"composite"|"tape"|"worn_tape"

---How a sound is stored.
---@class SoundOptions
---@field rate number? The most samples a second, from 4000 to 44100. Default: 22050.
---@field stereo boolean? Keeps both sides, in twice the memory.

---How something is played. A number out of range is held at its limit.
---@class PlayOptions
---@field volume number? From 0 to 16. Default: 1.
---@field pitch number? A factor on the speed: 2 is an octave up. It goes up to 4, or 8 for a sound at 22050 Hz.
---@field pan number? From -1 (left) to 1 (right).
---@field loop boolean? Repeats with no gap.
---@field loop_start number? Where each repeat begins, in seconds. A streamed module knows its own.
---@field fade number? The seconds in which the volume is reached.
---@field pos (vector|false)? A place in the world, from which it is panned and made quieter.
---@field near number? The distance within which it has its full volume. Default: 5.
---@field far number? The distance at which it falls silent. Default: 60.
---@field reverb number? How much goes to `audio.reverb`, from 0 to 1. Default: 1 for a sound, 0 for a stream.
---@field priority number? A voice never gives way to one with a lower number. Default: 0.
---@field envelope Envelope? Its shape in time.

---A voice's shape in time, in seconds.
---@class Envelope
---@field attack number? The rise from silence.
---@field decay number? The fall to `sustain`.
---@field sustain number? The level held until the voice is stopped, from 0 to 1. Default: 1.
---@field release number? The fall to silence once it is stopped. Default: 0.005.

---How something is stopped.
---@class StopOptions
---@field fade number? The seconds that it takes to fall silent. Default: the envelope's `release`.

---Where the ears are.
---@class ListenerOptions
---@field pos vector Their place.
---@field target vector? A point that they face. Without it they turn with the camera.
---@field up vector? Default: +Y.

---A kind of reverb.
---@alias Room "off"|"room"|"studio"|"hall"|"cave"|"space"|"echo"

---How much reverb there is.
---@class ReverbOptions
---@field volume number? From 0 to 2. Default: 0.4.

---A piece of music.
---@class SongOptions
---@field tracks (Track)[] From 1 to 16 parts. One that is shorter than the longest repeats.
---@field bpm number? Beats a minute. Default: 120.
---@field steps number? Steps in a beat. Default: 4.
---@field swing number? How late every second step is, as a share of a step: 0.33 is a shuffle.
---@field reverb number? The level of the song's own hall. Default: 0.3.

---One instrument's part.
---@class Track
---@field instrument string|Patch "drums", a preset's name, or a table of settings.
---@field notes string Such as "c4 e4 g4 - . a3:m*4", or for drums "k.h.s.h.".
---@field volume number? Default: 1.
---@field pan number? From -1 (left) to 1 (right).
---@field echo number? The level of an echo in time with the beat. Try 0.3.
---@field transpose number? Semitones added to every note.
---@field step number? How many of the song's steps one of this track's lasts. Default: 1.
---@field gate number? The share of a note's time for which its key is down. Default: 0.9.
---@field start number? The number of beats before it comes in.

---A synthesised sound or instrument. Times are in seconds and pitches in semitones. A preset has defaults of its own.
---@class Patch
---@field preset string? The preset to start from.
---@field wave ("sine"|"triangle"|"square"|"saw"|"noise")? Default: square.
---@field arp (number)[]? Up to 8 offsets that the pitch steps through, staying on the last.
---@field seamless boolean? Makes only the sustained part, with its ends joined, to be played with `loop`.
---@field rate number? Samples a second in sound RAM. Default: 22050.
---@field note (number|string)? The pitch, as a name or a MIDI number. Default: "a4", or 69.
---@field length number? How long the key is down. From 0 to 20; default: 0.15.
---@field volume number? The peak level. From 0 to 4; default: 0.4.
---@field attack number? The rise from silence. From 0 to 10; default: 0.
---@field decay number? The fall to `sustain`. From 0 to 20; default: 0.
---@field sustain number? The level while the key is down. From 0 to 1; default: 1.
---@field release number? The fall to silence after the key is let go. From 0 to 10; default: 0.05.
---@field slide number? A steady change of pitch, each second. From -2000 to 2000; default: 0.
---@field drop number? How far above its note the pitch starts. From -96 to 96; default: 0.
---@field drop_time number? The time that `drop` takes to settle. From 0.001 to 20; default: 0.1.
---@field arp_time number? The time on each step of the arpeggio. From 0.005 to 10; default: 0.07.
---@field every number? If not 0, the slide, drop and arpeggio start again this often. From 0 to 10; default: 0.
---@field vibrato number? The depth of the pitch's wobble. From 0 to 48; default: 0.
---@field vibrato_rate number? Wobbles a second. From 0 to 100; default: 5.5.
---@field duty number? The share of a square wave's cycle that is high. From 0.02 to 0.98; default: 0.5.
---@field detune number? If not 0, there are two oscillators this far either side of the note, spread left and right. From 0 to 12; default: 0.
---@field sub number? The level of a sine an octave down. From 0 to 2; default: 0.
---@field fm number? The depth, in radians, to which a second sine bends the oscillator's phase. From 0 to 30; default: 0.
---@field fm_ratio number? That sine's frequency over the note's. From 0 to 32; default: 1.
---@field fm_time number? If not 0, the time in which `fm` dies away. From 0 to 20; default: 0.
---@field noise number? The level of added white noise. From 0 to 8; default: 0.
---@field noise_time number? If not 0, the time in which `noise` dies away. From 0 to 20; default: 0.
---@field cutoff number? Where the low-pass filter closes, in hertz. From 20 to 20000; default: 18000.
---@field resonance number? How much the filter rings. From 0 to 1; default: 0.
---@field sweep number? How many octaves above `cutoff` the filter starts. From -10 to 10; default: 0.
---@field sweep_time number? The time that `sweep` takes to settle. From 0.001 to 20; default: 0.3.
---@field highpass number? Where the high-pass filter opens, in hertz. From 10 to 20000; default: 10.
---@field drive number? Distortion. From 0 to 1; default: 0.
---@field reverb number? In a song, how much goes to the reverb. From 0 to 4; default: 1.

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

---A rotation. It never changes; its methods give new ones.
---@class Quat
---@field x number The first of its four parts, whose squares add up to 1.
---@field y number The second.
---@field z number The third.
---@field w number The fourth, which is 1 for no turn.
---@operator mul(Quat|vector): any
local Quat = {}

---The turn that undoes this one.
---@return Quat
function Quat:inverse() end

---The rotation a share `t` of the short way to another.
---@param to Rotation
---@param t number
---@return Quat
function Quat:slerp(to, t) end

---Its pitch, yaw and roll, as `quat.angles` takes them.
---@return vector
function Quat:angles() end

---The angle of the turn from this rotation to another, from 0 to pi.
---@param other Rotation
---@return number
function Quat:angle_to(other) end

---A place, a turn and a size. It never changes.
---@class Transform
---@field pos vector Its place.
---@field rot Quat Its turn.
---@field scale vector Its size along each axis.
---@operator mul(Transform|vector): any
local Transform = {}

---A direction, turned and scaled but not moved.
---@param dir vector
---@return vector
function Transform:direction(dir) end

---The transform that undoes this one.
---@return Transform
function Transform:inverse() end

---A picture in VRAM.
---@class Texture
---@field width number In texels.
---@field height number In texels.
---@field bits number 4, 8 or 15.
---@field frames (Frame)[] Its frames, if it came from an Aseprite file.
---@field tags (Tag)[] Its tags, if it came from an Aseprite file.
local Texture = {}

---The colour of a texel. One that is transparent, or outside the texture, gives nil.
---@param x number
---@param y number
---@return number?
function Texture:get(x, y) end

---Sets a texel; nil makes it transparent. At 4 or 8 bits, a new colour needs an unused entry of the palette.
---@param x number
---@param y number
---@param color number?
function Texture:set(x, y, color) end

---Gives its VRAM back now, without waiting for the collector.
function Texture:free() end

---The `src` of the Aseprite frame that shows `time` seconds into a tag. `time` is `sys.time()` unless given. With no tag, all the frames play; a number picks one frame.
---@param tag (string|number)?
---@param time number?
---@return (number)[]
function Texture:frame(tag, time) end

---The visible colours of a 4-bit or 8-bit texture's palette.
---@return (number)[]
function Texture:colors() end

---Changes colours of the palette, wherever the texture is drawn from now on. `swaps` is like `{ [old] = new }`.
---@param swaps { [number]: number }
function Texture:recolor(swaps) end

---Turns each of these colours of the palette into the next, and the last into the first. `steps` may be negative; it is 1 by default.
---@param colors (number)[]
---@param steps number?
function Texture:cycle(colors, steps) end

---A picture cut into textures, which draw as one sprite.
---@class Image
---@field width number In pixels.
---@field height number In pixels.
---@field frames (Frame)[] Its frames, if it came from an Aseprite file.
---@field tags (Tag)[] Its tags, if it came from an Aseprite file.
local Image = {}

---As `Texture:frame`.
---@param tag (string|number)?
---@param time number?
---@return (number)[]
function Image:frame(tag, time) end

---Gives its VRAM back now.
function Image:free() end

---Meshes, nodes and clips in model memory.
---@class Model
---@field triangles number How many a draw of it has.
---@field clips (Clip)[] Its animations.
---@field nodes (Node)[] Its objects, bones, empties, cameras and lights, parents first.
---@field morphs (string)[] The names of its morph targets (shape keys).
local Model = {}

---The first node of that name, at rest. It is an error if there is none.
---@param name string|Node
---@return Node
function Model:node(name) end

---The least and the greatest corner of the box around it, at rest.
---@return vector
---@return vector
function Model:bounds() end

---A pose for one copy of the model, to give to `gfx.draw`. It starts at rest.
---@return Pose
function Model:new_pose() end

---Gives its memory back now, and the VRAM of the textures that no other model uses.
function Model:free() end

---What one copy of a model is doing. Its clips run with the fields, however often it is drawn.
---@class Pose
---@field clip string? The clip that it was last told to play.
---@field time number Seconds into that clip.
---@field finished boolean Whether a clip that does not loop has reached its end.
local Pose = {}

---Cross-fades to a clip, or to rest for nil. A clip that is already playing carries on, so this can be called in every `_update`; `time = 0` starts it again.
---@param clip (string|number|Clip)?
---@param options PlayClipOptions?
function Pose:play(clip, options) end

---Mixes another clip over the one that is playing, by a weight from 0 to 1. It stays until its weight is set to 0.
---@param clip string|number|Clip
---@param weight number
---@param options BlendClipOptions?
function Pose:blend(clip, weight, options) end

---Holds a node turned, on top of its clips. The axes are the model's at rest, so a number turns a head to the side whichever way its bone points. Nil undoes it.
---@param node string|Node
---@param rot (number|vector|Quat)?
function Pose:turn(node, rot) end

---Holds a node moved, in the same way.
---@param node string|Node
---@param offset vector?
function Pose:move(node, offset) end

---Holds a node scaled, in the same way.
---@param node string|Node
---@param scale (number|vector)?
function Pose:scale(node, scale) end

---Hides the nodes of that name, and all that hangs from them.
---@param node string|Node
function Pose:hide(node) end

---Undoes `hide`.
---@param node string|Node
function Pose:show(node) end

---Holds a morph target at a weight. Nil gives it back to the clips.
---@param name string
---@param weight number?
function Pose:morph(name, weight) end

---The position, rotation and scale of a node now, for attaching things. They are in the world if it is told where the model is drawn, and otherwise in the model's space.
---@param node string|Node
---@param pos vector?
---@param options NodePlacement?
---@return vector
---@return Quat
---@return vector
function Pose:node(node, pos, options) end

---A cart's own font.
---@class Font
---@field line_height number Pixels from one line to the next.
local Font = {}

---Gives its VRAM back now.
function Font:free() end

---How a model is drawn.
---@class Material
local Material = {}

---Changes the options that are named. What has already been drawn keeps the old values.
---@param options MaterialOptions
function Material:set(options) end

---A new material like this one, but for the options that are named.
---@param options MaterialOptions?
---@return Material
function Material:copy(options) end

---A compiled shader. It changes in place when its file is edited.
---@class Shader
local Shader = {}

---A pixel trail. It holds up to 1,024 points.
---@class Trail
---@field points number How many points are alive. It is 0 once the trail has faded away.
local Trail = {}

---Moves the head to a place. Call it in each `_update`.
---@param pos vector
function Trail:add(pos) end

---Draws the trail.
function Trail:draw() end

---Starts a new ribbon at the next point, as after a teleport. The old one fades where it is.
function Trail:cut() end

---Removes every point.
function Trail:clear() end

---Changes the options that it names.
---@param options TrailOptions
function Trail:set(options) end

---A source of particles, and those that are alive.
---@class Emitter
---@field count number How many particles are alive.
local Emitter = {}

---Makes a burst of particles. `velocity` is added to the emitter's own.
---@param count number
---@param pos vector?
---@param velocity vector?
function Emitter:emit(count, pos, velocity) end

---Draws the particles. They are unlit, unless the material has a `lighting`.
---@param options { material: Material? }?
function Emitter:draw(options) end

---Changes the options that it names.
---@param options EmitterOptions
function Emitter:set(options) end

---Removes every particle.
function Emitter:clear() end

---Ground made from a height map.
---@class Terrain
---@field model Model Its mesh, for `World:add`.
local Terrain = {}

---Draws the parts of the terrain that are in view.
---@param pos vector?
---@param options { color: number?, material: Material? }?
function Terrain:draw(pos, options) end

---The height and the normal of the ground, exactly as its mesh has them.
---@param x number
---@param z number
---@return number
---@return vector
function Terrain:height(x, z) end

---Gives its model memory back now.
function Terrain:free() end

---A picture that lies on other surfaces.
---@class Decal
---@field triangles number How many triangles it has. It is 0 if nothing was in its box.
local Decal = {}

---Draws the decal, after what is opaque and before what blends.
---@param options { color: number?, material: Material? }?
function Decal:draw(options) end

---A grid of tiles. Its columns and rows count from 0, as pixels do.
---@class TileMap
---@field columns number Its width in cells.
---@field rows number Its height in cells.
local TileMap = {}

---A cell's tile, or 0 off the map.
---@param column number
---@param row number
---@return number
function TileMap:get(column, row) end

---Changes a cell's tile. A cell off the map is ignored.
---@param column number
---@param row number
---@param tile number
function TileMap:set(column, row, tile) end

---Draws the map with its top left at a pixel. Only the cells in view cost anything. `scale` is a whole number.
---@param x number
---@param y number
---@param options { scale: number?, color: number?, blend: Blend?, palette: Texture? }?
function TileMap:draw(x, y, options) end

---A level and everything in it, for collision.
---@class World
local World = {}

---Adds a model at rest, placed as `gfx.draw` would place it. Its triangles take about 40 bytes each of model memory, once however often it is added.
---@param model Model
---@param pos vector?
---@param options ModelBodyOptions?
---@return Body
function World:add(model, pos, options) end

---Adds a filled box.
---@param center vector
---@param size vector
---@param options BodyOptions?
---@return Body
function World:add_box(center, size, options) end

---Adds a filled sphere. Its surface is made of flat faces, within 2% of the radius.
---@param center vector
---@param radius number
---@param options BodyOptions?
---@return Body
function World:add_sphere(center, radius, options) end

---The first surface within `max` metres along `dir`, or nil. `dir` may have any length. With no `max` there is no limit.
---@param origin vector
---@param dir vector
---@param max number?
---@param options RayOptions?
---@return RayHit?
function World:ray(origin, dir, max, options) end

---Moves a character whose feet are at `pos`, and gives their new place and what it touched. It slides along walls, climbs steps and keeps to the ground. Pass back the position that it gave, and it rides the body that it stood on.
---@param pos vector
---@param motion vector
---@param options Walker?
---@return vector
---@return Moved
function World:move(pos, motion, options) end

---The bodies that touch a sphere.
---@param center vector
---@param radius number
---@param options OverlapOptions?
---@return (Body)[]
function World:overlap_sphere(center, radius, options) end

---The bodies that touch a box.
---@param center vector
---@param size vector
---@param options BoxOverlapOptions?
---@return (Body)[]
function World:overlap_box(center, size, options) end

---The places to walk to in turn, and whether they lead all the way. If not, they lead to the nearest place that was found. Both ends are dropped to the ground first.
---@param from vector
---@param to vector
---@param options Walker?
---@return (vector)[]
---@return boolean
function World:path(from, to, options) end

---Maps the ground that can be reached from a place now, so that no later `path` has to. It gives the number of places in the map.
---@param from vector
---@param options Walker?
---@return number
function World:explore(from, options) end

---Removes every body, and gives back the world's model memory.
function World:free() end

---Something in a world. A body is always the same object, so it can be compared and used as a table's key.
---@class Body
---@field pos vector Where it is.
---@field rot Quat How it is turned.
---@field scale vector Its scale along each axis.
---@field enabled boolean False while it is off, and once it is removed.
---@field trigger boolean Whether it is a trigger.
---@field tag string? The tag that it was added with.
local Body = {}

---Moves a body, or turns it off or on. What is not named stays as it is.
---@param changes BodyChanges
function Body:set(changes) end

---Takes a body out of its world for good.
function Body:remove() end

---A sound in sound RAM.
---@class Sound
---@field duration number Its length in seconds.
---@field bytes number The sound RAM that it takes.
local Sound = {}

---Plays it. If all 24 voices are busy, the least important gives way.
---@param options PlayOptions?
---@return Voice
function Sound:play(options) end

---Gives its sound RAM back now, and stops it wherever it is playing.
function Sound:free() end

---A piece of music for the synthesiser.
---@class Song
---@field duration number The length of its longest track, in seconds.
local Song = {}

---Plays it on a stream. Asking for a loop that is already playing changes its options and gives the same voice.
---@param options PlayOptions?
---@return Voice
function Song:play(options) end

---Records it into sound RAM, which suits a jingle.
---@param options SoundOptions?
---@return Sound
function Song:sound(options) end

---One playing of a sound, a stream or a song. Once it has ended, its methods do nothing.
---@class Voice
---@field playing boolean Whether it is still heard.
---@field time number How far into the recording it is, in seconds, or 0 once it has ended.
local Voice = {}

---Changes the options that are named, smoothly.
---@param options PlayOptions
function Voice:set(options) end

---Ends it.
---@param options StopOptions?
function Voice:stop(options) end

---@class audio_library
audio = {}

---Loads a WAV, Ogg Vorbis, MP3, FLAC, MOD or XM file into sound RAM.
---@param path string
---@param options SoundOptions?
---@return Sound
function audio.sound(path, options) end

---Makes a sound from a preset such as "jump", "coin" or "hit", or from a table of settings. The same settings give the same object.
---@param preset string|Patch
---@param changes Patch?
---@return Sound
function audio.synth(preset, changes) end

---Plays a file straight from the cart. Asking for a loop that is already playing changes its options and gives the same voice.
---@param path string
---@param options PlayOptions?
---@return Voice
function audio.stream(path, options) end

---Makes a piece of music from written notes.
---@param song SongOptions
---@return Song
function audio.song(song) end

---Places the ears. With no argument they follow the camera, as they do at first.
---@param options ListenerOptions?
function audio.listener(options) end

---Chooses the reverb. It is off at first.
---@param room Room?
---@param options ReverbOptions?
function audio.reverb(room, options) end

---Stops every voice and stream.
---@param options StopOptions?
function audio.stop(options) end

---@class collide_library
collide = {}

---Makes an empty collision world.
---@return World
function collide.new_world() end

---Bends `t`, which is held between 0 and 1, along a curve. The name is `linear`, or `in_`, `out_` or `in_out_` followed by `quad`, `cubic`, `quart`, `quint`, `sine`, `expo`, `circ`, `back`, `elastic` or `bounce`.
---@param name string
---@param t number
---@return number
function ease(name, t) end

---@class gfx_library
gfx = {}

---Fills the target, and forgets its depths. With no colour, the screen goes black and a canvas transparent.
---@param color number?
function gfx.clear(color) end

---Sets the camera, until the next call. An option that is left out takes its default.
---@param options CameraOptions?
function gfx.camera(options) end

---Sets the ambient light and up to 8 others, for later draws. With no argument, the default daylight is back.
---@param lights Lights?
function gfx.lights(lights) end

---Fades later draws to a colour between two depths. With no argument, there is no fog.
---@param color number?
---@param near number?
---@param far number?
function gfx.fog(color, near, far) end

---Draws a model.
---@param model Model
---@param pos vector?
---@param options DrawOptions?
function gfx.draw(model, pos, options) end

---Draws a line in the world, one pixel wide, that nearer things hide.
---@param from vector
---@param to vector
---@param color number
function gfx.draw_line(from, to, color) end

---The x, y and depth at which a point is seen. A point behind the camera gives nil.
---@param pos vector
---@return number?
---@return number?
---@return number?
function gfx.to_screen(pos) end

---The point that is seen at a place on the screen, at a depth in metres.
---@param x number
---@param y number
---@param depth number
---@return vector
function gfx.to_world(x, y, depth) end

---The origin and direction of the ray through a place on the screen, for picking.
---@param x number
---@param y number
---@return vector
---@return vector
function gfx.ray(x, y) end

---Draws a texture in 2D.
---@param texture Texture|Image
---@param x number
---@param y number
---@param options SpriteOptions?
function gfx.sprite(texture, x, y, options) end

---Fills a rectangle.
---@param x number
---@param y number
---@param w number
---@param h number
---@param color number
---@param options ShapeOptions?
function gfx.rect(x, y, w, h, color, options) end

---Draws a line, both ends included.
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@param color number
---@param options LineOptions?
function gfx.line(x0, y0, x1, y1, color, options) end

---Fills a circle.
---@param x number
---@param y number
---@param r number
---@param color number
---@param options ShapeOptions?
function gfx.circle(x, y, r, color, options) end

---Draws the GPU's own Gouraud triangle, in pixels and texels.
---@param a Corner
---@param b Corner
---@param c Corner
---@param options TriangleOptions?
function gfx.triangle(a, b, c, options) end

---The colour of a pixel of the target. Outside it, that is black.
---@param x number
---@param y number
---@return number
function gfx.get_pixel(x, y) end

---Sets a pixel of the target.
---@param x number
---@param y number
---@param color number
function gfx.set_pixel(x, y, color) end

---Keeps all drawing within a rectangle. No argument, a new target or the end of the frame lifts it.
---@param x number?
---@param y number?
---@param w number?
---@param h number?
function gfx.clip(x, y, w, h) end

---Makes a transparent texture, up to 256×256. At 15 bits it is also a canvas.
---@param width number
---@param height number
---@param options NewTextureOptions?
---@return Texture
function gfx.new_texture(width, height, options) end

---Draws to a canvas from now on. No argument, or the end of the frame, goes back to the screen.
---@param canvas Texture?
function gfx.target(canvas) end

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

---Loads a PNG, JPEG or Aseprite file of up to 256×256 pixels. Pixels with less than half alpha are clear. The frames of an Aseprite file are laid out in rows.
---@param path string
---@param options PictureOptions?
---@return Texture
function gfx.texture(path, options) end

---Loads a picture of any size that VRAM can hold, for `gfx.sprite`.
---@param path string
---@param options PictureOptions?
---@return Image
function gfx.image(path, options) end

---Loads a glTF (`.glb` or `.gltf`) or OBJ model, with its textures and clips.
---@param path string
---@param options ModelOptions?
---@return Model
function gfx.model(path, options) end

---Makes a model from lists of vertices. The front of a triangle is the side from which it runs anticlockwise.
---@param mesh MeshOptions
---@return Model
function gfx.new_model(mesh) end

---Loads a font for `gfx.print`: TrueType, a BMFont `.fnt`, or a picture of glyphs in a grid. Its glyphs take VRAM, and the system font stands in for those that it lacks.
---@param path string
---@param options FontOptions?
---@return Font
function gfx.font(path, options) end

---Makes a material, for `gfx.draw`.
---@param options MaterialOptions?
---@return Material
function gfx.new_material(options) end

---Compiles a shader, for a material or a filter. `"sdk/water"`, `"sdk/grass"` and `"sdk/screen"` come with the console.
---@param path string
---@return Shader
function gfx.shader(path) end

---A ribbon behind a moving point, which crumbles into pixels as it ages.
---@param options TrailOptions?
---@return Trail
function gfx.new_trail(options) end

---A source of particles, which the console moves and ages.
---@param options EmitterOptions?
---@return Emitter
function gfx.new_emitter(options) end

---Draws a picture in the world, facing the camera. It is depth-tested and fogged.
---@param texture Texture
---@param pos vector
---@param options BillboardOptions?
function gfx.billboard(texture, pos, options) end

---Draws a sky behind all that the current camera shows. It covers the viewport, so no `gfx.clear` is needed.
---@param options SkyOptions?
function gfx.sky(options) end

---Ground from a height map, centred on the origin, with up to four textures.
---@param options TerrainOptions
---@return Terrain
function gfx.new_terrain(options) end

---Projects a texture onto the triangles inside a box around `pos`. The decal stays where it was made.
---@param target World|Model|Terrain
---@param texture Texture
---@param pos vector
---@param options DecalOptions?
---@return Decal
function gfx.new_decal(target, texture, pos, options) end

---Draws a round shadow on the ground below `pos`, following its slopes and steps. A World is the quickest ground to search.
---@param ground World|Model|Terrain
---@param pos vector
---@param options BlobOptions?
function gfx.blob_shadow(ground, pos, options) end

---A grid of tiles, up to 1,024 a side. Tiles count from 1 along the sheet's rows, and 0 is none.
---@param sheet Texture
---@param columns number
---@param rows number
---@param options TileMapOptions?
---@return TileMap
function gfx.new_tilemap(sheet, columns, rows, options) end

---A copy of a 4-bit or 8-bit texture's palette with some colours swapped, for a sprite's `palette`. `swaps` is like `{ [old] = new }`.
---@param texture Texture
---@param swaps { [number]: number }
---@return Texture
function gfx.new_palette(texture, swaps) end

---Passes over all that has been drawn, within the clip rectangle. Call it before drawing a HUD. `pixelate` takes `size` (2), or `width` and `height`, and `smooth`. `quantise` takes `levels` (6) and `dither` (true). `sharpen` takes `amount` (1). `palette` takes `colors`, a machine's name or a list, and `dither` (false). `feedback` takes `weight` (0.7), `zoom` (1) and `covers_2d` (false). A shader's options are its properties.
---@param filter "pixelate"|"quantise"|"sharpen"|"palette"|"feedback"|Shader
---@param options { [string]: any }?
function gfx.filter(filter, options) end

---@class input_library
input = {}

---Whether the button is down. A tap that starts and ends within one field counts.
---@param button Button
---@param player number?
---@return boolean
function input.held(button, player) end

---Whether the button went down in this field.
---@param button Button
---@param player number?
---@return boolean
function input.pressed(button, player) end

---Whether the button came up in this field.
---@param button Button
---@param player number?
---@return boolean
function input.released(button, player) end

---As `pressed`, and again 12 times a second once it has been held for a third of a second. For menus.
---@param button Button
---@param player number?
---@return boolean
function input.repeated(button, player) end

---A stick's x (right) and y (up), from -1 to 1. Default: the left. It is exactly 0 at rest, and never longer than 1.
---@param side Side?
---@param player number?
---@return number
---@return number
function input.stick(side, player) end

---How far `l2` or `r2` is pressed, from 0 to 1.
---@param side Side
---@param player number?
---@return number
function input.trigger(side, player) end

---Shakes a pad with a strength from 0 to 1, for at most 10 seconds. It replaces the rumble that was running.
---@param strength number
---@param seconds number
---@param options RumbleOptions?
function input.rumble(strength, seconds, options) end

---Whether the player has a pad plugged in. The keyboard does not count.
---@param player number?
---@return boolean
function input.connected(player) end

---What the player used last.
---@param player number?
---@return Device
function input.device(player) end

---The name of what works a control on the player's device, such as "Space" or "A". It follows remapping.
---@param control Control
---@param player number?
---@return string
function input.label(control, player) end

---Draws the key or button that works a control, and gives the width. It is 11 pixels high, like a line of text.
---@param control Control
---@param x number
---@param y number
---@param options PromptOptions?
---@return number
function input.prompt(control, x, y, options) end

---Whether a key is down. Keys go by position and are named as on a US keyboard: "w", "1", "space", "left_shift".
---@param key string
---@return boolean
function input.key(key) end

---Whether a key went down in this field.
---@param key string
---@return boolean
function input.key_pressed(key) end

---Whether a key came up in this field.
---@param key string
---@return boolean
function input.key_released(key) end

---The text after this field's typing and Backspace. It grows to at most `longest` characters. While it is being called, keys that write do not work the pad.
---@param text string
---@param longest number?
---@return string
function input.edit(text, longest) end

---The pointer's x and y in pixels, then the mouse's motion in this field. Motion is raw, with y down, and goes on while the mouse is captured.
---@return number
---@return number
---@return number
---@return number
function input.mouse() end

---Whether a mouse button is down. Default: the left.
---@param button MouseButton?
---@return boolean
function input.mouse_held(button) end

---Whether a mouse button went down in this field.
---@param button MouseButton?
---@return boolean
function input.mouse_pressed(button) end

---Whether a mouse button came up in this field.
---@param button MouseButton?
---@return boolean
function input.mouse_released(button) end

---The notches that the wheel turned in this field, positive away from the player.
---@return number
function input.wheel() end

---Hides the pointer and holds it in the window, or with `false` lets it go. The pause menu and other windows borrow it.
---@param captured boolean?
function input.capture_mouse(captured) end

---Smooth randomness from -1 to 1, with features about 1 apart. The same place always gives the same number.
---@param pos number|vector
---@param options NoiseOptions?
---@return number
function noise(pos, options) end

---@class quat_library
---@overload fun(x: number?, y: number?, z: number?, w: number?): Quat
quat = {}

---The rotation that a `rot` stands for. A number is a yaw; a `vec3` rolls about Z, then pitches about X, then yaws about Y.
---@param angles Rotation
---@return Quat
function quat.angles(angles) end

---A turn about an axis, anticlockwise as seen from its tip.
---@param axis vector
---@param angle number
---@return Quat
function quat.axis(axis, angle) end

---The rotation that makes a model face along `dir`. Its top leans towards `up`, which is +Y by default.
---@param dir vector
---@param up vector?
---@return Quat
function quat.look(dir, up) end

---The shortest turn from one direction to another.
---@param from vector
---@param to vector
---@return Quat
function quat.between(from, to) end

---@class save_library
save = {}

---Replaces the save with a table of tables, numbers, strings, booleans and vectors. After an error the old save stays.
---@param data { [any]: any }
function save.write(data) end

---A new copy of the saved table, or nil if there is none. It works from the first line of `main.lua`.
---@return any
function save.read() end

---@class sys_library
sys = {}

---Sets the cart's own items in the pause menu, at most 8.
---@param items (MenuItem)[]
function sys.menu(items) end

---Opens the pause menu after this field.
function sys.pause() end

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

---A place, a turn and a size in one value, as `gfx.draw` would apply them.
---@param pos vector?
---@param options TransformOptions?
---@return Transform
function transform(pos, options) end

---@class tv_library
tv = {}

---Changes the settings that it names, and leaves the rest. A preset is applied first, and resets them all.
---@param options TvOptions
function tv.set(options) end

---The settings that the cart has asked for, which `tv.set` takes back. The preset and textures are left out, and each fault of the tape is a table.
---@return TvOptions
function tv.get() end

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
