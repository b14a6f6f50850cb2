/** Values in rising order, each followed by its weight. */
export type Histogram = readonly number[];

export const EMPTY: Histogram = [];

export function histogramOf(weights: ReadonlyMap<number, number>): Histogram {
  return [...Float64Array.from(weights.keys()).sort()].flatMap((value) => [value, weights.get(value)!]);
}

/** Adds up histograms in two buffers that it reuses. This is the exact solver's inner loop. */
export class HistogramSum {
  private sum: number[] = [];
  private spare: number[] = [];
  private length = 0;
  /** Numbers written so far, as a measure of effort. */
  work = 0;

  /** Adds a histogram whose values are moved by `shift` and raised to at least `floor`, and whose weights are scaled. */
  add(added: Histogram, scale = 1, shift = 0, floor = 0): this {
    if (added.length === 0) return this;
    const { sum, length } = this;

    const merged = this.spare;
    let from = 0;
    let to = 0;
    let last = Number.NaN;
    for (let at = 0; at < added.length; at += 2) {
      const value = Math.max(added[at]! + shift, floor);
      for (; from < length && sum[from]! <= value; from += 2, to += 2) {
        merged[to] = last = sum[from]!;
        merged[to + 1] = sum[from + 1]!;
      }
      if (last === value) {
        merged[to - 1]! += added[at + 1]! * scale;
      } else {
        merged[to++] = last = value;
        merged[to++] = added[at + 1]! * scale;
      }
    }
    while (from < length) merged[to++] = sum[from++]!;
    this.spare = sum;
    this.sum = merged;
    this.length = to;
    this.work += to;
    return this;
  }

  /** Returns the sum, without the weights below `least`, and starts a new one. */
  take(least = 0): Histogram {
    const { sum, length } = this;
    let kept = 0;
    for (let at = 0; at < length; at += 2) {
      if (sum[at + 1]! < least) continue;
      sum[kept++] = sum[at]!;
      sum[kept++] = sum[at + 1]!;
    }
    this.length = 0;
    return kept === 0 ? EMPTY : sum.slice(0, kept);
  }
}

export function addHistograms(histograms: Iterable<Histogram>): Histogram {
  const sum = new HistogramSum();
  for (const histogram of histograms) sum.add(histogram);
  return sum.take();
}
