// The registry of keys: all that a sweep, `--set`, a question or the page can vary.

import type { Ruleset, Setting } from "../rulesets/contract.js";
import { type Field, SEA_FIELDS, SWIMMER_FIELDS } from "../rulesets/world.js";
import type { Distribution } from "../values/dice/distribution.js";
import { at, fail } from "../values/faults.js";
import { findName, requireName } from "../values/names.js";
import { settingReader } from "./house-rules.js";
import { PACE, plan, RESCUE, seaFields, swimmerFields } from "./parts.js";
import { random } from "./random.js";
import type { Assignment, HouseRule, Scenario, Surroundings } from "./scenario.js";
import { type Entry, labelOf, type Text, writtenOf } from "./syntax/entry.js";
import { type Given, given, type Reader } from "./syntax/readers.js";
import type { Schema } from "./syntax/schema.js";

export type Group = "swimmer" | "sea" | "plan" | "rescue" | "rules";

/** An `owner` is the swimmer or the ruleset that holds the value, for keys of those groups. */
export interface Key extends Field, Partial<Pick<Setting, "standing" | "step">> {
  readonly name: string;
  readonly group: Group;
  /** Its name within the group. */
  readonly field: string;
  readonly schema: Schema;
  /** Reads a value, for one owner or else for them all. */
  assign(entry: Entry, only?: { owner: number }): Assignment;
  /** Undefined where the scenario leaves it to the default. */
  givenIn(scenario: Scenario, owner: number): Given<unknown> | undefined;
  /** The names that lead to it in a scenario's text. */
  path(owner: string): string[];
  bearsOn(rule: HouseRule): boolean;
}

export type Keys = ReadonlyMap<string, Key>;

export const PLAN_KEY = "plan";
export const RESCUE_KEY = "rescueAfter";

const DOTTED: readonly Group[] = ["swimmer", "sea", "rules"];

export const keyName = (group: Group, field: string): string =>
  DOTTED.includes(group) ? `${group}.${field}` : field;

interface Home<Value> extends Pick<Key, "givenIn" | "path"> {
  set(scenario: Scenario, value: Value, owner?: number): Partial<Scenario>;
}

function key<Value extends Given<unknown>>(
  group: Group,
  field: string,
  about: Field,
  reader: Reader<Value>,
  { set, ...home }: Home<Value>,
): Key {
  const assign: Key["assign"] = (entry, only) => {
    const read = reader.read(entry);
    const apply = (scenario: Scenario): Scenario => ({ ...scenario, ...set(scenario, read, only?.owner) });
    return { label: labelOf(writtenOf(entry)), written: read.written, value: read.value, apply };
  };
  const name = keyName(group, field);
  return { ...about, ...home, name, group, field, schema: reader.schema, assign, bearsOn: () => true };
}

const changed = <Item>(items: readonly Item[], owner: number | undefined, change: (item: Item) => Partial<Item>) =>
  items.map((item, index) => (index === (owner ?? index) ? { ...item, ...change(item) } : item));

const atTheTop = <Name extends typeof PLAN_KEY | typeof RESCUE_KEY>(name: Name): Home<Scenario[Name]> => ({
  givenIn: (scenario) => scenario[name],
  path: () => [name],
  set: (_, value) => ({ [name]: value }),
});

export const rescueAfter = given(random(RESCUE)) as Reader<Given<Distribution>>;

const PLAN = {
  kind: PACE,
  default: "steady",
  meaning: "Legs, such as [{ pace: sprint, for: 2 min }, steady], or one pace",
};
export const PICKUP = { kind: RESCUE, default: "never", meaning: "When whoever is still alive is picked up" };

const WORLD_KEYS: Key[] = [
  ...Object.entries(SWIMMER_FIELDS).map(([name, field]) =>
    key("swimmer", name, field, swimmerFields[name]!, {
      givenIn: ({ swimmers }, owner) => swimmers[owner]!.fields[name],
      path: (owner) => ["swimmers", owner, name],
      set: ({ swimmers }, value, owner) => ({
        swimmers: changed(swimmers, owner, ({ fields }) => ({ fields: { ...fields, [name]: value } })),
      }),
    }),
  ),
  key("swimmer", PLAN_KEY, PLAN, plan, {
    givenIn: ({ swimmers }, owner) => swimmers[owner]!.plan,
    path: (owner) => ["swimmers", owner, PLAN_KEY],
    set: ({ swimmers }, value, owner) => ({ swimmers: changed(swimmers, owner, () => ({ plan: value })) }),
  }),
  ...Object.entries(SEA_FIELDS).map(([name, field]) =>
    key("sea", name, field, seaFields[name]!, {
      givenIn: ({ sea }) => sea[name],
      path: () => ["sea", name],
      set: ({ sea }, value) => ({ sea: { ...sea, [name]: value } }),
    }),
  ),
  key("plan", PLAN_KEY, PLAN, plan, atTheTop(PLAN_KEY)),
  key("rescue", RESCUE_KEY, PICKUP, rescueAfter, atTheTop(RESCUE_KEY)),
];

/**
 * Two rulesets may give one name to settings of different kinds, so each reads the value for itself.
 * That goes for one that a flag brings in later, too.
 */
function settingKey(name: string, bases: readonly Ruleset[], surroundings: Surroundings): Key {
  const readerOf = (base: Ruleset): Reader<Given<unknown>> => settingReader(base.settings[name]!, surroundings);
  const readers = bases.map(readerOf);
  const bearsOn = ({ base }: HouseRule): boolean => name in base.settings;
  const forEach: Reader<Given<unknown> & { under(base: Ruleset): Given<unknown> }> = {
    schema: readers[0]!.schema,
    read(entry) {
      const read = readers.map((reader) => reader.read(entry));
      return { ...read[0]!, under: (base) => read[bases.indexOf(base)] ?? readerOf(base).read(entry) };
    },
  };
  const setting = key("rules", name, bases[0]!.settings[name]!, forEach, {
    givenIn: ({ rulesets }, owner) => rulesets[owner]!.set[name],
    path: (owner) => ["rulesets", owner, "set", name],
    set: ({ rulesets }, { under }, owner) => ({
      rulesets: changed(rulesets, owner, (rule) =>
        bearsOn(rule) ? { set: { ...rule.set, [name]: under(rule.base) } } : {},
      ),
    }),
  });
  return { ...setting, bearsOn };
}

export function keysFor(bases: readonly Ruleset[], surroundings: Surroundings): Keys {
  const distinct = [...new Set(bases)];
  const settings = [...new Set(distinct.flatMap((base) => Object.keys(base.settings)))].map((name) => {
    const having = distinct.filter((base) => name in base.settings);
    return settingKey(name, having, surroundings);
  });
  return new Map([...WORLD_KEYS, ...settings].map((one) => [one.name, one]));
}

/** Outside a file, `con` will do for `swimmer.con`, and `check.modifier` for `rules.check.modifier`. */
export const findKey = (written: string, keys: Keys): string | undefined =>
  [written, ...DOTTED.map((group) => keyName(group, written))]
    .map((name) => findName(name, [...keys.keys()]))
    .find(Boolean);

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
