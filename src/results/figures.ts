import { sum, weightedMean, weightedStandardDeviation } from "simple-statistics";
import { addHistograms, type Histogram, placeOf, weightOf } from "../engine/histogram.js";
import { TICKS_PER_YARD, ticksToReach } from "../engine/play/units.js";
import type { Tally } from "../engine/tally.js";
import { isDrowning, RESCUED, STRANDED } from "../rulesets/play.js";
import { OUTCOMES, type OutcomeName, PERCENTILES, type Statistic } from "../scenario/scenario.js";
import { type Interval, wilson } from "./intervals.js";
import type { Measurement } from "./measure.js";

/** The shares of swims, from 0 to 1, that end each way for one distance. `low` and `high` bound the survival. */
export interface Outcome extends Readonly<Record<OutcomeName, number>>, Interval {
  /** In yards. Null stands for a shore that no one reaches. */
  readonly distance: number | null;
  /** Why those who drown do, in alphabetical order. */
  readonly causes: readonly { readonly cause: string; readonly share: number }[];
}

export type Spread = Readonly<Record<Statistic | "sd" | "max", number>>;

/** All that is known where swims stop at the furthest distance. */
export interface Survival extends Omit<Measurement, "tally"> {
  /** One for each distance; without distances, one for a shore that no one reaches. */
  readonly outcomes: readonly Outcome[];
}

export interface Figures extends Survival {
  /** How the swims end if no shore stops them. */
  readonly atTheEnd: Outcome;
  /** In yards. */
  readonly range: Spread;
  /** In minutes. */
  readonly time: Spread;
}

/** One number out of a case's figures: a share, yards or minutes. */
export type FigureName =
  | { readonly of: "share"; readonly name: OutcomeName }
  | { readonly of: "range" | "time"; readonly name: Statistic };

export function figureIn(figures: Survival & Partial<Figures>, figure: FigureName, distance = 0): number {
  return figure.of === "share" ? figures.outcomes[distance]![figure.name] : figures[figure.of]![figure.name];
}

export const isOutcome = (name: string): name is OutcomeName => OUTCOMES.includes(name as OutcomeName);

export const MILLISECONDS_A_MINUTE = 60_000;
const PERCENTILE_SLACK = 1e-11;
const JUST_BELOW_ONE = 1 - Number.EPSILON;

export function survivalOf(measurement: Measurement, distances: readonly number[]): Survival {
  const { tally: _, ...method } = measurement;
  return {
    ...method,
    outcomes: (distances.length > 0 ? distances : [null]).map((distance) => outcomeAt(measurement, distance)),
  };
}

export const isWhole = <Some extends Survival>(figures: Some): figures is Some & Figures => "range" in figures;

export function figuresOf(measurement: Measurement, distances: readonly number[]): Figures {
  const { tally } = measurement;
  return {
    ...survivalOf(measurement, distances),
    atTheEnd: outcomeAt(measurement, null),
    range: spreadOf(allRanges(tally), TICKS_PER_YARD),
    time: spreadOf(tally.times, MILLISECONDS_A_MINUTE),
  };
}

export const allRanges = (tally: Tally): Histogram => addHistograms([...tally.ranges.values()]);

export function outcomeAt({ tally, swims }: Measurement, distance: number | null): Outcome {
  const shore = distance === null ? Number.POSITIVE_INFINITY : ticksToReach(distance);
  const short = new Map<string, number>();
  let reached = 0;
  for (const [ending, ranges] of tally.ranges) {
    const ashore = placeOf(ranges, shore);
    const weight = weightOf(ranges, 0, ashore);
    reached += weightOf(ranges, ashore);
    if (weight > 0) short.set(ending, weight);
  }
  const [rescued, stranded] = [short.get(RESCUED) ?? 0, short.get(STRANDED) ?? 0];
  const causes = [...short].filter(([ending]) => isDrowning(ending)).sort(([a], [b]) => (a < b ? -1 : 1));
  const drowned = sum(causes.map(([, weight]) => weight));
  const survival = shareOf(reached + rescued, stranded + drowned);
  const { low, high } = wilson(survival, swims);
  return {
    distance,
    survival,
    low,
    high,
    reached: shareOf(reached, rescued + stranded + drowned),
    rescued: shareOf(rescued, reached + stranded + drowned),
    stranded: shareOf(stranded, reached + rescued + drowned),
    drowned: shareOf(drowned, reached + rescued + stranded),
    causes: causes.map(([cause, weight]) => ({
      cause,
      share: shareOf(weight, reached + rescued + stranded + (drowned - weight)),
    })),
  };
}

export const causesIn = (outcomes: readonly Outcome[]): string[] =>
  [...new Set(outcomes.flatMap(({ causes }) => causes.map(({ cause }) => cause)))].sort();

export const drownedBy = (name: string, { causes }: Outcome): number =>
  causes.find(({ cause }) => cause === name)?.share ?? 0;

/** Only certainty is 1, even where the rest is too small to show in the division. */
export const shareOf = (part: number, rest: number): number =>
  rest > 0 ? Math.min(part / (part + rest), JUST_BELOW_ONE) : 1;

export const levelOf = (percentile: string): number => Number(percentile.slice(1)) / 100;

export function spreadOf(histogram: Histogram, unit: number): Spread {
  const values = everyOther(histogram, 0, unit);
  const weights = everyOther(histogram, 1, 1);
  return {
    mean: weightedMean(values, weights),
    ...percentilesOf(values, weights, weightOf(histogram)),
    sd: weightedStandardDeviation(values, weights),
    max: values.at(-1),
  } as Spread;
}

/** Typed, which is quicker to fill and to read. simple-statistics only indexes it. */
function everyOther(histogram: Histogram, first: number, unit: number): number[] {
  const numbers = new Float64Array(histogram.length / 2);
  for (let at = 0; at < numbers.length; at++) numbers[at] = histogram[2 * at + first]! / unit;
  return numbers as unknown as number[];
}

/** In one pass, since the values are in order: `weightedQuantile` would copy and sort them again. */
function percentilesOf(values: readonly number[], weights: number[], total: number): Record<string, number> {
  const percentiles: Record<string, number> = {};
  let at = 0;
  let within = weights[0]!;
  for (const name of PERCENTILES) {
    const wanted = (levelOf(name) - PERCENTILE_SLACK) * total;
    while (within < wanted && at < values.length - 1) within += weights[++at]!;
    percentiles[name] = values[at]!;
  }
  return percentiles;
}
