// Whether a case's figures pass a test, allowing for a sample's noise.
import {
  type Figures,
  figureIn,
  figuresOf,
  levelOf,
  outcomeAt,
  type Survival,
  survivalOf,
} from "../../results/figures.js";
import { EXACT_PRECISION, type Interval } from "../../results/intervals.js";
import type { Lab } from "../../results/lab.js";
import { type Measurement, toShore } from "../../results/measure.js";
import type { CaseName, ScenarioJob } from "../../results/results.js";
import { OUTCOMES, type Scenario } from "../../scenario/scenario.js";
import type { Where } from "./baseline.js";
import { type Bounded, NEXT_DISTANCE, type Test } from "./expectations.js";
import { cautionFor, exactBeside, meanInterval, shareInterval } from "./noise.js";

export type Ruling = "holds" | "broken" | "too close";

export interface Judgement {
  readonly ruling: Ruling;
  readonly value: number;
  /** How far the value is from the bound: in points for a share, and as a part of the larger otherwise. */
  readonly size: number;
}

export interface Breach extends Where, Test<Bounded> {
  readonly value: number;
  readonly swims: number | null;
  /** Only where the bound is inside the noise; Infinity if no sample within the limit would settle it. */
  readonly swimsToSettle?: number;
  /** Whether the exact solver can settle it. */
  readonly solvable?: boolean;
  readonly size: number;
}

export interface TestedJob extends ScenarioJob {
  readonly tests: readonly Test[];
}

/** With no range or time where the swims stopped at the shore. */
type Known = Survival & Partial<Figures>;
export type KnownCase = CaseName & Known;

interface Evidence {
  readonly result: KnownCase;
  readonly measurement: Measurement;
  exact(): Promise<Measurement | undefined>;
  readonly caution: number;
}

/** Tests of shares alone need nothing beyond the shore. */
export const asFarAsTested = <J extends TestedJob>(job: J): J =>
  job.tests.every(({ figure }) => figure.of === "share") ? toShore(job) : job;

export function evidenceOf(measurement: Measurement, job: ScenarioJob, caution: number, lab: Lab): Evidence {
  const { distances, toShore } = job.swimCase;
  const result = { ...job.named, ...(toShore ? survivalOf : figuresOf)(measurement, distances) };
  return { result, measurement, exact: exactBeside(measurement, job, lab), caution };
}

/** For a check of `subjects` scenarios, of which this is one. */
export function cautionOver(
  played: Scenario,
  jobs: readonly { tests: readonly unknown[] }[],
  subjects = 1,
): number {
  const gated = OUTCOMES.length * Math.max(1, played.distances.length) + 2;
  return cautionFor(subjects * jobs.reduce((intervals, { tests }) => intervals + 2 * gated + tests.length, 0));
}

export async function judgementOf(
  test: Test,
  { result, measurement, exact, caution }: Evidence,
): Promise<Judgement> {
  const { figure, side, bound, goal } = test;
  const value = figureIn(result, figure, goal);
  // A ceiling on the mean must allow for the longest swim that can happen, not just the longest that was seen.
  const ceiling = result.swims !== null && figure.name === "mean" && side === "max" && (await exact());
  const span = ceiling ? figuresOf(ceiling, []).range.max : undefined;
  return {
    ruling: rulingOn(test, result, measurement, caution, span)(result.swims),
    value,
    size: Math.abs(value - bound) / (figure.of === "share" ? 1 : Math.max(value, bound) || 1),
  };
}

/** `mostSwims` is the most that `--swims` may ask for. */
export async function breachOf(test: Test, evidence: Evidence, mostSwims: number): Promise<Breach | undefined> {
  const { ruling, ...found } = await judgementOf(test, evidence);
  if (ruling === "holds") return undefined;
  const { result, measurement, exact, caution } = evidence;
  const { ruleset, swimmer, sweep, swims } = result;
  const { figure, bound, goal } = test;
  const isShare = figure.of === "share";
  const distance = isShare ? result.outcomes[goal]!.distance : null;
  const breach = { ...test, ruleset, swimmer, sweep, distance, swims, ...found };
  if (ruling === "broken") return breach;

  // The next sample will centre on the truth, not on this one.
  const truth = await exact();
  const centre = truth ?? measurement;
  const figures = (isShare ? survivalOf : figuresOf)(centre, distance === null ? [] : [distance]);
  const rulingWith = rulingOn({ ...test, goal: 0 }, figures, centre, caution);
  const isSettled = (some: number): boolean => rulingWith(some) !== "too close";
  const swimsToSettle =
    isShare && bound % 1 === 0 ? Number.POSITIVE_INFINITY : swimsUntil(isSettled, swims!, mostSwims);
  return { ...breach, swimsToSettle, solvable: !!truth };
}

/** A round number of swims, above those tried, that should settle a test. Infinity if that is past `most`. */
export function swimsUntil(isSettled: (swims: number) => boolean, tried: number, most: number): number {
  let enough = 10 ** Math.ceil(Math.log10(2 * tried));
  // With a margin of four, for that sample's own noise.
  while (enough <= most && !isSettled(enough / 4)) enough *= String(enough).startsWith("2") ? 2.5 : 2;
  return enough > most ? Number.POSITIVE_INFINITY : enough;
}

/** What these figures would say of a test if they came from so many swims. */
function rulingOn(test: Test, figures: Known, measurement: Measurement, caution: number, span?: number) {
  const { figure, side, bound, goal } = test;
  const value = figureIn(figures, figure, goal);
  const question = (swims: number | null): [threshold: number, found: Interval] => {
    if (figure.of === "share") return [bound, shareInterval(value, swims, caution)];
    if (figure.name === "mean" || swims === null) {
      const { sd, max } = figures.range!;
      const { low, high } = meanInterval(value, sd, span ?? max, swims, caution);
      return [bound, { low: Math.max(0, low), high }];
    }
    // A sampled percentile is tested as a share: the median is at least 1 mi if over half get that far.
    const { reached } = outcomeAt(measurement, side === "min" ? bound : bound + NEXT_DISTANCE);
    return [1 - levelOf(figure.name), shareInterval(reached, swims, caution)];
  };
  return (swims: number | null): Ruling => rulingFor(side, ...question(swims));
}

export function rulingFor(side: Test["side"], threshold: number, { low, high }: Interval): Ruling {
  const slack = EXACT_PRECISION * Math.max(1, threshold);
  const [worst, best] = side === "min" ? [low - threshold, high - threshold] : [threshold - high, threshold - low];
  return worst >= -slack ? "holds" : best < -slack ? "broken" : "too close";
}
