// A baseline is CSV with one figure a line, so that a diff shows just what moved.
import { type Reading, readingKey } from "../analysis/baseline.js";
import type { FigureName } from "../analysis/target.js";
import { quote } from "../dice/problem.js";
import type { Text } from "../input/entry.js";
import { collect, fail, together } from "../input/faults.js";
import { scalar } from "../input/readers.js";
import { readSheet } from "../input/sheet.js";
import { OUTCOMES, STATISTICS } from "../scenario/scenario.js";
import { kind } from "../values/kinds.js";
import { listOf } from "../values/names.js";
import { csv, fromText } from "./csv.js";

const FORMAT = 1;
const NAME_COLUMNS = ["baseline_format", "ruleset", "swimmer"] as const;
const FIGURE_COLUMNS = ["distance_yd", "figure", "value", "swims", "sd"] as const;
const COLUMNS: readonly string[] = [...NAME_COLUMNS, ...FIGURE_COLUMNS];

/** Always yards, so that a scenario can change its `units` and keep its baseline. */
const columnName = ({ of, name }: FigureName): string =>
  of === "share" ? name : `${name}_${of === "range" ? "yd" : "min"}`;

const FIGURES = new Map(
  [
    ...OUTCOMES.map((name): FigureName => ({ of: "share", name })),
    ...STATISTICS.flatMap((name): FigureName[] => [
      { of: "range", name },
      { of: "time", name },
    ]),
  ].map((figure) => [columnName(figure), figure]),
);

export function writeBaseline(sweepKeys: readonly string[], readings: readonly Reading[]): string {
  // Fewer digits than are computed, so that floating-point dust never shows in a diff.
  const steady = (value: number | null): number | null =>
    value && Number(value < 1 ? value.toFixed(10) : value.toPrecision(10));
  const rows = readings.map(({ ruleset, swimmer, sweep, distance, figure, value, swims, sd }) => [
    FORMAT,
    ruleset,
    swimmer,
    ...sweepKeys.map((key) => sweep[key]),
    distance,
    columnName(figure),
    steady(value),
    swims,
    steady(sd),
  ]);
  return csv([[...NAME_COLUMNS, ...sweepKeys, ...FIGURE_COLUMNS], ...rows]);
}

const AMOUNT = scalar(kind.number(0, 1e15));
const SHARE = scalar(kind.share());
const SWIMS = scalar(kind.whole(1, 1e15));

/** A baseline never groups thousands, so a comma in a number is a spreadsheet's decimal comma. */
const withPoint = (cell: Text): Text => ({
  ...cell,
  text: cell.text.replace(/^(\d+),(\d+(e[+-]?\d+)?)$/i, "$1.$2"),
});

export function readBaseline(text: string, file: string): Reading[] {
  const isHeader = (cells: string[]): boolean => cells.some((cell) => cell.toLowerCase() === NAME_COLUMNS[0]);
  const { header, rows } = readSheet(
    text,
    file,
    isHeader,
    "`baseline_format`, so this is not a baseline; `swimlab check --update` writes one",
  );
  const headings = header.map((cell) =>
    COLUMNS.includes(cell.text.toLowerCase()) ? cell.text.toLowerCase() : cell.text,
  );
  const cellIn = (row: readonly Text[], column: string): Text => row[headings.indexOf(column)]!;

  const foreign = rows
    .map((row) => cellIn(row, NAME_COLUMNS[0]))
    .find((cell) => Number(withPoint(cell).text) !== FORMAT);
  if (foreign) {
    const advice = Number(foreign.text) > FORMAT ? NEWER_FORMAT : "`swimlab check --update` writes it anew";
    fail(foreign.at, `expected baseline format ${FORMAT}, but found ${quote(foreign.text)}; ${advice}`);
  }
  const missing = COLUMNS.filter((column) => !headings.includes(column));
  if (missing.length > 0) fail(header[0]!.at, `this baseline has no column ${listOf(missing.map(quote))}`);
  const sweepKeys = headings.filter((heading) => heading !== "" && !COLUMNS.includes(heading));

  const seen = new Map<string, number>();
  return collect(rows, (row) => {
    const name = (column: string): string => fromText(cellIn(row, column).text);
    const optional = (column: string, reader = AMOUNT): number | null =>
      name(column) === "" ? null : reader.read(withPoint(cellIn(row, column)));
    const figure =
      FIGURES.get(name("figure").toLowerCase()) ??
      fail(cellIn(row, "figure").at, `unknown figure ${quote(name("figure"))}`);
    const [distance, value, swims, sd] = together(
      () => optional("distance_yd"),
      () => (figure.of === "share" ? SHARE : AMOUNT).read(withPoint(cellIn(row, "value"))),
      () => (name("swims") === "" ? null : SWIMS.read(cellIn(row, "swims"))),
      () => optional("sd"),
    );
    const sweep = Object.fromEntries(sweepKeys.map((key) => [key, name(key)]));
    const reading = {
      ruleset: name("ruleset"),
      swimmer: name("swimmer"),
      sweep,
      distance,
      figure,
      value,
      swims,
      sd,
    };
    if ((seen.get(readingKey(reading)) ?? value) !== value)
      fail(row[0]!.at, "an earlier line gives this figure another value");
    seen.set(readingKey(reading), value);
    return reading;
  });
}

export const NEWER_FORMAT = "a newer swimlab wrote it, so upgrade";
