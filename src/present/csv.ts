import { stringify } from "csv-stringify/sync";
import type { Answer, CaseName } from "../results/results.js";
import { isAtRisk } from "../values/cell-text.js";
import { mapInStage } from "../values/progress.js";
import { tidy } from "../values/rounding.js";
import { DISTANCE_UNITS } from "../values/units.js";

export type Cell = string | number | null | undefined;

/** File contents by name. */
export type Files = Record<string, string>;

export function csvLines(rows: readonly (readonly Cell[])[]): string {
  const written = (cell: Cell): string =>
    typeof cell === "number" ? String(tidy(cell)) : cell && isAtRisk(cell) ? `'${cell}` : (cell ?? "");
  return stringify(
    rows.map((row) => row.map(written)),
    // Spreadsheets may split at semicolons and tabs as well as commas.
    { record_delimiter: "\r\n", quoted_match: /[\r\n;\t]/ },
  );
}

/** Without a byte-order mark, Excel garbles whatever is not ASCII. */
export const withMark = (parts: readonly string[]): readonly string[] =>
  parts.some((part) => /[\u0080-\uffff]/.test(part)) ? ["\ufeff", ...parts] : parts;

export const csvFile = (parts: readonly string[]): string => withMark(parts).join("");

export const csv = (rows: readonly (readonly Cell[])[]): string => csvFile([csvLines(rows)]);

/** A file whose rows begin with the ruleset, the swimmer and the sweep's values. */
export function caseCsv<Row extends CaseName>(
  { sweepKeys }: Pick<Answer, "sweepKeys">,
  header: readonly string[],
  cases: readonly Row[],
  rowsOf: (row: Row) => Cell[][],
): string {
  const rowsWithNames = (row: Row): Cell[][] =>
    rowsOf(row).map((cells) => [row.ruleset, row.swimmer, ...sweepKeys.map((key) => row.sweep[key]), ...cells]);
  return longCsv(["ruleset", "swimmer", ...sweepKeys, ...header], cases, rowsWithNames);
}

const ITEMS_AT_ONCE = 50;

/** A few items at a time, so that a million rows are never all held as cells. */
export function longCsv<Item>(header: Cell[], items: readonly Item[], rowsOf: (item: Item) => Cell[][]): string {
  const starts = Array.from(
    { length: Math.ceil(items.length / ITEMS_AT_ONCE) },
    (_, batch) => batch * ITEMS_AT_ONCE,
  );
  const linesFrom = (start: number): string => csvLines(items.slice(start, start + ITEMS_AT_ONCE).flatMap(rowsOf));
  return csvFile([csvLines([header]), ...mapInStage("Laying out a CSV file", starts, linesFrom)]);
}

export const inUnits = (yards: number | null, { units }: Pick<Answer, "units">): number | null =>
  yards === null ? null : yards / DISTANCE_UNITS[units];
