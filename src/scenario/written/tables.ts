// A value is a formula, or a table of values: `{ by: FORMULA, ROW: VALUE, ... }`.

import { WIND } from "../../rulesets/world.js";
import { isBelow, rowOf } from "../../rulesets/written/arithmetic.js";
import { type Band, constant } from "../../rulesets/written/program.js";
import { die } from "../../values/dice/die.js";
import { at, fail } from "../../values/faults.js";
import { kind } from "../../values/kinds.js";
import { findName, listOf, requireName } from "../../values/names.js";
import { leadingNumber, plainText } from "../../values/number.js";
import { parseValue } from "../../values/parse.js";
import { quote } from "../../values/problem.js";
import { type Entry, labelOf, type Mapping, type Text, writtenOf } from "../syntax/entry.js";
import { amountOf } from "./amounts.js";
import { pieceOf } from "./expressions.js";
import { alike, fitted, type Piece, settled, windAdvice } from "./fit.js";
import type { Scope } from "./scope.js";
import { syntaxOf } from "./syntax.js";
import { type Amount, kindOf, namedAmounts, type Type, type Typed } from "./types.js";

const MOST_ROWS = 1000;

const isKey = (key: Text, name: string): boolean => key.text.toLowerCase() === name;

export const isTable = (entry: Entry): boolean => "pairs" in entry && entry.pairs.some(([key]) => isKey(key, "by"));

/** `cell` reads what is not a table, where that is not a formula. */
export function checkedValue(entry: Entry, scope: Scope, hint?: Type, cell?: (text: Text) => Typed): Piece {
  const typed = scope.attempt(() => {
    if ("text" in entry) return cell ? cell(entry) : pieceOf(syntaxOf(entry, "Formula"), scope, hint);
    if ("pairs" in entry && isTable(entry))
      return table(entry, scope, (value) => checkedValue(value, scope, hint, cell));
    return fail(entry.at, "expected a formula, or a table such as `{ by: wind, 0-2: 10, 3+: 15 }`");
  });
  return { ...typed, text: labelOf(writtenOf(entry)), at: entry.at };
}

function table({ pairs, at: place }: Mapping, scope: Scope, read: (value: Entry) => Piece): Typed {
  if (pairs.length > MOST_ROWS) fail(place, "this table has more than 1,000 rows, which is the limit");
  const by = settled(checkedValue(pairs.find(([key]) => isKey(key, "by"))![1], scope), scope);
  const otherwise = pairs.filter(([key]) => isKey(key, "else")).slice(0, 1);
  const rows = pairs.filter(([key]) => !isKey(key, "by") && !isKey(key, "else"));
  const values = [...rows, ...otherwise].map(([, value]) => read(value));
  if (values.length === 0) fail(place, "this table has no rows");

  const bands = rows.map(([key]) => scope.slips.attempt(() => at(key.at, () => bandOf(key, by, scope))));
  for (const [index, band] of bands.entries()) {
    const rival = bands.findIndex(
      (other) => band && other && !isBelow(other[1], band[0]) && !isBelow(band[1], other[0]),
    );
    const [key] = rows[index]!;
    if (band && rival < index)
      scope.slips.note(key.at, `the row ${quote(key.text)} overlaps the row ${quote(rows[rival]![0].text)}`);
  }
  const known = bands.filter((band) => band !== undefined);
  const missing = possibleValues(by, scope).filter(([, value]) => rowOf(known, value) === known.length);
  if (otherwise.length === 0 && known.length === bands.length && missing.length > 0) {
    const listed = [...missing.slice(0, 5).map(([name]) => quote(name)), ...(missing.length > 5 ? ["more"] : [])];
    scope.slips.note(
      place,
      `this table has no row for ${listOf(listed, "or")}, which ${quote(by.text)} can be; add one, or an \`else\``,
    );
  }
  const { formulas, type } = alike(values, "be in one table", scope);
  const shown = { name: by.text, kind: kindOf(by.type) };
  return { formula: { op: "table", rows: known, args: [by.formula, ...formulas], by: shown, at: place }, type };
}

/** Empty where only play can tell. */
function possibleValues({ type, formula }: Piece, scope: Scope): (readonly [name: string, value: number])[] {
  if (type.is === "flag")
    return [
      ["yes", 1],
      ["no", 0],
    ];
  if (type.is === "word") return type.words.map((word) => [word, scope.wordId(word)]);
  const isWind = formula.op === "read" && formula.name === "wind";
  const isDice = formula.op === "dice" && formula.args.length === 0;
  const values = isWind
    ? Array.from({ length: WIND.max + 1 }, (_, force) => force)
    : isDice
      ? die(formula.notation).values
      : [];
  return values.map((value) => [String(value), value]);
}

function bandOf(key: Text, by: Piece, scope: Scope): Band | undefined {
  const { type } = by;
  if (type.is === "unknown") return undefined;
  if (type.is !== "amount") {
    const value =
      type.is === "word"
        ? scope.wordId(requireName("row", key.text, type.words))
        : Number(parseValue(kind.flag, key.text));
    return [value, value];
  }
  const text = plainText(key.text);
  const [, from = text, to = from] =
    /^(.+?) ?(?:\.{2,3}| to |-) ?(.+)$/.exec(text) ?? /^(.+?) ?\+()$/.exec(text) ?? [];
  // In `1-5 min`, the one unit serves both ends.
  const unit = leadingNumber(from)?.rest === "" ? (leadingNumber(to)?.rest ?? "") : "";
  const band = [
    endOf(`${from} ${unit}`.trim(), key, by, scope),
    to === "" ? Infinity : endOf(to, key, by, scope),
  ] as const;
  if (band[0] > band[1]) fail(key.at, `the band ${quote(text)} runs backwards`);
  return band;
}

function endOf(text: string, key: Text, by: Piece, scope: Scope): number {
  const names = namedAmounts(by.type as Amount);
  const name = findName(text, Object.keys(names));
  if (name === undefined && !leadingNumber(text)) {
    const ofWind = (by.type as Amount).wind && windAdvice(text);
    fail(
      key.at,
      ofWind ||
        `${quote(key.text)} is not a row for ${quote(by.text)}; write a number, a band such as \`3-6\` or \`7+\`, or \`else\``,
    );
  }
  const typed =
    name === undefined
      ? amountOf(text, scope.base.roundSeconds)
      : { formula: constant(names[name]!), type: by.type };
  return (
    fitted({ ...typed, text, at: key.at }, by.type, `a row for ${quote(by.text)}`, scope) as { value: number }
  ).value;
}
