import { addHistograms, EMPTY, type Histogram } from "./histogram.js";
import { TICKS_PER_YARD, ticksToReach } from "./play/units.js";

/** How a case's swims ended. Weights are counts of swims when sampled, and chances when exact. */
export interface Tally {
  /** Ranges in ticks, by ending: `rescued`, `stranded` or a cause of drowning. */
  readonly ranges: ReadonlyMap<string, Histogram>;
  /** In milliseconds. */
  readonly times: Histogram;
  /** Whether the ranges have been rounded to a tenth of a yard. */
  readonly rounded: boolean;
}

export const NO_SWIMS: Tally = { ranges: new Map(), times: EMPTY, rounded: false };

const MOST_RANGES = 250_000;
const TENTH_OF_A_YARD = TICKS_PER_YARD / 10;

export function addTallies(a: Tally, b: Tally): Tally {
  const endings = [...new Set([...a.ranges.keys(), ...b.ranges.keys()])].sort();
  const sum = (ending: string): Histogram =>
    addHistograms([a, b].map((tally) => tally.ranges.get(ending) ?? EMPTY));
  return {
    ranges: new Map(endings.map((ending) => [ending, sum(ending)])),
    times: addHistograms([a.times, b.times]),
    rounded: a.rounded || b.rounded,
  };
}

/**
 * Keeps a sampled tally from growing with the swims. Once it holds very many ranges, all are rounded, though never
 * across one of the distances. The result is the same in whatever order the parts were added.
 */
export function bounded(tally: Tally, distances: readonly number[]): Tally {
  const size = [...tally.ranges.values()].reduce((values, histogram) => values + histogram.length / 2, 0);
  if (!tally.rounded && size <= MOST_RANGES) return tally;
  const shores = [0, ...distances.map(ticksToReach), Number.POSITIVE_INFINITY].sort((a, b) => a - b);

  const round = (histogram: Histogram): Histogram => {
    let next = 1;
    const rounded = histogram.map((value, at) => {
      if (at % 2 === 1) return value;
      while (value >= shores[next]!) next++;
      const nearest = Math.round(value / TENTH_OF_A_YARD) * TENTH_OF_A_YARD;
      return Math.min(Math.max(nearest, shores[next - 1]!), shores[next]! - 1);
    });
    return addHistograms([rounded]);
  };
  const ranges = new Map([...tally.ranges].map(([ending, histogram]) => [ending, round(histogram)]));
  return { ranges, times: tally.times, rounded: true };
}
