import * as Plot from "@observablehq/plot";
import { valuesOf } from "../../results/across.js";
import type { Results } from "../../results/curves.js";
import { type CaseResult, groupBy } from "../../results/results.js";
import { length, percent } from "../words.js";
import { distanceAxis, keyAxis, logDomain, SHARE_AXIS } from "./axes.js";
import { type Cases, seriesIn } from "./series.js";
import { type Canvas, draw } from "./style.js";
import { stripTips } from "./tips.js";

/** The survival at one of the distances, by its index, or the median range. */
export type Plotted = number | "range";

const MOST_DOTS = 30;
const [TOP, HEIGHT] = [12, 190];

export const figureOf = (one: CaseResult, plotted: Plotted): number =>
  plotted === "range" ? one.range.p50 : one.outcomes[plotted]!.survival;

export const figureText = ({ units }: Results, one: CaseResult, plotted: Plotted): string =>
  plotted === "range" ? length(figureOf(one, plotted), units) : percent(figureOf(one, plotted), one.swims);

/** The cases differ only in the key, and in their series. */
export function sweepLines(canvas: Canvas, run: Results, cases: Cases, key: string, plotted: Plotted): string {
  const { nameOf, strokeOf, split } = seriesIn(run);
  const values = valuesOf(cases, key);
  const domain = logDomain(run.cases.map(({ range }) => range.p50));
  const left = plotted === "range" ? 76 : 44;
  const { scale, margin, foot } = keyAxis("x", key, values, canvas.width - left - 8);
  const point = {
    x: ({ sweep }: CaseResult) => sweep[key],
    y: (one: CaseResult) => Math.max(figureOf(one, plotted), plotted === "range" ? domain[0] : 0),
  };
  const every = Math.ceil(values.length / MOST_DOTS);
  const dotted = groupBy(cases, point.x).filter((_, index) => index % every === 0);
  return draw(canvas, `${plotted === "range" ? "Median range" : "Survival"} by ${key}`, {
    height: TOP + HEIGHT + margin,
    marginTop: TOP,
    marginLeft: left,
    marginRight: 8,
    marginBottom: margin,
    foot,
    x: { type: "point", ...scale },
    y: plotted === "range" ? { type: "log", domain } : SHARE_AXIS,
    marks: [
      plotted === "range" ? distanceAxis("y", domain, run.units, "Range") : null,
      split(cases).map((own) => [
        Plot.line(own, { ...point, ...strokeOf(own[0]!), strokeWidth: 2.25, strokeLinecap: "butt" }),
        every === 1 ? Plot.dot(own, { ...point, r: 3, fill: strokeOf(own[0]!).stroke }) : null,
      ]),
    ],
    over: (scaleOf) =>
      stripTips(
        canvas,
        TOP,
        TOP + HEIGHT,
        dotted.map((alike) => ({
          x: scaleOf("x")(point.x(alike[0]!)),
          told: [
            `${key} ${point.x(alike[0]!)}`,
            ...alike.map((one) => `${nameOf(one)}: ${figureText(run, one, plotted)}`),
          ],
        })),
      ),
  });
}
