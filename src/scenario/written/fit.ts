// Whether values of two kinds can meet, and what a word then means.

import { WIND } from "../../rulesets/world.js";
import { constant, type Formula } from "../../rulesets/written/program.js";
import { fail, type Place } from "../../values/faults.js";
import { findName } from "../../values/names.js";
import { quote } from "../../values/problem.js";
import { UNITS } from "../../values/units.js";
import type { Scope } from "./scope.js";
import {
  AMOUNTS,
  describe,
  measureOf,
  namedAmounts,
  sameUnit,
  type Type,
  type Typed,
  UNKNOWN,
  type Words,
} from "./types.js";

/** A checked piece of a formula, with how and where it was written. */
export interface Piece extends Typed {
  readonly text: string;
  readonly at: Place;
}

const within = (some: Words, all: readonly string[]): boolean => some.words.every((word) => findName(word, all));

export function fits(type: Type, wanted: Type): boolean {
  if (type.is === "unknown" || wanted.is === "unknown") return true;
  if (type.is === "word" && wanted.is === "word") return within(type, wanted.words);
  if (type.is === "word" && wanted.is === "amount")
    return !!type.loose && within(type, Object.keys(namedAmounts(wanted)));
  if (type.is === "amount" && wanted.is === "amount") return !!type.zero || sameUnit(type, wanted);
  return type.is === wanted.is;
}

/** Gives each of a formula's words a number of its own. */
export function byWord(
  { formula, type, text, at }: Piece,
  scope: Scope,
  numberOf: (word: string) => number,
): Formula {
  const { words } = type as Words;
  if (formula.op === "constant") return constant(numberOf(scope.words[formula.value]!));
  const rows = words.map((word) => [scope.wordId(word), scope.wordId(word)] as const);
  return {
    op: "table",
    rows,
    args: [formula, ...words.map((word) => constant(numberOf(word)))],
    by: { name: text },
    at,
  };
}

/** `taker` is what wants the value: "`gain`". */
export function fitted(piece: Piece, wanted: Type, taker: string, scope: Scope): Formula {
  const { type, text, at } = piece;
  if (!fits(type, wanted))
    fail(
      at,
      `${taker} takes ${describe(wanted)}, but ${quote(text)} is ${describe(type)}${adviceOn(piece, wanted)}`,
    );
  if (type.is !== "word" || wanted.is !== "amount") return piece.formula;
  const names = namedAmounts(wanted);
  return byWord(piece, scope, (word) => names[findName(word, Object.keys(names))!]!);
}

/** Brings values to the one kind that they share. `doing` is what they meet for: "be added". */
export function alike(pieces: readonly Piece[], doing: string, scope: Scope): { formulas: Formula[]; type: Type } {
  let widest = pieces[0]!;
  let { type } = widest;
  for (const piece of pieces.slice(1)) {
    const both = joined(type, piece.type);
    if (!both) {
      const [first, second] = [widest, piece].map(({ text, type }) => `${quote(text)} is ${describe(type)}`);
      const advice = adviceOn(piece, type) || adviceOn(widest, piece.type);
      fail(piece.at, `${first} and ${second}, so they cannot ${doing}${advice}`);
    }
    if (!fits(piece.type, type)) widest = piece;
    type = both;
  }
  return { formulas: pieces.map((piece) => fitted(piece, type, "this", scope)), type };
}

function joined(a: Type, b: Type): Type | undefined {
  if (a.is === "unknown" || b.is === "unknown") {
    const other = a.is === "unknown" ? b : a;
    return other.is === "amount" && other.zero ? UNKNOWN.type : other;
  }
  if (a.is === "word" && b.is === "word" && a.loose && b.loose)
    return { ...a, words: [...new Set([...a.words, ...b.words])] };
  if (a.is === "amount" && b.is === "amount" && sameUnit(a, b)) {
    const either = (trait: "share" | "dice" | "wind"): boolean | undefined => a[trait] || b[trait];
    return { ...a, share: either("share"), dice: either("dice"), wind: either("wind"), zero: a.zero && b.zero };
  }
  const [narrow, wide] = a.is === "word" && a.loose ? [a, b] : [b, a];
  return fits(narrow, wide) ? wide : fits(wide, narrow) ? narrow : undefined;
}

/** Loose words get the only meaning that they can have, where nothing gives them one. */
export function settled(piece: Piece, scope: Scope): Piece {
  const { type } = piece;
  if (type.is !== "word" || !type.loose) return piece;
  const meanings = [
    ...scope.choices.map((words): Type => ({ is: "word", words })),
    AMOUNTS.share,
    AMOUNTS.duration,
  ];
  const wanted = meanings.find((meaning) => fits(type, meaning));
  return wanted ? { ...piece, formula: fitted(piece, wanted, "this", scope), type: wanted } : piece;
}

export function windAdvice(word: string): string | undefined {
  const name = findName(word, Object.keys(WIND.names!));
  return (
    name &&
    `here wind is its force, 0 to 12, since ${quote(name)} alone would be force ${WIND.names![name]} and miss the others; use numbers, as in \`wind >= 5\` or the row \`5-6\``
  );
}

function adviceOn({ type, text }: Piece, wanted: Type): string {
  if (type.is === "amount" && wanted.is === "flag")
    return `; compare it with something, as in ${quote(`${text} > 0`)}`;
  if (type.is === "flag" && wanted.is === "amount")
    return `; for a number, write ${quote(`(if ${text} then 1 else 0)`)}`;
  if (type.is !== "amount" || wanted.is !== "amount" || !sameUnit(type, AMOUNTS.number)) return "";
  if (type.wind) return "; wind is its force, 0 to 12";
  const measure = measureOf(wanted);
  const unit = measure && UNITS[measure][measure === "duration" ? 1 : 0]!.symbol;
  if (!unit) return "";
  const withUnit = /^-?[\d.]*(d\d+)?$/.test(text) ? text : `${/^[\w.]+$/.test(text) ? text : `(${text})`} * 1`;
  return `; give it a unit, as in ${quote(`${withUnit} ${unit}`)}`;
}
