/** The same array if it is long enough; otherwise a longer one with the same contents. */
export function withRoom<Numbers extends Float64Array | Int32Array>(numbers: Numbers, length: number): Numbers {
  if (length <= numbers.length) return numbers;
  const longer = new (numbers.constructor as new (length: number) => Numbers)(2 * length);
  longer.set(numbers);
  return longer;
}

/** Buffers that are free, by the power of two that they have room for. Making one takes longer than filling it. */
const spare = Array.from({ length: 32 }, (): Float64Array[] => []);
/** In numbers. */
const MOST_SPARE = 1 << 23;
let spareInAll = 0;

/** A buffer with room for so many numbers, and with any contents. */
export function borrow(length: number): Float64Array {
  const power = 32 - Math.clz32(length - 1);
  const buffer = spare[power]!.pop();
  spareInAll -= buffer?.length ?? 0;
  return buffer ?? new Float64Array(1 << power);
}

export function giveBack(buffer: Float64Array): void {
  spare[31 - Math.clz32(buffer.length)]!.push(buffer);
  spareInAll += buffer.length;
  if (spareInAll <= MOST_SPARE) return;
  // Most are then of sizes that are no longer asked for.
  for (const free of spare) free.length = 0;
  spareInAll = 0;
}

/** How many of some rising numbers, `apart` places apart, are at most `value`. */
export function countUpTo(rising: ArrayLike<number>, value: number, apart = 1): number {
  let low = 0;
  let high = rising.length / apart;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rising[apart * middle]! <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}
