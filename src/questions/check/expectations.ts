import { type FigureName, isOutcome } from "../../results/figures.js";
import type { ScenarioJob } from "../../results/results.js";
import { keysOf } from "../../scenario/keys.js";
import {
  type Bound,
  type Expectation,
  isOfParty,
  type PartyFigure,
  type Scenario,
} from "../../scenario/scenario.js";
import { dotted } from "../../scenario/syntax/dotted.js";
import type { Pair } from "../../scenario/syntax/entry.js";
import { type Given, pairsOf } from "../../scenario/syntax/readers.js";
import { at, collect, fail, type Place, together } from "../../values/faults.js";
import { findName, listOf, requireName, suggest } from "../../values/names.js";
import { quote } from "../../values/problem.js";
import { identity } from "./baseline.js";

type PartyFigureName = { readonly of: "party"; readonly name: PartyFigure };

/** A figure that an expectation can bound. */
export type Bounded = FigureName | PartyFigureName;

/** One end of one bound, on one row. */
export interface Test<Figure extends Bounded = FigureName> {
  readonly at: Place;
  readonly figure: Figure;
  /** Which of the case's outcomes a share is read from. */
  readonly goal: number;
  readonly side: "min" | "max";
  readonly bound: number;
}

export type PartyTest = Test<PartyFigureName>;

export interface Tests {
  ofCase(job: ScenarioJob, played: Scenario): Test[];
  /** Of the party that this job's swimmer is in. */
  ofParty(job: ScenarioJob, played: Scenario): PartyTest[];
  readonly readParty: boolean;
}

export const NEXT_DISTANCE = 1e-4;

/** Gives the tests that a scenario's expectations make of a case or a party. One that selects no row is refused. */
export function testsOf(scenario: Scenario): Tests {
  const selectors = collect(scenario.expect, (expectation) => selectorOf(scenario, expectation));
  const all = (job: ScenarioJob, played: Scenario) => selectors.flatMap((select) => select(job, played));
  return {
    ofCase: (job, played) => all(job, played).filter((test): test is Test => test.figure.of !== "party"),
    ofParty: (job, played) => all(job, played).filter((test): test is PartyTest => test.figure.of === "party"),
    readParty: scenario.expect.some(({ value }) => value.bounds.some(({ figure }) => isOfParty(figure))),
  };
}

const pairsInWhere = ({ where }: Expectation, sweepKeys: readonly string[]): Pair[] =>
  where ? dotted(pairsOf(where, "sea.wind: 3"), sweepKeys) : [];

/** Whether it picks its rows by a value of this sweep key. */
export const selectsBy = (expectation: Expectation, key: string): boolean =>
  pairsInWhere(expectation, [key]).some(([name]) => findName(name.text, [key]));

function selectorOf(
  scenario: Scenario,
  { value: expectation, at: place }: Given<Expectation>,
): (job: ScenarioJob, played: Scenario) => Test<Bounded>[] {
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
      collect(pairsInWhere(expectation, sweepKeys), ([name, entry]) => {
        if (!findName(name.text, sweepKeys))
          none(`the scenario does not sweep ${quote(name.text)}; ${suggest(name.text, sweepKeys)}`, name.at);
        const key = at(name.at, () => requireName("key", name.text, sweepKeys));
        const { value, label } = keysOf(scenario).get(key)!.assign(entry);
        const axis = sweepKeys.indexOf(key);
        if (!scenario.sweep[axis]!.values.some((one) => identity(one.value) === identity(value)))
          none(`the sweep of ${quote(key)} has no ${quote(label)}`, entry.at);
        return { axis, value: identity(value) };
      }),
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
      (isOutcome(bound.figure) || isOfParty(bound.figure) ? goals : [0]).flatMap((goal) =>
        endsOf(bound, goal, place),
      ),
    );
  };
}

export function boundedBy(name: Bound["figure"]): Bounded {
  if (isOfParty(name)) return { of: "party", name };
  return isOutcome(name) ? { of: "share", name } : { of: "range", name };
}

function endsOf(limits: Bound, goal: number, at: Place): Test<Bounded>[] {
  const figure = boundedBy(limits.figure);
  return (["min", "max"] as const).flatMap((side) =>
    limits[side] === undefined ? [] : [{ at, figure, goal, side, bound: limits[side] }],
  );
}
