import { collect, fail } from "../values/faults.js";
import { isNumeric } from "../values/kinds.js";
import type { Spacing } from "../values/range.js";
import { dotted, dottedSchema } from "./house-rules.js";
import { type Keys, requireKey } from "./keys.js";
import { refuseCommaIn, spreadRanges } from "./lists.js";
import { type Axis, LIMITS, type Surroundings } from "./scenario.js";
import type { Entry, Text } from "./syntax/entry.js";
import { claimKey, pairsOf, requireAtMost } from "./syntax/readers.js";
import type { Schema } from "./syntax/schema.js";

const TOO_MANY = "values, and so cases,";

export function readAxis(name: string, values: Entry, keys: Keys, spacing?: Spacing): Axis {
  const { kind, assign } = keys.get(name)!;
  if (isNumeric(kind)) refuseCommaIn(values);
  const items = spreadRanges(values, kind, { most: LIMITS.cases, what: TOO_MANY, ...spacing });
  if (items.length === 0) fail(values.at, `give \`${name}\` at least one value to try`);
  return { key: name, values: collect(items, (item) => assign(item)) };
}

export function readSweep(entry: Entry, keys: Keys, surroundings: Surroundings): Axis[] {
  const seen = new Map<string, Text>();
  // Each value past a key's first adds a case at the least, so there is no need to read on past the limit.
  let fewestCases = 1;
  const axes = collect(dotted(pairsOf(entry, "swimmer.con: 3..18"), [...keys.keys()]), ([name, values]) => {
    if (fewestCases > LIMITS.cases) return [];
    const axis = readAxis(claimKey(seen, name, requireKey(name, keys, surroundings)), values, keys);
    fewestCases += axis.values.length - 1;
    return [axis];
  });
  requireAtMost(LIMITS.cases, fewestCases, TOO_MANY, entry.at);
  return axes.flat();
}

export function sweepSchema(keys: Keys): Schema {
  return dottedSchema(
    [...keys].map(([name, { schema }]) => [name, { anyOf: [schema, { type: "array", items: schema }] }]),
  );
}
