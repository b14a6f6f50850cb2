// A baseline is CSV with one figure a line, so that a diff shows just what moved. It can run to millions of lines, so
// it is read and written a case at a time, and what a case's lines share is dealt with once.

import { csvLines } from "../../present/csv.js";
import type { FigureName } from "../../results/figures.js";
import type { CaseName, CaseResult } from "../../results/results.js";
import { scalar } from "../../scenario/syntax/readers.js";
import { fromText } from "../../values/cell-text.js";
import { fail, type Place } from "../../values/faults.js";
import { kind } from "../../values/kinds.js";
import { listOf } from "../../values/names.js";
import { quote } from "../../values/problem.js";
import { stage } from "../../values/progress.js";
import { tidy } from "../../values/rounding.js";
import { caseKey, distanceKey, FIGURES, readingsOf } from "./baseline.js";
import { type ByDistance, Readings, type RecordedCase } from "./readings.js";

const FORMAT = 1;
const NAME_COLUMNS = ["baseline_format", "ruleset", "swimmer"];
const FIGURE_COLUMNS = ["distance_yd", "figure", "value", "swims", "sd"];
const COLUMNS = [...NAME_COLUMNS, ...FIGURE_COLUMNS];

export const NEWER_FORMAT = "a newer swimlab wrote it, so upgrade";

/** Always yards, so that a scenario can change its `units` and keep its baseline. */
const nameOf = ({ of, name }: FigureName): string =>
  of === "share" ? name : `${name}_${of === "range" ? "yd" : "min"}`;

const BY_NAME = new Map(FIGURES.map((figure) => [nameOf(figure), figure]));

/** Fewer digits than are computed, so that floating-point dust never shows in a diff. */
const steady = (value: number): number =>
  value < 1 ? Math.round(value * 1e10) / 1e10 : Number(value.toPrecision(10));

/** The header, and then the lines of each case. */
export function* writeBaseline(sweepKeys: readonly string[], cases: readonly CaseResult[]): Generator<string> {
  yield csvLines([[...NAME_COLUMNS, ...sweepKeys, ...FIGURE_COLUMNS]]);
  const advance = stage("Writing the baseline");
  for (const [index, one] of cases.entries()) {
    advance(index / cases.length);
    const names = csvLines([
      [FORMAT, one.ruleset, one.swimmer, ...sweepKeys.map((key) => one.sweep[key])],
    ]).trimEnd();
    const lines: string[] = [];
    for (const [distance, readings] of readingsOf(one)) {
      const place = `${names},${distance === null ? "" : tidy(distance)}`;
      for (const { figure, value, swims, sd } of readings)
        lines.push(
          `${place},${nameOf(figure)},${steady(value)},${swims ?? ""},${sd === null ? "" : steady(sd)}\r\n`,
        );
    }
    yield lines.join("");
  }
}

/**
 * Visits each row from the header on, in one array that it reuses; csv-parse takes ten times as long. The first
 * `shared()` cells are not read again while they stay the same.
 */
function* rowsOf(text: string, file: string, shared: () => number): Generator<[cells: string[], line: number]> {
  const header =
    /^(?:.*[,;\t])?[ "\ufeff]*baseline_format[ "]*(?:[,;\t].*)?$/im.exec(text) ??
    fail(
      { file, line: 1 },
      "found no header row with `baseline_format`, so this is not a baseline; `swimlab check --update` writes one",
    );
  const delimiter = /[,;\t]/.exec(header[0])?.[0] ?? ",";
  const cell = new RegExp(
    `(?: *"([^"]*(?:""[^"]*)*)" *|(?! *")([^${delimiter}\r\n]*))(${delimiter}|\r\n?|\n|$)`,
    "y",
  );
  const breaksIn = (part: string): number => part.match(/\r\n?|\n/g)?.length ?? 0;
  const cells: string[] = [];
  const advance = stage("Reading the baseline");
  let [line, opening] = [1 + breaksIn(text.slice(0, header.index)), ""];
  for (let start = header.index; start < text.length; start = cell.lastIndex, line++) {
    if (text.slice(start, start + opening.length) !== opening) {
      opening = "";
      advance(start / text.length);
    }
    cell.lastIndex = start + opening.length;
    let column = opening ? shared() : 0;
    for (let end = delimiter; end === delimiter; ) {
      const match = cell.exec(text) ?? fail({ file, line }, "a quotation mark here is never closed");
      cells[column++] = (match[2] ?? match[1]!.replaceAll('""', '"')).trim();
      end = match[3]!;
      if (match[1]) line += breaksIn(match[1]);
      if (column === shared() && end === delimiter) opening = text.slice(start, cell.lastIndex);
    }
    cells.length = column;
    if (cells.some(Boolean)) yield [cells, line];
  }
}

