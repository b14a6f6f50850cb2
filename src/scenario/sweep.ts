import { collect, fail } from "../values/faults.js";
import { isNumeric } from "../values/kinds.js";
import { findName } from "../values/names.js";
import type { Spacing } from "../values/range.js";
import { type Keys, requireKey } from "./keys.js";
import { refuseCommaIn, spreadRanges } from "./lists.js";
import { type Assignment, type Axis, LIMITS, type Surroundings } from "./scenario.js";
import { dotted, dottedSchema } from "./syntax/dotted.js";
import { type Entry, labelOf, type Text, writtenOf } from "./syntax/entry.js";
import { claimKey, itemsOf, pairsOf, requireAtMost } from "./syntax/readers.js";
import type { Schema } from "./syntax/schema.js";

const TOO_MANY = "values, and so cases,";

export function readAxis(name: string, values: Entry, keys: Keys, spacing?: Spacing): Axis {
  const { kind, assign } = keys.get(name)!;
  if (isNumeric(kind)) refuseCommaIn(values);
  const items = spreadRanges(values, kind, { most: LIMITS.cases, what: TOO_MANY, ...spacing });
  if (items.length === 0) fail(values.at, `give \`${name}\` at least one value to try`);
  return { key: name, values: collect(items, (item) => assign(item)) };
}

function noChange(entry: Entry): Assignment {
  const written = writtenOf(entry);
  return { label: labelOf(written), written, value: labelOf(written), apply: (scenario) => scenario };
}

/** A run's record may sweep a key that none of its rulesets has, since `--ruleset` leaves the sweep as it is. */
export function readSweep(entry: Entry, keys: Keys, surroundings: Surroundings, isRecord = false): Axis[] {
  const seen = new Map<string, Text>();
  // Each value past a key's first adds a case at the least, so there is no need to read on past the limit.
  let fewestCases = 1;
  const axes = collect(dotted(pairsOf(entry, "swimmer.con: 3..18"), [...keys.keys()]), ([name, values]) => {
    if (fewestCases > LIMITS.cases) return [];
    const axis =
      isRecord && !findName(name.text, [...keys.keys()])
        ? { key: name.text, values: itemsOf(values).map(noChange) }
        : readAxis(claimKey(seen, name, requireKey(name, keys, surroundings)), values, keys);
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
