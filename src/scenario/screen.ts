// The tables of a referee's screen. Only their form is read here: what they name is looked up by the `screen`
// question, so that a table which a flag has made impossible stops no other command.
import { at, fail } from "../values/faults.js";
import { kind } from "../values/kinds.js";
import { findName, nearestName } from "../values/names.js";
import { Problem, quote } from "../values/problem.js";
import { PERCENTILES } from "./scenario.js";
import { type Entry, isBlank } from "./syntax/entry.js";
import { described, fields, given, list, type Reader, raw, scalar, text, textOf } from "./syntax/readers.js";

const MOST_TABLES = 100;

const CHANCES = ["percent", "one-in", "d20", "d100"] as const;
export const SHOWS = [...CHANCES, ...PERCENTILES, ...PERCENTILES.map((name) => `time.${name}` as const)];
export type Show = (typeof SHOWS)[number];

export const SHOWS_IN_SHORT = `${CHANCES.join(", ")}; the range at ${PERCENTILES.join(", ")}; or the time, as time.p50`;

export const TABLE_FORMATS = ["text", "md", "csv", "html", "bbcode"] as const;

export function requireShow(written: string): Show {
  const found = findName(written, SHOWS);
  if (found) return found;
  const nearest = nearestName(written, SHOWS);
  throw new Problem(
    `unknown value ${quote(written)}; ${nearest ? `did you mean ${quote(nearest)}?` : `use ${SHOWS_IN_SHORT}`}`,
  );
}

const show: Reader<Show> = {
  schema: { enum: SHOWS },
  read: (entry) => at(entry.at, () => requireShow(textOf(entry))),
};

const side: Reader<Entry> = {
  ...raw,
  schema: {
    anyOf: [{ type: "string" }, { type: "object", minProperties: 1, maxProperties: 1 }],
    examples: ["swimmer.con=3..18", "distance", "swimmer"],
  },
};

const oneOrMore = (...type: string[]): Reader<Entry> => ({
  ...raw,
  schema: { anyOf: [{ type }, { type: "array", items: { type } }] },
});
const names = oneOrMore("string", "number", "boolean");

const table = fields(
  {
    title: described("The table's heading (default: what it shows)", text),
    rows: described("KEY=VALUES or { KEY: VALUES }: a sweep key, distance, ruleset or swimmer", side),
    cols: described("The same, for the columns (default: ruleset)", side),
    show: described("What each cell holds (default: percent)", show),
    bands: described("Merge neighbouring rows that read the same", scalar(kind.flag)),
    format: described(
      "As for `table`; the sheet is always written as both HTML and Markdown",
      scalar(kind.choice(...TABLE_FORMATS, "markdown")),
    ),
    ruleset: described("Only these rulesets", names),
    swimmer: described("Only these swimmers", names),
    distance: described("In place of the scenario's distances", names),
    set: described("KEY=VALUE or { KEY: VALUE }, for any key that a sweep takes", oneOrMore("string", "object")),
  },
  ["rows"],
);

export type ScreenTable = ReturnType<typeof table.read>;

/** Inside `{ }`, YAML ends a value at its first comma, and takes the rest for keys without values. */
function refuseHalved(entry: Entry): Entry {
  const pairs = "pairs" in entry ? entry.pairs : [];
  const names = Object.keys(table.schema.properties as object);
  for (const [index, [key, value]] of pairs.entries()) {
    const before = pairs[index - 1]?.[1];
    const isStray =
      isBlank(value) && key.at.line && key.at.line === before?.at.line && !nearestName(key.text, names);
    if (isStray)
      fail(
        before.at,
        `inside \`{ }\`, this ends at the comma before ${quote(key.text)}; put quotes round all of it`,
      );
  }
  return entry;
}

export const screen = described(
  "The tables that `swimlab screen` prints on one sheet",
  list("tables", MOST_TABLES, given({ ...table, read: (entry) => table.read(refuseHalved(entry)) })),
);
