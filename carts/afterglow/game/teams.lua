--!strict
-- The six teams, and how their cars handle.

export type Team = {
  name: string,
  motto: string,
  color: number,
  model: Model,
  speed: number, -- these three are from 1 to 5
  thrust: number,
  grip: number,
}

local function team(name: string, color: number, speed: number, thrust: number, grip: number, motto: string): Team
  local model = gfx.model(`assets/cars/{name:lower()}.glb`)
  return { name = name, motto = motto, color = color, model = model, speed = speed, thrust = thrust, grip = grip }
end

return {
  team("KITSUNE", 0xff2880, 3, 3, 3, "NINE TAILS, ALL LIT"),
  team("VOLTA", 0x28b8ff, 2, 5, 2, "ALWAYS ON"),
  team("FIZZ", 0xff7818, 4, 3, 2, "SHAKE WELL"),
  team("MANTIS", 0x70f030, 2, 2, 5, "PRAY"),
  team("ORCA", 0xd0e0ff, 5, 2, 2, "NOTHING HUNTS US"),
  team("OWL", 0xa060ff, 3, 2, 4, "WHO? US."),
}
