// How far a sample can be from the truth, for a gate that must not flake. The usual normal approximation is too
// trusting for rare outcomes and small samples, so these are bounds that hold at any size.
import { bisect } from "simple-statistics";
import type { Interval } from "../../results/intervals.js";
import type { Lab } from "../../results/lab.js";
import { type Job, type Measurement, solveIfAffordable } from "../../results/measure.js";

/** The chance that noise alone fails a whole unchanged run. */
const FALSE_ALARMS = 0.0005;

/** Shares out the false alarms between both ends of so many intervals. */
export const cautionFor = (intervals: number): number => Math.log((2 * intervals) / FALSE_ALARMS);

/** The Chernoff bound: every true share from which the sampled one is not too surprising. */
export function shareInterval(share: number, swims: number | null, caution: number): Interval {
  if (swims === null) return { low: share, high: share };
  const term = (seen: number, truth: number): number => (seen === 0 ? 0 : seen * Math.log(seen / truth));
  const surprise = (truth: number): number => swims * (term(share, truth) + term(1 - share, 1 - truth)) - caution;
  const edge = (end: number): number =>
    share === end ? end : bisect(surprise, Math.min(share, end), Math.max(share, end), 100, 1e-13);
  return { low: edge(0), high: edge(1) };
}

/** The empirical Bernstein bound. Its second term allows for a rare swim, up to `span` long, that the sample missed. */
export function meanInterval(
  mean: number,
  sd: number,
  span: number,
  swims: number | null,
  caution: number,
): Interval {
  const reach = swims === null ? 0 : sd * Math.sqrt((2 * caution) / swims) + (3 * span * caution) / swims;
  return { low: mean - reach, high: mean + reach };
}

interface Mean {
  readonly value: number;
  readonly sd: number | null;
  readonly swims: number | null;
}

/**
 * Whether two sampled means are more than `allowed` apart, beyond doubt. If nothing changed, the lower is a random draw
 * from both samples pooled, and Maurer's bound limits how far it falls short of the pool, whatever either has missed.
 */
export function meansDiffer(one: Mean, other: Mean, allowed: number, caution: number): boolean {
  const [low, high] = one.value < other.value ? [one, other] : [other, one];
  const weight = high.swims! / (low.swims! + high.swims!);
  const square = ({ value, sd }: Mean): number => value ** 2 + (sd ?? 0) ** 2;
  const pooledSquare = weight * square(high) + (1 - weight) * square(low);
  return (high.value - low.value - allowed) * weight > Math.sqrt((2 * caution * pooledSquare) / low.swims!);
}

/** The exact answer to a measured case, if it is affordable. It is worked out once, and only when asked for. */
export function exactBeside(
  measurement: Measurement,
  { swimCase }: Job,
  lab: Lab,
): () => Promise<Measurement | undefined> {
  const solve = async (): Promise<Measurement | undefined> => {
    if (measurement.swims === null) return measurement;
    const tally = lab.method === "sampled" && (await solveIfAffordable(swimCase, lab));
    return tally ? { tally, swims: null } : undefined;
  };
  let solved: ReturnType<typeof solve> | undefined;
  return () => (solved ??= solve());
}
