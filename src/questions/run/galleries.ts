// Which charts a run gets. Each shows cases as they are, never an average of unlike ones.

import { variance } from "simple-statistics";
import { lastingChart, survivalChart } from "../../present/charts/curves.js";
import type { Chart, Gallery } from "../../present/charts/gallery.js";
import { heatMap, mapKey } from "../../present/charts/maps.js";
import { outcomeChart, outcomeKey, TEXTURES } from "../../present/charts/outcomes.js";
import { rangeChart } from "../../present/charts/ranges.js";
import { type Cases, seriesIn } from "../../present/charts/series.js";
import { figureOf, type Plotted, sweepLines } from "../../present/charts/sweeps.js";
import { valuesOf, without } from "../../results/across.js";
import type { Results } from "../../results/curves.js";
import { goalsOf } from "../../results/goals.js";
import { largest } from "../../results/leads.js";
import { describeCell, groupBy } from "../../results/results.js";
import { PLAN_KEY } from "../../scenario/keys.js";
import { listOf } from "../../values/names.js";
import { withCommas } from "../../values/write.js";

/** Lines on one chart. With more, each ruleset's plans get a chart of their own. */
const MOST_LINES = 8;
/** Charts of one kind over a whole sweep. With more, one cell of it is drawn. */
const MOST_FOR_EVERY_CELL = 12;
const MOST_OF_A_KIND = 30;
const MOST_FOR_A_SWEEP = 72;
const MOST_DISTANCES = 12;
const MOST_NAMED = 8;

interface Panel {
  readonly title: string;
  readonly cases: Cases;
}

/** Those that lead with the answer, and those that give the detail. `ghostOf` gives a case as it was before a change. */
export function galleriesOf(
  run: Results,
  ghostOf = (one: Cases[number]) => one,
): { leading: Gallery[]; detail: Gallery[] } {
  const keys = run.sweepKeys.filter((key) => key !== PLAN_KEY && valuesOf(run.cases, key).length > 1);
  const { panels, leftOut } = curvePanels(run, keys);
  const series = seriesIn(run);
  const gallery = (
    name: string,
    heading: string,
    about: string,
    chart: typeof survivalChart,
    keyOf = series.key,
  ): Gallery => ({
    name,
    heading,
    about,
    leftOut,
    inSight: panels.length === 1 && keys.length === 0 ? 1 : 0,
    charts: panels.map(({ title, cases }) => ({
      title,
      key: keyOf(cases),
      draw: (canvas) => chart(canvas, run, cases, cases.map(ghostOf)),
    })),
  });

  const marks = run.distances.length > 0 ? " Upright lines mark the scenario's distances, as many as fit." : "";
  const survival = {
    ...gallery(
      "survival",
      "Survival against distance",
      `The share who would reach a shore so far off, or be rescued first.${marks}`,
      survivalChart,
    ),
    inSight: keys.length > 0 && series.plans.length < 2 ? 0 : 6,
  };
  const lasting = gallery(
    "lasting",
    "How long they last",
    "The share neither drowned nor rescued, if no shore stops them. Rests ashore and time under water count.",
    lastingChart,
  );
  const goals = spreadOver(Math.max(1, run.distances.length), MOST_DISTANCES);
  const endings = outcomeKey(run);
  const some =
    goals.length < run.distances.length
      ? ` These are ${goals.length} of the ${run.distances.length} distances; survival.csv and causes.csv have them all.`
      : "";
  const outcomes = {
    ...gallery(
      "outcomes",
      "Outcomes and causes",
      `How the swims end, and why those who drown do.${some}`,
      (canvas, _, cases) => outcomeChart(canvas, run, cases, goals),
      () => endings,
    ),
    definitions: TEXTURES,
  };
  const range = gallery(
    "range",
    "How far they get",
    "The figure and the mark are the median, the box holds the middle half, and the line runs from 5% to 95%.",
    rangeChart,
    () => [],
  );
  const sweeps = sweepGalleries(run, keys);
  // Where no one moves, there is nothing to draw against distance.
  const [leading, detail] = run.cases.some((one) => one.range.max > 0)
    ? [[survival], [lasting, outcomes, range]]
    : [[lasting], [outcomes]];
  const all = [...sweeps, ...leading].map((one, index) =>
    index === 0 ? { ...one, inSight: one.inSight || 6 } : one,
  );
  return {
    leading: all.filter(({ inSight }) => inSight > 0),
    detail: [...all.filter(({ inSight }) => inSight === 0), ...detail],
  };
}

/** Up to `most` indices, evenly from the first to the last. */
const spreadOver = (count: number, most: number): number[] =>
  Array.from({ length: Math.min(count, most) }, (_, step) =>
    count <= most ? step : Math.round((step * (count - 1)) / (most - 1)),
  );

const someOf = (names: readonly string[]): string =>
  names.length <= MOST_NAMED
    ? listOf(names)
    : `${names.slice(0, MOST_NAMED).join("; ")}; and ${withCommas(names.length - MOST_NAMED)} more`;

