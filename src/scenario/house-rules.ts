import type { Ruleset, Setting } from "../rulesets/contract.js";
import { at, collect, fail, together } from "../values/faults.js";
import { findName, plainName, requireName, suggest } from "../values/names.js";
import { quote } from "../values/problem.js";
import { type HouseRule, LIMITS, type Surroundings } from "./scenario.js";
import type { Entry, Pair, Text } from "./syntax/entry.js";
import {
  claimKey,
  described,
  fields,
  type Given,
  given,
  itemsOf,
  pairsOf,
  type Reader,
  raw,
  requireAtMost,
  scalar,
  text,
} from "./syntax/readers.js";
import type { Schema } from "./syntax/schema.js";
import { readYaml } from "./syntax/yaml.js";
import { table } from "./table.js";

const DEEPEST_EXTENDS = 20;

/** Before a name, it means the built-in or plug-in ruleset, though an earlier entry has taken that name. */
export const ORIGINAL = "original/";

export const isYamlFile = (name: string): boolean => /\.ya?ml$/i.test(name);

export const unchanged = (base: Ruleset): HouseRule => ({ name: base.name, base, set: {} });

export function settingReader(
  { kind, meaning, standing, default: value }: Setting,
  surroundings: Surroundings,
): Reader<Given<unknown>> {
  const reader =
    kind.type === "table"
      ? table(kind, surroundings)
      : given(scalar(value === "0" ? { ...kind, fromZero: true } : kind));
  return described<Given<unknown>>(`${meaning} (default: ${value}, ${standing})`, reader);
}

function entryReader(surroundings: Surroundings) {
  const set: Reader<Entry> = { ...raw, schema: settingsSchema(surroundings) };
  const parent: Reader<Text> = {
    schema: nameSchema(surroundings),
    read: (entry) => ({ at: entry.at, text: text.read(entry) }),
  };
  return fields(
    { name: text, extends: parent, set: described("Settings to change; `swimlab rules` lists them", set) },
    ["extends"],
  );
}

/** Each entry is a ruleset's name, a house rule's file, or a house rule in place. In a run's record, none extends another. */
export function houseRules(surroundings: Surroundings, isRecord: boolean): Reader<HouseRule[]> {
  const oneSchema = { anyOf: [nameSchema(surroundings), entryReader(surroundings).schema] };
  return {
    schema: { anyOf: [{ type: "array", items: oneSchema }, oneSchema] },
    read(entry) {
      const items = itemsOf(entry);
      requireAtMost(LIMITS.cases, items.length, "rulesets, and so cases,", entry.at);
      if (items.length === 0)
        fail(entry.at, "name at least one ruleset, or leave `rulesets` out for the built-in ones");
      const earlier: HouseRule[] = [];
      return collect(items, (item) => {
        const rule = readHouseRule(item, surroundings, isRecord ? [] : earlier);
        if (earlier.some(({ name }) => name === rule.name))
          fail(item.at, `duplicate ruleset ${quote(rule.name)}; give each its own \`name\``);
        earlier.push(rule);
        return rule;
      });
    },
  };
}

export function readHouseRule(
  entry: Entry,
  surroundings: Surroundings,
  earlier: readonly HouseRule[],
  files: readonly string[] = [],
): HouseRule {
  if ("text" in entry)
    return isYamlFile(entry.text) ? fromFile(entry, surroundings, files) : byName(entry, surroundings, earlier);
  const { name, extends: parentName, set } = entryReader(surroundings).read(entry);
  if (parentName.text === name && !surroundings.rulesets.some((known) => known.name === name)) {
    fail(parentName.at, `${quote(name)} extends itself, which is a cycle`);
  }
  const parent = readHouseRule(parentName, surroundings, earlier, files);
  const [changes, ownName] = together(
    () => (set ? readSettings(set, parent.base, surroundings) : {}),
    () =>
      name ??
      (files.length > 0
        ? stem(entry.at.file)
        : set
          ? fail(entry.at, "`name` is missing here: a house rule needs one")
          : parent.name),
  );
  return { name: ownName, base: parent.base, set: { ...parent.set, ...changes } };
}

