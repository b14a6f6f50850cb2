import { withRoom } from "../buffers.js";
import type { Histogram } from "../histogram.js";
import { Tuples } from "./tuples.js";

/** Adds up weights by a key of a few numbers. */
export class Weights extends Tuples {
  weights = new Float64Array(16);

  /** Adds to the weight of the present `key`. */
  addToKey(weight: number): void {
    const id = this.idOfKey();
    this.weights = withRoom(this.weights, id + 1);
    this.weights[id]! += weight;
  }
}

/** A histogram in the making. */
export class Bins {
  private readonly weights = new Weights(1);

  get size(): number {
    return this.weights.size;
  }

  add(value: number, weight: number): void {
    this.weights.key[0] = value + 0;
    this.weights.addToKey(weight);
  }

  histogram(): Histogram {
    const { weights } = this;
    const histogram = new Float64Array(2 * weights.size);
    weights.values
      .slice(0, weights.size)
      .sort()
      .forEach((value, rank) => {
        histogram[2 * rank] = weights.key[0] = value;
        histogram[2 * rank + 1] = weights.weights[weights.find()]!;
      });
    return histogram;
  }
}
