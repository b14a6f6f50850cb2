import { probit } from "simple-statistics";

export interface Interval {
  readonly low: number;
  readonly high: number;
}

const Z_95 = probit(0.975);

/** The 95% Wilson interval of a share. An exact share, with no swims, is its own interval. */
export function wilson(share: number, swims: number | null): Interval {
  if (swims === null) return { low: share, high: share };
  const pull = Z_95 ** 2 / swims;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
  return { low: share === 0 ? 0 : centre - reach, high: share === 1 ? 1 : centre + reach };
}

type Estimate = Interval & { readonly survival: number };

/** Newcombe's 95% interval for one survival less another, from their Wilson intervals. */
export function differenceOf(one: Estimate, other: Estimate): Interval & { difference: number } {
  const difference = one.survival - other.survival;
  return {
    difference,
    low: difference - Math.hypot(one.survival - one.low, other.high - other.survival),
    high: difference + Math.hypot(one.high - one.survival, other.survival - other.low),
  };
}

/** Exact shares are right to 1e-9, so a smaller difference is none. */
export const EXACT_PRECISION = 1e-9;

export const signOf = ({ low, high }: Interval): -1 | 0 | 1 =>
  low > EXACT_PRECISION ? 1 : high < -EXACT_PRECISION ? -1 : 0;
