// The registry of keys: all that a sweep, `--set`, a question or the page can vary.

import type { Setting } from "../rulesets/contract.js";
import { type Field, SEA_FIELDS, SWIMMER_FIELDS } from "../rulesets/world.js";
import type { Distribution } from "../values/dice/distribution.js";
import { at, collect, fail } from "../values/faults.js";
import { findName, requireName } from "../values/names.js";
import { aboutField, newFieldReader, newFieldsOf } from "./new-fields.js";
import { type FieldReader, RESCUE, seaFields, swimmerFields } from "./parts.js";
import { NO_PLANS, type PlanReader, paceOrPlan, planWith } from "./plans.js";
import { random } from "./random.js";
import type { Assignment, Change, HouseRule, Plans, Scenario, Surroundings } from "./scenario.js";
import {
  baseSetting,
  newSetting,
  programOf,
  readChange,
  settingNames,
  settingReader,
  unchanged,
  withChange,
} from "./settings.js";
import { type Entry, labelOf, type Text, writtenOf } from "./syntax/entry.js";
import { type Given, given, type Reader } from "./syntax/readers.js";
import type { Schema } from "./syntax/schema.js";
import { FORMULA } from "./written/schema.js";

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

export const PICKUP = { kind: RESCUE, default: "never", meaning: "When whoever is still alive is picked up" };

const swimmerKey = (name: string, field: Field, reader: FieldReader): Key =>
  key("swimmer", name, field, reader, {
    givenIn: ({ swimmers }, owner) => ownIn(swimmers[owner]!.fields, name),
    path: (owner) => ["swimmers", owner, name],
    set: ({ swimmers }, value, owner) => ({
      swimmers: changed(swimmers, owner, ({ fields }) => ({ fields: { ...fields, [name]: value } })),
    }),
  });

const seaKey = (name: string, field: Field, reader: FieldReader): Key =>
  key("sea", name, field, reader, {
    givenIn: ({ sea }) => ownIn(sea, name),
    path: () => ["sea", name],
    set: ({ sea }, value) => ({ sea: { ...sea, [name]: value } }),
  });

/** A designer may call something `constructor`. */
const ownIn = <T>(all: Readonly<Record<string, T>>, name: string): T | undefined =>
  Object.hasOwn(all, name) ? all[name] : undefined;

const aboutPlan = (plans: Plans): Field => ({
  kind: paceOrPlan(plans.keys()),
  default: "steady",
  meaning: "Legs, such as [{ pace: sprint, for: 2 min }, steady], one pace, or a plan's name",
});

const worldKeys = (plans: Plans, plan: PlanReader): Key[] => [
  ...Object.entries(SWIMMER_FIELDS).map(([name, field]) => swimmerKey(name, field, swimmerFields[name]!)),
  key("swimmer", PLAN_KEY, aboutPlan(plans), plan, {
    givenIn: ({ swimmers }, owner) => swimmers[owner]!.plan,
    path: (owner) => ["swimmers", owner, PLAN_KEY],
    set: ({ swimmers }, value, owner) => ({ swimmers: changed(swimmers, owner, () => ({ plan: value })) }),
  }),
  ...Object.entries(SEA_FIELDS).map(([name, field]) => seaKey(name, field, seaFields[name]!)),
  key("plan", PLAN_KEY, aboutPlan(plans), plan, atTheTop(PLAN_KEY)),
  key("rescue", RESCUE_KEY, PICKUP, rescueAfter, atTheTop(RESCUE_KEY)),
];

const newFieldKeys = (rules: readonly HouseRule[]): Key[] =>
  (["swimmer", "sea"] as const).flatMap((role) =>
    newFieldsOf(rules, role).map((field) => ({
      ...(role === "sea" ? seaKey : swimmerKey)(field.name, aboutField(field), newFieldReader(field)),
      bearsOn: ({ book }: HouseRule) => book.fields.some(({ name }) => findName(name, [field.name])),
    })),
  );

/**
 * Two rulesets may give one name to settings of different kinds, so each reads the value for itself.
 * That goes for one that a flag brings in later, too.
 */
function settingKey(name: string, rules: readonly HouseRule[], surroundings: Surroundings): Key {
  const bearsOn = (rule: HouseRule): boolean => settingNames(rule).includes(name);
  const owners = rules.filter(bearsOn);
  const ofBase = baseSetting(owners[0]!, name);
  const forEach: Reader<Given<unknown> & { applyTo(rule: HouseRule): HouseRule }> = {
    schema: ofBase ? { anyOf: [settingReader(ofBase, surroundings).schema, FORMULA] } : {},
    read(entry) {
      const changes = new Map<Setting | undefined, Change>();
      const changeFor = (rule: HouseRule): Change => {
        const setting = baseSetting(rule, name);
        if (!changes.has(setting)) changes.set(setting, readChange(entry, setting, surroundings));
        return changes.get(setting)!;
      };
      const applyTo = (rule: HouseRule): HouseRule => withChange(rule, name, changeFor(rule), "sweep");
      collect(owners, (rule) => changeFor(rule).formula && programOf(applyTo(rule), surroundings));
      const first = changeFor(owners[0]!);
      const alone = ofBase ? undefined : withChange(owners[0]!, name, first, "rule");
      return { ...first, value: (alone && newSetting(alone, name, surroundings).constant) ?? first.value, applyTo };
    },
  };
  const setting = key("rules", name, ofBase ?? newSetting(owners[0]!, name, surroundings), forEach, {
    givenIn: ({ rulesets }, owner) => ownIn(rulesets[owner]!.set, name),
    path: (owner) => ["rulesets", owner, "set", name],
    set: ({ rulesets }, { applyTo }, owner) => ({
      rulesets: changed(rulesets, owner, (rule) => (bearsOn(rule) ? applyTo(rule) : {})),
    }),
  });
  return { ...setting, bearsOn };
}

interface Context {
  /** Rulesets that are out of play, but whose fields may still be given. */
  readonly others?: readonly HouseRule[];
  readonly plans?: Plans;
  readonly plan?: PlanReader;
}

export function keysFor(
  rules: readonly HouseRule[],
  surroundings: Surroundings,
  { others = [], plans = NO_PLANS, plan = planWith(plans) }: Context = {},
): Keys {
  const settings = [...new Set(rules.flatMap(settingNames))].map((name) => settingKey(name, rules, surroundings));
  return new Map(
    [...worldKeys(plans, plan), ...newFieldKeys([...rules, ...others]), ...settings].map((one) => [one.name, one]),
  );
}

/** Outside a file, `con` will do for `swimmer.con`, and `check.modifier` for `rules.check.modifier`. */
export const findKey = (written: string, keys: Keys): string | undefined =>
  [written, ...DOTTED.map((group) => keyName(group, written))]
    .map((name) => findName(name, [...keys.keys()]))
    .find(Boolean);

export const keysOf = ({ rulesets, surroundings, listed, plans }: Scenario): Keys =>
  keysFor(rulesets, surroundings, { others: listed, plans });

export function requireKey(written: Text, keys: Keys, surroundings: Surroundings): string {
  const elsewhere = findName(written.text, [...keysFor(surroundings.rulesets.map(unchanged), surroundings).keys()]);
  if (elsewhere && !keys.has(elsewhere))
    fail(written.at, `none of the rulesets in play has the setting \`${elsewhere}\``);
  return at(written.at, () => requireName("key", written.text, [...keys.keys()]));
}
