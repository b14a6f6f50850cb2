import { type Block, shortened } from "../../present/blocks.js";
import { caseCsv, inUnits } from "../../present/csv.js";
import { headingOf, MOST_ROWS } from "../../present/side-by-side.js";
import { duration, figureLabel, length, percent } from "../../present/words.js";
import { yamlOf } from "../../present/yaml.js";
import type { FigureName } from "../../results/figures.js";
import { describeCase, distinct } from "../../results/results.js";
import type { DistanceUnit } from "../../values/units.js";
import { plural } from "../../values/write.js";
import type { Tuned, Tuning } from "./answer.js";

const MOST_TOLD_IN_FULL = 8;
const MOST_CROSSINGS_SHOWN = 4;

function figureText({ of }: FigureName, value: number, units: DistanceUnit, swims: number | null = null): string {
  return of === "share" ? percent(value, swims) : of === "range" ? length(value, units) : duration(value);
}

export function tuneCsv(tuning: Tuning): string {
  const { of, name } = tuning.figure;
  const column = of === "share" ? name : `${name}_${of === "time" ? "min" : tuning.units}`;
  const inCsv = (value: number): number | null => (of === "range" ? inUnits(value, tuning) : value);
  return caseCsv(
    tuning,
    ["at_distance", tuning.key, column, "target", "nearest"],
    tuning.tuned,
    ({ distance, figures, goal, nearest }) =>
      figures.map((figure, index) => [
        distance,
        tuning.values[index],
        inCsv(figure),
        inCsv(goal),
        String(index === nearest),
      ]),
  );
}

export function tuneReport(tuning: Tuning): Block[] {
  const { key, figure, matching, tuned, units } = tuning;
  const aim = matching
    ? `the ${figureLabel(figure)} of ${matching}`
    : `a ${figureLabel(figure)} of ${figureText(figure, tuned[0]!.goal, units)}`;
  const heading = headingOf(tuning, `${tuning.name}: ${key}, for ${aim}`);
  if (tuned.length <= MOST_TOLD_IN_FULL) return [heading, ...tuned.flatMap((one) => inFull(tuning, one))];

  const rows = tuned.map((one) => [
    nameOf(one),
    tuning.values[one.nearest]!,
    figureText(figure, one.figures[one.nearest]!, units, one.swims),
    targetText(tuning, one),
    one.inReach ? "" : "out of reach",
  ]);
  return [
    heading,
    shortened(
      { header: ["case", `nearest ${key}`, "gives", "target", ""], rows, labels: 1 },
      MOST_ROWS,
      "tune.csv",
    ),
    {
      text: "For the values on either side, and the YAML to paste, choose a case with --ruleset, --swimmer, --distance or --set.",
    },
  ];
}

/** A target that is another ruleset's figure may itself be sampled. */
const targetText = ({ figure, units, matching }: Tuning, { goal, swims }: Tuned): string =>
  figureText(figure, goal, units, matching ? swims : null);

const nameOf = (one: Tuned): string => [describeCase(one), one.distance].filter(Boolean).join(", ");

function inFull(tuning: Tuning, one: Tuned): Block[] {
  const { key, values, figure, units } = tuning;
  const { figures, nearest, crossings, goal } = one;
  const gives = (index: number): string => figureText(figure, figures[index]!, units, one.swims);
  const target = targetText(tuning, one);
  const best = `${key} = ${values[nearest]}, which gives ${gives(nearest)}`;
  if (!one.inReach) {
    const flat = distinct(figures.map((_, index) => gives(index))).length === 1;
    const closest = flat ? `Every one gives ${gives(nearest)}.` : `The nearest is ${best}.`;
    return [
      {
        text: `${nameOf(one)}: ${target} is out of reach with the ${plural(values.length, "value")} tried (${distinct([values[0], values.at(-1)]).join(" to ")}). ${closest}`,
      },
    ];
  }

  const around = [
    nearest - 1,
    nearest,
    nearest + 1,
    ...crossings.slice(0, MOST_CROSSINGS_SHOWN).flatMap((index) => [index, index + 1]),
  ];
  const shown = distinct(around)
    .filter((index) => index in values)
    .sort((a, b) => a - b);
  const sides = figures.map((value) => Math.sign(Number((value - goal).toFixed(9)))).filter(Boolean);
  const turns = sides.filter((side, index) => index > 0 && side !== sides[index - 1]).length;
  return [
    {
      text: `${nameOf(one)}: the nearest to ${target} is ${best}.${turns > 1 ? ` The curve crosses the target ${turns} times.` : ""}`,
    },
    {
      header: [key, figureLabel(figure), ""],
      rows: shown.map((index) => [values[index]!, gives(index), index === nearest ? "nearest" : ""]),
      labels: 0,
    },
    { text: "To use it, paste this into the scenario, or merge it with what is there:" },
    { code: yamlOf(one.toPaste).trimEnd() },
  ];
}
