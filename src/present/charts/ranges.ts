import * as Plot from "@observablehq/plot";
import type { Results } from "../../results/curves.js";
import { length } from "../words.js";
import { AXIS_HEIGHT, distanceAxis, logDomain } from "./axes.js";
import { stacked } from "./rows.js";
import { type Cases, seriesIn } from "./series.js";
import { type Canvas, draw, INK } from "./style.js";

const LEVELS = ["p5", "p25", "p50", "p75", "p95"] as const;

/** A box and whiskers for each case. */
export function rangeChart(canvas: Canvas, run: Results, cases: Cases): string {
  const { nameOf, strokeOf } = seriesIn(run);
  const domain = logDomain(run.cases.flatMap(({ range }) => LEVELS.map((level) => range[level])));
  const { bars, height, over } = stacked(
    canvas,
    cases.map((one) => ({
      label: `${nameOf(one)}: ${length(one.range.p50, run.units)}`,
      told: LEVELS.map(
        (level) => `${100 - Number(level.slice(1))}% get as far as ${length(one.range[level], run.units)}`,
      ),
      colour: strokeOf(one).stroke,
      fromNought: one.range.p5 === 0,
      // A range of 0 has no place on a log scale, and sits at its left end.
      ...Object.fromEntries(LEVELS.map((level) => [level, Math.max(domain[0], one.range[level])])),
    })),
  );
  const box = { y1: "top", y2: "bottom" };
  return draw(canvas, "Range percentiles", {
    height: height + AXIS_HEIGHT,
    marginTop: 0,
    marginBottom: AXIS_HEIGHT,
    marginLeft: 16,
    marginRight: 26,
    x: { type: "log", domain },
    y: { type: "identity", axis: null },
    color: { type: "identity" },
    marks: [
      distanceAxis("x", domain, run.units, "Range"),
      Plot.text(
        bars.filter(({ fromNought }) => fromNought),
        { y: "middle", x: "p5", text: () => "0", dx: -9 },
      ),
      Plot.ruleY(bars, { y: "middle", x1: "p5", x2: "p95", stroke: "colour", strokeWidth: 1.5 }),
      Plot.rect(bars, { ...box, x1: "p25", x2: "p75", fill: "colour", fillOpacity: 0.55 }),
      Plot.ruleX(bars, { ...box, x: "p50", stroke: INK, strokeWidth: 2 }),
    ],
    over,
  });
}
