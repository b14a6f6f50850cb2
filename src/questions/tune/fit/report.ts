import { type Block, type Grid, shortened } from "../../../present/blocks.js";
import { csv } from "../../../present/csv.js";
import { headingOf, MOST_ROWS } from "../../../present/side-by-side.js";
import { capitalised, length } from "../../../present/words.js";
import { yamlOf } from "../../../present/yaml.js";
import { kind } from "../../../values/kinds.js";
import { listOf } from "../../../values/names.js";
import { plural, withCommas, writeValue } from "../../../values/write.js";
import { boundedLabel, change, isShare } from "../../check/findings.js";
import { byMeasures } from "../ranking.js";
import { figureCell, figureColumn, figureText, settingsText } from "../words.js";
import type { Candidate, Fit } from "./answer.js";
import { byBadness, type Goal, type Standing } from "./goals.js";

const MOST_CONFLICTS = 6;

export function fitCsv(fit: Fit): string {
  const { keys, goals, candidates } = fit;
  const columns = goals.map(({ figure }, goal) => `goal_${goal + 1}_${figureColumn(figure, fit)}`);
  return csv([
    [...keys, "meets_all", "goals_met", "miss", "change", ...columns],
    ...candidates.map((one) => [
      ...one.values,
      String(one.meetsAll),
      goalsThat("holds", one).length,
      one.miss,
      one.change,
      ...one.standings.map(({ value }, goal) => figureCell(goals[goal]!.figure, value, fit)),
    ]),
  ]);
}

export function fitReport(fit: Fit): Block[] {
  const { name, keys, goals, rulesets, toPaste } = fit;
  const sections = listOf(Object.keys(toPaste).map((section) => `\`${section}\``));
  const changes = rulesets.length > 0 ? ` It changes ${listOf(rulesets)}.` : "";
  const pasting = [
    { text: `To use it, paste this into the scenario, in place of any ${sections} there.${changes}` },
    { code: yamlOf(toPaste).trimEnd() },
  ];
  return [
    headingOf(fit, `${name}: ${listOf(keys)}, for ${plural(goals.length, "goal")}`),
    { text: verdictOn(fit) },
    ...obstacles(fit).map((text) => ({ text })),
    goalGrid(fit),
    bestGrid(fit),
    ...tieGrid(fit),
    ...(fit.metAlready ? [] : pasting),
  ];
}

const goalsThat = (ruling: Standing["ruling"], { standings }: Candidate): number[] =>
  standings.flatMap((standing, goal) => (standing.ruling === ruling ? [goal] : []));

const numbered = (goals: readonly number[]): string =>
  `${goals.length === 1 ? "goal" : "goals"} ${listOf(goals.map((goal) => String(goal + 1)))}`;

function verdictOn(fit: Fit): string {
  const { keys, candidates, tied, met } = fit;
  const best = candidates[0]!;
  const tried = `the ${plural(candidates.length, keys.length > 1 ? "combination" : "value")} tried`;
  const meeting = candidates.filter(({ meetsAll }) => meetsAll).length;
  const count = `${met ? withCommas(meeting) : "none"} of ${tried} ${meeting > 1 ? "meet" : "meets"} ${fit.goals.length > 1 ? "them all" : "it"}`;
  const settings = settingsText(keys, best.values);
  const ties = tied > 1 ? ` It ties with ${plural(tied - 1, "other")}, shown below.` : "";
  if (fit.metAlready)
    return `The scenario meets every goal as it stands, so nothing needs to change. ${capitalised(count)}.`;
  if (met)
    return `Every goal can be met: ${count}. ${meeting > 1 ? "The smallest change" : "It"} is ${settings}.${ties}`;

  const [broken, close] = [goalsThat("broken", best), goalsThat("too close", best)];
  const doubt =
    close.length > 0
      ? ` For ${numbered(close)}, the sample is too close to the bound to call, and \`check\` would not pass it: use more --swims, or --exact.`
      : "";
  return broken.length > 0
    ? `Not every goal can be met: ${count}. The nearest is ${settings}, which misses ${numbered(broken)}.${ties}${doubt}`
    : `It is too close to call whether every goal can be met. The best of ${tried} is ${settings}.${ties}${doubt}`;
}

