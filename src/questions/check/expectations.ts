import {
  type FigureName,
  type Figures,
  figureIn,
  figuresOf,
  isOutcome,
  levelOf,
  outcomeAt,
} from "../../results/figures.js";
import { EXACT_PRECISION, type Interval } from "../../results/intervals.js";
import type { Measurement } from "../../results/measure.js";
import type { CaseResult, ScenarioJob } from "../../results/results.js";
import { keysOf } from "../../scenario/keys.js";
import type { Bound, Expectation, Scenario } from "../../scenario/scenario.js";
import { dotted } from "../../scenario/syntax/dotted.js";
import { type Given, pairsOf } from "../../scenario/syntax/readers.js";
import { at, collect, fail, type Place, together } from "../../values/faults.js";
import { findName, listOf, requireName, suggest } from "../../values/names.js";
import { quote } from "../../values/problem.js";
import { identity, type Where } from "./baseline.js";
import { meanInterval, shareInterval } from "./noise.js";

/** One end of one bound, on one row. */
export interface Test {
  readonly at: Place;
  readonly figure: FigureName;
  /** Which of the case's outcomes a share is read from. */
  readonly goal: number;
  readonly side: "min" | "max";
  readonly bound: number;
}

export interface Breach extends Where, Test {
  readonly value: number;
  readonly swims: number | null;
  /** Only where the bound is inside the noise; Infinity if no sample within the limit would settle it. */
  readonly swimsToSettle?: number;
  /** Whether the exact solver can settle it. */
  readonly solvable?: boolean;
  readonly size: number;
}

const NEXT_DISTANCE = 1e-4;

/** Gives the tests that a scenario's expectations make of a case. One that selects no row is refused. */
export function testsOf(scenario: Scenario): (job: ScenarioJob, played: Scenario) => Test[] {
  const selectors = collect(scenario.expect, (expectation) => selectorOf(scenario, expectation));
  return (job, played) => selectors.flatMap((select) => select(job, played));
}

function selectorOf(
  scenario: Scenario,
  { value: expectation, at: place }: Given<Expectation>,
): (job: ScenarioJob, played: Scenario) => Test[] {
  const none = (reason: string, where = place): never => fail(where, `this expectation selects no row: ${reason}`);
  const named = (what: string, name: string | undefined, all: readonly { name: string }[]): string | undefined => {
    const names = all.map((one) => one.name);
    return name && (findName(name, names) ?? none(`there is no ${what} ${quote(name)}; ${suggest(name, names)}`));
  };
  const isSelected = (yards: number): boolean =>
    !expectation.distance || Math.abs(yards - expectation.distance.value) < NEXT_DISTANCE;
  const sweepKeys = scenario.sweep.map(({ key }) => key);

  const [ruleset, swimmer, where] = together(
    () => named("ruleset", expectation.ruleset, scenario.rulesets),
    () => named("swimmer", expectation.swimmer, scenario.swimmers),
    () =>
      collect(
        expectation.where ? dotted(pairsOf(expectation.where, "sea.wind: 3"), sweepKeys) : [],
        ([name, entry]) => {
          if (!findName(name.text, sweepKeys))
            none(`the scenario does not sweep ${quote(name.text)}; ${suggest(name.text, sweepKeys)}`, name.at);
          const key = at(name.at, () => requireName("key", name.text, sweepKeys));
          const { value, label } = keysOf(scenario).get(key)!.assign(entry);
          const axis = sweepKeys.indexOf(key);
          if (!scenario.sweep[axis]!.values.some((one) => identity(one.value) === identity(value)))
            none(`the sweep of ${quote(key)} has no ${quote(label)}`, entry.at);
          return { axis, value: identity(value) };
        },
      ),
    () => {
      if (!expectation.distance || scenario.distances.some(({ value }) => isSelected(value))) return;
      const listed = listOf(scenario.distances.map(({ written }) => String(written)));
      none(
        `${quote(String(expectation.distance.written))} is not among the \`distances\`${listed && `, which are ${listed}`}`,
        expectation.distance.at,
      );
    },
  );

  return ({ named: name, cell }, { distances }) => {
    if ((ruleset ?? name.ruleset) !== name.ruleset || (swimmer ?? name.swimmer) !== name.swimmer) return [];
    if (!where.every(({ axis, value }) => identity(cell[axis]!.value) === value)) return [];
    const goals =
      distances.length > 0 ? distances.flatMap(({ value }, goal) => (isSelected(value) ? [goal] : [])) : [0];
    return expectation.bounds.flatMap((bound) =>
      (isOutcome(bound.figure) ? goals : [0]).flatMap((goal) => endsOf(bound, goal, place)),
    );
  };
}

