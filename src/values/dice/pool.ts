import { sum } from "simple-statistics";
import { Problem, quote } from "../problem.js";
import { requireFewValues } from "./distribution.js";
import { keepHighest } from "./keep.js";
import type { Pool } from "./notation.js";

/** The chance of each total, in no order. */
export type Totals = Map<number, number>;

/** A die explodes as far as the chance of getting there is above this. */
const FAINTEST_EXPLOSION = 1e-19;
/** Sums of exploding dice that are rarer than this are left out: all of them together are below the line above. */
const FAINTEST_SUM = 1e-24;

export function totalsOfPool(pool: Pool, notation: string): Totals {
  const { count, sides, kept, keepsLowest, explodes, success } = pool;
  const weights = faceWeights(pool);
  if (!weights.slice(0, explodes ? -1 : sides).some((weight) => weight > 0))
    throw new Problem(`${quote(notation)} would be rolled again for ever`);
  if (kept === 0) return new Map([[0, 1]]);

  if (success) {
    const faces = explodes ? [...exploded(weights)] : weights.map((weight, at) => [at + 1, weight] as const);
    const weightOf = (passes: boolean): number =>
      sum(faces.map(([face, weight]) => (success.test(face) === passes ? weight : 0)));
    const keepsFailures = keepsLowest !== (success.side === "low");
    return fromLowest(0, kept, [weightOf(false), weightOf(true)], count, keepsFailures);
  }
  if (!explodes) return fromLowest(1, kept, weights, count, keepsLowest);

  const one = exploded(weights);
  let totals = one;
  for (let dice = 1; dice < count; dice++) totals = added(totals, one, FAINTEST_SUM);
  return totals;
}

export function added(first: Totals, second: Totals, faintest = 0): Totals {
  const sums: Totals = new Map();
  for (const [a, chanceOfA] of first)
    for (const [b, chanceOfB] of second) sums.set(a + b, (sums.get(a + b) ?? 0) + chanceOfA * chanceOfB);
  for (const [total, chance] of sums) if (chance <= faintest) sums.delete(total);
  requireFewValues(sums.size);
  return sums;
}

/** In whole numbers, from face 1 up, once rerolls are done. */
function faceWeights({ sides, neverShows, rerolledOnce }: Pool): number[] {
  const faces = Array.from({ length: sides }, (_, at) => at + 1);
  const again = faces.filter((face) => rerolledOnce.some((test) => test(face)));
  if (again.length > 0) return faces.map((face) => again.length + (again.includes(face) ? 0 : sides));
  return faces.map((face) => (neverShows.some((test) => test(face)) ? 0 : 1));
}

function exploded(weights: readonly number[]): Totals {
  const [sides, whole] = [weights.length, sum([...weights])];
  const totals: Totals = new Map();
  for (let [pips, reached] = [0, 1]; reached > 0; pips += sides) {
    const again = (reached * weights[sides - 1]!) / whole;
    const faces = again > FAINTEST_EXPLOSION ? weights.slice(0, -1) : weights;
    for (const [at, weight] of faces.entries())
      if (weight > 0) totals.set(pips + at + 1, (reached * weight) / whole);
    reached = again > FAINTEST_EXPLOSION ? again : 0;
  }
  return totals;
}

/** For dice whose faces are numbered from `first`. Keeping the lowest mirrors keeping the highest. */
function fromLowest(first: number, kept: number, weights: number[], count: number, keepsLowest: boolean): Totals {
  requireFewValues(kept * (weights.length - 1) + 1);
  const chances = keepsLowest
    ? keepHighest(count, weights.toReversed(), kept).reverse()
    : keepHighest(count, weights, kept);
  return new Map(chances.map((chance, at) => [kept * first + at, chance]));
}
