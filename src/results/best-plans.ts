// Which plan is best? The answer of a sweep over `plan`, as plain data.
import { PLAN_KEY } from "../scenario/keys.js";
import { acrossKey } from "./across.js";
import { differenceOf, signOf } from "./intervals.js";
import type { CaseName, CaseResult, CaseSurvival } from "./results.js";

export interface Entrant {
  readonly plan: string;
  /** The survival, or the median range in yards. */
  readonly score: number;
  readonly swims: number | null;
}

export interface Contest extends CaseName {
  /** The index of the distance. */
  readonly goal: number;
  /** The top plan, and those that cannot be told from it, in the scenario's order. */
  readonly best: readonly Entrant[];
  /** Empty where the plan makes no difference. */
  readonly worse: readonly Entrant[];
}

/** Medians nearer than this would be written alike. */
const LEAST_FACTOR = 1.005;

function contestOf<One extends CaseSurvival>(
  rivals: readonly One[],
  scoreOf: (one: One) => number,
  beats: (top: One, other: One) => boolean,
): Pick<Contest, "best" | "worse"> {
  const top = rivals.reduce((most, one) => (scoreOf(one) > scoreOf(most) ? one : most));
  const entrants = (beaten: boolean): Entrant[] =>
    rivals
      .filter((one) => beats(top, one) === beaten)
      .map((one) => ({ plan: one.sweep[PLAN_KEY]!, score: scoreOf(one), swims: one.swims }));
  return { best: entrants(false), worse: entrants(true) };
}

export const safestPlans = (cases: readonly CaseSurvival[]): Contest[] =>
  acrossKey(cases, PLAN_KEY).flatMap(({ rivals, ...name }) =>
    rivals[0]!.outcomes.map((_, goal) => ({
      ...name,
      goal,
      ...contestOf(
        rivals,
        ({ outcomes }) => outcomes[goal]!.survival,
        (top, other) => signOf(differenceOf(top.outcomes[goal]!, other.outcomes[goal]!)) > 0,
      ),
    })),
  );

/** For a scenario with nothing to survive. */
export const furthestPlans = (cases: readonly CaseResult[]): Contest[] =>
  acrossKey(cases, PLAN_KEY).map(({ rivals, ...name }) => ({
    ...name,
    goal: 0,
    ...contestOf(
      rivals,
      ({ range }) => range.p50,
      (top, other) => top.range.p50 > other.range.p50 * LEAST_FACTOR,
    ),
  }));
