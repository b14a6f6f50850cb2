// No rule is in this file. It tells the engine which swims must end alike, so that it works each out once.
import type { Sea } from "../world.js";
import { FIRST_WIND_FELT, HELPLESS_WIND } from "./modifiers.js";
import type { Settings } from "./settings.js";
import type { Self } from "./swimming.js";

export function forget(settings: Settings): (self: Self) => void {
  return (self) => {
    if (self.tired) self.sprintSpent = self.presentSprintSpent = self.sprintsRegained = self.sustainedSpent = 0;
    if (self.checksBegun) self.exhaustedSpent = 0;
    if (settings.penaltyPerCheck === 0) self.checksRolled = 0;
  };
}

export function simplify({ wind, current }: Sea): Sea {
  return { wind: wind < FIRST_WIND_FELT ? 0 : Math.min(wind, HELPLESS_WIND), current, depth: "deep" };
}
