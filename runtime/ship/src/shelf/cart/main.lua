-- The console's own menu: a boot sequence, and then the rack of cartridges.

local boot = require("boot")
local rack = require("rack")

-- The host leaves this file when a game has been played, and the player is coming back from it.
local chosen = if sys.exists("chosen.txt") then tonumber(sys.read("chosen.txt")) else nil
local is_booting = chosen == nil

function _init()
  if is_booting then
    boot.start()
  end
  rack.start(chosen or 1)
end

function _update(dt: number)
  if is_booting then
    is_booting = boot.update()
  else
    rack.update(dt)
  end
end

function _draw()
  if is_booting then
    boot.draw()
  else
    rack.draw()
  end
end
