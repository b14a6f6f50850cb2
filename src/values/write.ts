import type { Die } from "./dice/die.js";
import type { Measure, NumericKind, ScalarKind } from "./kinds.js";
import { tidy } from "./rounding.js";
import { findUnit, UNITS, type Unit } from "./units.js";

/** Not `toLocaleString`, whose first call takes as long as a small run. */
export const withCommas = (value: number): string =>
  String(Number(value.toFixed(6))).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));

export const plural = (count: number, noun: string): string =>
  `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;

/** A value as a scenario would write it. */
export function writeValue(kind: ScalarKind, value: unknown): string {
  if (kind.type === "dice") return (value as Die).notation;
  if (kind.type === "flag" || kind.type === "choice") return String(value);
  const amount = value as number;
  const name = Object.entries(kind.names ?? {}).find(([, named]) => named === amount)?.[0];
  return name !== undefined && !Number.isFinite(amount)
    ? name
    : writeAmount(amount, naturalUnit(kind.type, amount));
}

export function writeAmount(amount: number, { symbol, size }: Unit): string {
  const number = tidy(amount / size);
  if (symbol === "" || symbol === "%") return `${number}${symbol}`;
  return `${number} ${symbol === "day" && number !== 1 ? "days" : symbol}`;
}

function naturalUnit(measure: Measure, amount: number): Unit {
  if (measure !== "duration") return UNITS[measure][0]!;
  const exact = (symbol: string): boolean =>
    amount > 0 && Number.isInteger(amount / findUnit(measure, symbol)!.size);
  return findUnit(measure, ["day", "h", "min"].find(exact) ?? "s")!;
}

export function describeBounds(kind: NumericKind): string {
  const write = (bound: number): string =>
    writeValue(kind, Number(bound.toPrecision(kind.type === "speed" ? 3 : 12))).replace(/\d+(\.\d+)?/, (digits) =>
      withCommas(kind.type === "speed" ? Math.floor(Number(digits)) : Number(digits)),
    );
  return kind.aboveMin
    ? `more than ${write(kind.min)}, up to ${write(kind.max)}`
    : `${write(kind.min)} to ${write(kind.max)}`;
}
