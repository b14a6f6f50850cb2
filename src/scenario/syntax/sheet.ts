import { CsvError, parse } from "csv-parse/sync";
import { fail } from "../../values/faults.js";
import type { Text } from "./entry.js";
import { refuseFence } from "./yaml.js";

export interface Sheet {
  readonly delimiter: string;
  readonly header: readonly Text[];
  /** Each as wide as the header. */
  readonly rows: readonly (readonly Text[])[];
}

/** As a pattern for the schema, which has no flag to ignore case. */
export const SHEET_FILE = "\\.([cCtT][sS][vV]|[tT][xX][tT])$";

export const isSheetFile = (name: string): boolean => new RegExp(SHEET_FILE).test(name);

const DELIMITERS = [",", ";", "\t"];

/** Reads CSV as spreadsheets save it: commas, semicolons or tabs, a title above the header, and blank rows. */
export function readSheet(
  text: string,
  file: string,
  isHeader: (cells: string[]) => boolean,
  wanted: string,
): Sheet {
  const { grids, unclosedAt } = gridsIn(text, file);
  for (const { delimiter, rows } of grids) {
    const start = rows.findIndex((row) => isHeader(row.map((cell) => cell.text)));
    if (start < 0) continue;
    const header = rows[start]!;
    return { delimiter, header, rows: rows.slice(start + 1).map((row) => fitted(row, header)) };
  }
  return refuseSheet(file, unclosedAt, wanted);
}

/** The text as each delimiter would split it, and the line of a quotation that some could not close. */
export function gridsIn(text: string, file: string) {
  refuseFence(text, file);
  const all = DELIMITERS.map((delimiter) => ({ delimiter, rows: rowsOf(text, file, delimiter) }));
  return {
    grids: all.flatMap(({ delimiter, rows }) => (typeof rows === "number" ? [] : { delimiter, rows })),
    unclosedAt: all.map(({ rows }) => rows).find((rows) => typeof rows === "number"),
  };
}

export function refuseSheet(file: string, unclosedAt: number | undefined, wanted: string): never {
  if (unclosedAt) fail({ file, line: unclosedAt }, "a quotation mark here is never closed");
  return fail({ file, line: 1 }, `found no header row with ${wanted}`);
}

/** The rows that are not blank, or else the line of the row that opens a quotation and does not close it. */
function rowsOf(text: string, file: string, delimiter: string): Text[][] | number {
  const rows: Text[][] = [];
  let line = 1;
  try {
    parse(text.replace(/\r\n?/g, "\n"), {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      on_record(cells: string[], { lines }) {
        // The parser leaves the mark on a cell that ran on until another cell's quotation opened.
        if (cells.some((cell) => /^"[^"]*\n/.test(cell)))
          throw new CsvError("CSV_QUOTE_NOT_CLOSED", "Quote not closed");
        const row = cells.map((cell, index) => ({ text: cell.trim(), at: { file, line, column: index + 1 } }));
        if (row.some((cell) => cell.text !== "")) rows.push(row);
        line = lines + 1;
        return null;
      },
    });
  } catch (error) {
    if (error instanceof CsvError) return line;
    throw error;
  }
  return rows;
}

function fitted(row: Text[], header: Text[]): Text[] {
  const stray = row.find((cell, index) => cell.text !== "" && !header[index]?.text);
  if (stray) fail(stray.at, "this cell has no header above it; does a decimal comma split a number in two?");
  return padded(row, header.length).slice(0, header.length);
}

export const padded = (row: readonly Text[], width: number): Text[] =>
  Array.from(
    { length: Math.max(width, row.length) },
    (_, index) => row[index] ?? { text: "", at: { ...row[0]!.at, column: index + 1 } },
  );