function endsOf(limits: Bound, goal: number, at: Place): Test[] {
  const figure: FigureName = isOutcome(limits.figure)
    ? { of: "share", name: limits.figure }
    : { of: "range", name: limits.figure };
  return (["min", "max"] as const).flatMap((side) =>
    limits[side] === undefined ? [] : [{ at, figure, goal, side, bound: limits[side] }],
  );
}

interface Evidence {
  readonly result: CaseResult;
  readonly measurement: Measurement;
  exact(): Promise<Measurement | undefined>;
  readonly caution: number;
  /** The most that `--swims` may ask for. */
  readonly mostSwims: number;
}

export async function breachOf(test: Test, evidence: Evidence): Promise<Breach | undefined> {
  const { result, measurement, exact, caution, mostSwims } = evidence;
  const { ruleset, swimmer, sweep, swims } = result;
  const { figure, side, bound, goal } = test;
  const value = figureIn(result, figure, goal);
  const isShare = figure.of === "share";
  const distance = isShare ? result.outcomes[goal]!.distance : null;

  // A ceiling on the mean must allow for the longest swim that can happen, not just the longest that was seen.
  const ceiling = swims !== null && figure.name === "mean" && side === "max" && (await exact());
  const span = (ceiling ? figuresOf(ceiling, []) : result).range.max;
  const verdict = verdictOn(test, result, measurement, span, caution)(swims);
  if (verdict === "holds") return undefined;
  const size = Math.abs(value - bound) / (isShare ? 1 : Math.max(value, bound) || 1);
  const breach = { ...test, ruleset, swimmer, sweep, distance, value, swims, size };
  if (verdict === "broken") return breach;

  // The next sample will centre on the truth, not on this one.
  const truth = await exact();
  const centre = truth ?? measurement;
  const figures = figuresOf(centre, distance === null ? [] : [distance]);
  const verdictWith = verdictOn({ ...test, goal: 0 }, figures, centre, figures.range.max, caution);
  let enough = isShare && bound % 1 === 0 ? Number.POSITIVE_INFINITY : 10 ** Math.ceil(Math.log10(2 * swims!));
  // With a margin of four, for that sample's own noise.
  while (enough <= mostSwims && verdictWith(enough / 4) === "too close")
    enough *= String(enough).startsWith("2") ? 2.5 : 2;
  return { ...breach, swimsToSettle: enough > mostSwims ? Number.POSITIVE_INFINITY : enough, solvable: !!truth };
}

/** What these figures would say of a test if they came from so many swims. */
function verdictOn(test: Test, figures: Figures, measurement: Measurement, span: number, caution: number) {
  const { figure, side, bound, goal } = test;
  const value = figureIn(figures, figure, goal);
  const question = (swims: number | null): [threshold: number, found: Interval] => {
    if (figure.of === "share") return [bound, shareInterval(value, swims, caution)];
    if (figure.name === "mean" || swims === null) {
      const { low, high } = meanInterval(value, figures.range.sd, span, swims, caution);
      return [bound, { low: Math.max(0, low), high }];
    }
    // A sampled percentile is tested as a share: the median is at least 1 mi if over half get that far.
    const { reached } = outcomeAt(measurement, side === "min" ? bound : bound + NEXT_DISTANCE);
    return [1 - levelOf(figure.name), shareInterval(reached, swims, caution)];
  };
  return (swims: number | null): "holds" | "broken" | "too close" => {
    const [threshold, { low, high }] = question(swims);
    const slack = EXACT_PRECISION * Math.max(1, threshold);
    const [worst, best] =
      side === "min" ? [low - threshold, high - threshold] : [threshold - high, threshold - low];
    return worst >= -slack ? "holds" : best < -slack ? "broken" : "too close";
  };
}
