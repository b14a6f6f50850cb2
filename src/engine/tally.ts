import { Bins } from "./bins.js";
import { addHistograms, EMPTY, type Histogram } from "./histogram.js";
import { TICKS_PER_YARD, ticksToReach } from "./play/units.js";

/** How a case's swims ended. Weights are counts of swims when sampled, and chances when exact. */
export interface Tally {
  /** Ranges in ticks, by ending: `reached` (where swims stop at the shore), `rescued`, `stranded` or a cause of drowning. */
  readonly ranges: ReadonlyMap<string, Histogram>;
  /** In milliseconds. */
  readonly times: Histogram;
  /** Whether the ranges have been rounded to a tenth of a yard. */
  readonly rounded: boolean;
}

const MOST_RANGES = 250_000;
const TENTH_OF_A_YARD = TICKS_PER_YARD / 10;

export function addTallies(tallies: readonly Tally[]): Tally {
  const endings = [...new Set(tallies.flatMap(({ ranges }) => [...ranges.keys()]))].sort();
  const sum = (ending: string): Histogram =>
    addHistograms(tallies.map(({ ranges }) => ranges.get(ending) ?? EMPTY));
  return {
    ranges: new Map(endings.map((ending) => [ending, sum(ending)])),
    times: addHistograms(tallies.map(({ times }) => times)),
    rounded: tallies.some(({ rounded }) => rounded),
  };
}

export function scaled({ ranges, times, rounded }: Tally, by: number): Tally {
  const scale = (histogram: Histogram): Histogram =>
    histogram.map((number, at) => (at % 2 === 1 ? number * by : number));
  return {
    ranges: new Map([...ranges].map(([ending, range]) => [ending, scale(range)])),
    times: scale(times),
    rounded,
  };
}

/**
 * Adds sampled tallies, so that they do not grow with the swims. Once the sum holds very many ranges, all are rounded, though never
 * across one of the distances. The result is the same in whatever order the parts were added.
 */
export function addSamples(tallies: readonly Tally[], distances: readonly number[]): Tally {
  const tally = addTallies(tallies);
  const size = [...tally.ranges.values()].reduce((values, histogram) => values + histogram.length / 2, 0);
  if (!tally.rounded && size <= MOST_RANGES) return tally;
  const shores = [0, ...distances.map(ticksToReach), Number.POSITIVE_INFINITY].sort((a, b) => a - b);

  const round = (histogram: Histogram): Histogram => {
    const rounded = new Bins();
    for (let at = 0, next = 1; at < histogram.length; at += 2) {
      while (histogram[at]! >= shores[next]!) next++;
      const nearest = Math.round(histogram[at]! / TENTH_OF_A_YARD) * TENTH_OF_A_YARD;
      rounded.add(Math.min(Math.max(nearest, shores[next - 1]!), shores[next]! - 1), histogram[at + 1]!);
    }
    return rounded.histogram();
  };
  const ranges = new Map([...tally.ranges].map(([ending, histogram]) => [ending, round(histogram)]));
  return { ranges, times: tally.times, rounded: true };
}
