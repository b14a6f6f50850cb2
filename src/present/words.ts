// Figures as people read them.

import type { FigureName } from "../results/figures.js";
import { DAY, HOUR, MINUTE } from "../values/kinds.js";
import { tidy } from "../values/rounding.js";
import { DISTANCE_UNITS, type DistanceUnit } from "../values/units.js";
import { plural, withCommas } from "../values/write.js";

/**
 * Only certainty is 100% and only impossibility 0%. A sample can show neither,
 * so there the ends are "all" and "none" of the swims.
 */
export function percent(share: number, swims: number | null = null, decimals = 1): string {
  if (share <= 0) return swims === null ? "0%" : "none";
  if (share >= 1) return swims === null ? "100%" : "all";
  return `${shortOfTheEnds(share * 100, decimals)}%`;
}

/** A difference between two shares, in percentage points. */
export function points(difference: number, decimals = 1): string {
  const size = Math.abs(difference) * 100;
  if (size < 1e-7) return "0";
  return `${difference < 0 ? "-" : "+"}${size >= 100 ? "100" : shortOfTheEnds(size, decimals)}`;
}

function shortOfTheEnds(percentage: number, decimals: number): string {
  const least = 10 ** -decimals;
  if (percentage < least - 1e-12) return `<${least.toFixed(decimals)}`;
  return percentage > 100 - least + 1e-12
    ? `>${(100 - least).toFixed(decimals)}`
    : tidy(percentage).toFixed(decimals);
}

/** Three figures, or every whole digit if there are more. */
export function rounded(value: number): string {
  return withCommas(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)) + 0);
}

export const length = (yards: number, units: DistanceUnit): string =>
  `${rounded(yards / DISTANCE_UNITS[units])} ${units}`;

/** Adds miles or kilometres, where the scenario's unit makes a number too large to picture. */
export function longLength(yards: number, units: DistanceUnit): string {
  const large = units === "m" || units === "km" ? "km" : "mi";
  const worthIt = large !== units && yards >= 2 * DISTANCE_UNITS[large];
  return worthIt ? `${length(yards, units)} (${length(yards, large)})` : length(yards, units);
}

export function duration(minutes: number): string {
  const seconds = Math.round(minutes * MINUTE);
  if (seconds < MINUTE) return `${seconds} s`;
  if (seconds < HOUR) return inParts(seconds, [MINUTE, "min"], [1, "s"]);
  if (seconds < 3 * DAY) return inParts(seconds, [HOUR, "h"], [MINUTE, "min"]);
  return inParts(seconds, [DAY, "days"], [HOUR, "h"]);
}

function inParts(
  seconds: number,
  [large, largeName]: [number, string],
  [small, smallName]: [number, string],
): string {
  const total = Math.round(seconds / small) * small;
  const rest = (total % large) / small;
  return `${Math.floor(total / large)} ${largeName}${rest > 0 ? ` ${rest} ${smallName}` : ""}`;
}

export function method({ swims, seed }: { swims: number | null; seed: string }): string {
  return swims === null ? "exact" : `sampled: ${plural(swims, "swim")} a case, seed ${seed}`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const methodSentence = (answer: Parameters<typeof method>[0]): string =>
  answer.swims === null ? "Worked out exactly." : `${capitalised(method(answer))}.`;

export function figureLabel({ of, name }: FigureName): string {
  if (of === "share") return name === "survival" ? name : `share ${name}`;
  return `${name === "p50" ? "median" : name} ${of}`;
}
