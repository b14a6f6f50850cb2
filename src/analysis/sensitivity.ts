import { requireAtMost } from "../input/readers.js";
import { LIMITS, type Scenario } from "../scenario/scenario.js";
import type { Figures } from "./figures.js";
import { differenceOf, EXACT_PRECISION, signOf } from "./intervals.js";
import { type Lab, measure } from "./measure.js";
import { type Answer, answerOf, type CaseName, jobsOf, resultOf, situationsOf } from "./results.js";
import { type Variation, variationsOf } from "./variations.js";

/** What one change does to one case, at one distance. */
export interface Effect extends CaseName, Omit<Variation, "id" | "swimCase"> {
  /** An index into the answer's distances. */
  readonly goal: number;
  /** In yards; null without distances. */
  readonly distance: number | null;
  readonly baseSurvival: number;
  readonly survival: number;
  /** False where a sample cannot tell the change in survival from none. */
  readonly clear: boolean;
  /** In yards. */
  readonly baseMedian: number;
  readonly median: number;
  /** The rulesets with which this one swaps places as the deadlier. */
  readonly reverses: readonly string[];
}

export interface Sensitivity extends Answer {
  /** Largest first: by the effect on survival, then on the median range. */
  readonly effects: readonly Effect[];
}

export async function sensitivity(scenario: Scenario, lab: Lab): Promise<Sensitivity> {
  const jobs = jobsOf(scenario).map((job) => ({ ...job, variations: variationsOf(job) }));
  const varied = jobs.flatMap((job) =>
    job.variations.flatMap(({ swimCase }) => (swimCase ? [{ ...job, swimCase }] : [])),
  );
  const all = [...jobs, ...varied];
  requireAtMost(LIMITS.cases, all.length, "cases (narrow them with --ruleset, --swimmer or --set)", scenario.at);
  const results = await measure(all, lab, resultOf);
  const resultFor = new Map(all.map(({ swimCase }, index) => [swimCase, results[index]!]));

  const cases = jobs.map(({ named, swimCase, variations }) => {
    const base = resultFor.get(swimCase)!;
    const after = (id: string): Figures =>
      resultFor.get(variations.find((one) => one.id === id)?.swimCase ?? swimCase)!;
    return { ...named, base, variations, after };
  });

  const effects = situationsOf(cases).flatMap((rivals) =>
    rivals.flatMap(({ base, variations, after, ...named }) =>
      variations.flatMap(({ id, swimCase: _, ...change }) =>
        after(id).outcomes.map((outcome, goal) => ({
          ...named,
          ...change,
          goal,
          distance: outcome.distance,
          baseSurvival: base.outcomes[goal]!.survival,
          survival: outcome.survival,
          clear: signOf(differenceOf(outcome, base.outcomes[goal]!)) !== 0,
          baseMedian: base.range.p50,
          median: after(id).range.p50,
          reverses: rivals
            .filter(
              (rival) => after(id) !== base && swapPlaces([base, rival.base], [after(id), rival.after(id)], goal),
            )
            .map(({ ruleset }) => ruleset),
        })),
      ),
    ),
  );
  return { ...answerOf(scenario, lab, all, results), effects: effects.sort(largestFirst) };
}

type Rivals = [one: Figures, other: Figures];

/** Survival decides which is deadlier. Where it cannot, before or after the change, the median range does. */
function swapPlaces(before: Rivals, after: Rivals, goal: number): boolean {
  const bySurvival = ([one, other]: Rivals): number =>
    signOf(differenceOf(one.outcomes[goal]!, other.outcomes[goal]!));
  const byRange = ([one, other]: Rivals): number => Math.sign(one.range.p50 - other.range.p50);
  const order = bySurvival(before) === 0 && bySurvival(after) === 0 ? byRange : bySurvival;
  return order(before) * order(after) < 0;
}

export const survivalShift = ({ survival, baseSurvival }: Effect): number =>
  Math.abs(survival - baseSurvival) < EXACT_PRECISION ? 0 : survival - baseSurvival;

/** As a share of the larger median, so that it is finite when the other is 0. */
export const medianShift = ({ median, baseMedian }: Effect): number =>
  (median - baseMedian) / (Math.max(median, baseMedian) || 1);

function largestFirst(a: Effect, b: Effect): number {
  return (
    Math.abs(survivalShift(b)) - Math.abs(survivalShift(a)) || Math.abs(medianShift(b)) - Math.abs(medianShift(a))
  );
}
