import { chanceAtMost, type Die } from "../values/dice/die.js";
import type { Distribution } from "../values/dice/distribution.js";
import type { Dice } from "./contract.js";

/** The rules' dice, and the scenario's own draws of swimmers and seas. */
export interface Chance extends Dice {
  draw<T>(distribution: Distribution<T>): T;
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
