import { mayCome } from "../../engine/play/case.js";
import { EXACT_PRECISION } from "../../results/intervals.js";
import type { Lab } from "../../results/measure.js";
import { type Answer, type CaseName, type CaseResult, groupBy, resultsOf } from "../../results/results.js";
import { documentOf } from "../../scenario/document.js";
import { spreadRanges } from "../../scenario/lists.js";
import { axisInFlag, listInFlag, onlyRulesets, splitFlag, withAxis } from "../../scenario/overrides.js";
import { DISTANCE } from "../../scenario/parts.js";
import { type HouseRule, LIMITS, type Scenario } from "../../scenario/scenario.js";
import type { Written } from "../../scenario/syntax/entry.js";
import { given, scalar } from "../../scenario/syntax/readers.js";
import { collect, fail } from "../../values/faults.js";
import { findName } from "../../values/names.js";
import { isRange } from "../../values/range.js";
import { type FigureName, figureIn, readTarget } from "./target.js";

export interface TuneOptions {
  /** `KEY=FROM..TO` or `KEY=A,B,C`, for any sweep key or `distance`. */
  readonly vary: string;
  readonly step?: string;
  /** `survival=75%`, `p50=1 mi`, `time.p50=2 h`, or a figure and the ruleset to match: `p50=1e-style`. */
  readonly target: string;
  /** Tunes only these. The ruleset to match need not be among them. */
  readonly ruleset?: readonly string[];
}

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

// How many values a range is cut into when no step is given. Distances cost nothing: one swim answers them all.
const VALUES_AIMED_FOR = 20;
const DISTANCES_AIMED_FOR = 200;

export async function tune(whole: Scenario, lab: Lab, options: TuneOptions): Promise<Tuning> {
  const { figure, goal } = readTarget(options.target, whole);
  const toMatch = typeof goal === "number" ? undefined : goal;
  const chosen = options.ruleset?.length ? onlyRulesets(whole, options.ruleset) : whole.rulesets;
  const { key, values, varied, settled } = variation(
    { ...whole, rulesets: chosen.filter(({ name }) => name !== toMatch?.name) },
    options,
  );
  const byDistance = key === "distance";
  if (byDistance && figure.of !== "share")
    fail({ file: "--target" }, "a range or a time does not depend on the distance; aim for a survival");
  if (
    figure.of === "share" &&
    (toMatch ? whole : varied).distances.length === 0 &&
    key !== "rescueAfter" &&
    !mayCome(whole.rescueAfter.value)
  ) {
    fail(whole.at, 'there is no distance to survive; give `distances`, or --distance "500 yd"');
  }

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
        toPaste: toPaste(settled(found.nearest), key, name),
      };
    });
  });
  const sweepKeys = sweep.map((axis) => axis.key);
  const notices = [...new Set([...answer.notices, ...(matched?.caveats ?? [])])];
  return { ...answer, sweepKeys, notices, key, values, figure, matching: toMatch?.name ?? null, tuned };
}

interface Variation {
  readonly key: string;
  readonly values: string[];
  /** With every value in it. */
  readonly varied: Scenario;
  /** With one of the values. */
  settled(index: number): Scenario;
}

function variation(scenario: Scenario, { vary, step }: TuneOptions): Variation {
  if (scenario.rulesets.length === 0)
    fail({ file: "--target" }, "the only ruleset is the one to match, so there is none to tune");
  const [name, range] = splitFlag("--vary", vary);
  if (step !== undefined && !isRange(range ?? ""))
    fail({ file: "--step" }, "a step needs a range, as in --vary KEY=FROM..TO");
  const stepped = step === undefined ? range : `${range} step ${step}`;

  if (findName(name, ["distance", "distances"])) {
    const list = listInFlag(
      "--vary",
      stepped ?? fail({ file: "--vary" }, 'give the distances to try: "distance=100 yd..1 mi"'),
    );
    const room = { most: LIMITS.cases, what: "distances", aimFor: DISTANCES_AIMED_FOR };
    const distances = collect(spreadRanges(list, DISTANCE, room), given(scalar(DISTANCE)).read);
    return {
      key: "distance",
      values: distances.map(({ written }) => String(written)),
      varied: { ...scenario, distances },
      settled: (index) => ({ ...scenario, distances: [distances[index]!] }),
    };
  }
  const axis = axisInFlag(
    "--vary",
    stepped === undefined ? name : `${name}=${stepped}`,
    scenario,
    VALUES_AIMED_FOR,
  );
  const affected = ({ base }: HouseRule): boolean =>
    !axis.key.startsWith("rules.") || axis.key.slice("rules.".length) in base.settings;
  return {
    key: axis.key,
    values: axis.values.map(({ label }) => label),
    varied: withAxis({ ...scenario, rulesets: scenario.rulesets.filter(affected) }, axis),
    settled: (index) => axis.values[index]!.apply(scenario),
  };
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

function toPaste(scenario: Scenario, key: string, { ruleset, swimmer }: CaseName): Written {
  const renamed = (rule: HouseRule): HouseRule =>
    rule.name === rule.base.name ? { ...rule, name: `tuned ${rule.name}` } : rule;
  const document = documentOf({
    ...scenario,
    rulesets: scenario.rulesets.filter(({ name }) => name === ruleset).map(renamed),
    swimmers: scenario.swimmers.filter(({ name }) => name === swimmer),
    sweep: [],
  });
  const [head = key] = key.split(".");
  const section = { rules: "rulesets", swimmer: "swimmers", distance: "distances" }[head] ?? head;
  return { [section]: document[section] ?? "never" };
}
