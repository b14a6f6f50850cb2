// What the page can change, drawn from the same definitions that a scenario is read by.

import { flowOf } from "../present/yaml.js";
import type { Standing } from "../rulesets/contract.js";
import { type Field, SEA_FIELDS, SWIMMER_FIELDS } from "../rulesets/world.js";
import { settingsOf } from "../scenario/cases.js";
import { settingReader } from "../scenario/house-rules.js";
import { rescueAfter } from "../scenario/keys.js";
import { changes, DISTANCE, distances, PACE, plan, RESCUE, seaFields, swimmerFields } from "../scenario/parts.js";
import type { NamedSwimmer, Scenario } from "../scenario/scenario.js";
import type { Entry, Written } from "../scenario/syntax/entry.js";
import type { Given } from "../scenario/syntax/readers.js";
import type { Kind } from "../values/kinds.js";

export interface Knob {
  /** Its name in the page's address. */
  readonly id: string;
  readonly label: string;
  readonly meaning: string;
  readonly standing?: Standing;
  readonly kind?: Kind;
  readonly step?: string;
  /** Takes a list or a table, and so needs a whole line. */
  readonly long?: boolean;
  readonly initial: string;
  turn(scenario: Scenario, entry: Entry): Scenario;
}

const STEPS: Partial<Record<Kind["type"], string>> = { share: "5%", speed: "0.25 kn" };

function fieldKnob(
  id: string,
  label: string,
  { kind, meaning, default: value }: Field,
  given: Given<unknown> | undefined,
  turn: Knob["turn"],
): Knob {
  return { id, label, meaning, kind, step: STEPS[kind.type], initial: flowOf(given?.written ?? value), turn };
}

export function swimmerKnobs(opened: Scenario, index: number): Knob[] {
  const swimmer = opened.swimmers[index]!;
  const change = (scenario: Scenario, part: (now: NamedSwimmer) => Partial<NamedSwimmer>): Scenario => ({
    ...scenario,
    swimmers: scenario.swimmers.map((one, at) => (at === index ? { ...one, ...part(one) } : one)),
  });
  const knobs = Object.entries(SWIMMER_FIELDS).map(([name, field]) =>
    fieldKnob(`${swimmer.name}:${name}`, name, field, swimmer.fields[name], (scenario, entry) =>
      change(scenario, ({ fields }) => ({ fields: { ...fields, [name]: swimmerFields[name]!.read(entry) } })),
    ),
  );
  if (!swimmer.plan) return knobs;
  const turn: Knob["turn"] = (scenario, entry) => change(scenario, () => ({ plan: plan.read(entry) }));
  return [
    ...knobs,
    { ...PLAN, id: `${swimmer.name}:plan`, label: "own plan", initial: flowOf(swimmer.plan.written), turn },
  ];
}

const PLAN = {
  kind: PACE,
  long: true,
  meaning: "Legs, such as [{ pace: sprint, for: 2 min }, steady], or one pace",
};
const listOf = (items: readonly { written: Written }[]): string => flowOf(items.map(({ written }) => written));

export function seaKnobs(opened: Scenario): Knob[] {
  return [
    ...Object.entries(SEA_FIELDS).map(([name, field]) =>
      fieldKnob(`sea.${name}`, name, field, opened.sea[name], (scenario, entry) => ({
        ...scenario,
        sea: { ...scenario.sea, [name]: seaFields[name]!.read(entry) },
      })),
    ),
    {
      id: "sea.changes",
      label: "changes",
      meaning: "Later changes of sea: [{ after: 6 h, wind: rough }]",
      long: true,
      initial: listOf(opened.changes),
      turn: (scenario, entry) => ({ ...scenario, changes: changes.read(entry) }),
    },
  ];
}

export function planKnobs(opened: Scenario): Knob[] {
  return [
    {
      ...PLAN,
      id: "plan",
      label: "plan",
      initial: flowOf(opened.plan.written),
      turn: (scenario, entry) => ({ ...scenario, plan: plan.read(entry) }),
    },
    {
      id: "distances",
      label: "distances",
      meaning: "Shores to reach: [100 yd, 1 mi]",
      kind: DISTANCE,
      long: true,
      initial: listOf(opened.distances),
      turn: (scenario, entry) => ({ ...scenario, distances: distances.read(entry) }),
    },
    {
      id: "rescueAfter",
      label: "rescueAfter",
      meaning: "When whoever is still alive is picked up",
      kind: RESCUE,
      initial: flowOf(opened.rescueAfter.written),
      turn: (scenario, entry) => ({ ...scenario, rescueAfter: rescueAfter.read(entry) }),
    },
  ];
}

export function settingKnobs(opened: Scenario, index: number): Knob[] {
  const rule = opened.rulesets[index]!;
  const inForce = settingsOf(rule, opened.surroundings);
  return Object.entries(rule.base.settings).map(([name, setting]) => ({
    ...setting,
    id: `${rule.name}/${name}`,
    label: name,
    long: setting.kind.type === "table",
    initial: flowOf(inForce[name]!.written),
    turn(scenario, entry) {
      const value = settingReader(setting, opened.surroundings).read(entry);
      return {
        ...scenario,
        rulesets: scenario.rulesets.map((one, at) =>
          at === index ? { ...one, set: { ...one.set, [name]: value } } : one,
        ),
      };
    },
  }));
}