const [AMOUNT, SHARE, SWIMS] = [kind.number(0, 1e15), kind.share(), kind.whole(1, 1e15)];

/** A baseline never groups thousands, so a comma in a number is a spreadsheet's decimal comma. */
const withPoint = (text: string): string => text.replace(/^(\d+),(\d+(e[+-]?\d+)?)$/i, "$1.$2");

/** Yields each case on first meeting it. Its readings are whole only at the end, since rows may come in any order. */
export function* readBaseline(text: string, file: string): Generator<RecordedCase> {
  let shared = 0;
  const rows = rowsOf(text, file, () => shared);
  let [cells, line] = rows.next().value as [string[], number];
  const headings = cells.map((cell) => (COLUMNS.includes(cell.toLowerCase()) ? cell.toLowerCase() : cell));
  const columns = COLUMNS.map((name) => headings.indexOf(name));
  const [format, ruleset, swimmer, distance, figureName, value, swims, sd] = columns;
  const sweep = [...headings.entries()].filter(([, heading]) => heading !== "" && !COLUMNS.includes(heading));
  const naming = [format!, ruleset!, swimmer!, ...sweep.map(([column]) => column)];
  shared = Math.min(...columns.slice(NAME_COLUMNS.length));

  const at = (column = 0): Place => ({ file, line, column: column + 1 });
  const textIn = (column = 0): string => cells[column] ?? "";
  const numberIn = (column = 0, of = AMOUNT): number => {
    const plain = Number(textIn(column).replace(",", of === SWIMS ? "" : ".") || Number.NaN);
    return plain >= of.min && plain <= of.max
      ? plain
      : scalar(of).read({ at: at(column), text: of === SWIMS ? textIn(column) : withPoint(textIn(column)) });
  };
  const optional = (column = 0, of = AMOUNT): number | null => (cells[column] ? numberIn(column, of) : null);

  function requireFormat(): void {
    const found = Number(withPoint(textIn(format)));
    const advice = found > FORMAT ? NEWER_FORMAT : "`swimlab check --update` writes it anew";
    if (found !== FORMAT)
      fail(at(format), `expected baseline format ${FORMAT}, but found ${quote(textIn(format))}; ${advice}`);
    const missing = COLUMNS.filter((name) => !headings.includes(name));
    if (missing.length > 0) fail({ file }, `this baseline has no column ${listOf(missing.map(quote))}`);
  }

  const cases = new Map<string, RecordedCase>();
  let [named, readings]: [string[], ByDistance] = [[], new Map()];
  let latest: Readings | undefined;
  let place = { text: "", key: null as number | null };
  for ([cells, line] of rows) {
    if (naming.some((column) => textIn(column) !== named[column])) {
      requireFormat();
      named = headings.map((_, column) => textIn(column));
      // A copy, since a slice would keep the whole text in memory.
      const met: CaseName = JSON.parse(
        JSON.stringify({
          ruleset: fromText(textIn(ruleset)),
          swimmer: fromText(textIn(swimmer)),
          sweep: Object.fromEntries(sweep.map(([column, key]) => [key, fromText(textIn(column))])),
        }),
      );
      if (!cases.has(caseKey(met)))
        yield cases.set(caseKey(met), { ...met, readings: new Readings() }).get(caseKey(met))!;
      latest?.pack();
      latest = cases.get(caseKey(met))!.readings;
      readings = latest.open();
    }
    const stray = cells.findIndex((cell, column) => cell && !headings[column]);
    if (stray >= 0)
      fail(at(stray), "this cell has no header above it; does a decimal comma split a number in two?");
    if (textIn(distance) !== place.text) place = { text: textIn(distance), key: distanceKey(optional(distance)) };
    const figure =
      BY_NAME.get(textIn(figureName).toLowerCase()) ??
      fail(at(figureName), `unknown figure ${quote(textIn(figureName))}`);
    const reading = {
      figure,
      value: numberIn(value, figure.of === "share" ? SHARE : AMOUNT),
      swims: optional(swims, SWIMS),
      sd: optional(sd),
    };
    const earlier = readings.get(place.key) ?? readings.set(place.key, []).get(place.key)!;
    if (earlier.some((one) => one.figure === figure && one.value !== reading.value))
      fail(at(), "an earlier line gives this figure another value");
    earlier.push(reading);
  }
}
