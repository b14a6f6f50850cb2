// No rule is in this file. It tells the engine which swims must end alike, so that it works each out once.
import { DAY } from "../../values/kinds.js";
import type { Ahead } from "../contract.js";
import type { Pace, Sea } from "../world.js";
import { graceRounds, type PaceRow, paceTable, type Settings, seaTable } from "./settings.js";
import { AN_HOUR, type Self } from "./swimming.js";

export function forget(settings: Settings, { paces, longestRest, arrival, watched }: Ahead): (self: Self) => void {
  const recovers = arrival || longestRest >= DAY;
  const cycle = cycleOf(settings);
  const outlookFor = (played: readonly Pace[]) => {
    const charged = chargedAhead(settings, played);
    const [steady, fast, sprint] = ["steady", "fast", "sprint"].map((pace) =>
      charged.some(({ name }) => name === pace),
    );
    const [grace, drainsStr] = [charged.some((pace) => pace.grace), charged.some((pace) => pace.strLoss > 0)];
    return {
      steady,
      fast,
      sprint,
      burst: played.includes("burst"),
      grace,
      drainsStr: drainsStr || watched?.includes("str"),
    };
  };
  const [ifTrained, ifUntrained] = [outlookFor(paces), outlookFor(["tread"])];

  return (self) => {
    const ahead = self.trained ? ifTrained : ifUntrained;
    if (!arrival) self.attackPenalty = 0;
    if (!self.mayPanic) self.wis = 0;
    if (!ahead.burst) self.burstScore = 0;
    if (!ahead.steady) self.steadyCounter = 0;
    if (!ahead.fast) self.fastCounter = 0;
    if (!ahead.sprint) self.sprintCounter = 0;
    const grace = graceRounds(settings, self.graceCon);
    const inGrace = ahead.grace && self.waterClock < grace;
    const wholeCycles = self.waterClock - (self.waterClock % cycle);
    self.waterClock -= wholeCycles;
    self.graceCon = inGrace ? (grace - wholeCycles) / (settings.graceHoursPerCon * AN_HOUR) : 0;
    if (!recovers) self.normalStr = self.normalCon = 0;
    if (!ahead.drainsStr && self.str > 0 && self.str >= self.normalStr) self.str = self.normalStr = 1;
  };
}

/** The rows that these paces, and any forced treading, are charged to. */
export const chargedAhead = (settings: Settings, paces: readonly Pace[]): PaceRow[] =>
  [...paces, ...(settings.treadingCountsAs === "steady" ? (["tread"] as const) : [])].map(paceTable(settings));

/** The grace aside, the water clock matters only for where it stands in the hour, in a period, and between each sea's checks. */
export const cycleOf = (settings: Settings): number =>
  seaTable(settings).reduce(
    (common, { checkEvery }) => leastMultiple(common, checkEvery || 1),
    leastMultiple(AN_HOUR, paceTable(settings)("steady").period),
  );

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));
const leastMultiple = (a: number, b: number): number => (a / greatestDivisor(a, b)) * b;

export function simplify(settings: Settings): (sea: Sea, self: Self) => Sea {
  const seas = seaTable(settings);
  return ({ wind, current, depth }, self) => ({
    wind: seas.indexOf(seas[wind]!),
    current,
    depth: self.mayPanic ? depth : "deep",
  });
}
