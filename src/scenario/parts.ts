// Readers for the swimmers, the sea and the distances.

import type { Leg, SeaChange } from "../engine/play/case.js";
import { type Field, SEA_FIELDS, SWIMMER_FIELDS } from "../rulesets/world.js";
import type { Distribution } from "../values/dice/distribution.js";
import { collect, fail } from "../values/faults.js";
import { kind, type ScalarKind } from "../values/kinds.js";
import { quote } from "../values/problem.js";
import { isRoundAndRising, refuseCommaIn, spreadRanges } from "./lists.js";
import { random } from "./random.js";
import { type GivenFields, LIMITS, type NamedSwimmer } from "./scenario.js";
import type { Entry, Pair } from "./syntax/entry.js";
import {
  described,
  fields,
  type Given,
  given,
  list,
  pairsOf,
  type Reader,
  refined,
  requireAtMost,
  scalar,
  text,
  textOf,
} from "./syntax/readers.js";
import { SHEET_FILE } from "./syntax/sheet.js";

export const RESCUE = kind.duration({ names: { never: Infinity, none: Infinity } });
export const DISTANCE = kind.distance();

export type FieldReader = Reader<Given<Distribution<unknown>>>;

export function readersFor(definitions: Record<string, Field<ScalarKind>>): Record<string, FieldReader> {
  return Object.fromEntries(
    Object.entries(definitions).map(([name, field]) => [
      name,
      given(described(`${field.meaning} (default: ${field.default})`, random(field.kind))),
    ]),
  );
}

/** Exceptional Strength, 18/01 to 18/00, swims as 18. */
function withExceptionalStrength(reader: FieldReader): FieldReader {
  const plain = (entry: Entry): Entry => {
    if ("text" in entry) return /^18 ?\/ ?(\d\d?|100)%?$/.test(entry.text) ? { ...entry, text: "18" } : entry;
    if ("items" in entry) return { ...entry, items: entry.items.map(plain) };
    return { ...entry, pairs: entry.pairs.map(([key, value]) => [plain(key), plain(value)] as Pair) };
  };
  return given({ schema: reader.schema, read: (entry) => reader.read(plain(entry)).value });
}

export const seaFields = readersFor(SEA_FIELDS);
export const swimmerFields = readersFor(SWIMMER_FIELDS);
swimmerFields.str = withExceptionalStrength(swimmerFields.str!);

type Readers = Readonly<Record<string, FieldReader>>;

const changeOf = (readers: Readers): Reader<Given<SeaChange>> =>
  given(
    refined(fields({ after: scalar(kind.duration()), ...readers }, ["after"]), ({ after, ...changed }) => ({
      after,
      fields: valuesOf(changed as GivenFields),
    })),
  );

const changesOf = (readers: Readers) =>
  refined(list("changes", LIMITS.changes, changeOf(readers)), (all) => {
    collect(all, ({ value, at }, index) => {
      if (value.after < (all[index - 1]?.value.after ?? 0))
        fail(at, "this change is out of order: its `after` is earlier than that of the one above");
    });
    return all;
  });

export const changes = changesOf(seaFields);

/** `more` are the fields that written rules declare. */
export const seaWith = (more: Readers) =>
  fields({
    ...seaFields,
    ...more,
    changes: described(
      "Later changes; what one does not name stays as it was",
      changesOf({ ...seaFields, ...more }),
    ),
  });

export function valuesOf<T>(all: Readonly<Record<string, Given<T>>>): Record<string, T> {
  return Object.fromEntries(Object.entries(all).map(([name, { value }]) => [name, value]));
}

/** By name, or as a list in which each has a `name`: JSON cannot keep the order of names like `10` and `2`. */
export function swimmersWith(more: Readers, plan: Reader<Given<Leg[]>>): Reader<NamedSwimmer[]> {
  const keyedSwimmer = fields({ ...swimmerFields, ...more, plan });
  const listedSwimmer = fields({ name: text, ...swimmerFields, ...more, plan }, ["name"]);

  return {
    schema: {
      anyOf: [
        { type: "object", additionalProperties: { anyOf: [keyedSwimmer.schema, { type: "null" }] } },
        { type: "array", items: listedSwimmer.schema },
        { description: "A sheet with a row for each", type: "string", pattern: SHEET_FILE },
      ],
    },
    read(entry) {
      const listed =
        "items" in entry
          ? entry.items.map((item) => [undefined, item] as const)
          : pairsOf(entry, "sailor: { con: 3d6 }");
      requireAtMost(LIMITS.cases, listed.length, "swimmers, and so cases,", entry.at);
      if (listed.length === 0) fail(entry.at, "name at least one swimmer, such as `sailor: { con: 3d6 }`");
      const names = new Set<string>();
      return collect<readonly [Entry | undefined, Entry], NamedSwimmer>(listed, ([key, value]) => {
        if (
          key &&
          "text" in value &&
          Object.hasOwn(SWIMMER_FIELDS, textOf(key).toLowerCase()) &&
          /\d/.test(value.text)
        ) {
          fail(key.at, `a swimmer needs a name first, as in ${quote(`sailor: { ${textOf(key)}: ${value.text} }`)}`);
        }
        const { name, plan, ...rest } = key
          ? { name: text.read(key), ...keyedSwimmer.read(value) }
          : listedSwimmer.read(value);
        if (names.size === names.add(name).size) fail(value.at, `duplicate swimmer ${quote(name)}`);
        return { name, plan, fields: rest as GivenFields };
      });
    },
  };
}

const distanceList = list("distances", LIMITS.distances, given(scalar(DISTANCE)));

export const distances: Reader<Given<number>[]> = {
  schema: distanceList.schema,
  read(entry) {
    refuseCommaIn(entry, (text) => !isRoundAndRising(text));
    const items = spreadRanges(entry, DISTANCE, { most: LIMITS.distances, what: "distances" });
    return distanceList.read({ at: entry.at, items });
  },
};
