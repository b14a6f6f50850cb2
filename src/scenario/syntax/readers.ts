import { at, collect, fail, type Place, type Slips, together } from "../../values/faults.js";
import type { ScalarKind, ValueOf } from "../../values/kinds.js";
import { requireName } from "../../values/names.js";
import { NO, parseValue, YES } from "../../values/parse.js";
import { quote } from "../../values/problem.js";
import { withCommas } from "../../values/write.js";
import { type Entry, isBlank, type Pair, type Text, type Written, writtenOf } from "./entry.js";
import { anySpelling, type Schema } from "./schema.js";
import { duplicateKey, missingSpace } from "./yaml.js";

/** One definition both reads a part of a scenario and describes it as JSON Schema. */
export interface Reader<T> {
  read(entry: Entry): T;
  readonly schema: Schema;
}

/** A value, with how and where it was written. */
export interface Given<T> {
  readonly value: T;
  readonly written: Written;
  readonly at: Place;
}

export function given<T>(reader: Reader<T>): Reader<Given<T>> {
  return { ...reader, read: (entry) => ({ value: reader.read(entry), written: writtenOf(entry), at: entry.at }) };
}

export function described<T>(description: string, reader: Reader<T>): Reader<T> {
  return { ...reader, schema: { description, ...reader.schema } };
}

export function refined<T, Refined>(
  reader: Reader<T>,
  refine: (value: T, entry: Entry) => Refined,
): Reader<Refined> {
  return { ...reader, read: (entry) => at(entry.at, () => refine(reader.read(entry), entry)) };
}

export function textOf(entry: Entry): string {
  if ("text" in entry) return entry.text;
  return fail(entry.at, `expected a single value, but found ${"items" in entry ? "a list" : "keys and values"}`);
}

export function pairsOf(entry: Entry, example: string): readonly Pair[] {
  if ("pairs" in entry) return entry.pairs;
  if (isBlank(entry)) return [];
  if ("text" in entry && /^[\w.]+:\S/.test(entry.text)) fail(entry.at, missingSpace(entry.text));
  const found = "text" in entry ? quote(entry.text) : "a list";
  return fail(entry.at, `expected keys and values, such as ${quote(example)}, but found ${found}`);
}

/** One value counts as a list of one. */
export const itemsOf = (entry: Entry): readonly Entry[] =>
  "items" in entry ? entry.items : isBlank(entry) ? [] : [entry];

export const text: Reader<string> = {
  schema: { type: ["string", "number", "boolean"] },
  read: (entry) => textOf(entry) || fail(entry.at, "a value is missing here"),
};

export const raw: Reader<Entry> = { schema: {}, read: (entry) => entry };

export function scalar<K extends ScalarKind>(kind: K): Reader<ValueOf<K>> {
  return { schema: schemaOf(kind), read: (entry) => at(entry.at, () => parseValue(kind, textOf(entry))) };
}

export function list<T>(what: string, most: number, reader: Reader<T>): Reader<T[]> {
  return {
    schema: { anyOf: [{ type: ["array", "null"], maxItems: most, items: reader.schema }, reader.schema] },
    read(entry) {
      const items = itemsOf(entry);
      requireAtMost(most, items.length, what, entry.at);
      return collect(items, (item) => reader.read(item));
    },
  };
}

export function requireAtMost(most: number, count: number, what: string, place: Place): void {
  if (count > most) fail(place, `${withCommas(count)} ${what} are past the limit of ${withCommas(most)}`);
}

type Shape = Record<string, Reader<unknown>>;
type Read<S extends Shape> = { [Key in keyof S]: ReturnType<S[Key]["read"]> };

/** A mapping with known keys, in any case. */
export function fields<S extends Shape, Needed extends keyof S & string = never>(
  shape: S,
  needed: readonly Needed[] = [],
): Reader<Partial<Read<S>> & Pick<Read<S>, Needed>> {
  const names = Object.keys(shape);
  const properties = Object.fromEntries(names.map((name) => [name, shape[name]!.schema]));
  return {
    schema: {
      type: "object",
      properties: { ...properties, "<<": {} },
      required: needed,
      additionalProperties: false,
    },
    read(entry) {
      const seen = new Map<string, Text>();
      const pairs = pairsOf(entry, `${needed[0] ?? names[0]}: ...`);
      const [values] = together(
        () =>
          collect(pairs, ([key, value]) => {
            const name = claimKey(
              seen,
              key,
              at(key.at, () => requireName("key", key.text, names)),
            );
            return [name, shape[name]!.read(value)];
          }),
        // A key that was not understood is most likely the missing one.
        () =>
          collect(
            needed,
            (name) =>
              seen.has(name) || seen.size < pairs.length || fail(entry.at, `${quote(name)} is missing here`),
          ),
      );
      return Object.fromEntries(values);
    },
  };
}

/** The entries under a mapping's known keys. Any other key is a slip. */
export function keysIn<Name extends string>(
  entry: Entry,
  names: readonly Name[],
  slips: Slips,
): Partial<Record<Name, Entry>> {
  const seen = new Map<string, Text>();
  const known = pairsOf(entry, `${names[0]}: ...`).flatMap(([key, value]) => {
    const name = slips.attempt(() =>
      claimKey(
        seen,
        key,
        at(key.at, () => requireName("key", key.text, names)),
      ),
    );
    return name ? [[name, value]] : [];
  });
  return Object.fromEntries(known);
}

/** Refuses a key that means the same as an earlier one, though it is spelt differently. */
export function claimKey<Name extends string>(seen: Map<string, Text>, key: Text, name: Name): Name {
  const first = seen.get(name);
  if (first) fail(key.at, duplicateKey(key, first));
  seen.set(name, key);
  return name;
}

const FLAG_SPELLINGS = anySpelling([...YES, ...NO]);

function schemaOf(kind: ScalarKind): Schema {
  if (kind.type === "flag") return { anyOf: [{ enum: [true, false, "yes", "no"] }, FLAG_SPELLINGS] };
  if (kind.type === "choice") return { enum: kind.options };
  if (kind.type === "dice") return { type: ["string", "integer"], examples: ["1d20", "3d6"] };
  const bare = kind.type === "number" || kind.type === "share";
  return {
    anyOf: [
      bare ? { type: kind.whole ? "integer" : "number", minimum: kind.min, maximum: kind.max } : { const: 0 },
      { type: "string", pattern: "[0-9０-９¼-¾⅐-⅞…]|\\.\\.|[dD]%" },
      ...(kind.names ? [{ enum: Object.keys(kind.names) }] : []),
    ],
  };
}
