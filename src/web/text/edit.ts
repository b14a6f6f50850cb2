// The smallest edits to a scenario's text that have an effect. All else stays as it is, comments and order too.
import { isAlias, isCollection, isMap, isScalar, isSeq, type ParsedNode, type YAMLMap, type YAMLSeq } from "yaml";
import { type Entry, endOf, follow, lineOf, type Path, parsed, type Reach, reach, wordOf } from "./find.js";

type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;

const spliced = (text: string, from: number, to: number, put: string): string =>
  text.slice(0, from) + put + text.slice(to);

const lineStart = (text: string, at: number): number => (at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1);
const lineEnd = (text: string, at: number): number => `${text}\n`.indexOf("\n", at);

/** What was typed, in quotes if it is not one whole value and so would spill into the text round it. */
export function sourceOf(typed: string, isList = false): string {
  const isWhole = (source: string): boolean => {
    const { errors, warnings, contents } = parsed(`{ key: ${source} }`);
    const isOne = isMap(contents) && contents.items.length === 1 && contents.range[1] === source.length + 9;
    return errors.length + warnings.length === 0 && isOne && !/^([-?&*]|- .*)$|^[&*]/.test(source);
  };
  return [typed, ...(isList ? [`[${typed}]`] : [])].find(isWhole) ?? JSON.stringify(typed);
}

function spanOf(text: string, item: Entry | ParsedNode): [from: number, to: number] {
  if (!("key" in item)) return [item.range[0], endOf(text, item)];
  return [item.key.range[0], endOf(text, item.value ?? item.key)];
}

function replaced(text: string, { node, entry }: Reach, source: string): string {
  if (!node) return entry ? spliced(text, entry.key.range[1], entry.key.range[1], `: ${source}`) : text + source;
  const [from, to] = spanOf(text, node);
  if (from < to) return spliced(text, from, to, onItsOwnLine(text, node, entry) + source);
  return spliced(text, from, to, `${text[from - 1] === " " ? "" : " "}${source}${text[to] === "#" ? " " : ""}`);
}

/** A block list may start in its key's own column, where no other value can. */
function onItsOwnLine(text: string, node: ParsedNode, entry?: Entry): string {
  const column = ({ range: [at] }: ParsedNode): number => at - lineStart(text, at);
  return entry && column(node) <= column(entry.key) ? "  " : "";
}

/** Adds an item, or a key with its value, after the last. */
function extended(text: string, collection: Collection, source: string): string {
  const last = collection.items.at(-1);
  if (!last) return spliced(text, ...spanOf(text, collection), isMap(collection) ? `{ ${source} }` : `[${source}]`);
  const end = spanOf(text, last)[1];
  if (collection.flow) return spliced(text, end, end, `, ${source}`);
  const indent = " ".repeat(collection.range[0] - lineStart(text, collection.range[0]));
  const lines = `\n${isMap(collection) ? "" : "- "}${source}`.replaceAll("\n", `\n${indent}`);
  return spliced(text, lineEnd(text, end), lineEnd(text, end), lines);
}

const nested = ([name, ...rest]: Path, source: string): string =>
  `${sourceOf(String(name))}: ${rest.length > 0 ? `{ ${nested(rest, source)} }` : source}`;

export function withValue(text: string, path: Path, source: string): string {
  const document = parsed(text);
  const found = reach(document, path);
  const { node, rest } = found;
  if (rest.length === 0) return replaced(text, found, source);
  // What an anchor lends is spelt out first, so that it is changed here alone and none of it is lost.
  if (isAlias(node)) {
    const own = isMap(node.resolve(document)) ? `{ <<: *${node.source} }` : lineOf(node, document);
    return withValue(replaced(text, found, own), path, source);
  }
  if (!isMap(node)) return replaced(text, found, `{ ${nested(rest, source)} }`);
  const lent = node.items
    .filter(({ key }) => rest.length > 1 && wordOf(key) === "<<")
    .flatMap(({ value }) => (isSeq(value) ? value.items : [value]))
    .map((anchor) =>
      follow({ node: isAlias(anchor) ? (anchor.resolve(document) as ParsedNode) : anchor, rest: [rest[0]!] }),
    )
    .find((one) => one.rest.length === 0);
  if (!lent) return extended(text, node, nested(rest, source));
  return withValue(extended(text, node, nested([rest[0]!], lineOf(lent.node, document))), path, source);
}

/** Adds to the list at a path, which may as yet be one value, or nothing. An item of several lines keeps them if it can. */
export function withItem(text: string, path: Path, item: string): string {
  const alone = parsed(item);
  const source = item.includes("\n") ? lineOf(alone.contents, alone) : item;
  const document = parsed(text);
  const found = reach(document, path);
  const { node, rest } = found;
  if (rest.length === 1 && isMap(node) && !node.flow) return extended(text, node, `${rest[0]}:\n  - ${source}`);
  if (rest.length > 0 || (isScalar(node) && !node.value)) return withValue(text, path, `[${source}]`);
  if (isSeq(node)) return extended(text, node, node.flow ? source : item.replaceAll("\n", "\n  "));
  const old = lineOf(node, document);
  return replaced(text, found, `[${isScalar(node) ? sourceOf(old) : old.replace(/^\[(.*)\]$/, "$1")}, ${source}]`);
}

/** A collection that is left empty goes too, unless it is within `keep` steps of the top. */
export function without(text: string, path: Path, keep = 0): string {
  let found = reach(parsed(text), path);
  if (found.rest.length > 0) return text;
  const depth = ({ parent }: Reach): number => (parent ? 1 + depth(parent) : 0);
  const holder = (): Collection => found.parent!.node as Collection;
  while (depth(found) > keep + 1 && holder().items.length === 1) found = found.parent!;

  const items: (Entry | ParsedNode)[] = holder().items;
  const index = items.indexOf(found.entry ?? found.node!);
  const [from, to] = spanOf(text, items[index]!);
  const [previous, next] = [items[index - 1], items[index + 1]];
  if (!isCollection(holder()) || !holder().flow) {
    // The first key of a list's item shares its line with the dash.
    if (next && found.entry && text.slice(lineStart(text, from), from).trim())
      return spliced(text, from, spanOf(text, next)[0], "");
    return spliced(text, lineStart(text, from), lineEnd(text, to) + 1, "");
  }
  if (previous) return spliced(text, spanOf(text, previous)[1], to, "");
  if (next) return spliced(text, from, spanOf(text, next)[0], "");
  return spliced(text, ...spanOf(text, holder()), isMap(holder()) ? "{}" : "[]");
}
