import { Problem, quote } from "./problem.js";

/** Nothing that people mean as a value is longer, and it keeps every pattern quick. */
const LONGEST_VALUE = 200;

const GROUPED = /^[1-9]\d{0,2}([,_' ])\d{3}(?:\1\d{3})*(?:\.\d+)?(?![\d/])/;
const FRACTION = /^(?:(\d+) )?(\d+) ?\/ ?(\d+)/;
const DECIMAL = /^(?:\d+(?:[.,]\d+|\.)?|\.\d+)(?:e[+-]?\d+)?/i;

/** Undoes what word processors and spreadsheets do to numbers: `8½`, `−1`, `3–5`, no-break spaces. `10²` is not 102. */
export function plainText(text: string): string {
  if (text.length > LONGEST_VALUE) throw new Problem(`${quote(text)} is too long to be a value`);
  return text
    .replace(/[²³¹⁰⁴-⁹]+(?![²³¹⁰⁴-⁹⁄])/g, "^$&")
    .replace(/(?<=\d)[²³¹⁰⁴-⁹]/, " $&")
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .normalize("NFKC")
    .replace(/⁄/g, "/")
    .replace(/[‐-―−]/g, "-")
    .replace(/[’′]/g, "'")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** Splits the number off the front of plain text: `1,760`, `0,5`, `1/3`, `8 1/2` or `1e6`. */
export function leadingNumber(text: string): { number: number; rest: string } | undefined {
  const unsigned = text.replace(/^[+-] ?/, "");
  const found = (digits: string, size: number): { number: number; rest: string } | undefined =>
    Number.isFinite(size)
      ? { number: text.startsWith("-") ? 0 - size : size, rest: unsigned.slice(digits.length).trim() }
      : undefined;

  const grouped = GROUPED.exec(unsigned);
  if (grouped) return found(grouped[0], Number(grouped[0].replace(/[,_' ]/g, "")));
  const fraction = FRACTION.exec(unsigned);
  if (fraction) return found(fraction[0], Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]));
  const decimal = DECIMAL.exec(unsigned);
  return decimal ? found(decimal[0], Number(decimal[0].replace(",", "."))) : undefined;
}
