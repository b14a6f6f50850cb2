import { OUTCOMES, STATISTICS, type Tolerance } from "../scenario/scenario.js";

import { EXACT_PRECISION, type Interval } from "./intervals.js";
import { meanInterval, shareInterval } from "./noise.js";
import type { CaseName, CaseResult } from "./results.js";
import { type FigureName, figureIn } from "./target.js";

/** A case, and for a share the distance, in yards, that it is about. */
export interface Where extends CaseName {
  readonly distance: number | null;
}

/** One recorded figure: a share, yards or minutes. */
export interface Reading extends Where {
  readonly figure: FigureName;
  readonly value: number;
  readonly swims: number | null;
  /** For a sampled mean. */
  readonly sd: number | null;
}

export interface Drift extends Where {
  readonly figure: FigureName;
  readonly before: Reading;
  readonly now: Reading;
  /** In points for a share, and as a part of the old value otherwise. */
  readonly size: number;
}

export function readingsOf(result: CaseResult): Reading[] {
  const { ruleset, swimmer, sweep, swims } = result;
  const reading = (figure: FigureName, distance: number | null, index?: number): Reading => {
    const sd = figure.of !== "share" && figure.name === "mean" && swims !== null ? result[figure.of].sd : null;
    return { ruleset, swimmer, sweep, distance, figure, value: figureIn(result, figure, index), swims, sd };
  };
  return [
    ...result.outcomes.flatMap(({ distance }, index) =>
      OUTCOMES.map((name) => reading({ of: "share", name }, distance, index)),
    ),
    ...(["range", "time"] as const).flatMap((of) => STATISTICS.map((name) => reading({ of, name }, null))),
  ];
}

/** The order of a sweep's keys is no part of what a case is. */
export const caseKey = ({ ruleset, swimmer, sweep }: CaseName): string =>
  JSON.stringify([ruleset, swimmer, Object.entries(sweep).sort()]);

/** Distances match to a thousandth of a yard or so, which survives a trip through a spreadsheet. */
export const placeKey = (where: Where): string =>
  `${caseKey(where)} ${where.distance === null ? "" : Number(where.distance.toPrecision(8))}`;

export const readingKey = (reading: Reading): string =>
  `${placeKey(reading)} ${reading.figure.of} ${reading.figure.name}`;

/** Percentiles move in steps, so the smallest change can move one a long way. */
export const isGated = ({ of, name }: FigureName): boolean => of === "share" || name === "mean";

/** How a figure has moved, if by more than the tolerance and the noise on both sides. `span` is the longest swim seen. */
export function driftOf(
  before: Reading,
  now: Reading,
  tolerance: Tolerance,
  span: number,
  caution: number,
): Drift | undefined {
  const { figure } = now;
  const scale = figure.of === "share" ? 1 : Math.abs(before.value) || Math.abs(now.value) || 1;
  const allowed = (tolerance[figure.of === "share" ? "shares" : "means"] + EXACT_PRECISION) * scale;
  if (Math.abs(now.value - before.value) <= allowed) return undefined;

  const interval = ({ value, swims, sd }: Reading): Interval => {
    if (figure.of === "share") return shareInterval(value, swims, caution);
    return meanInterval(value, sd ?? 0, Math.max(span, before.value), isGated(figure) ? swims : null, caution);
  };
  const [old, fresh] = [interval(before), interval(now)];
  if (Math.max(fresh.low - old.high, old.low - fresh.high) <= allowed) return undefined;
  const { ruleset, swimmer, sweep, distance } = now;
  return {
    ruleset,
    swimmer,
    sweep,
    distance,
    figure,
    before,
    now,
    size: Math.abs(now.value - before.value) / scale,
  };
}
