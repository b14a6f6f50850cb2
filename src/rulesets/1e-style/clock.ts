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

  return {
    stop(self, sea) {
      const grace = graceRounds(settings, self.graceCon);
      if (self.waterClock >= grace) return Number.POSITIVE_INFINITY;
      const water = seas[sea.wind];
      const isFree = water && steady.grace && !water.endsGrace && (isAllSteady || !self.trained);
      const repeatsAfter = isFree ? water.checkEvery || 1 : cycle;
      wind(self, (self.waterClock % repeatsAfter) - self.waterClock);
      return grace;
    },
    set(self, rounds) {
      if (self.graceCon > 0) wind(self, rounds - self.waterClock);
    },
  };
}
