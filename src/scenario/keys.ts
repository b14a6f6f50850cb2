// The keys that a sweep, `--set` and the commands can vary.

import type { Ruleset } from "../rulesets/contract.js";
import { type Field, SEA_FIELDS, SWIMMER_FIELDS } from "../rulesets/world.js";
import type { Distribution } from "../values/dice/distribution.js";
import { at, collect, fail } from "../values/faults.js";
import { isNumeric, type Kind } from "../values/kinds.js";
import { findName, requireName } from "../values/names.js";
import { dotted, dottedSchema, settingReader } from "./house-rules.js";
import { refuseCommaIn, spreadRanges } from "./lists.js";
import { PACE, plan, RESCUE, seaFields, swimmerFields } from "./parts.js";
import { random } from "./random.js";
import {
  type Assignment,
  type Axis,
  type HouseRule,
  LIMITS,
  type Scenario,
  type Surroundings,
} from "./scenario.js";
import { type Entry, labelOf, type Text, writtenOf } from "./syntax/entry.js";
import { claimKey, type Given, given, pairsOf, type Reader, requireAtMost } from "./syntax/readers.js";
import type { Schema } from "./syntax/schema.js";

export interface Key {
  readonly kind: Kind;
  readonly schema: Schema;
  assign(entry: Entry): Assignment;
}

export type Keys = ReadonlyMap<string, Key>;

function key<T>(
  kind: Kind,
  reader: Reader<Given<T>>,
  apply: (scenario: Scenario, value: Given<T>) => Partial<Scenario>,
): Key {
  return {
    kind,
    schema: reader.schema,
    assign(entry) {
      const read = reader.read(entry);
      const label = labelOf(writtenOf(entry));
      return {
        label,
        written: read.written,
        value: read.value,
        apply: (scenario) => ({ ...scenario, ...apply(scenario, read) }),
      };
    },
  };
}

export const rescueAfter = given(random(RESCUE)) as Reader<Given<Distribution>>;

const fieldsIn = (definitions: Record<string, Field>): [string, Field][] => Object.entries(definitions);

const WORLD_KEYS: [string, Key][] = [
  ...fieldsIn(SWIMMER_FIELDS).map(([name, { kind }]): [string, Key] => [
    `swimmer.${name}`,
    key(kind, swimmerFields[name]!, ({ swimmers }, value) => ({
      swimmers: swimmers.map((swimmer) => ({ ...swimmer, fields: { ...swimmer.fields, [name]: value } })),
    })),
  ]),
  [
    "swimmer.plan",
    key(PACE, plan, ({ swimmers }, value) => ({
      swimmers: swimmers.map((swimmer) => ({ ...swimmer, plan: value })),
    })),
  ],
  ...fieldsIn(SEA_FIELDS).map(([name, { kind }]): [string, Key] => [
    `sea.${name}`,
    key(kind, seaFields[name]!, ({ sea }, value) => ({ sea: { ...sea, [name]: value } })),
  ]),
  ["plan", key(PACE, plan, (_, value) => ({ plan: value }))],
  ["rescueAfter", key(RESCUE, rescueAfter, (_, value) => ({ rescueAfter: value }))],
];

/**
 * Two rulesets may give one name to settings of different kinds, so each reads the value for itself.
 * That goes for one that a flag brings in later, too.
 */
function settingKey(name: string, owners: readonly Ruleset[], surroundings: Surroundings): Key {
  const readerOf = (owner: Ruleset): Reader<Given<unknown>> => settingReader(owner.settings[name]!, surroundings);
  const readers = owners.map(readerOf);
  return {
    kind: owners[0]!.settings[name]!.kind,
    schema: readers[0]!.schema,
    assign(entry) {
      const read = new Map(owners.map((owner, index) => [owner, readers[index]!.read(entry)]));
      const changed = (rule: HouseRule): HouseRule =>
        name in rule.base.settings
          ? { ...rule, set: { ...rule.set, [name]: read.get(rule.base) ?? readerOf(rule.base).read(entry) } }
          : rule;
      const { written, value } = read.get(owners[0]!)!;
      return {
        label: labelOf(writtenOf(entry)),
        written,
        value,
        apply: (scenario) => ({ ...scenario, rulesets: scenario.rulesets.map(changed) }),
      };
    },
  };
}

export function keysFor(bases: readonly Ruleset[], surroundings: Surroundings): Keys {
  const distinct = [...new Set(bases)];
  const names = new Set(distinct.flatMap((base) => Object.keys(base.settings)));
  const settings = [...names].map((name): [string, Key] => [
    `rules.${name}`,
    settingKey(
      name,
      distinct.filter((base) => name in base.settings),
      surroundings,
    ),
  ]);
  return new Map([...WORLD_KEYS, ...settings]);
}

export const keysOf = ({ rulesets, surroundings }: Scenario): Keys =>
  keysFor(
    rulesets.map(({ base }) => base),
    surroundings,
  );

export function requireKey(written: Text, keys: Keys, surroundings: Surroundings): string {
  const elsewhere = findName(written.text, [...keysFor(surroundings.rulesets, surroundings).keys()]);
  if (elsewhere && !keys.has(elsewhere))
    fail(written.at, `none of the rulesets in play has the setting \`${elsewhere}\``);
  return at(written.at, () => requireName("key", written.text, [...keys.keys()]));
}

const TOO_MANY = "values, and so cases,";

/** `aimFor` lets a range of quantities do without a step. */
export function readAxis(name: string, values: Entry, keys: Keys, aimFor?: number): Axis {
  const { kind, assign } = keys.get(name)!;
  if (isNumeric(kind)) refuseCommaIn(values);
  const items = spreadRanges(values, kind, { most: LIMITS.cases, what: TOO_MANY, aimFor });
  if (items.length === 0) fail(values.at, `give \`${name}\` at least one value to try`);
  return { key: name, values: collect(items, assign) };
}

export function readSweep(entry: Entry, keys: Keys, surroundings: Surroundings): Axis[] {
  const seen = new Map<string, Text>();
  // Each value past a key's first adds a case at the least, so there is no need to read on past the limit.
  let fewestCases = 1;
  const axes = collect(dotted(pairsOf(entry, "swimmer.con: 3..18"), [...keys.keys()]), ([name, values]) => {
    if (fewestCases > LIMITS.cases) return [];
    const axis = readAxis(claimKey(seen, name, requireKey(name, keys, surroundings)), values, keys);
    fewestCases += axis.values.length - 1;
    return [axis];
  });
  requireAtMost(LIMITS.cases, fewestCases, TOO_MANY, entry.at);
  return axes.flat();
}

export function sweepSchema(keys: Keys): Schema {
  return dottedSchema(
    [...keys].map(([name, { schema }]) => [name, { anyOf: [schema, { type: "array", items: schema }] }]),
  );
}
