// Text in a spreadsheet's cell.

const FORMULA = /^'*\s*[=+\-@\t\r]/;
const QUANTITY = /^[+-]?[\d.,]+(e[+-]?\d+)? ?(%|[a-z]+(\/[a-z]+)?)?$/i;
const MONTH =
  "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)";
/** `3-4`, `1/3`, `1.2.3`, `12:30`, `May 5` and `5 May`. */
const DATE = new RegExp(
  String.raw`^'*(\d+( ?[-/:] ?\d+)+|\d+(\.\d+){2}|${MONTH}[-/. ]*\d+|\d+[-/. ]*${MONTH}([-/ ]\d+)?)$`,
  "i",
);

/** A spreadsheet would run `=1+1` and take `3-4` for a date, so they get the apostrophe that means "text". */
export const isAtRisk = (text: string): boolean => DATE.test(text) || (FORMULA.test(text) && !QUANTITY.test(text));

export const fromText = (cell: string): string => (cell.startsWith("'") && isAtRisk(cell) ? cell.slice(1) : cell);
