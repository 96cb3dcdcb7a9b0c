-- One call of the API, made many times a field. `bench/calls` lends this cart its files, and picks the call by the seed.
local shapes = require("sdk/shapes")

local texture, indexed = gfx.new_texture(32, 32), gfx.texture("picture.png", { fit = true, bits = 4 })
gfx.target(texture)
gfx.clear(0xc08040)
gfx.target()
local box, ball, robot = shapes.box(vec3(0.3, 0.3, 0.3)), shapes.sphere(1, { sides = 32 }), gfx.model("robot.glb")
local pose, material, turn = robot:new_pose(), gfx.new_material { lighting = "pixel" }, quat.angles(vec3(1, 2, 3))
local place, at, down = transform(vec3(1, 2, 3), { rot = 1 }), vec3(0.5, 1, 0), vec3(0, -1, 0)
local world = collide.new_world()
world:add(shapes.terrain(40, 40, function(x, z) return math.sin(x) * math.cos(z) * 0.3 end, { cell = 1 }))
world:explore(at)
local body = world:add_box(vec3(9, 1, 9), vec3(1, 1, 1))
local trail, emitter = gfx.new_trail(), gfx.new_emitter { max = 1000, rate = 0, life = 60 }
emitter:emit(1000, at)
local heights = table.create(33, table.create(33, 0.5))
local terrain = gfx.new_terrain { heights = heights, textures = { texture } }
local decal = gfx.new_decal(world, texture, vec3(0, 0, 0))
local map = gfx.new_tilemap(texture, 40, 30, { tile_width = 8, tile_height = 8, tiles = table.create(1200, 2) })
local sound = audio.synth("coin")
local voice = sound:play { loop = true }
local tune = { tracks = { { instrument = "lead", notes = "(c4 e4 g4 c5)x16" } } }
local triangle = { positions = { vec3(0, 0, 0), vec3(1, 0, 0), vec3(0, 1, 0) }, indices = { 1, 2, 3 } }
local progress = { level = 3, name = "Moth", found = table.create(100, true), pos = at }
local colors = indexed:colors()
save.write(progress)
pose:play("walk")

