// What the page can change, drawn from the same definitions that a scenario is read by.

import { flowOf } from "../present/yaml.js";
import type { Standing } from "../rulesets/contract.js";
import { type Group, type Key, type Keys, keysFor, keysOf, PLAN_KEY } from "../scenario/keys.js";
import { changes, DISTANCE, distances, PACE } from "../scenario/parts.js";
import type { Scenario } from "../scenario/scenario.js";
import type { Entry, Written } from "../scenario/syntax/entry.js";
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

const keysIn = (keys: Keys, group: Group): Key[] => [...keys.values()].filter((key) => key.group === group);

function knobFor(key: Key, opened: Scenario, id = key.name, owner = 0): Knob {
  const { field, group, kind, meaning, standing, step } = key;
  return {
    id,
    label: field,
    meaning,
    standing,
    kind,
    step: group === "rules" ? step : STEPS[kind.type],
    long: kind.type === "table" || kind === PACE,
    initial: flowOf(key.givenIn(opened, owner)?.written ?? key.default),
    turn: (scenario, entry) => key.assign(entry, { owner }).apply(scenario),
  };
}

const knobsIn = (opened: Scenario, group: Group): Knob[] =>
  keysIn(keysOf(opened), group).map((key) => knobFor(key, opened));

export function swimmerKnobs(opened: Scenario, index: number): Knob[] {
  const { name, plan } = opened.swimmers[index]!;
  return keysIn(keysOf(opened), "swimmer").flatMap((key) => {
    const knob = knobFor(key, opened, `${name}:${key.field}`, index);
    if (key.field !== PLAN_KEY) return knob;
    return plan ? { ...knob, label: "own plan" } : [];
  });
}

const listOf = (items: readonly { written: Written }[]): string => flowOf(items.map(({ written }) => written));

export const seaKnobs = (opened: Scenario): Knob[] => [
  ...knobsIn(opened, "sea"),
  {
    id: "sea.changes",
    label: "changes",
    meaning: "Later changes of sea: [{ after: 6 h, wind: rough }]",
    long: true,
    initial: listOf(opened.changes),
    turn: (scenario, entry) => ({ ...scenario, changes: changes.read(entry) }),
  },
];

export const planKnobs = (opened: Scenario): Knob[] => [
  ...knobsIn(opened, "plan"),
  {
    id: "distances",
    label: "distances",
    meaning: "Shores to reach: [100 yd, 1 mi]",
    kind: DISTANCE,
    long: true,
    initial: listOf(opened.distances),
    turn: (scenario, entry) => ({ ...scenario, distances: distances.read(entry) }),
  },
  ...knobsIn(opened, "rescue"),
];

export function settingKnobs(opened: Scenario, index: number): Knob[] {
  const rule = opened.rulesets[index]!;
  const keys = keysIn(keysFor([rule], opened.surroundings), "rules");
  return keys.map((key) => knobFor(key, opened, `${rule.name}/${key.field}`, index));
}
