import { type FigureName, figureIn } from "../../results/figures.js";
import { hasGoal } from "../../results/goals.js";
import { EXACT_PRECISION } from "../../results/intervals.js";
import type { Lab } from "../../results/measure.js";
import { type Answer, type CaseName, type CaseResult, groupBy, resultsOf } from "../../results/results.js";
import { documentOf } from "../../scenario/document.js";
import type { HouseRule, Scenario } from "../../scenario/scenario.js";
import type { Written } from "../../scenario/syntax/entry.js";
import { fail } from "../../values/faults.js";
import type { Target } from "./target.js";
import type { Variation } from "./variation.js";

export interface Tuned extends CaseName {
  /** Which distance a share is for, as written; null if that is what varies, or there is none. */
  readonly distance: string | null;
  readonly goal: number;
  /** What each of the values gives. */
  readonly figures: readonly number[];
  readonly swims: number | null;
  /** Indexes into the values. A crossing is between its index and the next. */
  readonly nearest: number;
  readonly crossings: readonly number[];
  readonly inReach: boolean;
  /** The part of a scenario that sets the nearest value. */
  readonly toPaste: Written;
}

export interface Tuning extends Answer {
  readonly key: string;
  readonly values: readonly string[];
  readonly figure: FigureName;
  readonly matching: string | null;
  readonly tuned: readonly Tuned[];
}

export async function tuningOf(whole: Scenario, variation: Variation, target: Target, lab: Lab): Promise<Tuning> {
  const { key, section, values, varied, settled, leftOut = [] } = variation;
  const { figure, goal } = target;
  const toMatch = typeof goal === "number" ? undefined : goal;
  const byDistance = key === "distance";
  if (byDistance && figure.of !== "share")
    fail({ file: "--target" }, "a range or a time does not depend on the distance; aim for a survival");
  if (figure.of === "share" && !hasGoal(toMatch ? { ...varied, distances: whole.distances } : varied))
    fail(whole.at, 'there is no distance to survive; give `distances`, or --distance "500 yd"');

  const { cases, ...answer } = await resultsOf(varied, lab);
  const sweep = whole.sweep.filter((axis) => axis.key !== key);
  const matched = toMatch && (await resultsOf({ ...whole, rulesets: [toMatch], sweep }, lab));
  const situation = ({ swimmer, sweep: { [key]: _, ...sweep } }: CaseResult): Omit<CaseName, "ruleset"> => ({
    swimmer,
    sweep,
  });
  const models = new Map(matched?.cases.map((model) => [JSON.stringify(situation(model)), model]));
  // A goal that is another ruleset's figure differs by distance, even while the tuned one's distance varies.
  const distances =
    figure.of === "share" && (!byDistance || toMatch) ? whole.distances.map(({ written }) => String(written)) : [];

  const tuned = groupBy(cases, (one) => [one.ruleset, situation(one)]).flatMap((series) => {
    const first = series[0]!;
    const name = { ruleset: first.ruleset, ...situation(first) };
    return (distances.length > 0 ? distances : [null]).map((distance, index) => {
      const figures = byDistance
        ? values.map((_, at) => figureIn(first, figure, at))
        : series.map((one) => figureIn(one, figure, index));
      const aim =
        typeof goal === "number" ? goal : figureIn(models.get(JSON.stringify(situation(first)))!, figure, index);
      const found = approach(figures, aim);
      return {
        ...name,
        distance,
        goal: aim,
        figures,
        swims: first.swims,
        ...found,
        toPaste: toPaste(settled(found.nearest), section, name),
      };
    });
  });
  const sweepKeys = sweep.map((axis) => axis.key);
  const lacking = leftOut.map((name) => `${name} is left out, since it has no \`${key}\`.`);
  const notices = [...new Set([...lacking, ...answer.notices, ...(matched?.caveats ?? [])])];
  return { ...answer, sweepKeys, notices, key, values, figure, matching: toMatch?.name ?? null, tuned };
}

/** The curves are stepped and need not be monotone, so every value is looked at. */
export function approach(
  figures: readonly number[],
  goal: number,
): Pick<Tuned, "nearest" | "crossings" | "inReach"> {
  const precision = EXACT_PRECISION * Math.max(1, goal);
  const misses = figures.map((figure) => (Math.abs(figure - goal) <= precision ? 0 : figure - goal));
  const crossings = misses
    .slice(1)
    .flatMap((miss, index) => (Math.sign(miss) === Math.sign(misses[index]!) ? [] : [index]));
  const least = Math.min(...misses.map(Math.abs));
  const best = misses.flatMap((miss, index) => (Math.abs(miss) <= least + precision ? [index] : []));
  // On a flat stretch, the value to give is the one at the edge where the curve turns towards the goal.
  const nearest = best.find((index) => crossings.includes(index) || crossings.includes(index - 1)) ?? best[0]!;
  return { nearest, crossings, inReach: least === 0 || crossings.length > 0 };
}

function toPaste(scenario: Scenario, section: string, { ruleset, swimmer }: CaseName): Written {
  const renamed = (rule: HouseRule): HouseRule =>
    rule.name === rule.base.name ? { ...rule, name: `tuned ${rule.name}` } : rule;
  const document = documentOf({
    ...scenario,
    rulesets: scenario.rulesets.filter(({ name }) => name === ruleset).map(renamed),
    swimmers: scenario.swimmers.filter(({ name }) => name === swimmer),
    sweep: [],
  });
  return { [section]: document[section] ?? "never" };
}
