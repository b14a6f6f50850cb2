import { EXACT_PRECISION } from "../../results/intervals.js";

/** Orders by the first measure, then by the next where that is level. Rounding dust settles nothing. */
export function byMeasures(one: readonly number[], other: readonly number[]): number {
  const gaps = one.map((measure, index) => measure - other[index]!);
  return gaps.find((gap, index) => Math.abs(gap) > EXACT_PRECISION * Math.max(1, Math.abs(one[index]!))) ?? 0;
}
