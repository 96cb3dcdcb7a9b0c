--!strict
-- The scene in which the game is played. Places are in pixels.

local art = require("art")
local controls = require("sdk/controls")
local maths = require("sdk/maths")
local scenes = require("sdk/scenes")
local timer = require("sdk/timer")
local ui = require("sdk/ui")

type Thing = { pos: vector, velocity: vector, life: number }

local SHIP_SPEED, SHOT_SPEED, RELOAD = 150, 340, 0.16

local sounds = { shot = audio.synth("laser"), blast = audio.synth("explosion") }

local play = {
  best = (save.read() or { best = 0 }).best :: number,
  score = 0,
  lives = 0,
  ship = vector.zero,
  reload = 0,
  shots = {} :: { Thing },
  aliens = {} :: { Thing },
  sparks = {} :: { Thing },
}

local function explode(pos: vector)
  sounds.blast:play { volume = 0.6, pitch = maths.random(0.9, 1.3) }
  for _ = 1, 16 do
    local angle = maths.random(0, 2 * math.pi)
    local velocity = vec2(math.cos(angle), math.sin(angle)) * maths.random(10, 90)
    table.insert(play.sparks, { pos = pos, velocity = velocity, life = maths.random(0.2, 0.6) })
  end
end

-- Sends a line of aliens down the screen, faster as the score grows.
local function wave()
  local x, velocity = maths.random(60, 260), vec2(0, 45 + play.score / 100)
  for index = 1, 5 do
    table.insert(play.aliens, { pos = vec2(x, -24 * index), velocity = velocity, life = 400 / velocity.y })
  end
end

local function lose_life()
  explode(play.ship)
  play.lives -= 1
  if play.lives == 0 then
    play.best = math.max(play.best, play.score)
    save.write { best = play.best }
    timer.after(2.5, function()
      scenes.go("title")
    end)
  end
end

-- Moves things on, and drops those whose life is over.
local function advance(things: { Thing }, dt: number)
  for index = #things, 1, -1 do
    local thing = things[index]
    thing.pos += thing.velocity * dt
    thing.life -= dt
    if thing.life <= 0 then
      table.remove(things, index)
    end
  end
end

local function fly(dt: number)
  local x, y = controls.stick()
  local moved = play.ship + maths.limit(vec2(x, -y), 1) * (SHIP_SPEED * dt)
  play.ship = vector.clamp(moved, vec2(16, 30), vec2(304, 222))
  play.reload -= dt
  if input.held("south") and play.reload <= 0 then
    play.reload = RELOAD
    sounds.shot:play { volume = 0.3 }
    table.insert(play.shots, { pos = play.ship, velocity = vec2(0, -SHOT_SPEED), life = play.ship.y / SHOT_SPEED })
  end
end

function play.enter()
  play.score, play.lives, play.ship = 0, 3, vec2(160, 200)
  play.shots, play.aliens, play.sparks = {}, {}, {}
  wave()
  timer.every(2, wave)
end

function play.leave()
  timer.clear()
end

function play.update(dt: number)
  if play.lives > 0 then
    fly(dt)
  end
  for _, alien in play.aliens do
    alien.velocity = vec2(math.cos(alien.pos.y / 30) * alien.velocity.y * 1.4, alien.velocity.y)
    for _, shot in play.shots do
      if alien.life > 0 and shot.life > 0 and maths.distance(shot.pos, alien.pos) < 13 then
        alien.life, shot.life = 0, 0
        play.score += 100
        explode(alien.pos)
      end
    end
    if alien.life > 0 and play.lives > 0 and maths.distance(play.ship, alien.pos) < 16 then
      alien.life = 0
      lose_life()
    end
  end
  for _, things in { play.shots, play.aliens, play.sparks } do
    advance(things, dt)
  end
end

function play.draw()
  for _, shot in play.shots do
    art.draw_glow(shot.pos, 26, 0x2080ff)
    art.draw(art.shot, shot.pos)
  end
  for _, alien in play.aliens do
    art.draw(art.alien, alien.pos)
  end
  if play.lives > 0 then
    art.draw_glow(play.ship + vec2(0, 13), 22 + sys.frame() % 4 * 2, 0xff8030)
    art.draw(art.ship, play.ship)
  else
    ui.title("GAME OVER", 96, 0xf04860)
  end
  for _, spark in play.sparks do
    art.draw_glow(spark.pos, spark.life * 50, maths.mix(0xff3020, 0xffd070, spark.life * 2))
  end
  ui.text(string.format("%06d", play.score), 16, 10, { scale = 2 })
  ui.text(string.rep("♥", play.lives), 304, 10, { scale = 2, align = "right", color = 0xf04860 })
end

return play
