// Text that reads as a number, though its author may well have meant another.

import type { NumericKind } from "./kinds.js";
import { quote } from "./problem.js";
import type { Unit } from "./units.js";

/** `1,250` or `1.250`: a decimal in one country, and thousands in another. */
export const THREE_PLACES = /^[+-]?[1-9]\d{0,2}([.,])\d\d(\d)(?![\d.,])/;

/** `2d6`, but not the day in `2d 6h`. */
export const hasDice = (text: string): boolean => /(^|[^a-z])d[\d%]/i.test(text);

export function fractionOrThousands(text: string): string {
  // The decimal is offered in a form that is itself beyond doubt.
  const withPoint = text.replace(/[.,]\d{3}/, (places) =>
    places.endsWith("0")
      ? places.replace(",", ".").replace(/\.?0+$/, "")
      : places.replace(/^\.\d+/, "$&0").replace(",", "."),
  );
  return `${quote(text)} could be a fraction or thousands; write ${quote(withPoint)} or ${quote(text.replace(/[.,]/, ""))}`;
}

/** For `0,1 kn` or `50,100 yd`, where a list may stand. */
export function oneValueOrTwo(text: string): string {
  const one = /(?<![\d.])[1-9]\d{0,2},\d{3}(?!\d)/.test(text) ? text.replaceAll(",", "") : text.replace(",", ".");
  const unit = /^[^a-z%]*\d( ?[a-z%][a-z/ ]*)$/i.exec(text)?.[1] ?? "";
  const apart = text.replaceAll(",", `${unit}, `);
  if (one.includes(","))
    return `the commas in ${quote(text)} may or may not part values; for a list, write ${quote(`[${apart}]`)}`;
  return `the comma in ${quote(text)} can be read two ways; write ${quote(one)} for one value, or ${quote(apart)} in a list`;
}

/** Why plain text cannot be taken at its face value, if it cannot. `wanted` describes the kind. */
export function doubtAbout(kind: NumericKind, text: string, wanted: () => string): string | undefined {
  const itself = (): string => `the score or amount itself is wanted: ${wanted()}`;
  if (text.startsWith("+") && kind.min >= 0 && !kind.fromZero)
    return `${quote(text)} looks like a modifier; ${itself()}`;

  const [, over = 0, under = 0] = /(\d+) ?\/ ?(\d+)/.exec(text)?.map(Number) ?? [];
  const isRound = over === under || (over % 5 === 0 && under % 5 === 0);
  if (
    under > 0 &&
    ((kind.whole && !kind.open) || (kind.type === "share" ? over + under === 100 && over > 1 : isRound && over > 1))
  )
    return `${quote(text)} looks like a pair of figures; ${itself()}`;

  if (kind.type !== "duration") return undefined;
  if (hasDice(text))
    return `${quote(text)} holds dice, but a fixed duration is wanted here; for days, write \`day\``;
  if (/\d ?d \d+ ?[ms]/i.test(text))
    return `${quote(text)} could be dice or days; write ${quote(text.replace(/ ?d /i, "d"))} or ${quote(text.replace(/ ?d /i, " day "))}`;
  return undefined;
}

/** Thousands are mostly round, and decimals seldom padded: `1.500 m` and `3,125 km` both go against that. */
export function hasDoubtfulMark({ type, whole }: NumericKind, text: string, unit?: Unit): boolean {
  const [, mark, last] = THREE_PLACES.exec(text) ?? [];
  const isShort = type === "distance" && unit !== undefined && unit.size < 1000;
  if (mark === ".") return whole ? !unit : isShort && last === "0";
  return mark === "," && last !== "0" && !whole && !isShort && type !== "duration";
}
