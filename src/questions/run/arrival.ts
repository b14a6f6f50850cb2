import { type Arrivals, addArrivals } from "../../engine/arrival.js";
import { weightOf } from "../../engine/histogram.js";
import type { How } from "../../engine/methods.js";
import { partsOf } from "../../engine/sample/parts.js";
import { ask } from "../../engine/tasks.js";
import { MILLISECONDS_A_MINUTE, shareOf, spreadOf } from "../../results/figures.js";
import { inLanes, type Lab } from "../../results/lab.js";
import { byMethod, toShore } from "../../results/measure.js";
import type { ScenarioJob } from "../../results/results.js";
import type { Scenario } from "../../scenario/scenario.js";
import { fail } from "../../values/faults.js";
import { type CaseArrivals, packed } from "./arrival-rows.js";

export function requireDistances({ distances }: Scenario): void {
  if (distances.length === 0)
    fail({ file: "--arrival" }, "there is nowhere to arrive; give `distances` in the scenario, or --distance");
}

export function arrivalsOf(jobs: readonly ScenarioJob[], lab: Lab): Promise<CaseArrivals[]> {
  return inLanes(jobs.map(toShore), lab, async (job, own) => {
    const { named, swimCase } = job;
    const arrivals = (how: How, { runner, onProgress }: Lab): Promise<Arrivals[]> =>
      ask(runner, "arrivals", { swimCase, how }, onProgress);
    const { result, swims } = await byMethod(job, own, {
      exactly: (budget) => arrivals({ budget }, own),
      // The totals are fractions, so the parts are added in their own order.
      async sampled() {
        const parts = await inLanes(partsOf(job.swims, job.seed), own, arrivals);
        return swimCase.distances.map((_, goal) => addArrivals(parts.map((part) => part[goal]!)));
      },
    });
    const rows = result.map(({ times, lost, totals, reported }, goal) => ({
      distance: swimCase.distances[goal]!,
      arrived: shareOf(weightOf(times), lost),
      time: times.length > 0 ? spreadOf(times, MILLISECONDS_A_MINUTE) : null,
      state: Object.fromEntries(Object.entries(totals).map(([name, total]) => [name, total / reported])),
    }));
    return packed({ ...named, swims }, rows);
  });
}
