// Tuning to a target: for each case apart, the values that bring one figure nearest to it.
import { hasGoal } from "../../results/goals.js";
import { differenceOf, EXACT_PRECISION, signOf, wilson } from "../../results/intervals.js";
import { type Lab, phaseOf } from "../../results/lab.js";
import { type Answer, type CaseName, groupBy } from "../../results/results.js";
import type { HouseRule, Scenario } from "../../scenario/scenario.js";
import type { Written } from "../../scenario/syntax/entry.js";
import { fail } from "../../values/faults.js";
import { listOf } from "../../values/names.js";
import type { Bounded } from "../check/expectations.js";
import { isShare } from "../check/findings.js";
import { changeFrom } from "./change.js";
import { cellOf, combinationsOf, countOf, type Dial, isVaried, labelsOf, settled, VARY } from "./dials.js";
import { contentOf, entryFor, sectionsOf } from "./paste.js";
import { byMeasures } from "./ranking.js";
import { goesByDistance, readingsOf } from "./readings.js";
import type { Extreme, Target } from "./target.js";

export interface Tuned extends CaseName {
  /** Which distance a share is for, as written; null if that is what varies, or there is none. */
  readonly distance: string | null;
  /** For `max` or `min`, the best figure found. */
  readonly goal: number;
  /** What each of the values gives. */
  readonly figures: readonly number[];
  readonly swims: number | null;
  /** This and the lists after it are indexes into the values. */
  readonly nearest: number;
  /** All that are as near as the nearest, which is among them. */
  readonly ties: readonly number[];
  /** For `max` or `min` of a sampled share: the others that the sample cannot tell from the best. */
  readonly tooClose: readonly number[];
  /** Every one, best first. */
  readonly ranked: readonly number[];
  /** Along one key, the target is crossed between each of these and the next. */
  readonly crossings: readonly number[];
  readonly inReach: boolean;
  /** The part of a scenario that sets the nearest value. */
  readonly toPaste: Written;
}

export interface Tuning extends Answer {
  readonly keys: readonly string[];
  /** A value for each key. */
  readonly combinations: readonly (readonly string[])[];
  /** The same two, with commas between the keys if there are several. */
  readonly key: string;
  readonly values: readonly string[];
  readonly figure: Bounded;
  readonly matching: string | null;
  readonly extreme: Extreme | null;
  /** The varied keys that the scenario sweeps, where a pasted value would be overridden. */
  readonly swept: readonly string[];
  readonly tuned: readonly Tuned[];
}

/** One key and a value to aim for: a curve, with neighbours and crossings. */
export const followsCurve = ({ keys, extreme }: Pick<Tuning, "keys" | "extreme">): boolean =>
  keys.length === 1 && !extreme;