/** A panel for each swimmer, and each value of the keys. Its series share it, unless they are to be `apart`. */
function panelsOf(run: Results, cases: Cases, keys: readonly string[], apart = false): Panel[] {
  const { nameOf, plans, rulesets } = seriesIn(run);
  const crowded = plans.length > 1 && rulesets.length > 1 && plans.length * rulesets.length > MOST_LINES;
  const several = cases.some(({ swimmer }) => swimmer !== cases[0]!.swimmer);
  const unkeyed = run.sweepKeys.filter((key) => !keys.includes(key));
  const cellOf = ({ sweep }: Cases[number]): string[] => describeCell(without(sweep, ...unkeyed));
  // Every swimmer comes before any comes twice, in case there is no room for all.
  return groupBy(cases, cellOf)
    .flatMap((cell) => groupBy(cell, ({ swimmer }) => swimmer))
    .flatMap((own) => groupBy(own, (one) => (apart ? nameOf(one) : crowded && one.ruleset)))
    .map((own) => {
      const one = own[0]!;
      const parts = [several && one.swimmer, ...cellOf(one), apart ? nameOf(one) : crowded && one.ruleset];
      return { title: parts.filter(Boolean).join(", "), cases: own };
    });
}

function firstOf(panels: readonly Panel[], most: number): { panels: Panel[]; leftOut: string } {
  const rest = panels.slice(most).map(({ title }) => title);
  return {
    panels: panels.slice(0, most),
    leftOut: rest.length > 0 ? `Not drawn, but in the CSV files: ${someOf(rest)}.` : "",
  };
}

function curvePanels(run: Results, keys: readonly string[]): { panels: Panel[]; leftOut: string } {
  const all = panelsOf(run, run.cases, keys);
  if (keys.length === 0 || all.length <= MOST_FOR_EVERY_CELL) return firstOf(all, MOST_OF_A_KIND);
  const middle = keys.map((key) => {
    const values = valuesOf(run.cases, key);
    return [key, values[Math.floor((values.length - 1) / 2)]!] as const;
  });
  const cases = run.cases.filter(({ sweep }) => middle.every(([key, value]) => sweep[key] === value));
  const { panels, leftOut } = firstOf(panelsOf(run, cases, []), MOST_OF_A_KIND);
  const cell = listOf(describeCell(Object.fromEntries(middle)));
  return {
    panels,
    leftOut: `Drawn only for ${cell}, the middle of the sweep; --set picks another. ${leftOut}`.trim(),
  };
}

/** A gallery for each figure, led by the one that the cases differ in most. One key gives lines, and more give maps. */
function sweepGalleries(run: Results, keys: readonly string[]): Gallery[] {
  const [first, second, ...others] = keys.toSorted(
    (a, b) => valuesOf(run.cases, b).length - valuesOf(run.cases, a).length,
  );
  const figures: { plotted: Plotted; name: string }[] = goalsOf(run).map((goal, plotted) => ({
    plotted,
    name: `Survive ${goal}`,
  }));
  const lead =
    figures.length > 0
      ? [largest(figures, ({ plotted }) => variance(run.cases.map((one) => figureOf(one, plotted))))]
      : [];
  const ranges = run.cases.some(({ range }) => range.p50 > 0)
    ? [{ plotted: "range" as const, name: "Median range" }]
    : [];
  const wanted = [...lead, ...ranges, ...figures.filter((figure) => figure !== lead[0])];
  if (first === undefined || wanted.length === 0) return [];

  const { panels, leftOut } = firstOf(panelsOf(run, run.cases, others, second !== undefined), MOST_FOR_A_SWEEP);
  const room = Math.min(MOST_DISTANCES, Math.floor(MOST_FOR_A_SWEEP / panels.length));
  const undrawn = wanted
    .slice(room)
    .map(({ name }) => name.replace("Survive", "survival at").replace("Median", "the median"));
  const noRoom = undrawn.length > 0 ? `The CSV files have what is not charted: ${someOf(undrawn)}.` : "";
  const series = seriesIn(run);
  const drawn = wanted.slice(0, room);
  return [drawn[0]!, ...[...figures, ...ranges].filter((figure) => drawn.indexOf(figure) > 0)].map(
    ({ plotted, name }, index) => {
      const chartOf = ({ title, cases }: Panel): Chart =>
        second === undefined
          ? { title, key: series.key(cases), draw: (canvas) => sweepLines(canvas, run, cases, first, plotted) }
          : {
              title,
              key: mapKey(run, plotted),
              draw: (canvas) => heatMap(canvas, run, cases, [first, second], plotted),
            };
      return {
        name: "sweep",
        heading: `${name}, by ${listOf(second === undefined ? [first] : [first, second])}`,
        about: plotted === "range" ? `How far half of them get, in ${run.units}.` : "The percentage who survive.",
        leftOut: [leftOut, index === 0 && noRoom].filter(Boolean).join(" "),
        inSight: index === 0 ? 24 : 0,
        charts: panels.map(chartOf),
      };
    },
  );
}
