import { inUnits } from "../../present/csv.js";
import { duration, length, percent } from "../../present/words.js";
import type { FigureName } from "../../results/figures.js";
import type { Answer } from "../../results/results.js";
import { listOf } from "../../values/names.js";
import type { DistanceUnit } from "../../values/units.js";

export function figureText(
  { of }: FigureName,
  value: number,
  units: DistanceUnit,
  swims: number | null = null,
): string {
  return of === "share" ? percent(value, swims) : of === "range" ? length(value, units) : duration(value);
}

export const figureColumn = ({ of, name }: FigureName, { units }: Answer): string =>
  of === "share" ? name : `${name}_${of === "time" ? "min" : units}`;

export const figureCell = ({ of }: FigureName, value: number, answer: Answer): number | null =>
  of === "range" ? inUnits(value, answer) : value;

export const settingsText = (keys: readonly string[], values: readonly string[]): string =>
  listOf(keys.map((key, index) => `${key} = ${values[index]}`));
