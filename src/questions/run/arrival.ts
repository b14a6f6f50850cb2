import { type Arrivals, addArrivals } from "../../engine/arrival.js";
import { weightOf } from "../../engine/histogram.js";
import type { How } from "../../engine/methods.js";
import { partsOf } from "../../engine/sample/parts.js";
import { ask } from "../../engine/tasks.js";
import { MILLISECONDS_A_MINUTE, type Spread, shareOf, spreadOf } from "../../results/figures.js";
import { inLanes, type Lab } from "../../results/lab.js";
import { byMethod, toShore } from "../../results/measure.js";
import type { CaseName, ScenarioJob } from "../../results/results.js";
import type { Scenario } from "../../scenario/scenario.js";
import { fail } from "../../values/faults.js";

export interface ArrivalRow extends CaseName {
  /** In yards. */
  readonly distance: number;
  /** Null when exact. */
  readonly swims: number | null;
  /** The share of the swims that reach the distance. */
  readonly arrived: number;
  /** Minutes that they take; null if no one arrives. */
  readonly time: Pick<Spread, "p5" | "p50" | "p95"> | null;
  /** The averages of what the ruleset reports of them. */
  readonly state: Readonly<Record<string, number>>;
}

export function requireDistances({ distances }: Scenario): void {
  if (distances.length === 0)
    fail({ file: "--arrival" }, "there is nowhere to arrive; give `distances` in the scenario, or --distance");
}

/** There may be a million rows, so each keeps only what is reported. */
const timesOf = ({ p5, p50, p95 }: Spread): ArrivalRow["time"] => ({ p5, p50, p95 });

export async function arrivalsOf(jobs: readonly ScenarioJob[], lab: Lab): Promise<ArrivalRow[]> {
  const rows = await inLanes(jobs.map(toShore), lab, async (job, own) => {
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
    return result.map(({ times, lost, totals, reported }, goal) => ({
      ruleset: named.ruleset,
      swimmer: named.swimmer,
      sweep: named.sweep,
      distance: swimCase.distances[goal]!,
      swims,
      arrived: shareOf(weightOf(times), lost),
      time: times.length > 0 ? timesOf(spreadOf(times, MILLISECONDS_A_MINUTE)) : null,
      state: Object.fromEntries(Object.entries(totals).map(([name, total]) => [name, total / reported])),
    }));
  });
  return rows.flat();
}
