import { countUpTo } from "./buffers.js";

/** Values in rising order, each followed by its weight. */
export type Histogram = Float64Array;

export const EMPTY: Histogram = new Float64Array(0);

/** Part of a sum: the first `length` numbers of a histogram, its values moved by `shift` and raised to at least `floor`. */
export class Term {
  /** What the weights are multiplied by. */
  scale = 1;
  shift = 0;
  floor = Number.NEGATIVE_INFINITY;

  constructor(
    public numbers: Histogram,
    public length = numbers.length,
  ) {}

  set(numbers: Histogram, length: number, scale: number, shift: number, floor: number): void {
    this.numbers = numbers;
    this.length = length;
    this.scale = scale;
    this.shift = shift;
    this.floor = floor;
  }
}

/** Writes the sum of two terms, without the weights below `least`. Returns how many numbers that took. */
export function addInto(sum: Float64Array, one: Term, other: Term, least = 0): number {
  const { numbers: a, length: lengthA, scale: scaleA, shift: shiftA, floor: floorA } = one;
  const { numbers: b, length: lengthB, scale: scaleB, shift: shiftB, floor: floorB } = other;
  let atA = 0;
  let atB = 0;
  let to = 0;
  // Values up to a floor come first, as one.
  let weightA = 0;
  let weightB = 0;
  for (; atA < lengthA && a[atA]! + shiftA <= floorA; atA += 2) weightA += a[atA + 1]!;
  for (; atB < lengthB && b[atB]! + shiftB <= floorB; atB += 2) weightB += b[atB + 1]!;
  let valueA = floorA + 0;
  let valueB = floorB + 0;

  while (valueA < Infinity || valueB < Infinity) {
    // biome-ignore lint/complexity/useMathMinMax: it looks for -0 and NaN too, which is slow here
    const value = valueA < valueB ? valueA : valueB;
    let weight = 0;
    if (valueA === value) {
      weight = weightA * scaleA;
      if (atA < lengthA) {
        valueA = a[atA++]! + shiftA;
        weightA = a[atA++]!;
      } else valueA = Infinity;
    }
    if (valueB === value) {
      weight += weightB * scaleB;
      if (atB < lengthB) {
        valueB = b[atB++]! + shiftB;
        weightB = b[atB++]!;
      } else valueB = Infinity;
    }
    if (weight > least) {
      sum[to++] = value;
      sum[to++] = weight;
    }
  }
  return to;
}

/** By halves, so that many small ones cost little more than their values do to sort. */
export function addHistograms(histograms: readonly Histogram[]): Histogram {
  if (histograms.length <= 1) return histograms[0] ?? EMPTY;
  const half = histograms.length >> 1;
  const [one, other] = [addHistograms(histograms.slice(0, half)), addHistograms(histograms.slice(half))];
  const sum = new Float64Array(one.length + other.length);
  return sum.slice(0, addInto(sum, new Term(one), new Term(other)));
}

export function weightOf(histogram: Histogram, from = 0, to = histogram.length): number {
  let weight = 0;
  for (let at = from + 1; at < to; at += 2) weight += histogram[at]!;
  return weight;
}

/** Where the values begin that are at least this whole number. */
export const placeOf = (histogram: Histogram, value: number): number => 2 * countUpTo(histogram, value - 1, 2);
