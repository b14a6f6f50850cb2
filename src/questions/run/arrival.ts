import { MILLISECONDS_A_MINUTE, type Spread, spreadOf } from "../../results/figures.js";
import { inLanes, type Lab } from "../../results/measure.js";
import type { CaseName, ScenarioJob } from "../../results/results.js";
import type { Scenario } from "../../scenario/scenario.js";
import { fail } from "../../values/faults.js";

export interface ArrivalRow extends CaseName {
  /** In yards. */
  readonly distance: number;
  readonly swims: number;
  /** The share of the swims that reach the distance. */
  readonly arrived: number;
  /** Minutes that they take; null if no one arrives. */
  readonly time: Spread | null;
  /** The averages of what the ruleset reports of them. */
  readonly state: Readonly<Record<string, number>>;
}

// Every round of these swims is played, so there are fewer: at most so many a case, and so many in all.
const MOST_SWIMS = 20_000;
const MOST_IN_ALL = 1_000_000;
const FEWEST_SWIMS = 1000;

export function requireDistances({ distances }: Scenario): void {
  if (distances.length === 0)
    fail({ file: "--arrival" }, "there is nowhere to arrive; give `distances` in the scenario, or --distance");
}

export async function arrivalsOf(jobs: readonly ScenarioJob[], { runner, onProgress }: Lab): Promise<ArrivalRow[]> {
  const most = Math.min(MOST_SWIMS, Math.max(FEWEST_SWIMS, Math.floor(MOST_IN_ALL / jobs.length)));
  let done = 0;
  const rows = await inLanes(jobs, runner, async ({ named, swimCase, seed, ...job }) => {
    const swims = Math.min(job.swims, most);
    const arrivals = await runner.run("arrivals", swimCase, swims, seed);
    onProgress?.(++done / jobs.length);
    return arrivals.map(({ arrived, times, totals, reported }, index) => ({
      ...named,
      distance: swimCase.distances[index]!,
      swims,
      arrived: arrived / swims,
      time: arrived > 0 ? spreadOf(times, MILLISECONDS_A_MINUTE) : null,
      state: Object.fromEntries(Object.entries(totals).map(([name, total]) => [name, total / reported])),
    }));
  });
  return rows.flat();
}