/** Why no combination will do. */
function obstacles(fit: Fit): string[] {
  const { goals, candidates, conflicts } = fit;
  const named = (goal: number): string => `${numbered([goal])} (${describe(fit, goals[goal]!)})`;
  const hopeless = goals.flatMap((goal, index) => {
    const all = candidates.map(({ standings }) => standings[index]!);
    const nearest = all.reduce((best, next) => (byBadness(next, best) < 0 ? next : best));
    if (nearest.ruling !== "broken") return [];
    const isUnmoved = all.length > 1 && all.every(({ value }) => byMeasures([value], [nearest.value]) === 0);
    const figure = found(fit, goal, nearest);
    return isUnmoved
      ? `Nothing that was tried moves ${named(index)}: it stays at ${figure}.`
      : `Even alone, ${named(index)} is out of reach: the nearest it comes is ${figure}.`;
  });
  const pulling = conflicts
    .slice(0, MOST_CONFLICTS)
    .map(
      (set) => `${capitalised(listOf(set.map(named)))} pull against each other: each can be met, but not together.`,
    );
  const more = conflicts.slice(MOST_CONFLICTS).map(numbered);
  return [...hopeless, ...pulling, ...(more.length > 0 ? [`So do ${more.join("; ")}.`] : [])];
}

const describe = (fit: Fit, goal: Goal): string =>
  `${goal.about.join(", ")}: ${boundedLabel(goal.figure)} ${wanted(fit, goal)}`;

function wanted({ units }: Fit, { figure, min, max }: Goal): string {
  const bound = (value: number): string =>
    isShare(figure)
      ? writeValue(kind.share(), value)
      : figure.of === "party"
        ? withCommas(value)
        : length(value, units);
  if (min === undefined) return `at most ${bound(max!)}`;
  return max === undefined ? `at least ${bound(min)}` : `${bound(min)} to ${bound(max)}`;
}

/** A near miss gets the decimals that show it to be one. */
function found(fit: Fit, { figure }: Goal, { ruling, value, bound, swims }: Standing): string {
  const text = figureText(figure, value, fit.units, swims);
  const looksMet = ruling !== "holds" && text === figureText(figure, bound, fit.units, swims);
  return looksMet ? change(fit, figure, bound, value, swims)[1] : text;
}

const MARKS = { holds: "met", broken: "missed", "too close": "too close" };

function goalGrid(fit: Fit): Grid {
  const { goals, now } = fit;
  const rows = goals.map((goal, index) => [
    String(index + 1),
    goal.about.join(", ") + (goal.rows > 1 ? ` (worst of ${withCommas(goal.rows)} rows)` : ""),
    `${boundedLabel(goal.figure)} ${wanted(fit, goal)}`,
    ...(now ? [found(fit, goal, now[index]!), MARKS[now[index]!.ruling]] : []),
  ]);
  return { header: ["goal", "for", "wanted", ...(now ? ["now", ""] : [])], rows, labels: 3, prose: !!now };
}

const SIGNS = { holds: "", broken: "✗ ", "too close": "? " };
const PLACES = ["best", "2nd", "3rd", "4th", "5th"];

/** A combination to a column, so that any number of keys and goals fits. */
function bestGrid(fit: Fit): Grid {
  const { keys, goals, candidates, tied } = fit;
  const shown = candidates.slice(0, PLACES.length);
  const rulings = shown.flatMap(({ standings }) => standings.map(({ ruling }) => ruling));
  const signs = (["broken", "too close"] as const).filter((ruling) => rulings.includes(ruling));
  return {
    header: ["", ...shown.map((_, place) => (tied > 1 && place < tied ? "tied" : PLACES[place]!))],
    rows: [
      ...keys.map((key, index) => [key, ...shown.map(({ values }) => values[index]!)]),
      ...goals.map((goal, index) => [
        `${numbered([index])}, ${wanted(fit, goal)}`,
        ...shown.map(({ standings }) => SIGNS[standings[index]!.ruling] + found(fit, goal, standings[index]!)),
      ]),
    ],
    labels: 1,
    caption: signs.map((ruling) => SIGNS[ruling] + MARKS[ruling]).join(", ") || undefined,
  };
}

/** Only where there are more than the best few have room for. */
function tieGrid({ keys, candidates, tied }: Fit): Grid[] {
  if (tied <= PLACES.length) return [];
  const rows = candidates.slice(0, tied).map(({ values }) => values);
  return [shortened({ title: "All that tie", header: keys, rows, labels: 0 }, MOST_ROWS, "tune.csv")];
}
