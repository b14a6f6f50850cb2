// The kinds and units of formulas.

import { SWIMMER_FIELDS, WIND } from "../../rulesets/world.js";
import { OPERATORS, type Operator } from "../../rulesets/written/arithmetic.js";
import { constant, type Formula } from "../../rulesets/written/program.js";
import type { Place } from "../../values/faults.js";
import { kind, type Measure, type NumericKind, type ScalarKind } from "../../values/kinds.js";
import { listOf } from "../../values/names.js";
import { quote } from "../../values/problem.js";

export interface Amount {
  readonly is: "amount";
  /** The powers of its unit: a speed has 1 and -1. */
  readonly yards: number;
  readonly seconds: number;
  readonly share?: boolean;
  /** A total of dice, give or take a modifier. */
  readonly dice?: boolean;
  readonly wind?: boolean;
  /** A bare 0, which fits every unit. */
  readonly zero?: boolean;
}

export interface Words {
  readonly is: "word";
  readonly words: readonly string[];
  /** They were written out, and have yet to meet the choice that gives them their meaning. */
  readonly loose?: boolean;
}

/** `unknown` is what a slip leaves behind. It fits everything, so that one slip makes one fault. */
export type Type = Amount | Words | { readonly is: "flag" } | { readonly is: "unknown" };

export interface Typed<T extends Type = Type> {
  readonly formula: Formula;
  readonly type: T;
}

const amount = (yards: number, seconds: number): Amount => ({ is: "amount", yards, seconds });

export const AMOUNTS: Record<Measure, Amount> = {
  number: amount(0, 0),
  share: { ...amount(0, 0), share: true },
  distance: amount(1, 0),
  duration: amount(0, 1),
  speed: amount(1, -1),
};
export const FLAG: Type = { is: "flag" };
export const UNKNOWN: Typed = { formula: constant(0), type: { is: "unknown" } };

/** The kinds of what a designer declares, who gives no bounds. */
export const OPEN_KINDS: Record<Measure, NumericKind> = {
  number: kind.whole(-1e9, 1e9, { open: true }),
  share: kind.share({ min: -10, max: 10, open: true }),
  distance: kind.distance({ min: -1e8, open: true }),
  duration: kind.duration({ open: true, names: { never: Infinity } }),
  speed: kind.speed({ open: true }),
};

export const sameUnit = (a: Amount, b: Amount): boolean => a.yards === b.yards && a.seconds === b.seconds;

export function measureOf(type: Amount): Measure | undefined {
  const measure = (Object.keys(AMOUNTS) as Measure[]).find((one) => sameUnit(AMOUNTS[one], type));
  return measure === "number" && type.share ? "share" : measure;
}

export function typeOf(of: ScalarKind): Type {
  if (of.type === "flag") return FLAG;
  if (of.type === "choice") return { is: "word", words: of.options };
  if (of.type === "dice") return { ...AMOUNTS.number, dice: true };
  return of === WIND ? { ...AMOUNTS.number, wind: true } : AMOUNTS[of.type];
}

export function kindOf(type: Type): ScalarKind | undefined {
  if (type.is === "word") return kind.choice(...type.words);
  const measure = type.is === "amount" && measureOf(type);
  return measure ? OPEN_KINDS[measure] : type.is === "flag" ? kind.flag : undefined;
}

/** The words that stand for amounts of a type, such as `heavy` and `never`. */
export function namedAmounts(type: Amount): Readonly<Record<string, number>> {
  const measure = measureOf(type);
  return (measure === "share" ? SWIMMER_FIELDS.encumbrance.kind : OPEN_KINDS[measure ?? "number"]).names ?? {};
}

export function describe(type: Type): string {
  if (type.is === "word") return `${type.loose ? "the word" : "one of"} ${listOf(type.words.map(quote), "or")}`;
  if (type.is !== "amount") return "a yes or no";
  const measure = measureOf(type);
  if (measure) return measure === "number" ? "a plain number" : `a ${measure}`;
  const each = (sign: number): string[] => [
    ...new Array<string>(Math.max(0, sign * type.yards)).fill("a distance"),
    ...new Array<string>(Math.max(0, sign * type.seconds)).fill("a duration"),
  ];
  return [each(1).join(" times ") || "a number", ...each(-1)].join(" divided by ");
}

/** Works out at once what has only constants in it. A division by 0 is left, as it may never be reached. */
export function operation(op: Operator, args: readonly Formula[], at: Place): Formula {
  const values = args.flatMap((arg) => (arg.op === "constant" ? [arg.value] : []));
  const [a = 0, b = 0] = values;
  const isKnown = values.length === args.length && (op !== "/" || OPERATORS["="](b, 0) === 0);
  return isKnown ? constant(OPERATORS[op](a, b, at)) : { op, args, at };
}
