import type { Chance, RuleRun } from "../../rulesets/odds.js";
import { list, scalar } from "../../scenario/syntax/readers.js";
import type { Die } from "../../values/dice/die.js";
import type { Distribution } from "../../values/dice/distribution.js";
import { fail } from "../../values/faults.js";
import { kind } from "../../values/kinds.js";
import { plural } from "../../values/write.js";

export interface Roll {
  readonly label: string;
  readonly die: Die;
  readonly total: number;
  readonly check?: { readonly target: number; readonly passed: boolean };
}

/** What a written rule did. */
export interface RuleEffect {
  readonly name: string;
  /** Each new value is as a scenario would write it. */
  readonly changes: readonly { readonly name: string; readonly to: string }[];
  readonly deeds: readonly string[];
}

/** A `routine` rule runs in every round and rolled nothing, so it is told with the stretch that it is part of. */
export type Logged = { readonly roll: Roll } | { readonly rule: RuleEffect } | { readonly routine: RuleEffect };

/** Where the totals of the rules' dice come from. */
export type Totals = (label: string, die: Die) => number;

/** Dice that keep a log. The scenario's own draws, of the swimmer and the sea, never use up a scripted total. */
export class LoggedDice implements Chance {
  private log: Logged[] = [];
  private doing = "";

  constructor(
    private readonly totals: Totals,
    private readonly world: Chance,
  ) {}

  draw<T>(distribution: Distribution<T>): T {
    return this.world.draw(distribution);
  }

  atMost(label: string, die: Die, target: number): boolean {
    return this.check(label, die, target, (total) => total <= target);
  }

  atLeast(label: string, die: Die, target: number): boolean {
    return this.check(label, die, target, (total) => total >= target);
  }

  roll(label: string, die: Die): number {
    const total = this.totals(label, die);
    this.log.push({ roll: { label, die, total } });
    return total;
  }

  note(doing: string): void {
    this.doing = doing;
  }

  ruleRan({ name, routine, rolled, changes, deeds }: RuleRun): void {
    const rule = { name, changes: [...changes].map(([name, to]) => ({ name, to })), deeds };
    if (!routine || rolled || deeds.length > 0) this.log.push({ rule });
    else if (changes.size > 0) this.log.push({ routine: rule });
  }

  /** Hands over what has been logged since the last call. */
  take(): { log: Logged[]; doing: string } {
    const { log, doing } = this;
    this.log = [];
    this.doing = "";
    return { log, doing };
  }

  private check(label: string, die: Die, target: number, passes: (total: number) => boolean): boolean {
    const total = this.totals(label, die);
    this.log.push({ roll: { label, die, total, check: { target, passed: passes(total) } } });
    return passes(total);
  }
}

const FLAG = { file: "--dice" };

const TOTALS = list("rolls", 100_000, scalar(kind.whole(-1e6, 1e6)));

export function readTotals(asked: string | readonly number[]): readonly number[] {
  if (typeof asked !== "string") return asked;
  const totals = asked.split(/[\s,]+/).filter(Boolean);
  return TOTALS.read({ at: FLAG, items: totals.map((text) => ({ at: FLAG, text })) });
}

/** Totals given in advance. Each must be used, and none may be missing. */
export function scripted(script: readonly number[]): { totals: Totals; requireAllUsed(): void } {
  let used = 0;
  return {
    totals(label, { notation, lowest, highest, values }) {
      const total =
        script[used++] ?? fail(FLAG, `a roll is missing: the swim needs roll ${used}, "${label}" on ${notation}`);
      const gaps = values.length <= highest - lowest ? ", and not every total between" : "";
      if (!values.includes(total))
        fail(
          FLAG,
          `roll ${used}, "${label}", cannot be ${total}: ${notation} gives ${lowest} to ${highest}${gaps}`,
        );
      return total;
    },
    requireAllUsed() {
      if (used < script.length)
        fail(
          FLAG,
          `the swim ended after ${plural(used, "roll")}, with these left over: ${script.slice(used).join(", ")}`,
        );
    },
  };
}
