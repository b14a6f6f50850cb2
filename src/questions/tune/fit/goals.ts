// A goal is one figure of one expectation, under one ruleset. It may read many rows, and stands or falls with the worst.
import { describeCell, distinct, groupBy } from "../../../results/results.js";
import type { Place } from "../../../values/faults.js";
import type { Bounded } from "../../check/expectations.js";
import type { Judgement } from "../../check/judge.js";
import { byMeasures } from "../ranking.js";
import type { Search } from "./search.js";

export interface Goal {
  readonly at: Place;
  readonly figure: Bounded;
  readonly min?: number;
  readonly max?: number;
  /** The ruleset, and what else all its rows have in common: a swimmer, sweep values, a distance. */
  readonly about: readonly string[];
  readonly rows: number;
}

/** How a goal fares in its worst row. */
export interface Standing extends Judgement {
  /** The nearer bound, or the one that is missed. */
  readonly bound: number;
  readonly swims: number | null;
}

/** `standings` go by trial, and then by its tests. */
type Reader = (standings: readonly (readonly Standing[])[]) => Standing;

const GRAVITY = { holds: 0, "too close": 1, broken: 2 };

const badness = ({ ruling, size }: Standing): number[] => [GRAVITY[ruling], ruling === "broken" ? size : -size];

export const byBadness = (one: Standing, other: Standing): number => byMeasures(badness(one), badness(other));

/** In the scenario's order. */
export function goalsOf({ trials, played, dials }: Search): { goal: Goal; read: Reader }[] {
  const all = trials.flatMap(({ named, tests }, trial) =>
    tests.map((test, index) => ({ ...test, named, trial, index })),
  );
  const order = new Map(played.expect.map(({ at }, index) => [at, index]));
  const varied = dials.map(({ key }) => key);
  return groupBy(all, ({ at, figure, named }) => [order.get(at), figure, named.ruleset])
    .sort(([a], [b]) => order.get(a!.at)! - order.get(b!.at)!)
    .map((tests) => {
      const { at, figure } = tests[0]!;
      const names = tests.map(({ named: { ruleset, swimmer, sweep }, goal }) => [
        ruleset,
        swimmer,
        ...describeCell(Object.fromEntries(Object.entries(sweep).filter(([key]) => !varied.includes(key)))),
        figure.of !== "range" && !varied.includes("distance") ? String(played.distances[goal]?.written ?? "") : "",
      ]);
      const goal = {
        at,
        figure,
        ...Object.fromEntries(tests.map(({ side, bound }) => [side, bound])),
        about: names[0]!.filter((part, index) => part && names.every((name) => name[index] === part)),
        rows: distinct(tests.map(({ trial, goal }) => `${trial} ${goal}`)).length,
      };
      const read: Reader = (standings) =>
        tests
          .map(({ trial, index }) => standings[trial]![index]!)
          .reduce((worst, next) => (byBadness(next, worst) > 0 ? next : worst));
      return { goal, read };
    });
}
