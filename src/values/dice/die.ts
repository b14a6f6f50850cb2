import { Problem, quote } from "../problem.js";
import { type Distribution, requireFewValues } from "./distribution.js";
import { keepHighest } from "./keep.js";

const MAX_DICE = 100;
const MAX_SIDES = 1000;
const MAX_CONSTANT = 1_000_000;

/** What a dice expression can total: every whole number from `lowest` to `highest`. */
export interface Die extends Distribution {
  readonly notation: string;
  readonly lowest: number;
  readonly highest: number;
  readonly cumulative: readonly number[];
}

interface Pool {
  count: number;
  sides: number;
  kept: number;
  keepsLowest: boolean;
  subtracted: boolean;
}

const TERM = /^([+-]?)(?:(\d*)d(\d+|%)(?:(kh|kl|dh|dl|k|d)(\d*))?|(\d+))$/;

/** Reads virtual-tabletop notation, such as `3d6`, `4d6dl1` or `1d8+1d4-1`. */
export function die(notation: string): Die {
  const { pools, constant } = readTerms(notation);
  if (
    pools.reduce((dice, pool) => dice + pool.count, 0) > MAX_DICE ||
    pools.some((pool) => pool.sides > MAX_SIDES)
  ) {
    throw new Problem(`${quote(notation)} is past the limit of 100 dice of 1,000 sides`);
  }
  requireFewValues(pools.reduce((totals, pool) => totals + pool.kept * (pool.sides - 1), 1));

  let lowest = constant;
  let chances = [1];
  for (const { count, sides, kept, keepsLowest, subtracted } of pools) {
    const pool = keepHighest(count, sides, kept);
    // Keeping the lowest mirrors keeping the highest, and so does subtracting.
    chances = convolve(chances, keepsLowest === subtracted ? pool : pool.reverse());
    lowest += subtracted ? -kept * sides : kept;
  }
  let soFar = 0;
  return {
    notation,
    lowest,
    highest: lowest + chances.length - 1,
    values: chances.map((_, index) => lowest + index),
    chances,
    cumulative: chances.map((chance) => (soFar += chance)),
  };
}

export function chanceAtMost({ lowest, highest, cumulative }: Die, target: number): number {
  if (target < lowest) return 0;
  return target >= highest ? 1 : cumulative[Math.floor(target) - lowest]!;
}

function readTerms(notation: string): { pools: Pool[]; constant: number } {
  const pools: Pool[] = [];
  let constant = 0;
  const compact = notation
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/(?<!\d) | (?!\d)/g, "");
  for (const term of compact.split(/(?=[+-])/)) {
    const match = TERM.exec(term);
    if (!match || compact.startsWith("+"))
      throw new Problem(`${quote(notation)} is not dice; write them like 3d6, 2d6+6 or 4d6dl1`);
    const [, sign, dice, faces, selector, selected, number] = match;
    if (number !== undefined) {
      constant += Number(sign + number);
      if (Math.abs(constant) > MAX_CONSTANT) throw new Problem(`${quote(notation)} adds too large a number`);
      continue;
    }
    const count = Number(dice || 1);
    const sides = faces === "%" ? 100 : Number(faces);
    const chosen = Number(selected || 1);
    const kept = !selector ? count : selector.startsWith("k") ? chosen : count - chosen;
    if (sides < 1 || !(kept >= 1 && kept <= count)) {
      throw new Problem(`${quote(notation)} must keep at least one die with sides, and no more dice than it rolls`);
    }
    pools.push({
      count,
      sides,
      kept,
      keepsLowest: selector === "kl" || selector === "dh",
      subtracted: sign === "-",
    });
  }
  return { pools, constant };
}

function convolve(first: number[], second: number[]): number[] {
  const sums = new Array<number>(first.length + second.length - 1).fill(0);
  for (const [i, a] of first.entries()) for (const [j, b] of second.entries()) sums[i + j]! += a * b;
  return sums;
}
