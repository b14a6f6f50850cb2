import { CsvError, parse } from "csv-parse/sync";
import type { Text } from "./entry.js";
import { fail } from "./faults.js";

export interface Sheet {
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
  let syntaxError: CsvError | undefined;
  for (const delimiter of DELIMITERS) {
    const rows = rowsOf(text, file, delimiter);
    if (rows instanceof CsvError) {
      syntaxError ??= rows;
      continue;
    }
    const start = rows.findIndex((row) => isHeader(row.map((cell) => cell.text)));
    if (start < 0) continue;
    const header = rows[start]!;
    return { header, rows: rows.slice(start + 1).map((row) => fitted(row, header)) };
  }
  if (syntaxError) fail({ file, line: Number(syntaxError.lines) }, "a quotation mark here is never closed");
  return fail({ file, line: 1 }, `found no header row with ${wanted}`);
}

function rowsOf(text: string, file: string, delimiter: string): Text[][] | CsvError {
  const rows: Text[][] = [];
  try {
    parse(text, {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      on_record(cells: string[], { lines }) {
        const row = cells.map((cell, index) => ({
          text: cell.trim(),
          at: { file, line: lines, column: index + 1 },
        }));
        if (row.some((cell) => cell.text !== "")) rows.push(row);
        return null;
      },
    });
  } catch (error) {
    if (error instanceof CsvError) return error;
    throw error;
  }
  return rows;
}

function fitted(row: Text[], header: Text[]): Text[] {
  const stray = row.find((cell, index) => cell.text !== "" && !header[index]?.text);
  if (stray) fail(stray.at, "this cell has no header above it; does a decimal comma split a number in two?");
  return header.map((_, index) => row[index] ?? { text: "", at: { ...row[0]!.at, column: index + 1 } });
}
