import { chanceAtMost, type Die } from "../values/dice/die.js";
import type { Distribution } from "../values/dice/distribution.js";
import type { Dice } from "./contract.js";

/** One run of a written rule. */
export interface RuleRun {
  readonly name: string;
  /** It has no timer and no `at`, so it may well do the same in the next round. */
  readonly routine: boolean;
  rolled: boolean;
  /** Each name that it gave a new value, with that value as a scenario would write it. */
  readonly changes: Map<string, string>;
  /** What else it did: "surfaces". */
  readonly deeds: string[];
}

/** The rules' dice, and the scenario's own draws of swimmers and seas. */
export interface Chance extends Dice {
  draw<T>(distribution: Distribution<T>): T;
  /** Dice that have this are being told: written rules roll them one by one, and say what they did. */
  readonly ruleRan?: (run: RuleRun) => void;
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
