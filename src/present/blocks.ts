import { mapInStage } from "../values/progress.js";
import { withCommas } from "../values/write.js";

/** What a report is made of. Every string is plain text; each format escapes it in its own way. */
export type Block = { readonly heading: string } | { readonly text: string } | { readonly code: string } | Grid;

export interface Grid {
  readonly title?: string;
  /** A heading above each column's own, shared by the neighbours that repeat it. */
  readonly groups?: readonly string[];
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** How many columns, from the left, name the row. The others hold figures. */
  readonly labels: number;
  /** The last column is prose. */
  readonly prose?: boolean;
  readonly caption?: string;
  /** The cells that a page should tint, laid out as `rows` is. */
  readonly shaded?: readonly (readonly boolean[])[];
  /** Where it is too wide, it may be split between any two columns, and not only between groups. */
  readonly splitsAnywhere?: boolean;
}

export interface Renderer {
  heading(text: string): string;
  text(text: string): string;
  code(text: string): string;
  grid(grid: Grid): string;
}

export function render(blocks: readonly Block[], renderer: Renderer): string {
  const one = (block: Block): string => {
    if ("heading" in block) return renderer.heading(block.heading);
    if ("text" in block) return renderer.text(block.text);
    return "code" in block ? renderer.code(block.code) : renderer.grid(block);
  };
  return `${mapInStage("Laying out the answer", blocks, one).join("\n\n")}\n`;
}

export const holdsFigures = ({ labels, prose, header }: Grid, column: number): boolean =>
  column >= labels && !(prose && column === header.length - 1);

/** The runs of neighbouring columns that share a group. */
export function groupSpans(groups: readonly string[]): { group: string; first: number; count: number }[] {
  const firsts = groups.flatMap((group, column) => (column > 0 && group === groups[column - 1] ? [] : [column]));
  return firsts.map((first, index) => ({
    group: groups[first]!,
    first,
    count: (firsts[index + 1] ?? groups.length) - first,
  }));
}

/** A line break or an escape code in a name must not act on the page or the terminal. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ");

export const indented = (code: string): string =>
  code
    .split("\n")
    .map((line) => `    ${printable(line)}`)
    .join("\n");

/** Keeps a long table readable, and says where the rest is. Given their `count`, the rest need not be in the grid. */
export function shortened(grid: Grid, most: number, where: string, count = grid.rows.length): Grid {
  if (count <= most) return grid;
  const more = `${withCommas(count - most)} more rows are in ${where}.`;
  return { ...grid, rows: grid.rows.slice(0, most), caption: [more, grid.caption].filter(Boolean).join(" ") };
}

/** Splits a table that is too wide, repeating the labels. */
export function splitToFit(grid: Grid, fits: (columns: number[]) => boolean): Grid[] {
  if (!grid.groups && !grid.splitsAnywhere) return [grid];
  const labels = Array.from({ length: grid.labels }, (_, column) => column);
  const spans = groupSpans(grid.splitsAnywhere ? [...grid.header.keys()].map(String) : grid.groups!);
  const parts: number[][] = [];
  for (const { first, count } of spans.filter((span) => span.first >= grid.labels)) {
    const columns = Array.from({ length: count }, (_, index) => first + index);
    if (parts.length > 0 && fits([...parts.at(-1)!, ...columns])) parts.at(-1)!.push(...columns);
    else parts.push([...labels, ...columns]);
  }
  return parts.map((columns) => {
    const only = <Cell>(cells: readonly Cell[]): Cell[] => columns.map((column) => cells[column]!);
    const { groups, header, rows, shaded } = grid;
    return {
      ...grid,
      groups: groups && only(groups),
      header: only(header),
      rows: rows.map(only),
      shaded: shaded?.map(only),
    };
  });
}
