// Sums, products and comparisons of checked pieces, and the units that they give.
import type { Operator } from "../../rulesets/written/arithmetic.js";
import type { Formula } from "../../rulesets/written/program.js";
import { at, fail } from "../../values/faults.js";
import { findName } from "../../values/names.js";
import { quote } from "../../values/problem.js";
import { amountOf } from "./amounts.js";
import { alike, byWord, fits, fitted, type Piece, settled } from "./fit.js";
import type { Scope } from "./scope.js";
import type { Syntax } from "./syntax.js";
import { AMOUNTS, type Amount, describe, FLAG, operation, sameUnit, type Typed, UNKNOWN } from "./types.js";

export function amount(piece: Piece, taker: string, scope: Scope): Piece {
  if (piece.type.is === "amount" || piece.type.is === "unknown") return piece;
  const type = [AMOUNTS.share, AMOUNTS.duration].find((one) => fits(piece.type, one)) ?? AMOUNTS.number;
  return { ...piece, formula: fitted(piece, type, quote(taker), scope), type };
}

const MEETS: Partial<Record<Operator, string>> = { "+": "be added", "-": "be subtracted" };

export function sum(op: Operator, pieces: readonly Piece[], scope: Scope): Typed {
  const amounts = pieces.map((piece) => amount(piece, op, scope));
  const { formulas, type } = alike(amounts, MEETS[op] ?? "be compared", scope);
  return { formula: formulas.reduce((a, b) => operation(op, [a, b], pieces[0]!.at)), type };
}

export function product(op: Operator, first: Piece, second: Piece, sign: Pick<Syntax, "at">, scope: Scope): Typed {
  const [a, b] = [amount(first, op, scope), amount(second, op, scope)];
  const formula = operation(op, [a.formula, b.formula], sign.at);
  // A track has no kind until it has started. The formula is kept, so that so early a use is seen and refused.
  if (a.type.is !== "amount" || b.type.is !== "amount") return { formula, type: UNKNOWN.type };
  const power = op === "*" ? 1 : -1;
  const [yards, seconds] = [a.type.yards + power * b.type.yards, a.type.seconds + power * b.type.seconds];
  if (Math.max(Math.abs(yards), Math.abs(seconds)) > 9) fail(sign.at, "this multiplies too many units together");
  // A share of a share is a share, and dice times a number are dice; anything else is only a number.
  const share = !!a.type.share && (op === "*" ? !!b.type.share : !b.type.share);
  const dice = op === "*" && (!!a.type.dice || !!b.type.dice) && !a.type.share && !b.type.share;
  const type: Amount = {
    is: "amount",
    yards,
    seconds,
    share,
    dice,
    zero: a.type.zero && sameUnit(b.type, AMOUNTS.number),
  };
  return { formula, type };
}

export function comparison(op: Operator, pieces: readonly Piece[], scope: Scope): Typed {
  const [dice, share] = (["dice", "share"] as const).map((trait) =>
    pieces.find(({ type }) => type.is === "amount" && type[trait]),
  );
  const { at: place } = pieces[1]!;
  const isOrdered = op !== "=" && op !== "!=";
  const met =
    isOrdered && pieces.every(({ type }) => type.is === "word" && type.loose)
      ? pieces.map((piece) => settled(piece, scope))
      : pieces;
  const { formulas, type } = alike(met, "be compared", scope);
  if (dice && share && dice !== share)
    fail(
      place,
      `${quote(share.text)} is a share, of which 100% is 1, so it cannot be compared with dice; write ${quote(`chance(${share.text})`)}`,
    );
  if (isOrdered && type.is === "flag")
    fail(place, `${quote(op)} cannot compare ${describe(type)}; use \`=\`, \`and\` or \`or\``);
  const ranked = (piece: Piece, words: readonly string[]): Formula =>
    byWord(piece, scope, (word) => words.indexOf(findName(word, words)!));
  const sides = isOrdered && type.is === "word" ? met.map((piece) => ranked(piece, type.words)) : formulas;
  return { formula: operation(op, sides, place), type: FLAG };
}

/** In a scenario the unit of `1d4+1 min` covers the whole sum, and in a formula only the 1. */
export function refuseSumInUnit({ parts: [first, , last], text, at: place }: Syntax): void {
  const unit = last!.is === "Amount" || last!.is === "Roll" ? last!.parts.at(-1)! : undefined;
  const isBareDice = ({ is, parts }: Syntax): boolean =>
    is === "Sum" ? isBareDice(parts[0]!) || isBareDice(parts[2]!) : is === "Roll" && parts.at(-1)!.is === "Dice";
  if (unit?.is !== "Unit" || unit.text === "%" || !isBareDice(first!)) return;
  const whole = `(${text.slice(0, -unit.text.length).trim()}) * 1 ${unit.text}`;
  fail(place, `${quote(text)} is a scenario's form; in a formula, write ${quote(whole)}`);
}

export function requireUnit(whole: Syntax, unit: Syntax, scope: Scope): void {
  try {
    amountOf(whole.text, scope.base.roundSeconds);
  } catch {
    fail(unit.at, `to multiply, write ${quote(`${whole.parts[0]!.text} * ${unit.text}`)}`);
  }
}

export function inUnit(number: Typed, unit: Syntax, scope: Scope): Typed {
  const { formula, type } = at(unit.at, () => amountOf(`1 ${unit.text}`, scope.base.roundSeconds));
  return { formula: operation("*", [number.formula, formula], unit.at), type };
}
