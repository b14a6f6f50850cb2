// No rule is in this file. It tells the engine which swims must end alike, so that it works each out once.
import { DAY } from "../../values/kinds.js";
import type { Ahead } from "../contract.js";
import type { Pace, Sea } from "../world.js";
import { paceTable, type Settings, seaTable } from "./settings.js";
import type { Self } from "./swimming.js";

export function forget(settings: Settings, { paces, longestRest }: Ahead): (self: Self) => void {
  const chargedAs = paceTable(settings);
  const recovers = longestRest >= DAY;
  const outlookFor = (played: readonly Pace[]) => {
    const charged = [...played, ...(settings.treadingCountsAs === "steady" ? (["tread"] as const) : [])].map(
      chargedAs,
    );
    const [steady, fast, sprint] = ["steady", "fast", "sprint"].map((pace) =>
      charged.some(({ name }) => name === pace),
    );
    const [grace, drainsStr] = [charged.some((pace) => pace.grace), charged.some((pace) => pace.strLoss > 0)];
    return { steady, fast, sprint, burst: played.includes("burst"), grace, drainsStr };
  };
  const [ifTrained, ifUntrained] = [outlookFor(paces), outlookFor(["tread"])];

  return (self) => {
    const ahead = self.trained ? ifTrained : ifUntrained;
    self.attackPenalty = 0;
    if (!self.mayPanic) self.wis = 0;
    if (self.gearLeft === 0) self.ladenMove = 0;
    if (!ahead.burst) self.burstScore = 0;
    if (!ahead.steady) self.steadyCounter = 0;
    if (!ahead.fast) self.fastCounter = 0;
    if (!ahead.sprint) self.sprintCounter = 0;
    if (!ahead.grace || self.waterClock >= self.graceEnds) self.graceEnds = 0;
    if (!recovers) self.normalStr = self.normalCon = 0;
    if (!ahead.drainsStr && self.str > 0 && self.str >= self.normalStr) self.str = self.normalStr = 1;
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
