// Arithmetic in which rounding error never shows.
import { fail, type Place } from "../../values/faults.js";
import { roundDown, roundUp, SLACK } from "../../values/rounding.js";

const DUST = 1e-12;

export const isBelow = (a: number, b: number): boolean =>
  a < b && b - a > SLACK + 1e-14 * Math.min(Math.abs(a), Math.abs(b));

export const OPERATORS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b, at) => (Math.abs(b) < DUST ? fail(at, "this divides by 0") : a / b),
  "=": (a, b) => (isBelow(a, b) || isBelow(b, a) ? 0 : 1),
  "!=": (a, b) => (isBelow(a, b) || isBelow(b, a) ? 1 : 0),
  "<": (a, b) => (isBelow(a, b) ? 1 : 0),
  "<=": (a, b) => (isBelow(b, a) ? 0 : 1),
  ">": (a, b) => (isBelow(b, a) ? 1 : 0),
  ">=": (a, b) => (isBelow(a, b) ? 0 : 1),
  min: (a, b) => Math.min(a, b),
  max: (a, b) => Math.max(a, b),
  not: (a) => 1 - a,
  floor: (a) => roundDown(a),
  ceil: (a) => roundUp(a),
  abs: (a) => Math.abs(a),
} satisfies Record<string, (a: number, b: number, at: Place) => number>;

export type Operator = keyof typeof OPERATORS;

export const COMPARISONS: readonly string[] = ["=", "!=", "<", "<=", ">", ">="] satisfies Operator[];

/** The simplest fraction within dust of the value, so that 0.1 + 0.2 and 0.3 are the same state. Never -0. */
export function exact(value: number): number {
  if (Number.isInteger(value) || !Number.isFinite(value)) return value + 0;
  const tolerance = DUST + 1e-14 * Math.abs(value);
  let left = value;
  let [over, under, lastOver, lastUnder] = [1, 0, 0, 1];
  // The continued fraction's convergents.
  while (under < 1 / DUST) {
    const whole = Math.floor(left);
    const nextOver = whole * over + lastOver;
    const nextUnder = whole * under + lastUnder;
    if (Math.abs(nextOver / nextUnder - value) <= tolerance) return nextOver / nextUnder + 0;
    lastOver = over;
    lastUnder = under;
    over = nextOver;
    under = nextUnder;
    left = 1 / (left - whole);
  }
  return value;
}

/** The place of the band that holds the value, or the number of bands if none does. */
export function rowOf(rows: readonly (readonly [number, number])[], value: number): number {
  let row = 0;
  while (row < rows.length && (isBelow(value, rows[row]![0]) || isBelow(rows[row]![1], value))) row++;
  return row;
}
