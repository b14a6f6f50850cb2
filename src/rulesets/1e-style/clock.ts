// No rule is in this file. It tells the engine how little the water clock matters while the grace lasts.
import type { Ahead, Clock } from "../contract.js";
import { chargedAhead, cycleOf } from "./forget.js";
import { graceRounds, paceTable, type Settings, seaTable } from "./settings.js";
import type { Self } from "./swimming.js";

export function clock(settings: Settings, { paces }: Ahead): Clock<Self> {
  const seas = seaTable(settings);
  const steady = paceTable(settings)("steady");
  const cycle = cycleOf(settings);
  const isAllSteady = chargedAhead(settings, paces).every(({ name }) => name === "steady");

  function wind(self: Self, rounds: number): void {
    self.waterClock += rounds;
    self.steadyCounter = (((self.steadyCounter + rounds) % steady.period) + steady.period) % steady.period;
  }

  function until({ waterClock, graceCon }: Self): number {
    const grace = graceRounds(settings, graceCon);
    return waterClock < grace ? grace : Infinity;
  }

  return {
    until,
    stop(self, sea) {
      if (until(self) === Infinity) return;
      const water = seas[sea.wind];
      // Where nothing tires, neither the hour nor the period matters.
      const isFree = water && steady.grace && !water.endsGrace && (isAllSteady || !self.trained);
      const repeatsAfter = isFree ? water.checkEvery || 1 : cycle;
      wind(self, (self.waterClock % repeatsAfter) - self.waterClock);
    },
    set(self, rounds) {
      if (until(self) < Infinity) wind(self, rounds - self.waterClock);
    },
  };
}
