import { type Block, type Grid, shortened } from "../../present/blocks.js";
import { caseCsv } from "../../present/csv.js";
import { headingOf, isParty, MOST_ROWS } from "../../present/side-by-side.js";
import { yamlOf } from "../../present/yaml.js";
import { describeCase, distinct } from "../../results/results.js";
import { listOf } from "../../values/names.js";
import { plural, withCommas } from "../../values/write.js";
import { boundedLabel } from "../check/findings.js";
import { followsCurve, type Tuned, type Tuning } from "./answer.js";
import { figureCell, figureColumn, figureText, settingsText } from "./words.js";

const BEST_FEW = 5;
const MOST_TOLD_IN_FULL = 8;
const MOST_CROSSINGS_SHOWN = 4;
const MOST_NAMED_APART = 12;
const MOST_SIDE_BY_SIDE = 8;
const EXTREMES = { max: "highest", min: "lowest" };

export function tuneCsv(tuning: Tuning): string {
  const { figure, keys, combinations, extreme } = tuning;
  return caseCsv(
    tuning,
    ["at_distance", ...keys, figureColumn(figure, tuning), "target", "nearest"],
    tuning.tuned,
    ({ distance, figures, goal, nearest, ranked }) =>
      (followsCurve(tuning) ? [...figures.keys()] : ranked).map((index) => [
        distance,
        ...combinations[index]!,
        figureCell(figure, figures[index]!, tuning),
        extreme ?? figureCell(figure, goal, tuning),
        String(index === nearest),
      ]),
  );
}

export function tuneReport(tuning: Tuning): Block[] {
  const { keys, figure, matching, extreme, tuned, units } = tuning;
  const aim = extreme
    ? `the ${EXTREMES[extreme]} ${boundedLabel(figure)}`
    : matching
      ? `the ${boundedLabel(figure)} of ${matching}`
      : `${figure.name === "expectedLost" ? "an" : "a"} ${boundedLabel(figure)} of ${figureText(figure, tuned[0]!.goal, units)}`;
  const heading = headingOf(tuning, `${tuning.name}: ${listOf(keys)}, for ${aim}`);
  const inFull = followsCurve(tuning) ? alongTheCurve : bestFew;
  if (tuned.length <= (extreme ? 1 : MOST_TOLD_IN_FULL) && !isParty(tuning, tuned))
    return [heading, ...tuned.flatMap((one) => inFull(tuning, one))];

  const more = followsCurve(tuning) ? "the values on either side, and the YAML" : "the YAML";
  return [
    heading,
    shortened(extreme ? bestOfEach(tuning) : nearestOfEach(tuning), MOST_ROWS, "tune.csv"),
    { text: `For ${more} to paste, choose a case with --ruleset, --swimmer, --distance or --set.` },
  ];
}

function nearestOfEach(tuning: Tuning): Grid {
  const remark = (one: Tuned): string =>
    [!one.inReach && "out of reach", one.ties.length > 1 && `ties with ${named(tuning, tiedWith(one))}`]
      .filter(Boolean)
      .join("; ");
  const rows = tuning.tuned.map((one) => [
    nameOf(one),
    tuning.values[one.nearest]!,
    gives(tuning, one, one.nearest),
    targetText(tuning, one),
    remark(one),
  ]);
  return { header: ["case", `nearest ${tuning.key}`, "gives", "target", ""], rows, labels: 1, prose: true };
}

function bestOfEach(tuning: Tuning): Grid {
  const { key, values, tuned } = tuning;
  const sideBySide = values.length <= MOST_SIDE_BY_SIDE;
  const best = (one: Tuned): string =>
    (one.ties.length === values.length
      ? "all tie"
      : named(tuning, one.ties) + (one.ties.length > 1 ? " tie" : "")) +
    (one.tooClose.length > 0 ? `; too close to call: ${named(tuning, one.tooClose)}` : "");
  const rows = tuned.map((one) => [
    nameOf(one),
    ...(sideBySide ? [...values.keys()] : [one.nearest]).map((index) => gives(tuning, one, index)),
    best(one),
  ]);
  return { header: ["case", ...(sideBySide ? values : ["at best"]), `best ${key}`], rows, labels: 1, prose: true };
}

const gives = ({ figure, units }: Tuning, { figures, swims }: Tuned, index: number): string =>
  figureText(figure, figures[index]!, units, swims);

/** A target that is another ruleset's figure may itself be sampled. */
const targetText = ({ figure, units, matching }: Tuning, { goal, swims }: Tuned): string =>
  figureText(figure, goal, units, matching ? swims : null);

const nameOf = (one: Tuned): string => [describeCase(one), one.distance].filter(Boolean).join(", ");

