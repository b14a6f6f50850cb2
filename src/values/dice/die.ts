import { Problem, quote } from "../problem.js";
import type { Distribution } from "./distribution.js";
import { readNotation } from "./notation.js";
import { added, type Totals, totalsOfPool } from "./pool.js";

export const MAX_DICE = 100;
const MAX_SIDES = 1000;

/** What a dice expression can total: whole numbers, in order from `lowest` to `highest`. */
export interface Die extends Distribution {
  readonly notation: string;
  readonly lowest: number;
  readonly highest: number;
  readonly cumulative: readonly number[];
}

/** Reads virtual-tabletop notation, such as `3d6`, `4d6dl1`, `d6!` or `1d8+1d4-1`. */
export const die = (notation: string): Die => dieOf(notation, readNotation(notation));

/** So many dice of a form such as `d6cs>=5`. */
export const poolOf = (count: number, form: string): Die => dieOf(count + form, readNotation(form, count));

function dieOf(notation: string, { pools, constant }: ReturnType<typeof readNotation>): Die {
  if (
    pools.reduce((dice, pool) => dice + pool.count, 0) > MAX_DICE ||
    pools.some((pool) => pool.sides > MAX_SIDES)
  ) {
    throw new Problem(`${quote(notation)} is past the limit of 100 dice of 1,000 sides`);
  }
  let totals: Totals = new Map([[constant, 1]]);
  for (const pool of pools) {
    const scaled = [...totalsOfPool(pool, notation)].map(
      ([total, chance]) => [total * pool.times, chance] as const,
    );
    if (pool.times !== 0) totals = added(totals, new Map(scaled.sort(([a], [b]) => a - b)));
  }
  const values = [...totals.keys()].sort((a, b) => a - b);
  const chances = values.map((total) => totals.get(total)!);
  let soFar = 0;
  return {
    notation,
    lowest: values[0]!,
    highest: values.at(-1)!,
    values,
    chances,
    cumulative: chances.map((chance) => (soFar += chance)),
  };
}

export function chanceAtMost({ lowest, highest, values, cumulative }: Die, target: number): number {
  if (target < lowest) return 0;
  if (target >= highest) return 1;
  // Where no total is skipped, the first guess is right.
  let at = Math.min(Math.floor(target) - lowest, values.length - 1);
  while (values[at]! > target) at--;
  return cumulative[at]!;
}
