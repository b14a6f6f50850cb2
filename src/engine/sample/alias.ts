/**
 * Walker's alias method: one random number picks from any number of weighted outcomes, with no search. Each column is
 * two numbers: the 31-bit cut below which it keeps the draw, and the outcome that gets the draw otherwise.
 * This uses up the weights.
 */
export function columnsFor(weights: Float64Array): Int32Array {
  const count = weights.length;
  const columns = new Int32Array(2 * count);
  let total = 0;
  for (let column = 0; column < count; column++) total += weights[column]!;
  // Columns lower than the average stack up from the front, and the others from the back.
  const stacks = new Int32Array(count);
  let short = 0;
  let tall = count;
  for (let column = 0; column < count; column++) {
    weights[column]! *= count / total;
    columns[2 * column + 1] = column;
    stacks[weights[column]! < 1 ? short++ : --tall] = column;
  }
  while (short > 0 && tall < count) {
    const column = stacks[--short]!;
    const donor = stacks[tall]!;
    columns[2 * column] = weights[column]! * 2 ** 31;
    columns[2 * column + 1] = donor;
    weights[donor]! -= 1 - weights[column]!;
    if (weights[donor]! < 1) stacks[short++] = stacks[tall++]!;
  }
  return columns;
}

export function pick(columns: Int32Array, count: number, bits: number): number {
  // bits x count: the high 32 bits choose the column, and the low 32 are a fresh draw within it.
  const column = ((bits >>> 0) * count * 2 ** -32) | 0;
  const alias = columns[2 * column + 1]!;
  // All ones if the draw is below the cut. A branch here would be mispredicted half the time.
  const keeps = ((Math.imul(bits, count) >>> 1) - columns[2 * column]!) >> 31;
  return alias ^ ((alias ^ column) & keeps);
}
