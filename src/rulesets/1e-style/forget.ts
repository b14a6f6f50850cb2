// No rule is in this file. It tells the engine which swims must end alike, so that it works each out once.
import { DAY } from "../../values/kinds.js";
import type { Ahead } from "../contract.js";
import type { Sea } from "../world.js";
import { paceTable, type Settings, seaTable } from "./settings.js";
import type { Self } from "./swimming.js";

export function forget(settings: Settings): (self: Self, ahead: Ahead) => void {
  const chargedAs = paceTable(settings);
  const steady = chargedAs("steady");

  return (self, { paces, longestRest }) => {
    const charged = self.trained ? paces.map(chargedAs) : [steady];
    if (settings.treadingCountsAs === "steady") charged.push(steady);
    const recovers = longestRest >= DAY;

    self.attackPenalty = 0;
    if (!self.mayPanic) self.wis = 0;
    if (self.gearLeft === 0) self.ladenMove = 0;
    if (!self.trained || !paces.includes("burst")) self.burstScore = 0;
    if (!charged.includes(steady)) self.steadyCounter = 0;
    if (!paces.includes("fast")) self.fastCounter = 0;
    if (!paces.includes("sprint")) self.sprintCounter = 0;
    if (self.waterClock >= self.graceEnds || !charged.some((pace) => pace.grace)) self.graceEnds = 0;
    if (!recovers) self.normalStr = self.normalCon = 0;

    const strSafe = self.str > 0 && self.str >= self.normalStr && charged.every((pace) => pace.strLoss === 0);
    if (strSafe) self.str = self.normalStr = 1;
  };
}

export function simplify(settings: Settings): (sea: Sea, self: Self) => Sea {
  const seas = seaTable(settings);
  return ({ wind, current, depth }, self) => ({
    wind: seas.indexOf(seas[wind]!),
    current,
    depth: self.mayPanic ? depth : "deep",
  });
}
