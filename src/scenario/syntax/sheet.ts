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

const DELIMITERS = [",", ";", "\t"];

/** Reads CSV as spreadsheets save it: commas, semicolons or tabs, a title above the header, and blank rows. */
export function readSheet(
  text: string,
  file: string,
  isHeader: (cells: string[]) => boolean,
  wanted: string,
): Sheet {
  refuseFence(text, file);
  let unclosedAt: number | undefined;
  for (const delimiter of DELIMITERS) {
    const rows = rowsOf(text, file, delimiter);
    if (typeof rows === "number") {
      unclosedAt ??= rows;
      continue;
    }
    const start = rows.findIndex((row) => isHeader(row.map((cell) => cell.text)));
    if (start < 0) continue;
    const header = rows[start]!;
    return { delimiter, header, rows: rows.slice(start + 1).map((row) => fitted(row, header)) };
  }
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
  return header.map((_, index) => row[index] ?? { text: "", at: { ...row[0]!.at, column: index + 1 } });
}
