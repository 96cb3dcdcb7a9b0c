--!strict
-- Flames, grit, halos, and explosions that throw out trails.

local maths = require("sdk/maths")
local textures = require("sdk/textures")

type Ember = { pos: vector, velocity: vector, life: number, trail: Trail }

local GLOW = textures.glow(0xffffff, { size = 32 })
local EMBER_SPEED = 13
local FIRE = { 0xffe040, 0xff7818, 0xff2880 }

local sparks = {
  grit = gfx.new_emitter {
    life = { 0.2, 0.45 }, spread = 5, gravity = vec3(0, -9, 0), size = { 2, 1 },
    color = { 0xffffff, 0xe8ff20, 0xff7818 },
  },
  flames = gfx.new_emitter {
    life = 0.16, spread = 1, texture = GLOW, size = { 1.1, 0.3 }, color = { 0xa0e0ff, 0x4040ff }, blend = "add",
  },
}

local fireballs = gfx.new_emitter {
  life = { 0.25, 0.5 }, spread = 7, texture = GLOW, size = { 1.5, 3, 0.5 }, color = { 0xffffc0, 0xff6010, 0x600830 },
  blend = "add",
}
local embers: { Ember } = {}

-- Throws `count` trails up and outwards.
function sparks.burst(pos: vector, velocity: vector, count: number, width: number, life: number, colors: { number })
  for index = 1, count do
    local way = maths.forward(index / count * 2 * math.pi, maths.random(0.1, 1.2))
    local color = maths.pick(colors)
    local trail = gfx.new_trail { life = life, spacing = 0.6, width = width, color = color, powers = { 0.6, 1 } }
    table.insert(embers, { pos = pos, velocity = velocity + way * EMBER_SPEED, life = life, trail = trail })
  end
end

function sparks.blast(pos: vector, velocity: vector)
  fireballs:emit(5, pos + vec3(0, 1, 0), velocity * 0.5)
  sparks.burst(pos, velocity * 0.55, 7, 0.16, 0.6, FIRE)
end

-- Draws a halo of light.
function sparks.glow(pos: vector, color: number, size: number)
  gfx.billboard(GLOW, pos, { color = color, size = size, blend = "add" })
end

function sparks.clear()
  embers = {}
end

function sparks.update(dt: number)
  for index = #embers, 1, -1 do
    local ember = embers[index]
    ember.life -= dt
    if ember.life > 0 then
      ember.velocity -= vec3(0, 16 * dt, 0)
      ember.pos += ember.velocity * dt
      ember.trail:add(ember.pos)
    elseif ember.trail.points == 0 then
      table.remove(embers, index)
    end
  end
end

function sparks.draw()
  sparks.grit:draw()
  sparks.flames:draw()
  fireballs:draw()
  for _, ember in embers do
    ember.trail:draw()
  end
end

return sparks
