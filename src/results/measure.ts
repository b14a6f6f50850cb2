import { FULL_BUDGET } from "../engine/exact/solver.js";
import type { Case } from "../engine/play/case.js";
import { WHOLE } from "../engine/sample/sampler.js";
import { addTallies, bounded, NO_SWIMS, type Tally } from "../engine/tally.js";
import type { Runner, Sample } from "../engine/tasks.js";
import { LIMITS } from "../scenario/scenario.js";
import { requireAtMost } from "../scenario/syntax/readers.js";
import { fail, type Place } from "../values/faults.js";

export type Method = "exact" | "sampled" | "exact if affordable";

/** Where and how cases are worked out. */
export interface Lab {
  readonly runner: Runner;
  readonly method: Method;
  /** The effort that the exact solver may spend on one case. */
  readonly budget?: number;
  /** Called with the share of the present job that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

export interface Job {
  readonly swimCase: Case;
  readonly swims: number;
  readonly seed: string;
  /** How a message names the case, and where it was written. */
  readonly name: string;
  readonly at: Place;
}

export interface Measurement {
  readonly tally: Tally;
  /** Null when exact. */
  readonly swims: number | null;
}

const LONG_CASE = 2 ** 26;
const SWIMS_A_PART = { fewest: 50_000, usual: 2 ** 23 };
const MOST_PARTS = 256;
let samplesTaken = 0;

/** Works out every job, and keeps only what `summarise` makes of each tally. */
export function measure<J extends Job, Summary>(
  jobs: readonly J[],
  lab: Lab,
  summarise: (measurement: Measurement, job: J) => Summary,
): Promise<Summary[]> {
  if (lab.method !== "exact" && jobs[0]) {
    requireAtMost(
      LIMITS.swims,
      jobs.reduce((swims, job) => swims + job.swims, 0),
      "swims in all",
      jobs[0].at,
    );
  }
  let done = 0;
  const advance = (share: number): void => {
    done += share;
    lab.onProgress?.(Math.min(1, done / jobs.length));
  };

  // A case that is cut up has every thread to itself, since a thread keeps what it has built for one case only.
  let turn: Promise<unknown> = Promise.resolve();
  const sample = ({ swimCase, swims, seed }: Job): Promise<Tally> => {
    const task = { swimCase, swims, seed, id: ++samplesTaken };
    const parts = partsFor(swims, jobs.length, lab.runner.threads);
    if (parts === 1) return lab.runner.run("swim", task, WHOLE).finally(() => advance(1));
    const tally = turn.then(() => sampleInParts(task, parts, lab.runner, advance));
    turn = tally;
    return tally;
  };

  return inLanes(jobs, lab.runner, async (job) => {
    const exact =
      lab.method !== "sampled" && (await lab.runner.run("solve", job.swimCase, lab.budget ?? FULL_BUDGET));
    if (exact) {
      advance(1);
      return summarise({ tally: exact, swims: null }, job);
    }
    if (lab.method === "exact") {
      fail(job.at, `${job.name} has too many possibilities to work out exactly; leave out --exact to sample it`);
    }
    return summarise({ tally: await sample(job), swims: job.swims }, job);
  });
}

/** Few cases are cut up so that no thread idles, and long ones so that progress shows. */
function partsFor(swims: number, jobs: number, threads: number): number {
  if (swims <= LONG_CASE && (threads === 1 || jobs >= 4 * threads)) return 1;
  return Math.min(
    Math.max(16 * threads, Math.ceil(swims / SWIMS_A_PART.usual)),
    Math.ceil(swims / SWIMS_A_PART.fewest),
    MOST_PARTS,
  );
}

async function sampleInParts(
  task: Sample,
  count: number,
  runner: Runner,
  advance: (share: number) => void,
): Promise<Tally> {
  // From both ends inwards. The ends hold many rare swimmers, each with a graph to build, and must not be left for last.
  const parts = Array.from(
    { length: count },
    (_, turn) => [turn % 2 === 0 ? turn / 2 : count - (turn + 1) / 2, count] as const,
  );
  let dealt: Float64Array | undefined;
  await inLanes(parts, runner, async (part) => {
    const counts = await runner.run("deal", task, part);
    dealt = counts.map((swims, start) => swims + (dealt?.[start] ?? 0));
    advance(0.2 / count);
  });
  let tally = NO_SWIMS;
  await inLanes(parts, runner, async (part) => {
    const swum = await runner.run("swim", task, part, dealt);
    tally = bounded(addTallies(tally, swum), task.swimCase.distances);
    advance(0.8 / count);
  });
  return tally;
}

/** Maps the items with just enough under way to keep every thread busy, so that memory does not grow with their number. */
export async function inLanes<Item, Result>(
  items: readonly Item[],
  { threads }: Runner,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results = new Array<Result>(items.length);
  const waiting = items.entries();
  const lane = async (): Promise<void> => {
    for (const [index, item] of waiting) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: threads === 1 ? 1 : 2 * threads }, lane));
  return results;
}
