import { randomBinomial } from "d3-random";
import { SeededChance, stream } from "../play/chance.js";

/** One part of a sample: the swims that start in one of so many equally likely slices of the starts. */
export interface Part {
  readonly index: number;
  readonly of: number;
  readonly swims: number;
  readonly seed: string;
}

const SWIMS_IN_ONE_PART = 2 ** 16;

/**
 * The parts depend on the swims and the seed alone, so that results never depend on the workers. Each builds a graph of
 * its own, so more swims mean both more parts and larger ones. How many swims fall in each is itself drawn.
 */
export function partsOf(swims: number, seed: string): Part[] {
  const of = Math.ceil(Math.sqrt(swims / SWIMS_IN_ONE_PART));
  const chance = new SeededChance(stream(seed, "parts"));
  const binomial = randomBinomial.source(() => chance.uniform());
  let left = swims;
  return Array.from({ length: of }, (_, index) => {
    const own = binomial(left, 1 / (of - index))();
    left -= own;
    return { index, of, swims: own, seed };
  });
}
