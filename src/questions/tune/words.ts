import { inUnits } from "../../present/csv.js";
import { duration, length, percent } from "../../present/words.js";
import type { Answer } from "../../results/results.js";
import { PARTY_FIGURES } from "../../scenario/scenario.js";
import { listOf } from "../../values/names.js";
import type { DistanceUnit } from "../../values/units.js";
import type { Bounded } from "../check/expectations.js";
import { isShare } from "../check/findings.js";

export function figureText(
  figure: Bounded,
  value: number,
  units: DistanceUnit,
  swims: number | null = null,
): string {
  if (isShare(figure)) return percent(value, swims);
  return figure.of === "party" ? value.toFixed(2) : figure.of === "range" ? length(value, units) : duration(value);
}

export const figureColumn = ({ of, name }: Bounded, { units }: Answer): string =>
  of === "party" ? PARTY_FIGURES[name] : of === "share" ? name : `${name}_${of === "time" ? "min" : units}`;

export const figureCell = ({ of }: Bounded, value: number, answer: Answer): number | null =>
  of === "range" ? inUnits(value, answer) : value;

export const settingsText = (keys: readonly string[], values: readonly string[]): string =>
  listOf(keys.map((key, index) => `${key} = ${values[index]}`));
