// What every chart is drawn with. Colours are the variables of page.css, so that a page's theme reaches its charts.
import * as Plot from "@observablehq/plot";
import { escaped } from "../markup.js";
import { LINE_HEIGHT, textLines, wrapped } from "./text.js";

/** The browser's own document, or a stand-in for one, and the width to fill. */
export interface Canvas {
  readonly document: Document;
  readonly width: number;
}

export const INK = "var(--ink)";
export const FAINT = "var(--faint)";
export const PAPER = "var(--paper)";

/** Where a value falls, in pixels. */
export type Scale = (value: unknown) => number;

interface Drawing extends Plot.PlotOptions {
  readonly height: number;
  readonly marginBottom: number;
  /** Lines of text to go under the chart. */
  readonly foot?: readonly string[];
  /** Markup to go over the marks. It costs far less, in time and bytes, than a node for each of many small things. */
  over?(scale: (name: "x" | "y") => Scale): string;
}

export function draw({ document, width }: Canvas, label: string, { foot = [], over, ...options }: Drawing): string {
  const lines = foot.flatMap((text) => wrapped(text, width));
  const room = lines.length * LINE_HEIGHT;
  const chart = Plot.plot({
    ...options,
    document,
    width,
    className: "chart",
    ariaLabel: label,
    height: options.height + room,
    marginBottom: options.marginBottom + room,
  });
  // An image's parts could not take the focus.
  chart.setAttribute("role", "group");
  chart.setAttribute("font-size", "12");
  chart.querySelector("style")?.remove();
  const added = textLines(lines, 0, options.height) + (over?.((name) => chart.scale(name)!.apply) ?? "");
  // A tenth of a pixel keeps a page of many charts small.
  return `${chart.outerHTML.slice(0, -"</svg>".length)}${added}</svg>`.replace(
    / (?:d|[xy][12]?|width|height|transform)="[^"<]*"(?=[^<>]*>)/g,
    (place) => place.replace(/(\.\d)\d+/g, "$1"),
  );
}

/** A line of a chart's key. The swatch is SVG, 30 by 14. */
export interface KeyItem {
  readonly swatch: string;
  readonly label: string;
}

export function legend(items: readonly KeyItem[]): string {
  const item = ({ swatch, label }: KeyItem): string =>
    `<li><svg width="30" height="14" aria-hidden="true">${swatch}</svg>${escaped(label)}</li>`;
  return items.length > 0 ? `<ul class="legend">${items.map(item).join("")}</ul>` : "";
}

// Each line has its own dashes as well as a colour, for print.
const COLOURS = 8;
const DASHES = ["none", "8 4", "2 3", "10 3 2 3", "4 4", "14 4", "10 3 2 3 2 3"];

export interface Stroke {
  readonly stroke: string;
  readonly strokeDasharray: string;
}

export const strokeOf = (colour: number, dashes = colour): Stroke => ({
  stroke: `var(--series-${colour % COLOURS})`,
  strokeDasharray: DASHES[dashes % DASHES.length]!,
});

export const GHOST = { strokeWidth: 6, strokeOpacity: 0.22, strokeDasharray: "none" };

export const lineSwatch = ({ stroke, strokeDasharray }: Stroke): string =>
  `<path d="M0 7H30" stroke="${stroke}" stroke-dasharray="${strokeDasharray}" stroke-width="2.5"/>`;
