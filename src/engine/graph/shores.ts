import { countUpTo } from "../buffers.js";
import type { Case } from "../play/case.js";
import { ticksToReach } from "../play/units.js";

/** How much is asked about the furthest point: all of it, or for a case that is `toShore`, just which shores it is past. */
export class Shores {
  /** A swim need not be followed from here on. */
  readonly last: number;
  private readonly marks: readonly number[] | undefined;

  constructor({ toShore, distances }: Pick<Case, "toShore" | "distances">) {
    const marks = distances.map((yards) => Math.max(0, ticksToReach(yards))).sort((a, b) => a - b);
    this.marks = toShore ? [0, ...marks] : undefined;
    this.last = (toShore ? marks.at(-1) : undefined) ?? Number.POSITIVE_INFINITY;
  }

  /** The least range that answers the question as this one does. */
  floor(range: number): number {
    const { marks } = this;
    return marks ? marks[countUpTo(marks, range) - 1]! : range;
  }
}
