// What each control does to the scenario's text.
import { type Document, isAlias, isMap, isScalar, isSeq } from "yaml";
import type { Knob, Outline } from "../messages.js";
import { sourceOf, withItem, without, withValue } from "./edit.js";
import { type Path, parsed, type Reach, reach, wordOf } from "./find.js";

const RULESETS = "rulesets";

const has = (document: Document.Parsed, path: Path): boolean => reach(document, path).rest.length === 0;

/** A house rule that declares a setting is changed where it does so. */
function pathIn(document: Document.Parsed, { path }: Knob): Path {
  if (path[0] !== RULESETS || has(document, path)) return path;
  const declared = path.with(2, "settings");
  return [[...declared, "value"], declared].find((one) => has(document, one)) ?? path;
}

/** Undefined where the text leaves it out. */
export function knobIn(document: Document.Parsed, knob: Knob): Reach | undefined {
  const found = reach(document, pathIn(document, knob));
  return found.rest.length === 0 ? found : undefined;
}

/** A scenario that lists no rulesets plays them all. */
function withRulesetsListed(text: string, { rulesets }: Outline): string {
  if (has(parsed(text), [RULESETS])) return text;
  return rulesets.reduce((listed, { name }) => withItem(listed, [RULESETS], sourceOf(name)), text);
}

/** Makes a ruleset's entry one that can take changes. It keeps its name, which `expect` may use. */
function withOwnEntry(given: string, outline: Outline, index: number): string {
  const text = withRulesetsListed(given, outline);
  const [path, name] = [[RULESETS, index], sourceOf(outline.rulesets[index]!.name)];
  const document = parsed(text);
  const { node } = reach(document, path);
  const entry = isAlias(node) ? node.resolve(document) : node;
  if (isScalar(entry)) return withValue(text, path, `{ name: ${name}, extends: ${sourceOf(wordOf(entry))} }`);
  return has(document, [...path, "name"]) ? text : withValue(text, [...path, "name"], name);
}

/** To type nothing is to leave the key out. */
export function turned(text: string, outline: Outline, knob: Knob, typed: string): string {
  const path = pathIn(parsed(text), knob);
  const [section, owner] = path;
  if (typed.trim() === "") return without(text, path, section === "swimmers" ? 2 : 0);
  const ready = section === RULESETS ? withOwnEntry(text, outline, owner as number) : text;
  return withValue(ready, path, sourceOf(typed.trim(), knob.isList));
}

export function freshName(stem: string, taken: readonly { name: string }[]): string {
  const names = Array.from({ length: taken.length + 1 }, (_, index) =>
    index === 0 ? stem : `${stem} ${index + 1}`,
  );
  return names.find((name) => !taken.some((one) => one.name === name))!;
}

export function withSwimmer(text: string, name: string): string {
  const { node } = reach(parsed(text), ["swimmers"]);
  return isSeq(node)
    ? withItem(text, ["swimmers"], `{ name: ${sourceOf(name)}, str: 10, con: 10 }`)
    : withValue(text, ["swimmers", name], "{ str: 10, con: 10 }");
}

export const withoutSwimmer = (text: string, name: string): string => without(text, ["swimmers", name], 1);

export function withRuleset(text: string, outline: Outline, name: string, parent: string): string {
  const entry = name === parent ? sourceOf(name) : `{ name: ${sourceOf(name)}, extends: ${sourceOf(parent)} }`;
  return withItem(withRulesetsListed(text, outline), [RULESETS], entry);
}

export const withoutRuleset = (text: string, outline: Outline, index: number): string =>
  without(withRulesetsListed(text, outline), [RULESETS, index], 1);

/** The file that the swimmers come from, if they are not in the text. */
export function sheetOfSwimmers(document: Document.Parsed): string | undefined {
  const { node, rest } = reach(document, ["swimmers"]);
  return rest.length === 0 && !isMap(node) && !isSeq(node) ? wordOf(node) || undefined : undefined;
}

/** A small rule that works as it stands, to be made into the designer's own. */
export function withWrittenRule(text: string, outline: Outline, name: string, parent: string): string {
  const entry = `name: ${sourceOf(name)}
extends: ${sourceOf(parent)}
rules: # an example: make it yours
  - name: cramp
    every: 5 min
    do: if d20 > con then con -= 1`;
  return withItem(withRulesetsListed(text, outline), [RULESETS], entry);
}

export const withAddOn = (text: string, outline: Outline, index: number, name: string): string =>
  withItem(withOwnEntry(text, outline, index), [RULESETS, index, "with"], sourceOf(name));

/** Those that a ruleset's own entry lists, each with its place. One that is written in place has no name. */
export function addOnsIn(document: Document.Parsed, index: number): { name: string; path: Path }[] {
  const path = [RULESETS, index, "with"];
  const { node, rest } = reach(document, path);
  if (rest.length > 0) return [];
  const all = isSeq(node)
    ? node.items.map((item, at) => ({ name: wordOf(item), path: [...path, at] }))
    : [{ name: wordOf(node), path }];
  return all.filter(({ name }) => name);
}
