// Finds a part of a scenario in its text, however that is laid out.
import { type Document, isAlias, isMap, isScalar, isSeq, type Pair, type ParsedNode, parseDocument } from "yaml";
import { flowOf } from "../../present/yaml.js";
import type { Place } from "../../values/faults.js";
import { findName, plainName } from "../../values/names.js";

/** Names lead into mappings, and to the item of a list that has that `name`. One value counts as a list of one. */
export type Path = readonly (string | number)[];

export type Entry = Pair<ParsedNode, ParsedNode | null>;

export interface Reach {
  /** As far along the path as the text goes. */
  readonly node: ParsedNode | null;
  /** The entry of a mapping that it is the value of. */
  readonly entry?: Entry;
  readonly parent?: Reach;
  readonly rest: Path;
}

/** No-break spaces are read as spaces, and are as long. */
export const parsed = (text: string): Document.Parsed =>
  parseDocument(text.replace(/[\u00a0\u202f]/g, " "), { schema: "failsafe", uniqueKeys: false });

export const wordOf = (node: unknown): string => (isScalar(node) ? String(node.value ?? "") : "");

export const reach = (document: Document.Parsed, path: Path): Reach =>
  follow({ node: document.contents, rest: path });

export function follow(from: Reach): Reach {
  const [step, ...rest] = from.rest;
  const { node } = from;
  if (step === undefined || !node) return from;
  if (isSeq(node)) {
    const isNamed = (item: ParsedNode): boolean => wordOf(follow({ node: item, rest: ["name"] }).node) === step;
    const item = typeof step === "number" ? node.items[step] : node.items.find(isNamed);
    return item ? follow({ node: item, parent: from, rest }) : from;
  }
  if (typeof step === "number") return step === 0 ? follow({ ...from, rest }) : from;
  if (!isMap(node)) return from;

  const keys = node.items.map(({ key }) => wordOf(key));
  const into = (index: number, path: Path): Reach =>
    follow({ node: node.items[index]!.value, entry: node.items[index], parent: from, rest: path });
  const found = findName(step, keys);
  if (found !== undefined) return into(keys.indexOf(found), rest);
  // `check.modifier` may be written as `check: { modifier: ... }`.
  const group = keys.findIndex((key) => plainName(step).startsWith(`${plainName(key)}.`));
  return group < 0 ? from : into(group, [step.split(".").slice(keys[group]!.split(".").length).join("."), ...rest]);
}

/** Where a node's own text ends. That of a block takes in its last line break. */
export const endOf = (text: string, node: ParsedNode): number =>
  Math.max(node.range[0], text.slice(0, node.range[1]).trimEnd().length);

/** A value on one line, as a control shows it. */
export function lineOf(node: ParsedNode | null, document: Document.Parsed): string {
  if (isScalar(node) || !node) return wordOf(node);
  if (isAlias(node)) return lineOf((node.resolve(document) as ParsedNode) ?? null, document);
  try {
    return flowOf(node.toJS(document));
  } catch (error) {
    // An alias with no anchor, which the scenario's reader reports.
    if (error instanceof ReferenceError) return "";
    throw error;
  }
}

export function offsetOf(text: string, { line = 1, column = 1 }: Place): number {
  const start = text.split("\n", line - 1).reduce((length, one) => length + one.length + 1, 0);
  return Math.min(text.length, start + column - 1);
}

/** Where something that was just added to a part of the scenario ends. */
export function endOfPart(file: string, text: string, key: string): Place {
  const lines = text.slice(0, endOf(text, reach(parsed(text), [key]).node!)).split("\n");
  return { file, line: lines.length, column: lines.at(-1)!.length + 1 };
}
