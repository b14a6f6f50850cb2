import { variance } from "simple-statistics";
import type { Chart, Gallery } from "../../present/charts/gallery.js";
import { heatMap, mapKey } from "../../present/charts/maps.js";
import { seriesIn } from "../../present/charts/series.js";
import { figureOf, type Plotted, sweepLines } from "../../present/charts/sweeps.js";
import { valuesOf } from "../../results/across.js";
import type { Results } from "../../results/curves.js";
import { goalsOf } from "../../results/goals.js";
import { largest } from "../../results/leads.js";
import { listOf } from "../../values/names.js";

import { firstOf, type Panel, panelsOf, someOf } from "./panels.js";

const MOST_FOR_A_SWEEP = 72;
const MOST_FIGURES = 12;
/** In all the charts together, to keep the page small. */
const MOST_CELLS = 10_000;

/** A gallery for each figure, led by the one that the cases differ in most. One key gives lines, and more give maps. */
export function sweepGalleries(run: Results, keys: readonly string[]): Gallery[] {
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
  const room = Math.floor(
    Math.min(MOST_FIGURES, MOST_FOR_A_SWEEP / panels.length, Math.max(2, MOST_CELLS / run.cases.length)),
  );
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
