// Where a house rule or an add-on is kept: in a file, or on the shelf.
import { fail } from "../values/faults.js";
import { findName, suggest } from "../values/names.js";
import { quote } from "../values/problem.js";
import type { Surroundings } from "./scenario.js";
import type { Entry, Mapping, Text } from "./syntax/entry.js";
import { itemsOf, textOf } from "./syntax/readers.js";
import { readYaml } from "./syntax/yaml.js";

const DEEPEST_FILES = 20;

export const isYamlFile = (name: string): boolean => /\.ya?ml$/i.test(name);

export const stem = (file: string): string => file.replace(/^.*[\\/]/, "").replace(/(?<=.)\.[^.]*$/, "");

const partOf = (rule: Entry, name: string): Entry | undefined =>
  "pairs" in rule ? rule.pairs.find(([key]) => findName(key.text, [name]))?.[1] : undefined;

export const isAddOn = (rule: Mapping): boolean => !partOf(rule, "extends") && !partOf(rule, "round");

function onShelf(written: string, { shelf }: Surroundings): { file: string; text: string } | undefined {
  const name = findName(written, Object.keys(shelf));
  return name === undefined ? undefined : { file: `${name} (on the shelf)`, text: shelf[name]! };
}

/** Undefined for a name that is neither a path nor on the shelf. `wanted` is what the file must hold. */
export function ruleNamed(name: Text, surroundings: Surroundings, wanted = "house rule"): Mapping | undefined {
  const opened = isYamlFile(name.text) ? surroundings.open(name.text, name.at) : onShelf(name.text, surroundings);
  if (!opened) return undefined;
  const [content, ...more] = itemsOf(readYaml(opened.text, opened.file));
  if (!content || more.length > 0 || !("pairs" in content))
    fail({ file: opened.file, line: 1, column: 1 }, `this file must hold one ${wanted}`);
  return content;
}

export interface Shelved {
  readonly name: string;
  readonly isAddOn: boolean;
  /** One sentence. */
  readonly summary: string;
}

export function shelfOf(surroundings: Surroundings): Shelved[] {
  return Object.entries(surroundings.shelf).map(([name, text]) => {
    const rule = readYaml(text, name) as Mapping;
    return { name, isAddOn: isAddOn(rule), summary: textOf(partOf(rule, "summary")!).replace(/(?<=\.) .*/, "") };
  });
}

/** The files that are open, and one more. */
export function within(files: readonly string[], { at: { file } }: Mapping, name: Text, key: string): string[] {
  if (files.includes(file) || files.length >= DEEPEST_FILES)
    fail(name.at, `\`${key}\` goes round in a cycle: ${[...files, file].join(" -> ")}`);
  return [...files, file];
}

export function unknownRuleset(name: string, names: readonly string[]): string {
  const sources =
    "A ruleset is built in, on the shelf, an earlier entry (so no cycle), a .yaml file, or loaded with --plugin";
  return `unknown ruleset ${quote(name)}; ${suggest(name, names).replace(/`$/, "`.")} ${sources}`;
}

export function unknownAddOn(name: string, surroundings: Surroundings): string {
  const names = shelfOf(surroundings).flatMap((one) => (one.isAddOn ? one.name : []));
  const sources = "An add-on is on the shelf, a .yaml file, or written in place";
  return `${quote(name)} is no add-on; ${suggest(name, names).replace(/`$/, "`.")} ${sources}`;
}
