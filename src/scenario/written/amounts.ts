import { constant } from "../../rulesets/written/program.js";
import type { Measure } from "../../values/kinds.js";
import { nearestName } from "../../values/names.js";
import { leadingNumber, plainText } from "../../values/number.js";
import { parseValue } from "../../values/parse.js";
import { Problem, quote } from "../../values/problem.js";
import { findUnit, UNITS } from "../../values/units.js";
import { isRounds } from "./tokens.js";
import { AMOUNTS, type Amount, type Typed } from "./types.js";

const MEASURES = Object.keys(UNITS) as Measure[];

/** Of what follows a number: `ft`, `km per hour`, or `h 30 min`. */
export function measureAfter(unit: string): Measure | undefined {
  const isMixedDuration = /\d/.test(unit) && findUnit("duration", /^[a-z]*/i.exec(unit)![0]);
  return MEASURES.find((measure) => findUnit(measure, unit)) ?? (isMixedDuration ? "duration" : undefined);
}

export function noSuchUnit(unit: string): Problem {
  const spellings = MEASURES.flatMap((measure) => UNITS[measure].flatMap((one) => one.spellings)).filter(Boolean);
  const nearest = unit.length > 2 && nearestName(unit, [...spellings, "rounds"]);
  const advice = nearest ? `did you mean ${quote(nearest)}?` : "use one such as yd, ft, min, h, rounds or kn";
  return new Problem(`${quote(unit)} is not a unit; ${advice}`);
}

/** A number or a quantity, as a scenario writes it or in rounds. */
export function amountOf(written: string, roundSeconds: number): Typed<Amount> {
  const text = plainText(written);
  const { number, rest } = leadingNumber(text) ?? {};
  if (number === undefined || rest === undefined) throw new Problem(`${quote(text)} is not a number`);
  if (isRounds(rest)) return { formula: constant(number * roundSeconds), type: AMOUNTS.duration };

  const inSeconds = (words: string): string =>
    words.replace(/(?<=[/ ])[a-z]+$/i, (unit) => (isRounds(unit) ? `${roundSeconds} s` : unit));
  const measure = measureAfter(inSeconds(rest));
  if (!measure) throw noSuchUnit(rest);
  const value = parseValue({ type: measure, min: -1e15, max: 1e15 }, inSeconds(text));
  return { formula: constant(value), type: { ...AMOUNTS[measure], zero: value === 0 && rest === "" } };
}
