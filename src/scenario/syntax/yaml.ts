import { isAlias, isMap, isScalar, isSeq, LineCounter, type ParsedNode, parseDocument, type YAMLError } from "yaml";
import { oneValueOrTwo } from "../../values/doubts.js";
import { type Fault, fail, InputError, type Place } from "../../values/faults.js";
import { quote } from "../../values/problem.js";
import type { Entry, Pair, Text } from "./entry.js";

/** Anchors can repeat a small file into a vast one. */
const MOST_ENTRIES = 1_000_000;
const DEEPEST = 40;

const SYNTAX_HINTS: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "YAML does not allow a tab here; indent with spaces",
  MULTIPLE_DOCS: "a second `---` starts another document; keep one scenario to a file",
  BLOCK_AS_IMPLICIT_KEY:
    "two keys run together here; check the indentation, and put quotes round any text that holds `: `",
  MULTILINE_IMPLICIT_KEY: "a key runs on to the next line; is a colon, or the space after it, missing?",
};

/** Reads YAML into entries. A flag's value has no lines, so `placed` is false for one. */
export function readYaml(source: string, file: string, placed = true): Entry {
  const lineCounter = new LineCounter();
  // Text pasted from a web page is indented with no-break spaces.
  const text = source.replace(/\r\n?/g, "\n").replace(/[\u00a0\u202f]/g, " ");
  const options = { schema: "failsafe", lineCounter, prettyErrors: false, uniqueKeys: false } as const;
  const document = parseDocument(text, options);
  const place = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    return placed ? { file, line, column: col } : { file };
  };

  // Later syntax errors mostly follow from the first.
  const [error] = [...document.errors, ...document.warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED")];
  if (error) refuseFence(text, file);
  if (error)
    fail(place(error.pos[0]), SYNTAX_HINTS[error.code] ?? `this is not valid YAML: ${error.message.slice(0, 200)}`);

  const faults: Fault[] = [];
  const halved: Fault[] = [];
  const anchors = new Map<string, { entry: Entry; size: number }>();
  let size = 0;

  function convert(node: ParsedNode | null, near: number, depth: number): Entry {
    const at = place(node?.range[0] ?? near);
    if (size > MOST_ENTRIES || depth > DEEPEST) fail(at, "this nests or repeats too much to be a scenario");
    if (isAlias(node)) {
      const anchored =
        anchors.get(node.source) ?? fail(at, `no anchor ${quote(`&${node.source}`)} is complete above this`);
      size += anchored.size;
      return anchored.entry;
    }
    const sizeBefore = size++;
    const entry = contentOf(node, at, depth + 1);
    if (node?.anchor) anchors.set(node.anchor, { entry, size: size - sizeBefore });
    return entry;
  }

  function contentOf(node: ParsedNode | null, at: Place, depth: number): Entry {
    if (isSeq(node) && node.flow) for (const item of node.items) noticeHalved(item);
    if (isMap(node) && node.flow) for (const { value } of node.items) noticeHalved(value);
    if (isSeq(node)) {
      if (node.flow) for (const item of node.items) noticeSplitNumber(item, false);
      const items = node.items.map((item) => {
        const runsOn =
          isScalar(item) && item.type === "PLAIN" && /^,\S/.test(text.slice(item.range[1], item.range[1] + 2));
        const inBrackets = node.flow && isScalar(item) && item.type === "PLAIN";
        return {
          ...convert(item, node.range[0], depth),
          ...(runsOn && { runsOn }),
          ...(inBrackets && { inBrackets }),
        };
      });
      return { at, items };
    }
    if (!isMap(node)) {
      const value = isScalar(node) ? String(node.value ?? "").trim() : "";
      const source = node ? text.slice(node.range[0], node.range[1]) : "";
      return source === value ? { at, text: value } : { at, text: value, source };
    }
    const pairs = node.items.map(({ key, value }): Pair => {
      if (node.flow) noticeSplitNumber(value, true);
      const name = convert(key, node.range[0], depth);
      if (!("text" in name)) return fail(name.at, "a key must be a word or a number");
      if (!value && /\S:\S/.test(name.text)) faults.push({ ...name.at, message: missingSpace(name.text) });
      return [name, convert(value, key?.range[0] ?? node.range[0], depth)];
    });
    return { at, pairs: merged(pairs, faults) };
  }

  /** Inside brackets a comma parts values, so `[1,760 yd]` would read as 1 and 760 yd. */
  function noticeSplitNumber(node: ParsedNode | null, inMapping: boolean): void {
    if (!isScalar(node) || node.type !== "PLAIN" || !/^[+\-−]?\d+$/.test(node.source)) return;
    const following = text.slice(node.range[1], node.range[1] + 60);
    const tail = (inMapping ? /^,\d[^:,}\n]*(?=[,}\n])/ : /^,\d[\d.]* ?[a-z%][a-z/ ]*(?=[,\]\n])/i).exec(
      following,
    )?.[0];
    if (tail) faults.push({ ...place(node.range[0]), message: oneValueOrTwo(node.source + tail.trim()) });
  }

  /** Inside brackets a comma also ends a formula, so `{ a: max(str, con) }` would have a key `con)`. */
  function noticeHalved(node: ParsedNode | null): void {
    if (!isScalar(node) || node.type !== "PLAIN" || !isUnclosed(node.source)) return;
    const pieces = /^[^\]}\n]*/.exec(text.slice(node.range[0], node.range[0] + 2000))![0].split(",");
    const whole = pieces
      .map((_, last) => pieces.slice(0, last + 1).join(","))
      .find((joined) => !isUnclosed(joined));
    const advice = "as it does at every comma inside `{ }` and `[ ]`; put it in quotes";
    if (whole)
      halved.push({ ...place(node.range[0]), message: `YAML has cut ${quote(whole.trim())} in two, ${advice}` });
  }

  const root = convert(document.contents, 0, 0);
  // What follows each cut is not worth reporting.
  if (halved.length > 0) throw new InputError(halved);
  if (faults.length > 0) throw new InputError(faults);
  return root;
}

