import { power } from "../powers.js";

/**
 * The chance of each total of the highest `kept` of `count` dice, lowest total first. Each face has its weight.
 * Faces are dealt from the highest down, so the work grows with the totals and not with the possible throws.
 */
export function keepHighest(count: number, weights: readonly number[], kept: number): number[] {
  const sides = weights.length;
  let undealt = weights.reduce((sum, weight) => sum + weight, 0);
  const blank = (): number[] => new Array<number>(kept * (sides - 1) + 1).fill(0);
  const totals = blank();
  // partial[n][sum]: n dice show a face already dealt, and add up to `sum` pips above 1 each.
  let partial = [[1]];
  for (let face = sides; face >= 1; face--) {
    const next = Array.from({ length: kept }, blank);
    const shows = face === 1 || undealt <= 0 ? 1 : weights[face - 1]! / undealt;
    undealt -= weights[face - 1]!;
    for (const [dealt, sums] of partial.entries()) {
      for (const [showing, chance] of binomial(count - dealt, shows).entries()) {
        const into = next[dealt + showing] ?? totals;
        const pips = Math.min(showing, kept - dealt) * (face - 1);
        for (let sum = dealt * face; sum <= dealt * (sides - 1); sum++) into[sum + pips]! += sums[sum]! * chance;
      }
    }
    partial = next;
  }
  return totals;
}

function binomial(trials: number, chance: number): number[] {
  let ways = 1;
  return Array.from({ length: trials + 1 }, (_, hits) => {
    if (hits > 0) ways *= (trials - hits + 1) / hits;
    return ways * power(chance, hits) * power(1 - chance, trials - hits);
  });
}
