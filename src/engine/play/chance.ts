import tychei from "seedrandom/lib/tychei.js";
import { Odds } from "../../rulesets/odds.js";
import type { Distribution } from "../../values/dice/distribution.js";

/** Gives 32 random bits a call, as a signed integer. */
export type Stream = () => number;

/** Each key has a stream of its own: the generator hashes the whole text. */
export function stream(...key: (string | number)[]): Stream {
  return tychei(JSON.stringify(key)).int32;
}

export class SeededChance extends Odds {
  constructor(readonly bits: Stream) {
    super();
  }

  draw<T>({ values, chances }: Distribution<T>): T {
    if (values.length === 1) return values[0]!;
    let left = this.uniform();
    let index = 0;
    while (index < values.length - 1 && left >= chances[index]!) left -= chances[index++]!;
    return values[index]!;
  }

  protected happens(chance: number): boolean {
    return this.uniform() < chance;
  }

  uniform(): number {
    return (this.bits() >>> 0) / 2 ** 32;
  }
}
