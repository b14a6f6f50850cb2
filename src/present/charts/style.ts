import * as Plot from "@observablehq/plot";
import { DISTANCE_UNITS, type DistanceUnit } from "../../values/units.js";
import { withCommas } from "../../values/write.js";
import { escaped } from "../markup.js";

/** What a chart is drawn with: the browser's own document, or a stand-in for one. */
export interface Canvas {
  readonly document: Document;
  readonly width: number;
}

// Colours that stay apart under colour blindness. Each ruleset also has its own dashes, for print.
const COLOURS = ["#0b6fb0", "#d1560a", "#00876a", "#a8488f", "#5c5c5c", "#9a7400"];
const DASHES = ["none", "8 4", "2 3", "10 3 2 3", "4 4", "14 4", "10 3 2 3 2 3"];

export const INK = "#1c2733";
export const FAINT = "#66727f";

export const strokeOf = (ruleset: number): { stroke: string; strokeDasharray: string } => ({
  stroke: COLOURS[ruleset % COLOURS.length]!,
  strokeDasharray: DASHES[ruleset % DASHES.length]!,
});

export const GHOST = { strokeWidth: 6, strokeOpacity: 0.22, strokeDasharray: "none" };

export function draw({ document, width }: Canvas, label: string, options: Plot.PlotOptions): string {
  const chart = Plot.plot({
    document,
    width,
    className: "chart",
    ariaLabel: label,
    style: { fontSize: "12px" },
    ...options,
  });
  chart.setAttribute("role", "img");
  chart.querySelector("style")?.remove();
  // Two decimals of a pixel keep a page of many charts small.
  return chart.outerHTML.replace(/ d="[^"]*"/g, (path) => path.replace(/(\.\d\d)\d+/g, "$1"));
}

export function legend(items: readonly { swatch: string; label: string }[]): string {
  const item = ({ swatch, label }: (typeof items)[number]): string =>
    `<li><svg width="30" height="14" aria-hidden="true">${swatch}</svg>${escaped(label)}</li>`;
  return `<ul class="legend">${items.map(item).join("")}</ul>`;
}

export function rulesetLegend(rulesets: readonly string[], ghost?: string): string {
  const line = (stroke: string, dashes: string, more = 'stroke-width="2.5"'): string =>
    `<line x1="0" y1="7" x2="30" y2="7" stroke="${stroke}" stroke-dasharray="${dashes}" ${more}/>`;
  return legend([
    ...rulesets.map((label, index) => ({
      label,
      swatch: line(strokeOf(index).stroke, strokeOf(index).strokeDasharray),
    })),
    ...(ghost
      ? [
          {
            label: ghost,
            swatch: line(
              INK,
              "none",
              `stroke-width="${GHOST.strokeWidth}" stroke-opacity="${GHOST.strokeOpacity}"`,
            ),
          },
        ]
      : []),
  ]);
}

export const SHARE_AXIS: Plot.ScaleOptions = {
  domain: [0, 1],
  ticks: [0, 0.25, 0.5, 0.75, 1],
  tickFormat: (share) => `${share * 100}%`,
  grid: true,
  label: null,
};

/** Ends for a log scale that hold the values, with at least a tenfold and at most a 100,000-fold between them. */
export function logDomain(values: readonly number[]): [number, number] {
  const positive = values.filter((value) => value > 0);
  const high = 1.25 * positive.reduce((most, value) => Math.max(most, value), 1);
  const low = positive.reduce((least, value) => Math.min(least, value), high) / 1.5;
  return [Math.max(Math.min(low, high / 10), high / 1e5), high];
}

/** An axis of its own, since a log scale's default one leaves out the labels of ticks that are not round to it. */
export function logAxis(
  side: "x" | "y",
  [low, high]: [number, number],
  ticks: number[],
  text: (tick: number) => string,
  label: string,
): Plot.Markish {
  const shown = ticks.filter((tick) => tick >= low && tick <= high);
  const options = { text, label: `${label} (log scale)`, labelAnchor: "center", labelArrow: false } as const;
  return side === "x"
    ? [Plot.gridX(shown), Plot.axisX(shown, options)]
    : [Plot.gridY(shown), Plot.axisY(shown, options)];
}

/** For a scale in yards, with round ticks in the scenario's unit. */
export function distanceAxis(
  side: "x" | "y",
  domain: [number, number],
  units: DistanceUnit,
  label: string,
): Plot.Markish {
  const size = DISTANCE_UNITS[units];
  const multiples = domain[1] / domain[0] < 150 ? [1, 3] : [1];
  const ticks = Array.from({ length: 16 }, (_, power) =>
    multiples.map((multiple) => multiple * 10 ** (power - 5) * size),
  ).flat();
  return logAxis(side, domain, ticks, (yards) => withCommas(yards / size), `${label}, ${units}`);
}

/** Room for the longest of some labels, which are cut short if they would crowd the chart out. */
export function labelRoom(
  labels: readonly string[],
  { width }: Canvas,
): { margin: number; fit(label: string): string } {
  const most = Math.floor((width * 0.36) / 6.6);
  const fit = (label: string): string => (label.length > most ? `${label.slice(0, most - 1)}…` : label);
  return { margin: 14 + 6.6 * labels.reduce((longest, label) => Math.max(longest, fit(label).length), 2), fit };
}