/** `offered` are the rulesets that may be tuned. The one to match need not be among them. */
export async function tuningOf(
  whole: Scenario,
  offered: readonly HouseRule[],
  dials: readonly Dial[],
  { figure, goal }: Target,
  lab: Lab,
): Promise<Tuning> {
  const toMatch = typeof goal === "object" ? goal : undefined;
  const extreme = typeof goal === "string" ? goal : null;
  const keys = dials.map(({ key }) => key);
  const shores = dials.find(({ distances }) => distances);
  const axes = dials.filter((dial) => dial !== shores);
  const sweep = whole.sweep.filter(({ key }) => !isVaried(key, dials));
  const rulesets = offered.filter((rule) => dials.every(({ bearsOn }) => bearsOn(rule)));
  const varied = {
    ...whole,
    rulesets,
    sweep: [...sweep, ...axes],
    distances: shores?.distances ?? whole.distances,
  };
  if (rulesets.length === 0) fail(VARY, "no one ruleset has all of these keys; tune each ruleset apart");
  if (shores && !goesByDistance(figure))
    fail({ file: "--target" }, "a range or a time does not depend on the distance; aim for a survival");
  if (goesByDistance(figure) && !hasGoal(toMatch ? { ...varied, distances: whole.distances } : varied))
    fail(whole.at, 'there is no distance to survive; give `distances`, or --distance "500 yd"');

  const ownShare = toMatch ? 1 - 1 / (1 + rulesets.length * countOf(axes)) : 1;
  const { cases, ...answer } = await readingsOf(varied, figure, phaseOf(lab, 0, ownShare));
  const matched =
    toMatch && (await readingsOf({ ...whole, rulesets: [toMatch], sweep }, figure, phaseOf(lab, ownShare, 1)));
  const situation = (one: CaseName): Omit<CaseName, "ruleset"> => ({
    swimmer: one.swimmer,
    sweep: Object.fromEntries(sweep.map(({ key }) => [key, one.sweep[key]!])),
  });
  const models = new Map(matched?.cases.map((model) => [JSON.stringify(situation(model)), model]));
  // A goal that is another ruleset's figure differs by distance, even while the tuned one's distance varies.
  const distances =
    goesByDistance(figure) && (!shores || toMatch) ? whole.distances.map(({ written }) => String(written)) : [];
  const combinations = combinationsOf(dials);
  const toPaste = pasting(whole, dials);

  const tuned = groupBy(cases, (one) => [one.ruleset, situation(one)]).flatMap((series) => {
    const name = { ruleset: series[0]!.ruleset, ...situation(series[0]!) };
    const own = {
      ...whole,
      rulesets: rulesets.filter((rule) => rule.name === name.ruleset),
      swimmers: whole.swimmers.filter((swimmer) => figure.of === "party" || swimmer.name === name.swimmer),
    };
    const changes = combinations.map(changeFrom(own, dials));
    const results = combinations.map((picks) => series[cellOf(picks, dials, axes)]!);
    const model = models.get(JSON.stringify(situation(name)));
    return (distances.length > 0 ? distances : [null]).map((distance, index): Tuned => {
      const figures = results.map((result, at) =>
        result.at(shores ? cellOf(combinations[at]!, dials, [shores]) : index),
      );
      const aim = extreme ? Math[extreme](...figures) : model ? model.at(index) : (goal as number);
      const found = approach(figures, aim);
      const ties = new Set(found.ties);
      const measures = (at: number): number[] => [
        Number(!ties.has(at)),
        Math.abs(figures[at]! - aim),
        changes[at]!,
      ];
      const ranked = [...figures.keys()].sort((a, b) => byMeasures(measures(a), measures(b)));
      const nearest = followsCurve({ keys, extreme }) ? found.nearest : ranked[0]!;
      const estimate = (at: number) => ({ survival: figures[at]!, ...wilson(figures[at]!, results[at]!.draws) });
      const isClose = (at: number): boolean =>
        !ties.has(at) && signOf(differenceOf(estimate(at), estimate(nearest))) === 0;
      return {
        ...name,
        distance,
        goal: aim,
        figures,
        swims: results.find(({ swims }) => swims !== null)?.swims ?? null,
        ...found,
        nearest,
        ranked,
        tooClose: extreme && isShare(figure) ? ranked.filter(isClose) : [],
        crossings: followsCurve({ keys, extreme }) ? found.crossings : [],
        toPaste: toPaste(settled(own, combinations[nearest]!, dials)),
      };
    });
  });
  const lacking = offered.flatMap((rule) => {
    const missing = dials.flatMap(({ key, bearsOn }) => (bearsOn(rule) ? [] : `\`${key}\``));
    return missing.length > 0 ? `${rule.name} is left out, since it has no ${listOf(missing, "or")}.` : [];
  });
  const labels = combinations.map((picks) => labelsOf(picks, dials));
  return {
    ...answer,
    sweepKeys: sweep.map(({ key }) => key),
    notices: [...new Set([...lacking, ...answer.notices, ...(matched?.caveats ?? [])])],
    keys,
    combinations: labels,
    key: keys.join(", "),
    values: labels.map((values) => values.join(", ")),
    figure,
    matching: toMatch?.name ?? null,
    extreme,
    swept: keys.filter((key) => whole.sweep.some((axis) => axis.key === key)),
    tuned,
  };
}

/** The curves are stepped and need not be monotone, so every value is looked at. */
export function approach(
  figures: readonly number[],
  goal: number,
): Pick<Tuned, "nearest" | "ties" | "crossings" | "inReach"> {
  const precision = EXACT_PRECISION * Math.max(1, goal);
  const misses = figures.map((figure) => (Math.abs(figure - goal) <= precision ? 0 : figure - goal));
  const crossings = misses
    .slice(1)
    .flatMap((miss, index) => (Math.sign(miss) === Math.sign(misses[index]!) ? [] : [index]));
  const least = Math.min(...misses.map(Math.abs));
  const ties = misses.flatMap((miss, index) => (Math.abs(miss) <= least + precision ? [index] : []));
  // On a flat stretch, the value to give is the one at the edge where the curve turns towards the goal.
  const nearest = ties.find((index) => crossings.includes(index) || crossings.includes(index - 1)) ?? ties[0]!;
  return { nearest, ties, crossings, inReach: least === 0 || crossings.length > 0 };
}

/** It is for one case only, so a built-in ruleset is copied under a new name. It holds alone, and among the others. */
function pasting(whole: Scenario, dials: readonly Dial[]): (one: Scenario) => Written {
  const known = new Map<string, Written>();
  function entryOf(rule: HouseRule): Written {
    const [listed, content] = [whole.listed ?? whole.rulesets, contentOf(rule)];
    const isCopy = rule.name === rule.base.name;
    const place = isCopy ? -1 : listed.findIndex(({ name }) => name === rule.name);
    const contexts = [place < 0 ? listed : listed.slice(0, place), []];
    const named = isCopy ? { ...rule, name: `tuned ${rule.name}` } : rule;
    if (!known.has(content)) known.set(content, entryFor(named, whole, contexts, rule.name));
    return known.get(content)!;
  }
  const sections = dials.map(({ section }) => section);
  return (one) => sectionsOf({ ...one, sweep: [] }, sections, () => one.rulesets.map(entryOf));
}
