import { quote } from "../dice/problem.js";
import { at, collect, fail, type Place, together } from "../input/faults.js";
import { type Given, pairsOf } from "../input/readers.js";
import { dotted } from "../scenario/house-rules.js";
import { keysOf } from "../scenario/keys.js";
import { type Bound, type Expectation, LIMITS, type Scenario } from "../scenario/scenario.js";
import { findName, listOf, requireName, suggest } from "../values/names.js";
import { tidy } from "../values/rounding.js";
import type { Where } from "./baseline.js";
import { levelOf, outcomeAt } from "./figures.js";
import { EXACT_PRECISION, type Interval } from "./intervals.js";
import type { Measurement } from "./measure.js";
import { meanInterval, shareInterval } from "./noise.js";
import type { CaseResult, ScenarioJob } from "./results.js";
import { type FigureName, figureIn, isOutcome } from "./target.js";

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
  readonly size: number;
}

const NEXT_DISTANCE = 1e-4;
const identity = (value: unknown): string =>
  JSON.stringify(value, (_, part) => (typeof part === "number" ? tidy(part) : part));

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

export function breachOf(
  test: Test,
  result: CaseResult,
  measurement: Measurement,
  caution: number,
): Breach | undefined {
  const { ruleset, swimmer, sweep, swims } = result;
  const { figure, side, bound, goal } = test;
  const value = figureIn(result, figure, goal);
  const { threshold, intervalFor } = asQuestion(test, value, result, measurement, caution);
  const slack = EXACT_PRECISION * Math.max(1, threshold);
  const verdictFor = (sampled: number | null): "holds" | "broken" | "too close" => {
    const { low, high } = intervalFor(sampled);
    const [worst, best] =
      side === "min" ? [low - threshold, high - threshold] : [threshold - high, threshold - low];
    return worst >= -slack ? "holds" : best < -slack ? "broken" : "too close";
  };

  const verdict = verdictFor(swims);
  if (verdict === "holds") return undefined;
  const isShare = figure.of === "share";
  const distance = isShare ? result.outcomes[goal]!.distance : null;
  const breach = {
    ...test,
    ruleset,
    swimmer,
    sweep,
    distance,
    value,
    swims,
    size: Math.abs(value - bound) / (isShare ? 1 : Math.max(value, bound) || 1),
  };
  if (verdict === "broken") return breach;
  if (figure.of === "share" && value === bound && value % 1 === 0)
    return { ...breach, swimsToSettle: Number.POSITIVE_INFINITY };
  let enough = 10 ** Math.ceil(Math.log10(2 * swims!));
  // With a margin of two, since the next sample's figure will differ a little from this one's.
  while (enough <= LIMITS.swims && verdictFor(enough / 2) === "too close")
    enough *= String(enough).startsWith("2") ? 2.5 : 2;
  return { ...breach, swimsToSettle: enough > LIMITS.swims ? Number.POSITIVE_INFINITY : enough };
}

/** A sampled percentile is tested as a share: the median is at least 1 mi if over half get that far. */
function asQuestion(
  { figure, side, bound }: Test,
  value: number,
  { range, swims }: CaseResult,
  measurement: Measurement,
  caution: number,
): { threshold: number; intervalFor(swims: number | null): Interval } {
  if (figure.of === "share")
    return { threshold: bound, intervalFor: (sampled) => shareInterval(value, sampled, caution) };
  if (figure.name === "mean" || swims === null) {
    const intervalFor = (sampled: number | null): Interval => {
      const { low, high } = meanInterval(value, range.sd, range.max, sampled, caution);
      return { low: Math.max(0, low), high };
    };
    return { threshold: bound, intervalFor };
  }
  const { reached } = outcomeAt(measurement, side === "min" ? bound : bound + NEXT_DISTANCE);
  return {
    threshold: 1 - levelOf(figure.name),
    intervalFor: (sampled) => shareInterval(reached, sampled, caution),
  };
}
