import { addHistograms, type Histogram, weightOf } from "../engine/histogram.js";
import { TICKS_PER_YARD } from "../engine/play/units.js";
import type { Tally } from "../engine/tally.js";
import { RESCUED } from "../rulesets/play.js";
import { MILLISECONDS_A_MINUTE } from "./figures.js";
import type { Measurement } from "./measure.js";
import { type Answer, type CaseResult, resultOf, type ScenarioJob } from "./results.js";

/** The corners of a falling staircase that starts at 1: just past `x`, the share is down to `share`. */
export type Curve = readonly (readonly [x: number, share: number])[];

export interface Curves {
  /** Against distance, in yards. */
  readonly survival: Curve;
  /** The swims not yet over, against time, in minutes. */
  readonly lasting: Curve;
}

export type Charted = CaseResult & { readonly curves: Curves };

/** An answer that charts can be drawn from, if it was asked for with its curves. */
export interface Results extends Answer {
  readonly cases: readonly (CaseResult & { readonly curves?: Curves })[];
}

export const chartedOf = (measurement: Measurement, job: ScenarioJob): Charted => ({
  ...resultOf(measurement, job),
  curves: curvesOf(measurement.tally),
});

export function shareAt(curve: Curve, x: number): number {
  let passed = 0;
  while (passed < curve.length && curve[passed]![0] < x) passed++;
  return curve[passed - 1]?.[1] ?? 1;
}

/** A smaller step than this does not show on a chart. */
const VISIBLE_DROP = 0.004;

function curvesOf({ ranges, times }: Tally): Curves {
  const total = weightOf(times);
  const lost = addHistograms([...ranges].flatMap(([ending, range]) => (ending === RESCUED ? [] : [range])));
  return {
    survival: staircase(lost, total, TICKS_PER_YARD),
    lasting: staircase(times, total, MILLISECONDS_A_MINUTE),
  };
}

function staircase(histogram: Histogram, total: number, unit: number): Curve {
  const corners: [number, number][] = [];
  const floor = 1 - weightOf(histogram) / total;
  let share = 1;
  let drawn = 1;
  for (let at = 0; at < histogram.length && drawn > floor + VISIBLE_DROP / 4; at += 2) {
    share -= histogram[at + 1]! / total;
    if (drawn - share < VISIBLE_DROP && share > floor + VISIBLE_DROP / 4) continue;
    drawn = share;
    corners.push([histogram[at]! / unit, Math.max(0, share)]);
  }
  return corners;
}
