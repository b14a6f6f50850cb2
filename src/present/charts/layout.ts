// Pieces of HTML that both pages are built from.
import { type Grid, splitToFit } from "../blocks.js";
import { escaped, html } from "../markup.js";

const MOST_COLUMNS = 9;
const MOST_ROWS_UNSCROLLED = 40;

export const note = (text: string): string => `<p class="note">${escaped(text)}</p>`;

export const panel = (chart: string, title = ""): string =>
  `<figure>${title && `<figcaption>${escaped(title)}</figcaption>`}${chart}</figure>`;

/** Closed on screen until asked for, and open on paper. */
export const fold = (summary: string, content: string): string =>
  `<details class="fold"><summary>${escaped(summary)}</summary>${content}</details>`;

/** For a table, or one group of its columns, that is too wide by itself. */
function inNarrowParts(grid: Grid): Grid[] {
  const { header, groups, rows, labels, prose } = grid;
  const each = Math.max(MOST_COLUMNS - labels, labels);
  if (prose || header.length <= labels + each) return [grid];
  return Array.from({ length: Math.ceil((header.length - labels) / each) }, (_, part) => {
    const only = (cells: readonly string[]): string[] => [
      ...cells.slice(0, labels),
      ...cells.slice(labels + part * each, labels + (part + 1) * each),
    ];
    return { ...grid, groups: groups && only(groups), header: only(header), rows: rows.map(only) };
  });
}

/** A table that scrolls on a small screen, by keyboard too, and is never too wide for paper. */
export function tableOf(grid: Grid): string {
  const tall = grid.rows.length > MOST_ROWS_UNSCROLLED ? " tall" : "";
  const parts = splitToFit(grid, (columns) => columns.length <= MOST_COLUMNS).flatMap(inNarrowParts);
  return parts.map((part) => `<div class="scroll${tall}" tabindex="0">${html.grid(part)}</div>`).join("\n");
}
