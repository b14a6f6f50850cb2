// Where a party's sheet has its headings, and which of its lines are swimmers.
import { collect, fail } from "../../values/faults.js";
import type { Text } from "../syntax/entry.js";
import { gridsIn, padded, refuseSheet } from "../syntax/sheet.js";
import { isEmpty } from "./cells.js";
import { fieldFor, rankAsName } from "./headings.js";

type Line = readonly Text[];

export interface Layout {
  readonly header: Line;
  /** Each at least as long as the header. */
  readonly lines: readonly Line[];
  /** What each line is in the file. */
  readonly each: "row" | "column";
}

const SUMMARY = /^(party |grand )?(totals?|sums?|averages?|avg|means?|medians?)( ?\(.*\))?[.:]?$/i;
const NOTE = /^([*#†]|(notes?|n\.?b\.?|sources?|comments?|key) ?(:|$))/i;
const WANTED = "a swimmer's fields, such as `Name`, `Str` and `Con`";

/** Headings lie near the sheet's edge, and looking no further keeps a large sheet quick. */
const MARGIN = { rows: 50, columns: 5 };

/** The headings are the row, or else the column, that names the most fields. */
export function layoutOf(text: string, file: string, fields: readonly string[]): Layout {
  const { grids, unclosedAt } = gridsIn(text, file);
  const scoreOf = (header: Line): number => {
    const named = new Set(header.flatMap((cell) => fieldFor(cell.text, fields) ?? [])).size;
    return named && named + Number(header.some((cell) => Number.isFinite(rankAsName(cell.text))));
  };
  const inRows = grids.flatMap(({ rows }) =>
    rows
      .slice(0, MARGIN.rows)
      .map((header, index) => ({ header, laidOut: () => byRow(header, rows.slice(index + 1)) })),
  );
  const inColumns = grids.flatMap(({ rows }) =>
    Array.from({ length: MARGIN.columns }, (_, index) => ({
      header: rows.flatMap((row) => (row.length > index + 1 ? row[index]! : [])),
      laidOut: () => byColumn(rows, index),
    })),
  );
  const [best] = [...inRows, ...inColumns]
    .map((one) => ({ ...one, score: scoreOf(one.header) }))
    .sort((a, b) => b.score - a.score);
  return best?.score ? best.laidOut() : refuseSheet(file, unclosedAt, WANTED);
}

const byRow = (header: Line, rows: readonly Line[]): Layout => ({
  header,
  lines: rows.map((row) => padded(row, header.length)),
  each: "row",
});

function byColumn(all: readonly Line[], first: number): Layout {
  // A title or a note has nothing to its right.
  const rows = all.filter((row) => row.slice(first + 1).some(({ text }) => text !== ""));
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const full = rows.map((row) => padded(row, width));
  const [header = [], ...lines] = Array.from({ length: width - first }, (_, index) =>
    full.map((row) => row[first + index]!),
  );
  return { header, lines: lines.filter((line) => line.some(({ text }) => text !== "")), each: "column" };
}

/** Sets totals and notes aside, each by its first words. `name` and `fields` are indexes into the header. */
export function swimmersAmong({ header, lines, each }: Layout, name: number, fields: readonly number[]) {
  const [swimmers, others]: [Line[], Text[]] = [[], []];
  collect(lines, (line) => {
    const filled = line.filter((cell) => !isEmpty(cell));
    const isHeaderAgain = fields.every((index) => line[index]!.text === header[index]!.text);
    if (filled.length === 0 || isHeaderAgain) return;
    const hasValues = fields.some((index) => !isEmpty(line[index]!));
    const label = isEmpty(line[name]!) ? filled[0]! : line[name]!;
    const isNote = NOTE.test(filled[0]!.text) && !fields.some((index) => /^\d+$/.test(line[index]!.text));
    if (SUMMARY.test(label.text) || isNote || (!hasValues && (filled.length === 1 || isEmpty(line[name]!))))
      return others.push(label);
    if (isEmpty(line[name]!))
      fail(line[name]!.at, `this ${each} has no name; give it one, or call it \`Total\` if it is no swimmer`);
    const stray = line.slice(header.length).find(({ text }) => text !== "");
    if (stray) fail(stray.at, "this cell has no header above it; does a comma split a name or a number in two?");
    return swimmers.push(line);
  });
  return { swimmers, others };
}
