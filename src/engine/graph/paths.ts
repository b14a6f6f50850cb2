import { borrow, giveBack } from "../buffers.js";

/** One way to be at a node at some time. Paths are listed by position, then by furthest point. */
export enum Path {
  Position,
  Furthest,
  Chance,
  Size,
}

/** Numbers that are written one after another, in a borrowed buffer. */
export class Log {
  numbers = borrow(64);
  used = 0;

  /** Makes room for so many more. */
  reserve(more: number): Float64Array {
    if (this.used + more > this.numbers.length) {
      const longer = borrow(this.used + more);
      longer.set(this.numbers.subarray(0, this.used));
      giveBack(this.numbers);
      this.numbers = longer;
    }
    return this.numbers;
  }
}

/** Merges two lists of paths into the log, in place of what it held. */
export function merge(
  sum: Log,
  a: Float64Array,
  atA: number,
  endA: number,
  b: Float64Array,
  atB: number,
  endB: number,
): void {
  sum.used = 0;
  const merged = sum.reserve(endA - atA + endB - atB);
  let to = 0;
  for (; atA < endA; atA += Path.Size) {
    const position = a[atA]!;
    const furthest = a[atA + Path.Furthest]!;
    let chance = a[atA + Path.Chance]!;
    for (; atB < endB; atB += Path.Size) {
      const order = b[atB]! - position || b[atB + Path.Furthest]! - furthest;
      if (order > 0) break;
      if (order === 0) {
        chance += b[atB + Path.Chance]!;
        atB += Path.Size;
        break;
      }
      merged[to++] = b[atB]!;
      merged[to++] = b[atB + Path.Furthest]!;
      merged[to++] = b[atB + Path.Chance]!;
    }
    merged[to++] = position;
    merged[to++] = furthest;
    merged[to++] = chance;
  }
  while (atB < endB) merged[to++] = b[atB++]!;
  sum.used = to;
}