-- A name, how many times a field, and the call.
local calls = {
  { "an empty field", 0, function() end },
  { "an empty function", 5000, function() end },
  { "vec2", 5000, function(i) return vec2(i, 1) end },
  { "math.random", 5000, function() return math.random(10) end },
  { "math.sin", 5000, function(i) return math.sin(i) end },
  { "quat.angles", 2000, function() return quat.angles(at) end },
  { "quat.look", 2000, function() return quat.look(at) end },
  { "Quat * vector", 2000, function() return turn * at end },
  { "Quat:slerp", 2000, function() return turn:slerp(turn, 0.3) end },
  { "transform", 2000, function() return transform(at, { rot = 1 }) end },
  { "Transform * vector", 2000, function() return place * at end },
  { "noise", 2000, function(i) return noise(at * i) end },
  { "ease", 2000, function() return ease("out_cubic", 0.3) end },
  { "gfx.clear", 20, function() gfx.clear(0x102030) end },
  { "gfx.camera", 1000, function() gfx.camera { pos = at, target = down } end },
  { "gfx.lights", 1000, function() gfx.lights { ambient = 0x404040, { dir = down }, { pos = at } } end },
  { "gfx.fog", 2000, function() gfx.fog(0x808080, 2, 30) end },
  { "gfx.draw, 12 triangles", 300, function(i) gfx.draw(box, at, { rot = i }) end },
  { "gfx.draw, out of view", 1000, function() gfx.draw(box, vec3(0, 0, 90)) end },
  { "gfx.draw, a ball", 5, function(i) gfx.draw(ball, vec3(i - 3, 0, -2)) end },
  { "gfx.draw, lit per pixel", 100, function(i) gfx.draw(box, at, { rot = i, material = material }) end },
  { "gfx.draw, a clip", 10, function(i) gfx.draw(robot, vec3(i - 5, 0, -4), { clip = "walk", time = i / 9 }) end },
  { "gfx.draw, a pose", 10, function(i) gfx.draw(robot, vec3(i - 5, 0, -4), { pose = pose }) end },
  { "gfx.draw_line", 500, function() gfx.draw_line(at, down, 0xffffff) end },
  { "gfx.to_screen", 2000, function() return gfx.to_screen(at) end },
  { "gfx.to_world", 2000, function() return gfx.to_world(9, 9, 5) end },
  { "gfx.ray", 2000, function() return gfx.ray(9, 9) end },
  { "gfx.sprite, 32×32", 1000, function(i) gfx.sprite(texture, i % 280, 9) end },
  { "gfx.sprite, turned", 300, function(i) gfx.sprite(texture, 99, 99, { angle = i }) end },
  { "gfx.sprite, 4 bits", 1000, function(i) gfx.sprite(indexed, i % 280, 9, { src = { 0, 0, 32, 32 } }) end },
  { "gfx.rect, 16×16", 2000, function(i) gfx.rect(i % 280, 9, 16, 16, 0xff0000) end },
  { "gfx.line, 100 pixels", 1000, function(i) gfx.line(9, 9, 109, i % 100, 0xff0000) end },
  { "gfx.circle, radius 10", 1000, function() gfx.circle(99, 99, 10, 0xff0000) end },
  { "gfx.triangle", 1000, function() gfx.triangle({ x = 0, y = 0 }, { x = 20, y = 3 }, { x = 5, y = 20 }) end },
  { "gfx.get_pixel", 5000, function() return gfx.get_pixel(9, 9) end },
  { "gfx.set_pixel", 5000, function() gfx.set_pixel(9, 9, 0xff0000) end },
  { "gfx.clip", 2000, function() gfx.clip(1, 1, 99, 99) end },
  { "gfx.target", 1000, function(i) gfx.target(if i % 2 == 1 then texture else nil) end },
  { "gfx.print, 20 letters", 200, function() gfx.print("The quick brown fox.", 9, 9) end },
  { "gfx.print, Cyrillic", 200, function() gfx.print("Съешь ещё этих булок", 9, 9) end },
  { "gfx.measure", 1000, function() return gfx.measure("The quick brown fox.") end },
  { "gfx.new_texture, free", 200, function() gfx.new_texture(32, 32):free() end },
  { "gfx.texture, loaded", 500, function() return gfx.texture("picture.png", { fit = true, bits = 4 }) end },
  { "gfx.model, loaded", 500, function() return gfx.model("robot.glb") end },
  { "gfx.new_model, free", 200, function() gfx.new_model(triangle):free() end },
  { "Texture.width", 5000, function() return texture.width end },
  { "Texture:get", 5000, function() return texture:get(3, 3) end },
  { "Texture:set", 5000, function(i) texture:set(3, 3, i) end },
  { "Texture:cycle", 500, function() indexed:cycle(colors) end },
  { "Model.nodes", 100, function() return robot.nodes end },
  { "Model:node", 500, function() return robot:node("left_arm") end },
  { "Model:bounds", 2000, function() return robot:bounds() end },
  { "Model:new_pose", 500, function() return robot:new_pose() end },
  { "Pose:play", 2000, function() pose:play("walk") end },
  { "Pose:turn", 2000, function(i) pose:turn("left_arm", i) end },
  { "Pose:node", 500, function() return pose:node("left_arm") end },
  { "gfx.new_material", 500, function() return gfx.new_material { color = 0xff0000 } end },
  { "Material:set", 1000, function() material:set { offset = at } end },
  { "gfx.new_trail", 200, function() return gfx.new_trail() end },
  { "Trail:add", 2000, function() trail:add(at) end },
  { "Emitter:draw, 1,000", 2, function() emitter:draw() end },
  { "gfx.billboard", 200, function() gfx.billboard(texture, at, { size = 0.3 }) end },
  { "gfx.sky", 1, function() gfx.sky { clouds = true } end },
  { "Terrain:draw", 1, function() terrain:draw() end },
  { "Terrain:height", 2000, function() return terrain:height(1, 1) end },
  { "gfx.new_decal", 50, function() return gfx.new_decal(world, texture, vec3(0, 0, 0)) end },
  { "Decal:draw", 50, function() decal:draw() end },
  { "gfx.blob_shadow", 30, function() gfx.blob_shadow(world, at) end },
  { "TileMap:draw, a screen", 3, function() map:draw(0, 0) end },
  { "TileMap:get", 2000, function() return map:get(3, 3) end },
  { "gfx.filter", 1, function() gfx.filter("quantise") end },
  { "World:add, remove", 200, function() world:add(box, at):remove() end },
  { "World:ray", 500, function() return world:ray(at, down, 9) end },
  { "World:move", 100, function() return world:move(vec3(0.5, 0.2, 0), vec3(0.1, -0.1, 0)) end },
  { "World:overlap_sphere", 500, function() return world:overlap_sphere(at, 1) end },
  { "World:overlap_box", 500, function() return world:overlap_box(at, vec3(2, 2, 2)) end },
  { "World:path, 25 m", 2, function() return world:path(vec3(-9, 0, -9), vec3(9, 0, 7)) end },
  { "Body:set", 500, function(i) body:set { pos = vec3(9, 1 + i % 2, 9) } end },
  { "input.held", 5000, function() return input.held("start") end },
  { "input.stick", 5000, function() return input.stick("left") end },
  { "input.key", 5000, function() return input.key("space") end },
  { "input.mouse", 5000, function() return input.mouse() end },
  { "input.prompt", 200, function() input.prompt("south", 9, 9, { text = "Jump" }) end },
  { "tv.set", 1000, function() tv.set { noise = 0.2 } end },
  { "audio.synth, made", 200, function() return audio.synth("coin") end },
  { "audio.song", 20, function() return audio.song(tune) end },
  { "Sound:play, stop", 500, function() sound:play():stop() end },
  { "Voice:set", 2000, function() voice:set { pitch = 1.1, pos = at } end },
  { "audio.listener", 2000, function() audio.listener { pos = at } end },
  { "save.write", 20, function() save.write(progress) end },
  { "save.read", 20, function() return save.read() end },
  { "sys.time", 5000, function() return sys.time() end },
  { "sys.stats", 500, function() return sys.stats() end },
  { "sys.read", 20, function() return sys.read("main.lua") end },
  { "require, loaded", 500, function() return require("sdk/shapes") end },
}

-- os.time() starts at 1997-01-01 plus the seed.
local chosen = os.time() - 852076800 + 1
for _, each in calls do
  print(`{each[2]}\t{each[1]}`)
end

function _draw()
  local _, count, call = unpack(calls[chosen])
  for i = 1, count do
    call(i)
  end
end