const tiedWith = ({ ties, nearest }: Tuned): number[] => ties.filter((index) => index !== nearest);

/** Names them all. Among many, one key's neighbours go as a stretch, and combinations are left to the file. */
function named({ keys, values }: Tuning, indexes: readonly number[]): string {
  const name = (index: number): string => (keys.length > 1 ? `(${values[index]})` : values[index]!);
  if (indexes.length <= MOST_NAMED_APART) return listOf(indexes.map(name));
  if (keys.length > 1) return `${plural(indexes.length, "combination")} in tune.csv`;
  const among = new Set(indexes);
  const inOrder = indexes.toSorted((a, b) => a - b);
  const lasts = inOrder.filter((index) => !among.has(index + 1));
  const firsts = inOrder.filter((index) => !among.has(index - 1));
  return listOf(firsts.map((first, at) => distinct([name(first), name(lasts[at]!)]).join(" to ")));
}

const tiesSentence = (tuning: Tuning, one: Tuned): string =>
  one.ties.length > 1 ? ` It ties with ${named(tuning, tiedWith(one))}.` : "";

function howToUse({ swept, fromSheet }: Tuning, { toPaste }: Tuned): Block[] {
  const unswept = swept.length > 0 ? `, and take ${listOf(swept.map((key) => `\`${key}\``))} out of \`sweep\`` : "";
  const home = fromSheet && Object.hasOwn(toPaste as object, "swimmers") ? "scenario and its sheet" : "scenario";
  return [
    { text: `To use it, put this in the ${home}, in place of any entry of the same name${unswept}:` },
    { code: yamlOf(toPaste).trimEnd() },
  ];
}

const bestText = (tuning: Tuning, one: Tuned): string =>
  `${settingsText(tuning.keys, tuning.combinations[one.nearest]!)}, which gives ${gives(tuning, one, one.nearest)}`;

function outOfReach(tuning: Tuning, one: Tuned): Block {
  const { keys, values } = tuning;
  const flat = distinct(values.map((_, index) => gives(tuning, one, index))).length === 1;
  const closest = flat
    ? `Every one gives ${gives(tuning, one, one.nearest)}.`
    : `The nearest is ${bestText(tuning, one)}.${tiesSentence(tuning, one)}`;
  const tried =
    keys.length > 1
      ? `${plural(values.length, "combination")} tried`
      : `${plural(values.length, "value")} tried (${distinct([values[0], values.at(-1)]).join(" to ")})`;
  return { text: `${nameOf(one)}: ${targetText(tuning, one)} is out of reach with the ${tried}. ${closest}` };
}

function bestFew(tuning: Tuning, one: Tuned): Block[] {
  if (!one.inReach) return [outOfReach(tuning, one)];
  const { keys, combinations, figure, extreme } = tuning;
  const { ranked, ties, tooClose } = one;
  const lead = extreme ? "the best" : `the nearest to ${targetText(tuning, one)}`;
  const tied = ties.length > 1 ? ` Of the ${withCommas(ties.length)} that tie, none is a smaller change.` : "";
  const doubt = tooClose.length > 0 ? ` The sample cannot tell it from ${named(tuning, tooClose)}.` : "";
  const rows = ranked
    .slice(0, Math.max(BEST_FEW, ties.length))
    .map((index, place) => [
      ...combinations[index]!,
      gives(tuning, one, index),
      place === 0 ? (extreme ? "best" : "nearest") : place < ties.length ? "ties" : "",
    ]);
  return [
    { text: `${nameOf(one)}: ${lead} is ${bestText(tuning, one)}.${tied}${doubt}` },
    shortened({ header: [...keys, boundedLabel(figure), ""], rows, labels: 0 }, MOST_ROWS, "tune.csv"),
    ...howToUse(tuning, one),
  ];
}

function alongTheCurve(tuning: Tuning, one: Tuned): Block[] {
  if (!one.inReach) return [outOfReach(tuning, one)];
  const { key, values, figure } = tuning;
  const { figures, nearest, ties, crossings, goal } = one;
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
  const crosses = turns > 1 ? ` The curve crosses the target ${turns} times.` : "";
  const remark = (index: number): string => (index === nearest ? "nearest" : ties.includes(index) ? "ties" : "");
  return [
    {
      text: `${nameOf(one)}: the nearest to ${targetText(tuning, one)} is ${bestText(tuning, one)}.${tiesSentence(tuning, one)}${crosses}`,
    },
    {
      header: [key, boundedLabel(figure), ""],
      rows: shown.map((index) => [values[index]!, gives(tuning, one, index), remark(index)]),
      labels: 0,
    },
    ...howToUse(tuning, one),
  ];
}
