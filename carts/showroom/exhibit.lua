--!strict
-- One effect on show: what it draws, and the settings that a visitor can change.

export type Values = { [string]: any }

-- A name, then its choices. The first is the one that it starts with.
export type Setting = { any }

export type Exhibit = {
  name: string,
  about: string,
  settings: { Setting },
  draw: (pos: vector, values: Values, yaw: number) -> (),
  change: ((values: Values) -> ())?, -- at the start, and after each change
  update: ((pos: vector, values: Values) -> ())?,
  before: ((values: Values) -> ())?, -- before the camera is set
  after: ((values: Values) -> ())?, -- after all the 3D
}

local exhibit = {}

-- A turning model, whose settings are the options of its material.
function exhibit.of_material(name: string, about: string, model: Model, base: any, settings: { Setting }): Exhibit
  local material = gfx.new_material(base)
  return {
    name = name,
    about = about,
    settings = settings,
    change = function(values: Values)
      material:set(values :: any)
    end,
    draw = function(pos: vector)
      gfx.draw(model, pos + vec3(0, 0.8, 0), { rot = vec3(0.8, sys.time() * 0.6, 0), material = material })
    end,
  }
end

return exhibit
