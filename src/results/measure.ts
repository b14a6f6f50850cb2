import { FULL_BUDGET, OverBudget } from "../engine/exact/budget.js";
import type { Case } from "../engine/play/case.js";
import { type Part, partsOf } from "../engine/sample/parts.js";
import { addSamples, addTallies, scaled, type Tally } from "../engine/tally.js";
import { ask } from "../engine/tasks.js";
import { LIMITS } from "../scenario/scenario.js";
import { requireAtMost } from "../scenario/syntax/readers.js";
import { fail, type Place } from "../values/faults.js";
import { listOf } from "../values/names.js";
import { quote } from "../values/problem.js";
import { alike } from "./alike.js";
import { inLanes, type Lab } from "./lab.js";

/** The swims of a case that meet some of its weathers. */
export interface Piece {
  readonly swimCase: Case;
  readonly chance: number;
}

export interface Job {
  readonly swimCase: Case;
  /** The same case, for the exact solver. A piece that several jobs hold is solved once. */
  readonly pieces?: readonly Piece[];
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
  /** Where the exact solver gave up: the tracks of written rules that made the case too large. */
  readonly outgrownBy?: readonly string[];
}

/** The same job, for a question that needs only survival: its swims stop at the furthest distance. */
export const toShore = <J extends Job>(job: J): J => ({ ...job, swimCase: { ...job.swimCase, toShore: true } });

/** Works out every job, those that are alike once, and keeps only what `summarise` makes of each tally. */
export async function measure<J extends Job, Summary>(
  jobs: readonly J[],
  lab: Lab,
  summarise: (measurement: Measurement, job: J) => Summary,
): Promise<Summary[]> {
  requireFewSwims(jobs, lab);
  const summaries = new Array<Summary>(jobs.length);
  const groups = alike(jobs, ({ swimCase, swims, seed }) => [swimCase, swims, seed]);
  const solve = solverOfPieces(groups.map(([first]) => jobs[first!]!));
  await inLanes(groups, lab, async (indexes, own) => {
    const job = jobs[indexes[0]!]!;
    const { swimCase } = job;
    const { result: tally, ...method } = await byMethod(job, own, {
      exactly: (budget) => solve(job, budget, own),
      sampled: () =>
        sampleInParts(
          job,
          own,
          (how, { runner, onProgress }) => ask(runner, "tally", { swimCase, how }, onProgress),
          (a, b) => addSamples([a, b], swimCase.distances),
        ),
    });
    for (const index of indexes) summaries[index] = summarise({ tally, ...method }, jobs[index]!);
  });
  return summaries;
}

function solverOfPieces(jobs: readonly Job[]): (job: Job, budget: number, lab: Lab) => Promise<Tally> {
  const solved = new Map<Piece, Promise<Tally>>();
  const usesLeft = new Map<Piece, number>();
  for (const piece of jobs.flatMap(({ pieces = [] }) => pieces))
    usesLeft.set(piece, (usesLeft.get(piece) ?? 0) + 1);
  return async ({ swimCase, pieces }, budget, lab) => {
    const solve = (some: Case, { runner, onProgress }: Lab): Promise<Tally> =>
      ask(runner, "tally", { swimCase: some, how: { budget } }, onProgress);
    if (!pieces) return solve(swimCase, lab);
    const tallies = await inLanes(pieces, lab, async (piece, own) => {
      const tally = solved.get(piece) ?? solve(piece.swimCase, own);
      // A tally can take tens of megabytes, so it is kept only for a job that is still to come.
      usesLeft.set(piece, usesLeft.get(piece)! - 1);
      if (usesLeft.get(piece)! > 0) solved.set(piece, tally);
      else solved.delete(piece);
      return scaled(await tally, piece.chance);
    });
    return addTallies(tallies);
  };
}

export function requireFewSwims(jobs: readonly Job[], { method }: Lab): void {
  const swims = jobs.reduce((sum, job) => sum + job.swims, 0);
  if (method !== "exact" && jobs[0]) requireAtMost(LIMITS.swims, swims, "swims in all", jobs[0].at);
}

interface Ways<Result> {
  exactly(budget: number): Promise<Result>;
  sampled(): Promise<Result>;
}

/** Takes the way that the lab asks for, and samples where it may and must. */
export async function byMethod<Result>(
  job: Job,
  lab: Lab,
  ways: Ways<Result>,
): Promise<Omit<Measurement, "tally"> & { result: Result }> {
  if (lab.method === "sampled") return { result: await ways.sampled(), swims: job.swims };
  try {
    return { result: await ways.exactly(lab.budget ?? FULL_BUDGET), swims: null };
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    if (lab.method === "exact") fail(job.at, await refusal(job, error.tracks, lab));
    return { result: await ways.sampled(), swims: job.swims, outgrownBy: error.tracks };
  }
}

/** `add` must give the same in any order, since the parts are added as they come. */
export async function sampleInParts<Total>(
  { swims, seed }: Job,
  lab: Lab,
  sample: (part: Part, lab: Lab) => Promise<Total>,
  add: (total: Total, part: Total) => Total,
): Promise<Total> {
  let total: Total | undefined;
  await inLanes(partsOf(swims, seed), lab, async (part, own) => {
    const sampled = await sample(part, own);
    total = total === undefined ? sampled : add(total, sampled);
  });
  return total!;
}

/** Undefined if the case is over the budget. */
export async function solveIfAffordable(
  swimCase: Case,
  { runner, budget = FULL_BUDGET }: Lab,
): Promise<Tally | undefined> {
  return ask(runner, "tally", { swimCase, how: { budget } }).catch((error) =>
    error instanceof OverBudget ? undefined : Promise.reject(error),
  );
}

export const becauseOf = (tracks: readonly string[]): string =>
  tracks.length > 0
    ? ` (${listOf(tracks.map(quote))} ${tracks.length === 1 ? "takes" : "take"} the most values)`
    : "";

/** So that a refusal is not kept waiting. */
const BUDGET_FOR_ADVICE = FULL_BUDGET / 6;

/** It offers --to-shore only once it has seen that work. */
async function refusal(job: Job, tracks: readonly string[], lab: Lab): Promise<string> {
  const { swimCase } = job;
  const budget = Math.min(lab.budget ?? FULL_BUDGET, BUDGET_FOR_ADVICE);
  const fitsToShore =
    !swimCase.toShore &&
    swimCase.distances.length > 0 &&
    (await solveIfAffordable(toShore(job).swimCase, { ...lab, budget }));
  const orElse = fitsToShore ? ", or get its exact survival with `run --to-shore`" : "";
  return `${job.name} has too many possibilities to work out exactly${becauseOf(tracks)}; leave out --exact to sample it${orElse}`;
}
