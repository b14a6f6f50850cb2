// Which charts a run gets. Each shows cases as they are, never an average of unlike ones.

import { lastingChart, survivalChart } from "../../present/charts/curves.js";
import type { Gallery } from "../../present/charts/gallery.js";
import { outcomeChart, outcomeKey, TEXTURES } from "../../present/charts/outcomes.js";
import { rangeChart } from "../../present/charts/ranges.js";
import { type Cases, seriesIn } from "../../present/charts/series.js";
import { valuesOf } from "../../results/across.js";
import type { Results } from "../../results/curves.js";
import { PLAN_KEY } from "../../scenario/keys.js";
import { curvePanels } from "./panels.js";
import { sweepGalleries } from "./sweep-galleries.js";

const MOST_DISTANCES = 12;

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
