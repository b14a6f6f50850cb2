// Every value that a formula with dice can give, so that it can be drawn once however many dice it has.
import type { Die } from "../../values/dice/die.js";
import { certain, choicesOf, type Distribution } from "../../values/dice/distribution.js";
import { exact, OPERATORS } from "./arithmetic.js";
import type { Formula } from "./program.js";
import { surveyOf } from "./survey.js";

/** A formula that takes more steps than this is rolled a part at a time. */
const MOST_STEPS = 100_000;

export interface Parts {
  /** Of a formula that does not roll. */
  valueOf(formula: Formula): number;
  dieOf(formula: Formula, count: number): Die;
  /** The value of the table's row for `by`. */
  rowOf(table: Formula & { op: "table" }, by: number): Formula;
}

export function spreadOf(whole: Formula, parts: Parts): Distribution | null {
  let steps = 0;
  const known = new Map<Formula, Distribution>();

  function mixed(first: Distribution, next: (value: number) => Distribution | number): Distribution {
    const chances = new Map<number, number>();
    const add = (value: number, chance: number): void => {
      if (chance > 0) chances.set(value, (chances.get(value) ?? 0) + chance);
      steps++;
    };
    for (const [value, chance] of choicesOf(first)) {
      if (steps > MOST_STEPS) break;
      const then = next(value);
      if (typeof then === "number") add(exact(then), chance);
      else for (const [outcome, share] of choicesOf(then)) add(outcome, chance * share);
    }
    const values = [...chances.keys()].sort((a, b) => a - b);
    return values.length === 1
      ? certain(values[0]!)
      : { values, chances: values.map((value) => chances.get(value)!) };
  }

  function spread(formula: Formula | undefined): Distribution {
    if (!formula) return certain(0);
    if (!known.has(formula))
      known.set(formula, surveyOf(formula).rolls ? rolled(formula) : certain(parts.valueOf(formula)));
    return known.get(formula)!;
  }

  function rolled(formula: Formula): Distribution {
    const [first, second, third] = formula.args;
    return mixed(spread(first), (a) => {
      switch (formula.op) {
        case "given":
        case "dice":
          return parts.dieOf(formula, a);
        case "if":
          return spread(a === 1 ? second : third);
        case "table":
          return spread(parts.rowOf(formula, a));
        case "chance":
          return yesOrNo(a);
        default: {
          const { op, at } = formula as Formula & { op: keyof typeof OPERATORS };
          return mixed(spread(second), (b) => OPERATORS[op](a, b, at));
        }
      }
    });
  }

  const distribution = spread(whole);
  return steps > MOST_STEPS ? null : distribution;
}

export function yesOrNo(share: number): Distribution {
  const chance = exact(share);
  return chance > 0 && chance < 1 ? { values: [0, 1], chances: [1 - chance, chance] } : certain(chance > 0 ? 1 : 0);
}

/** A roll's values, in groups that give the same answer to a question. */
export function answersTo(
  roll: Distribution,
  ask: (value: number) => number,
): Distribution<{ answer: number; roll: Distribution }> {
  const groups = new Map<number, [value: number, chance: number][]>();
  for (const choice of choicesOf(roll)) {
    const answer = exact(ask(choice[0]));
    if (!groups.get(answer)?.push(choice)) groups.set(answer, [choice]);
  }
  const chances = [...groups.values()].map((group) => group.reduce((sum, [, chance]) => sum + chance, 0));
  const values = [...groups].map(([answer, group], at) => ({
    answer,
    roll: { values: group.map(([value]) => value), chances: group.map(([, chance]) => chance / chances[at]!) },
  }));
  return { values, chances };
}