export const stem = (file: string): string => file.replace(/^.*[\\/]/, "").replace(/(?<=.)\.[^.]*$/, "");

function byName(name: Text, surroundings: Surroundings, earlier: readonly HouseRule[]): HouseRule {
  if (name.text.startsWith(ORIGINAL))
    return byName({ ...name, text: name.text.slice(ORIGINAL.length) }, surroundings, []);
  const known = [...earlier, ...surroundings.rulesets.map(unchanged)];
  const names = [...new Set(known.map((rule) => rule.name))];
  const found = findName(name.text, names);
  if (found !== undefined) return known.find((rule) => rule.name === found)!;
  const sources = "A ruleset is built in, an earlier entry (so no cycle), a .yaml file, or loaded with --plugin";
  return fail(
    name.at,
    `unknown ruleset ${quote(name.text)}; ${suggest(name.text, names).replace(/`$/, "`.")} ${sources}`,
  );
}

function fromFile(path: Text, surroundings: Surroundings, files: readonly string[]): HouseRule {
  const { file, text: source } = surroundings.open(path.text, path.at);
  if (files.includes(file) || files.length >= DEEPEST_EXTENDS)
    fail(path.at, `\`extends\` goes round in a cycle: ${[...files, file].join(" -> ")}`);
  const [entry, ...more] = itemsOf(readYaml(source, file));
  if (!entry || more.length > 0 || !("pairs" in entry))
    fail({ file, line: 1, column: 1 }, "this file must hold one house rule, with `extends` and `set`");
  return readHouseRule(entry, surroundings, [], [...files, file]);
}

function readSettings(entry: Entry, base: Ruleset, surroundings: Surroundings): Record<string, Given<unknown>> {
  const names = Object.keys(base.settings);
  const seen = new Map<string, Text>();
  const changes = collect(dotted(pairsOf(entry, "check.modifier: 2"), names), ([key, value]) => {
    const name = claimKey(
      seen,
      key,
      at(key.at, () => requireName(`${base.name} setting`, key.text, names)),
    );
    return [name, settingReader(base.settings[name]!, surroundings).read(value)] as const;
  });
  return Object.fromEntries(changes);
}

/** Turns `check: { modifier: 2 }` into `check.modifier: 2`, wherever that leads towards one of the names. */
export function dotted(pairs: readonly Pair[], names: readonly string[]): Pair[] {
  return pairs.flatMap(([key, value]): Pair[] => {
    const isGroup = "pairs" in value && names.some((name) => plainName(name).startsWith(`${plainName(key.text)}.`));
    if (!isGroup) return [[key, value]];
    return dotted(
      value.pairs.map(([inner, held]) => [{ ...inner, text: `${key.text}.${inner.text}` }, held]),
      names,
    );
  });
}

function nameSchema({ rulesets }: Surroundings): Schema {
  return { ...text.schema, examples: rulesets.map(({ name }) => name) };
}

function settingsSchema(surroundings: Surroundings): Schema {
  const settings = surroundings.rulesets.flatMap((ruleset) => Object.entries(ruleset.settings));
  return dottedSchema(settings.map(([name, setting]) => [name, settingReader(setting, surroundings).schema]));
}

/** Allows each name dotted or nested. */
export function dottedSchema(named: readonly (readonly [string, Schema])[]): Schema {
  const groups = new Set(
    named.flatMap(([name]) => [...name.matchAll(/\./g)].map(({ index }) => name.slice(0, index))),
  );
  const within = (group: string): [string, Schema][] =>
    named.flatMap(([name, schema]) =>
      name.startsWith(`${group}.`) ? [[name.slice(group.length + 1), schema]] : [],
    );
  const nested = [...groups].map((group) => [group, dottedSchema(within(group))]);
  return {
    type: "object",
    properties: Object.fromEntries([...named, ...nested, ["<<", {}]]),
    additionalProperties: false,
  };
}
