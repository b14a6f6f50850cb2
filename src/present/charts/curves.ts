import * as Plot from "@observablehq/plot";
import { median } from "simple-statistics";
import { type Curves, type Results, shareAt } from "../../results/curves.js";
import { groupBy } from "../../results/results.js";
import { duration } from "../words.js";
import {
  type Canvas,
  distanceAxis,
  draw,
  FAINT,
  GHOST,
  logAxis,
  logDomain,
  SHARE_AXIS,
  strokeOf,
} from "./style.js";

export type Cases = Results["cases"];

/** Each ruleset's cases. One case is drawn as its curve; several as their middle curve, in a band from least to most. */
export type ByRuleset = readonly Cases[];

const byRuleset = (cases: Cases): ByRuleset => groupBy(cases, ({ ruleset }) => ruleset);

const BAND_POINTS = 160;
const TIME_TICKS = [0.2, 1, 10, 60, 360, 1440, 10_080, 43_200];

export function survivalChart(canvas: Canvas, run: Results, cases: Cases, ghosts: Cases = []): string {
  const shores = run.distances
    .map((label, index) => ({ label, yards: run.cases[0]!.outcomes[index]!.distance! }))
    .filter(({ yards }) => yards > 0);
  const domain = logDomain([...cornersIn([run.cases, ghosts], "survival"), ...shores.map(({ yards }) => yards)]);
  const marked = shores.filter(({ yards }) => yards >= domain[0]).sort((a, b) => a.yards - b.yards);

  // Labels go on two lines, and one with no room on either is left to its rule.
  const ends = [-Infinity, -Infinity];
  const labelled = marked.flatMap(({ label, yards }) => {
    const [x, half] = [
      ((canvas.width - 70) * Math.log(yards / domain[0])) / Math.log(domain[1] / domain[0]),
      3.4 * label.length + 3,
    ];
    const line = ends.findIndex((end) => x - half > end);
    if (line >= 0) ends[line] = x + half;
    return line < 0 ? [] : [Plot.text([label], { x: yards, y: 1, dy: -11 - 13 * line, fill: FAINT })];
  });

  return draw(canvas, "Survival against distance", {
    ...frame(canvas),
    marginTop: 32,
    x: { type: "log", domain },
    marks: [
      distanceAxis("x", domain, run.units, "Distance to the shore"),
      Plot.ruleX(marked, { x: "yards", stroke: FAINT }),
      ...labelled,
      ...curveMarks("survival", domain, byRuleset(cases), byRuleset(ghosts)),
    ],
  });
}

export function lastingChart(canvas: Canvas, run: Results, cases: Cases, ghosts: Cases = []): string {
  const [low, high] = logDomain(cornersIn([run.cases, ghosts], "lasting"));
  // Past the last rescue, every swim is over.
  const last = run.cases.every(({ atTheEnd }) => atTheEnd.drowned === 1)
    ? high
    : Math.min(high, Math.max(...run.cases.map(({ time }) => time.max)));
  const domain: [number, number] = [Math.min(low, last / 10) || low, last || high];
  return draw(canvas, "Swims not yet over against time", {
    ...frame(canvas),
    x: { type: "log", domain },
    marks: [
      logAxis("x", domain, TIME_TICKS, duration, "Time since going in"),
      ...curveMarks("lasting", domain, byRuleset(cases), byRuleset(ghosts)),
    ],
  });
}

function frame({ width }: Canvas): Plot.PlotOptions {
  return {
    height: Math.min(340, 130 + width * 0.3),
    marginLeft: 44,
    marginRight: 26,
    marginBottom: 42,
    y: SHARE_AXIS,
  };
}

const cornersIn = (rulesets: ByRuleset, curve: keyof Curves): number[] =>
  rulesets.flat().flatMap(({ curves }) => {
    const corners = curves![curve].filter(([x]) => x > 0);
    return [corners[0]?.[0] ?? 0, corners.at(-1)?.[0] ?? 0];
  });

function curveMarks(
  which: keyof Curves,
  [low, high]: [number, number],
  rulesets: ByRuleset,
  ghosts: ByRuleset,
): Plot.Markish[] {
  const marksFor = (cases: Cases, ruleset: number, style: Plot.LineOptions): Plot.Markish[] => {
    const curves = cases.map((one) => one.curves![which]);
    const stroke = { ...strokeOf(ruleset), ...style };
    if (curves.length === 1) {
      const curve = curves[0]!;
      const { atTheEnd, time } = cases[0]!;
      // Once they are picked up, there is no more to tell.
      const end = which === "lasting" && atTheEnd.drowned < 1 ? Math.max(low, Math.min(high, time.max)) : high;
      const steps = [
        [low, shareAt(curve, low)],
        ...curve.filter(([x]) => x >= low && x < end),
        [end, shareAt(curve, end)],
      ];
      return [Plot.line(steps, { curve: "step-after", ...stroke })];
    }
    const band = Array.from({ length: BAND_POINTS + 1 }, (_, step) => {
      const x = low * (high / low) ** (step / BAND_POINTS);
      const shares = curves.map((curve) => shareAt(curve, x));
      return { x, least: Math.min(...shares), middle: median(shares), most: Math.max(...shares) };
    });
    return [
      Plot.areaY(band, { x: "x", y1: "least", y2: "most", fill: strokeOf(ruleset).stroke, fillOpacity: 0.13 }),
      Plot.line(band, { x: "x", y: "middle", ...stroke }),
    ];
  };
  const shapeOf = (cases: Cases): string => JSON.stringify(cases.map((one) => one.curves![which]));
  return [
    ...ghosts.flatMap((cases, ruleset) =>
      shapeOf(cases) === shapeOf(rulesets[ruleset]!)
        ? []
        : marksFor(cases, ruleset, { ...GHOST, className: "ghost" }),
    ),
    ...rulesets.flatMap((cases, ruleset) => marksFor(cases, ruleset, { strokeWidth: 2.25, strokeLinecap: "butt" })),
  ];
}
