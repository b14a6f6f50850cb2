import { withRoom } from "./buffers.js";

/** Values in rising order, each followed by its weight. */
export type Histogram = Float64Array;

export const EMPTY: Histogram = new Float64Array(0);

/** Adds up histograms in two buffers that it reuses.  */
export class HistogramSum {
  private sum = new Float64Array(64);
  private spare = new Float64Array(64);
  private length = 0;
  /** Numbers written so far, as a measure of effort. */
  work = 0;

  /** Adds a histogram whose values are moved by `shift` and raised to at least `floor`, and whose weights are scaled. */
  add(added: Histogram, scale = 1, shift = 0, floor = 0): this {
    if (added.length === 0) return this;
    const { sum, length } = this;
    const merged = withRoom(this.spare, length + added.length);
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

/** By halves, so that many small ones cost little more than their values do to sort. */
export function addHistograms(histograms: readonly Histogram[]): Histogram {
  if (histograms.length <= 1) return histograms[0] ?? EMPTY;
  const half = histograms.length >> 1;
  return new HistogramSum()
    .add(addHistograms(histograms.slice(0, half)))
    .add(addHistograms(histograms.slice(half)))
    .take();
}

export function weightOf(histogram: Histogram): number {
  let weight = 0;
  for (let at = 1; at < histogram.length; at += 2) weight += histogram[at]!;
  return weight;
}
