import { borrow, giveBack } from "./buffers.js";
import { hashOf } from "./graph/tuples.js";
import type { Histogram } from "./histogram.js";

/** A histogram in the making. Its values are whole numbers from 0 up, and its weights are above 0. */
export class Bins {
  size = 0;
  /** Open addressing. Each slot is a value, then its weight, so that adding to one is a single trip to memory. */
  private slots: Float64Array = new Float64Array(2 * 64);

  add(value: number, weight: number): void {
    const { slots } = this;
    const at = slotOf(slots, value);
    const known = slots[at + 1]!;
    slots[at] = value;
    slots[at + 1] = known + weight;
    if (known === 0 && 4 * ++this.size > slots.length) this.slots = spreadOut(slots);
  }

  /** The bins cannot be used after this. */
  histogram(): Histogram {
    const { slots, size } = this;
    const values = borrow(size + 2);
    for (let at = 0, filled = 0; at < slots.length; at += 2) {
      values[filled] = slots[at]! + 0;
      filled += +(slots[at + 1] !== 0);
    }
    // From 0 up, numbers sort as their bits do, and those sort sooner.
    new BigInt64Array(values.buffer, 0, size).sort();
    const histogram = new Float64Array(2 * size);
    for (let rank = 0; rank < size; rank++) {
      histogram[2 * rank] = values[rank]!;
      histogram[2 * rank + 1] = slots[slotOf(slots, values[rank]!) + 1]!;
    }
    giveBack(slots);
    giveBack(values);
    return histogram;
  }
}

function slotOf(slots: Float64Array, value: number): number {
  const last = slots.length - 2;
  let at = hashOf(0, value) & last;
  while (slots[at] !== value && slots[at + 1] !== 0) at = (at + 2) & last;
  return at;
}

function spreadOut(old: Float64Array): Float64Array {
  const slots = borrow(4 * old.length).fill(0);
  for (let from = 0; from < old.length; from += 2) {
    if (old[from + 1] === 0) continue;
    const at = slotOf(slots, old[from]!);
    slots[at] = old[from]!;
    slots[at + 1] = old[from + 1]!;
  }
  giveBack(old);
  return slots;
}
