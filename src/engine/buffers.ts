/** The same array if it is long enough; otherwise a longer one with the same contents. */
export function withRoom<Numbers extends Float64Array | Int32Array>(numbers: Numbers, length: number): Numbers {
  if (length <= numbers.length) return numbers;
  const longer = new (numbers.constructor as new (length: number) => Numbers)(2 * length);
  longer.set(numbers);
  return longer;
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
