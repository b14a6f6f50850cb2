import type { NumericKind } from "./kinds.js";
import { findName } from "./names.js";
import { leadingNumber, plainText } from "./number.js";
import { isWithinBounds, parseValue } from "./parse.js";
import { Problem, quote } from "./problem.js";
import { roundDown, roundUp, SLACK, tidy } from "./rounding.js";
import { findUnit, UNITS, type Unit } from "./units.js";
import { writeAmount } from "./write.js";

const MOST_VALUES = 10_000;

export const isRange = (text: string): boolean => /\.\.|…/.test(text);

/** What the difference between two values of a kind can be. */
export const stepKind = ({ type, whole, open }: NumericKind): NumericKind => ({
  type,
  whole,
  open,
  min: 0,
  max: 1e9,
  aboveMin: true,
});

/** For a range that gives no step of its own. Unless the kind is whole numbers, it needs one of these. */
export interface Spacing {
  readonly step?: string;
  /** How many values to aim for. */
  readonly aimFor?: number;
}

/** Counts `3..18` or `0 kn..2 kn step 0.5 kn`, and can spell out each value as a scenario would write it. */
export function readRange(
  kind: NumericKind,
  written: string,
  { step: givenStep, aimFor }: Spacing = {},
): { count: number; values(): string[] } {
  const match = /^(.+?) ?\.{2,3} ?(.+?)(?: (?:step|by) (.+))?$/i.exec(plainText(written));
  if (!match) throw new Problem(`${quote(written)} is not a range; write it like 3..18`);
  const [, first = "", last = "", ownStep] = match;
  if (ownStep && givenStep) throw new Problem(`${quote(written)} has a step already; keep one of the two`);
  const stepText = ownStep ?? (givenStep && plainText(givenStep));
  const unit = unitIn(kind, first) ?? unitIn(kind, last) ?? UNITS[kind.type][0]!;
  // In `1..5 mi`, the one unit serves both ends.
  const lend = (text: string): string =>
    unitIn(kind, last) && leadingNumber(text)?.rest === "" ? `${text} ${unit.symbol}` : text;
  const [from, to] = [parseValue(kind, lend(first)), parseValue(kind, last)];
  if (!Number.isFinite(to - from)) throw new Problem(`${quote(written)} has no end`);
  if (from > to) throw new Problem(`${quote(written)} runs backwards; did you mean ${quote(`${last}..${first}`)}?`);

  const chosen = kind.whole ? 1 : aimFor && roundStep((to - from) / unit.size / aimFor) * unit.size;
  const step = stepText ? parseValue(stepKind(kind), lend(stepText)) : chosen;
  if (!step)
    throw new Problem(
      `${quote(written)} needs a step, as in ${quote(`${first}..${last} step ${writeAmount(tidy((to - from) / 4), unit)}`)}`,
    );
  const count = roundDown((to - from) / step) + 1;
  if (count > MOST_VALUES) throw new Problem(`${quote(written)} gives more than 10,000 values, which is the limit`);
  const amounts = (): number[] =>
    stepText
      ? Array.from({ length: count }, (_, index) => stepsFrom(from, index, step))
      : roundValues(from, to, step);
  return { count, values: () => [...new Set(amounts().map((value) => writeAmount(value, unit)))] };
}

/** Both ends, and the multiples of the step between them: values that a referee would be content to use. */
function roundValues(from: number, to: number, step: number): number[] {
  const first = roundUp(from / step);
  return [
    from,
    ...Array.from({ length: Math.max(0, roundDown(to / step) - first + 1) }, (_, index) => (first + index) * step),
    to,
  ];
}

/** Steps that come back to zero land on it exactly. */
export function stepsFrom(from: number, steps: number, step: number): number {
  const value = from + steps * step;
  return Math.abs(value) < step * 1e-9 ? 0 : value;
}

function unitIn(kind: NumericKind, text: string): Unit | undefined {
  if (kind.type === "number" || findName(text, Object.keys(kind.names ?? {}))) return undefined;
  return findUnit(kind.type, leadingNumber(text)?.rest ?? "");
}

/** The nearest of 1, 2 or 5 times a power of ten. */
function roundStep(rough: number): number {
  if (rough === 0) return 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  return [1, 2, 5, 10].find((multiple) => rough <= multiple * power * 1.5)! * power;
}

/** One step down or up, but never out of bounds. */
export function nudged(kind: NumericKind, step: string | undefined, value: number, direction: number): number {
  const by = step ? parseValue(stepKind(kind), step) : kind.whole ? 1 : Math.abs(value) / 4;
  const moved = Math.min(
    kind.max,
    Math.max(kind.min, Math.abs(value + direction * by) < SLACK ? 0 : value + direction * by),
  );
  return isWithinBounds(kind, moved) ? moved : value;
}
