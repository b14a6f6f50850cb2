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

interface Estimate extends Interval {
  readonly survival: number;
  /** Where it was sampled with the base's dice: the swims that survive under only one of the two. */
  readonly besideBase?: { readonly swims: number; readonly unlike: number };
}

/** The 95% interval for one survival less a base's: Bonett and Price's if they share their dice, and otherwise Newcombe's. */
export function differenceOf(one: Estimate, other: Estimate): Interval & { difference: number } {
  const difference = one.survival - other.survival;
  if (one.besideBase) {
    const { swims, unlike } = one.besideBase;
    const centre = (difference * swims) / (swims + 2);
    const reach = Z_95 * Math.sqrt(((unlike + 2) / (swims + 2) - centre ** 2) / (swims + 2));
    return { difference, low: Math.max(-1, centre - reach), high: Math.min(1, centre + reach) };
  }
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