const isUnclosed = (text: string): boolean =>
  text.split("(").length > text.split(")").length || /\bdrown "[^"]*$/.test(text);

export function refuseFence(text: string, file: string): void {
  const line = text.split("\n").findIndex((one) => one.startsWith("```")) + 1;
  if (line > 0)
    fail(
      { file, line, column: 1 },
      "this line of backticks belongs to the page that the text was copied from; delete it",
    );
}

export function missingSpace(text: string): string {
  return `${quote(text)} is missing a space after the colon; write ${quote(text.replace(/:(?=\S)/, ": "))}`;
}

export function duplicateKey(key: Text, first: Text): string {
  return `duplicate key ${quote(key.text)}${first.at.line ? `; it is already given on line ${first.at.line}` : ""}`;
}

/** Applies `<<: *anchor`. A mapping's own keys win, then the anchors in order. */
function merged(pairs: readonly Pair[], faults: Fault[]): Pair[] {
  const own = new Map<string, Text>();
  for (const [key] of pairs) {
    const first = own.get(key.text);
    if (first && key.text !== "<<") faults.push({ ...key.at, message: duplicateKey(key, first) });
    else own.set(key.text, key);
  }
  const taken = new Set([...own.keys()].map((key) => key.toLowerCase()));
  return pairs.flatMap(([key, value]): Pair[] => {
    if (key.text !== "<<") return [[key, value]];
    return ("items" in value ? value.items : [value])
      .flatMap((source) =>
        "pairs" in source ? source.pairs : fail(key.at, "`<<` takes an anchor to keys and values"),
      )
      .filter(([{ text }]) => !taken.has(text.toLowerCase()) && taken.add(text.toLowerCase()));
  });
}
