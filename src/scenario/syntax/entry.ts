import type { Place } from "../../values/faults.js";

/** A piece of a scenario with its place. Scalars stay text as written, so a seed of 007 keeps its zeros. */
export type Entry = Text | List | Mapping;

export interface Text {
  readonly at: Place;
  readonly text: string;
  /** In `[ ]`, the next item follows its comma with no space, so the two may be halves of one number. */
  readonly runsOn?: boolean;
  /** It stands in `[ ]` without quotes, where any comma would have ended it. */
  readonly inBrackets?: boolean;
  /** How the file spells it, where that differs: in quotes, or over several lines. */
  readonly source?: string;
}

export interface List {
  readonly at: Place;
  readonly items: readonly Entry[];
}

export interface Mapping {
  readonly at: Place;
  readonly pairs: readonly Pair[];
}

export type Pair = readonly [key: Text, value: Entry];

/** An entry as plain data, ready to be written out again. */
export type Written = string | readonly Written[] | { readonly [key: string]: Written };

export const isBlank = (entry: Entry): boolean => "text" in entry && ["", "~", "null"].includes(entry.text);

/** The place of one of a text's characters. */
export function placeIn({ at, text, source = text }: Text, offset: number): Place {
  if (at.line === undefined || at.column === undefined) return at;
  // Past any opening quotation mark, or a block's first line, the source has the text's visible characters in order.
  let index = source === text ? 0 : (/^["']|^[|>].*\n/.exec(source)?.[0].length ?? 0);
  const wanted = text.slice(0, offset + 1).replace(/\s/g, "");
  for (const letter of wanted.split("")) index = source.indexOf(letter, index) + 1 || index;
  const lines = source.slice(0, offset < text.length ? index - 1 : index).split("\n");
  const column = lines.at(-1)!.length + (lines.length > 1 ? 1 : at.column);
  return { file: at.file, line: at.line + lines.length - 1, column };
}

export function writtenOf(entry: Entry): Written {
  if ("text" in entry) return entry.text;
  if ("items" in entry) return entry.items.map(writtenOf);
  return Object.fromEntries(entry.pairs.map(([key, value]) => [key.text, writtenOf(value)]));
}

/** On one line, as YAML's flow style has it. */
export function labelOf(written: Written): string {
  if (typeof written === "string") return written;
  if (Array.isArray(written)) return `[${written.map(labelOf).join(", ")}]`;
  return `{ ${Object.entries(written)
    .map(([key, value]) => `${key}: ${labelOf(value)}`)
    .join(", ")} }`;
}

/** For a scenario that a program passes as data. Its faults are placed by their path, unless it has one place. */
export function entryOf(data: unknown, path: string | Place): Entry {
  const at = typeof path === "string" ? { file: path } : path;
  const below = (step: string): string | Place => (typeof path === "string" ? path + step : path);
  if (Array.isArray(data)) return { at, items: data.map((item, index) => entryOf(item, below(`[${index}]`))) };
  if (typeof data !== "object" || data === null) return { at, text: String(data ?? "") };
  const pairs = Object.entries(data).filter(([, value]) => value !== undefined);
  return { at, pairs: pairs.map(([key, value]) => [{ at, text: key }, entryOf(value, below(`.${key}`))]) };
}
