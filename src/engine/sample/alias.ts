import { withRoom } from "../buffers.js";

// Room to work in.
let heights = new Float64Array(0);
let stacks = new Int32Array(0);

/**
 * Walker's alias method: one random number picks from any number of weighted outcomes, with no search. Each column is
 * two numbers: the 31-bit cut below which it keeps the draw, and the outcome that gets the draw otherwise.
 */
export function fillColumns(columns: Int32Array, chances: Float64Array, first: number, count: number): void {
  heights = withRoom(heights, count);
  stacks = withRoom(stacks, count);
  let total = 0;
  for (let column = 0; column < count; column++) total += chances[first + column]!;
  // Columns lower than the average stack up from the front, and the others from the back.
  let short = 0;
  let tall = count;
  for (let column = 0; column < count; column++) {
    heights[column] = (chances[first + column]! * count) / total;
    columns[2 * (first + column) + 1] = first + column;
    stacks[heights[column]! < 1 ? short++ : --tall] = column;
  }
  while (short > 0 && tall < count) {
    const column = stacks[--short]!;
    const donor = stacks[tall]!;
    columns[2 * (first + column)] = heights[column]! * 2 ** 31;
    columns[2 * (first + column) + 1] = first + donor;
    heights[donor]! -= 1 - heights[column]!;
    if (heights[donor]! < 1) stacks[short++] = stacks[tall++]!;
  }
}

export function pick(columns: Int32Array, first: number, count: number, bits: number): number {
  // bits x count: the high 32 bits choose the column, and the low 32 are a fresh draw within it.
  const column = first + (((bits >>> 0) * count * 2 ** -32) | 0);
  const alias = columns[2 * column + 1]!;
  // All ones if the draw is below the cut. A branch here would be mispredicted half the time.
  const keeps = ((Math.imul(bits, count) >>> 1) - columns[2 * column]!) >> 31;
  return alias ^ ((alias ^ column) & keeps);
}
