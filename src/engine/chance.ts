import tychei from "seedrandom/lib/tychei.js";
import { chanceAtMost, type Die } from "../dice/die.js";
import type { Distribution } from "../dice/distribution.js";
import type { Dice } from "../rulesets/contract.js";

/** The rules' dice, and the scenario's own draws of swimmers and seas. */
export interface Chance extends Dice {
  draw<T>(distribution: Distribution<T>): T;
}

/** Gives 32 random bits a call, as a signed integer. */
export type Stream = () => number;

/** Each key has a stream of its own: the generator hashes the whole text. */
export function stream(...key: (string | number)[]): Stream {
  return tychei(JSON.stringify(key)).int32;
}

/** Reduces every use of the dice to a yes/no with a known chance, or a draw. */
export abstract class Odds implements Chance {
  abstract draw<T>(distribution: Distribution<T>): T;
  protected abstract happens(chance: number): boolean;

  atMost(_label: string, die: Die, target: number): boolean {
    return this.happens(chanceAtMost(die, target));
  }

  atLeast(_label: string, die: Die, target: number): boolean {
    return !this.happens(chanceAtMost(die, Math.ceil(target) - 1));
  }

  roll(_label: string, die: Die): number {
    return this.draw(die);
  }

  note(): void {}
}

export class SeededChance extends Odds {
  constructor(private readonly bits: Stream) {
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

  private uniform(): number {
    return (this.bits() >>> 0) / 2 ** 32;
  }
}
