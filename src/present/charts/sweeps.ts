import * as Plot from "@observablehq/plot";
import { mean } from "simple-statistics";
import type { Results } from "../../results/curves.js";
import { type CaseResult, distinct, groupBy } from "../../results/results.js";
import { DISTANCE_UNITS } from "../../values/units.js";
import { percent, rounded } from "../words.js";
import type { ByRuleset, Cases } from "./curves.js";
import { type Canvas, distanceAxis, draw, INK, labelRoom, logDomain, SHARE_AXIS, strokeOf } from "./style.js";

/** The survival at one of the distances, by its index, or the median range. */
export type Plotted = number | "range";

const figureOf = (one: CaseResult, plotted: Plotted): number =>
  plotted === "range" ? one.range.p50 : one.outcomes[plotted]!.survival;
const valuesOf = (cases: Cases, key: string): string[] => distinct(cases.map(({ sweep }) => sweep[key]!));

/** Labels as many of a key's values as there is room for. */
function keyAxis(
  key: string,
  values: readonly string[],
  room: number,
  each: number,
  fit = (label: string) => label,
): Plot.ScaleOptions {
  const every = Math.ceil((values.length * each) / room);
  return {
    domain: values,
    ticks: values.filter((_, index) => index % every === 0),
    tickFormat: fit,
    label: key,
    labelAnchor: "center",
  };
}

export function sweepLines(
  canvas: Canvas,
  run: Results,
  rulesets: ByRuleset,
  key: string,
  plotted: Plotted,
): string {
  const values = valuesOf(run.cases, key);
  const domain = logDomain(run.cases.map(({ range }) => range.p50));
  const labels = labelRoom(values, canvas);
  const point = {
    x: ({ sweep }: CaseResult) => sweep[key],
    y: (one: CaseResult) => Math.max(figureOf(one, plotted), plotted === "range" ? domain[0] : 0),
  };
  return draw(canvas, `${plotted === "range" ? "Median range" : "Survival"} by ${key}`, {
    height: 250,
    marginLeft: plotted === "range" ? 76 : 44,
    marginBottom: 42,
    x: { type: "point", ...keyAxis(key, values, canvas.width - 80, labels.margin, labels.fit) },
    y: plotted === "range" ? { type: "log", domain } : SHARE_AXIS,
    marks: [
      plotted === "range" ? distanceAxis("y", domain, run.units, "Range") : null,
      ...rulesets.flatMap((cases, ruleset) => [
        Plot.line(cases, { ...point, ...strokeOf(ruleset), strokeWidth: 2.25, strokeLinecap: "butt" }),
        values.length <= 30 ? Plot.dot(cases, { ...point, r: 3, fill: strokeOf(ruleset).stroke }) : null,
      ]),
    ],
  });
}

/** Darker is higher. Cases that differ only in a third key are averaged. */
export function heatMap(
  canvas: Canvas,
  run: Results,
  cases: Cases,
  [rowKey, colKey]: readonly [string, string],
  plotted: Plotted,
): string {
  const [rows, cols] = [valuesOf(cases, rowKey), valuesOf(cases, colKey)];
  const cells = groupBy(cases, ({ sweep }) => [sweep[rowKey], sweep[colKey]]).map((alike) => ({
    row: alike[0]!.sweep[rowKey],
    col: alike[0]!.sweep[colKey],
    value: mean(alike.map((one) => figureOf(one, plotted))),
  }));
  const most = plotted === "range" ? Math.max(1, ...cells.map(({ value }) => value)) : 1;
  const text = (value: number): string =>
    plotted === "range" ? rounded(value / DISTANCE_UNITS[run.units]) : percent(value, run.swims);
  const [left, below] = [labelRoom(rows, canvas), labelRoom(cols, canvas)];
  const [room, rowHeight] = [canvas.width - left.margin - 30, Math.max(3, Math.min(26, 560 / rows.length))];
  const longest = Math.max(...cells.map(({ value }) => text(value).length));
  const fontSize = Math.min(12, rowHeight - 3, room / cols.length / (0.66 * longest));
  return draw(canvas, `Heat map by ${rowKey} and ${colKey}`, {
    height: 48 + rowHeight * rows.length,
    marginTop: 6,
    marginRight: 6,
    marginBottom: 42,
    marginLeft: left.margin + 24,
    padding: 0,
    x: { type: "band", ...keyAxis(colKey, cols, room, below.margin - 6, below.fit), tickSize: 0 },
    y: { type: "band", ...keyAxis(rowKey, rows, rowHeight * rows.length, 14, left.fit), tickSize: 0 },
    color: { type: "linear", domain: [0, most], range: ["#f3f7fb", "#0a4f80"] },
    marks: [
      Plot.cell(cells, { x: "col", y: "row", fill: "value", inset: 0.5, title: ({ value }) => text(value) }),
      ...[INK, "white"].map((fill, dark) => {
        const labelled = fontSize >= 8 ? cells.filter(({ value }) => Number(value > 0.55 * most) === dark) : [];
        return Plot.text(labelled, { x: "col", y: "row", text: ({ value }) => text(value), fill, fontSize });
      }),
    ],
  });
}
