import { randomBinomial } from "d3-random";
import { SeededChance, stream } from "../play/chance.js";

/** One part of a sample: the swims that start in one of so many equally likely slices of the starts. */
export interface Part {
  readonly index: number;
  readonly of: number;
  readonly swims: number;
  readonly swimsInAll: number;
  readonly seed: string;
}

const SWIMS_IN_ONE_PART = 2 ** 16;

/**
 * The parts depend on the swims and the seed alone, so that results never depend on the workers. Each builds a graph of
 * its own, so more swims mean both more parts and larger ones. How many swims fall in each is itself drawn.
 */
export function partsOf(swims: number, seed: string): Part[] {
  const of = Math.ceil(Math.sqrt(swims / SWIMS_IN_ONE_PART));
  const counts = dealtAmong(new Array<number>(of).fill(1), swims, new SeededChance(stream(seed, "parts")));
  return counts.map((own, index) => ({ index, of, swims: own, swimsInAll: swims, seed }));
}

/** How many of the swims fall to each weight, just as if each had been drawn. */
export function dealtAmong(weights: readonly number[], swims: number, chance: SeededChance): number[] {
  const binomial = randomBinomial.source(() => chance.uniform());
  let weightLeft = weights.reduce((sum, weight) => sum + weight, 0);
  let left = swims;
  return weights.map((weight, index) => {
    const own = index === weights.length - 1 ? left : binomial(left, weight / weightLeft)();
    weightLeft -= weight;
    left -= own;
    return own;
  });
}
