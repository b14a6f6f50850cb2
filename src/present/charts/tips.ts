// A chart's values, shown on hover and on keyboard focus. The stylesheet reveals them, so they need no script.
import { escaped } from "../markup.js";
import { type Canvas, FAINT, PAPER } from "./style.js";
import { LINE_HEIGHT, textLines, widest, wrapped } from "./text.js";

const PADDING = 6;

interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

function tip(
  canvas: Canvas,
  area: Area,
  told: readonly string[],
  corner: (width: number) => [number, number],
  mark = "",
): string {
  const lines = told.flatMap((text) => wrapped(text, canvas.width - 2 * PADDING));
  const [width, height] = [widest(lines) + 2 * PADDING, lines.length * LINE_HEIGHT + 2 * PADDING];
  const [wanted, top] = corner(width);
  const left = Math.max(0, Math.min(wanted, canvas.width - width));
  return [
    `<g class="tip" tabindex="0" role="img" aria-label="${escaped(told.join("; "))}">`,
    `<rect x="${area.left}" y="${area.top}" width="${area.width}" height="${area.height}" fill="none"/>`,
    `<g display="none">${mark}<rect x="${left}" y="${top}" width="${width}" height="${height}" rx="4" fill="${PAPER}" stroke="${FAINT}"/>`,
    `${textLines(lines, left + PADDING, top + PADDING)}</g></g>`,
  ].join("");
}

/** For a row of a chart, with the label under it. */
export const rowTip = (canvas: Canvas, top: number, height: number, told: readonly string[]): string =>
  tip(canvas, { left: 0, top, width: canvas.width, height }, told, (width) => [
    (canvas.width - width) / 2,
    top + height + 2,
  ]);

export interface Stop {
  readonly x: number;
  readonly told: readonly string[];
}

/** Each stop answers for the strip of the chart that is nearest to it. */
export function stripTips(canvas: Canvas, top: number, bottom: number, stops: readonly Stop[]): string {
  const sorted = stops.toSorted((a, b) => a.x - b.x);
  const edge = (index: number): number =>
    index === 0 ? 0 : index === sorted.length ? canvas.width : (sorted[index - 1]!.x + sorted[index]!.x) / 2;
  const strip = ({ x, told }: Stop, index: number): string =>
    tip(
      canvas,
      { left: edge(index), top, width: edge(index + 1) - edge(index), height: bottom - top },
      told,
      (width) => [x > canvas.width / 2 ? x - width - 8 : x + 8, top + 8],
      `<path d="M${x} ${top}V${bottom}" stroke="currentColor"/>`,
    );
  return sorted.map(strip).join("");
}
