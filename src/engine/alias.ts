/**
 * Walker's alias method: one random number picks from any number of weighted outcomes, with no search.
 * Each column holds two numbers: the 31-bit cut below which it keeps the draw, and the outcome that gets it otherwise.
 */
export function aliasColumns(weights: readonly number[]): Int32Array {
  const count = weights.length;
  const scale = count / weights.reduce((total, weight) => total + weight, 0);
  const heights = weights.map((weight) => weight * scale);
  const columns = new Int32Array(2 * count);
  const short: number[] = [];
  const tall: number[] = [];
  heights.forEach((height, column) => {
    columns[2 * column + 1] = column;
    (height < 1 ? short : tall).push(column);
  });
  while (short.length > 0 && tall.length > 0) {
    const column = short.pop()!;
    const donor = tall[tall.length - 1]!;
    columns[2 * column] = Math.floor(heights[column]! * 2 ** 31);
    columns[2 * column + 1] = donor;
    heights[donor]! -= 1 - heights[column]!;
    if (heights[donor]! < 1) short.push(tall.pop()!);
  }
  return columns;
}

/** Picks one of the `count` outcomes whose columns begin at `first`, and returns `first` plus its index. */
export function pick(columns: Int32Array, first: number, count: number, bits: number): number {
  // bits x count: the high 32 bits choose the column, and the low 32 are a fresh draw within it.
  const column = ((bits >>> 0) * count * 2 ** -32) | 0;
  const at = 2 * (first + column);
  const alias = columns[at + 1]!;
  // All ones if the draw is below the cut. A branch here would be mispredicted half the time.
  const keeps = ((Math.imul(bits, count) >>> 1) - columns[at]!) >> 31;
  return first + (alias ^ ((alias ^ column) & keeps));
}
