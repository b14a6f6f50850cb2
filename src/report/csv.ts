import { stringify } from "csv-stringify/sync";
import type { Answer, CaseName } from "../analysis/results.js";
import { tidy } from "../values/rounding.js";
import { DISTANCE_UNITS } from "../values/units.js";

export type Cell = string | number | null | undefined;

/** File contents by name. */
export type Files = Record<string, string>;

const LIKE_A_FORMULA = /^'*[=+\-@\t\r]/;
const A_QUANTITY = /^[+-]?[\d.,]+(e[+-]?\d+)? ?(%|[a-z]+(\/[a-z]+)?)?$/i;

/** A spreadsheet would run a name such as `=1+1`, so it gets the apostrophe that means "text". `-0.5 kn` does not. */
const asText = (text: string): string => (LIKE_A_FORMULA.test(text) && !A_QUANTITY.test(text) ? `'${text}` : text);

export const fromText = (cell: string): string =>
  cell.startsWith("'") && LIKE_A_FORMULA.test(cell) ? cell.slice(1) : cell;

export function csv(rows: readonly (readonly Cell[])[]): string {
  const written = (cell: Cell): string => (typeof cell === "number" ? String(tidy(cell)) : asText(cell ?? ""));
  return stringify(
    rows.map((row) => row.map(written)),
    { record_delimiter: "\r\n", quoted_match: /[\r\n]/ },
  );
}

/** A file whose rows begin with the ruleset, the swimmer and the sweep's values. */
export function caseCsv<Row extends CaseName>(
  { sweepKeys }: Pick<Answer, "sweepKeys">,
  header: readonly string[],
  cases: readonly Row[],
  rowsOf: (row: Row) => Cell[][],
): string {
  const rowsWithNames = (row: Row): Cell[][] =>
    rowsOf(row).map((cells) => [row.ruleset, row.swimmer, ...sweepKeys.map((key) => row.sweep[key]), ...cells]);
  // Case by case, so that a million rows are never all held as cells.
  return (
    csv([["ruleset", "swimmer", ...sweepKeys, ...header]]) + cases.map((row) => csv(rowsWithNames(row))).join("")
  );
}

export const inUnits = (yards: number | null, { units }: Pick<Answer, "units">): number | null =>
  yards === null ? null : yards / DISTANCE_UNITS[units];
