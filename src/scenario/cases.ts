import type { Case } from "../engine/play/case.js";
import type { Ruleset } from "../rulesets/contract.js";
import { ABILITY_NAMES, type Field, SEA_FIELDS, SWIMMER_FIELDS } from "../rulesets/world.js";
import { collect, fail } from "../values/faults.js";
import type { Table } from "../values/kinds.js";
import { quote } from "../values/problem.js";
import { changedValues, fieldValues } from "./new-fields.js";
import { seaFields, swimmerFields } from "./parts.js";
import { type Assignment, type HouseRule, LIMITS, type NamedSwimmer, type Scenario } from "./scenario.js";
import { programOf, settingValues } from "./settings.js";
import { type Given, type Reader, requireAtMost } from "./syntax/readers.js";

/** A case, with what the scenario calls it. */
export interface NamedCase {
  readonly ruleset: HouseRule;
  readonly swimmer: NamedSwimmer;
  /** One value for each of the sweep's keys. */
  readonly cell: readonly Assignment[];
  readonly swimCase: Case;
}

function defaultsOf<T>(
  definitions: Record<string, Field>,
  readerFor: (name: string) => Reader<Given<T>>,
  owner: string,
): Record<string, Given<T>> {
  const read = ([name, field]: [string, Field]): [string, Given<T>] => [
    name,
    readerFor(name).read({ at: { file: `the default of ${owner} ${name}` }, text: field.default }),
  ];
  return Object.fromEntries(collect(Object.entries(definitions), read));
}

export const DEFAULT_SWIMMER = defaultsOf(SWIMMER_FIELDS, (name) => swimmerFields[name]!, "swimmer");
export const DEFAULT_SEA = defaultsOf(SEA_FIELDS, (name) => seaFields[name]!, "sea");

function countCases({ rulesets, swimmers, sweep }: Scenario): number {
  return sweep.reduce((cases, axis) => cases * axis.values.length, rulesets.length * swimmers.length);
}

/** Every ruleset x swimmer x sweep cell, in the scenario's order. */
export function casesOf(scenario: Scenario): NamedCase[] {
  requireAtMost(LIMITS.cases, countCases(scenario), "cases (rulesets x swimmers x sweep)", scenario.at);
  let cells = [{ cell: [] as Assignment[], varied: scenario }];
  for (const axis of scenario.sweep) {
    cells = cells.flatMap(({ cell, varied }) =>
      axis.values.map((value) => ({ cell: [...cell, value], varied: value.apply(varied) })),
    );
  }
  const cases = scenario.rulesets.flatMap((_, rulesetIndex) =>
    scenario.swimmers.flatMap((_, swimmerIndex) =>
      cells.map(({ cell, varied }) => {
        const [ruleset, swimmer] = [varied.rulesets[rulesetIndex]!, varied.swimmers[swimmerIndex]!];
        return { ruleset, swimmer, cell, swimCase: caseOf(varied, ruleset, swimmer) };
      }),
    ),
  );
  collect(cases, ({ ruleset, swimmer, swimCase }) => {
    const gap = missingRow(ruleset.base, swimCase);
    if (gap)
      fail(
        (ruleset.set[gap.setting] ?? scenario).at,
        `${quote(gap.setting)} has no row for ${gap.score}, which ${quote(swimmer.name)} can have`,
      );
  });
  return cases;
}

function caseOf(scenario: Scenario, ruleset: HouseRule, swimmer: NamedSwimmer): Case {
  const program = programOf(ruleset, scenario.surroundings);
  return {
    rules: ruleset.book.round ? "" : ruleset.base.name,
    ...(program && { program }),
    settings: settingValues(ruleset, scenario.surroundings),
    swimmer: fieldValues(ruleset, "swimmer", {
      ...DEFAULT_SWIMMER,
      ...swimmer.fields,
    }) as unknown as Case["swimmer"],
    seas: [
      { after: 0, fields: fieldValues(ruleset, "sea", { ...DEFAULT_SEA, ...scenario.sea }) },
      ...scenario.changes.map((change) => ({ after: change.value.after, fields: changedValues(ruleset, change) })),
    ],
    plan: (swimmer.plan ?? scenario.plan).value,
    rescueAfter: scenario.rescueAfter.value,
    distances: scenario.distances.map(({ value }) => value),
  };
}

/** A score that the swimmer can draw, and that a supplied table has no row for. */
export function missingRow(
  base: Ruleset,
  { settings, swimmer }: Case,
): { setting: string; score: string } | undefined {
  for (const [setting, { kind }] of Object.entries(base.settings)) {
    const table = settings[setting] as unknown as Table;
    if (kind.type !== "table" || !table) continue;
    const score = swimmer[kind.score].values.find((value) => !table[value]);
    if (score !== undefined) return { setting, score: `${ABILITY_NAMES[kind.score]} ${score}` };
  }
  return undefined;
}
