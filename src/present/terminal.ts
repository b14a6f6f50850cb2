import stringWidth from "string-width";
import { type Grid, groupSpans, holdsFigures, indented, printable, type Renderer, splitToFit } from "./blocks.js";

const GAP = "  ";
const NARROWEST_PROSE = 30;

/** Each of these takes one column, and the reports' own words need no others. */
const NARROW = /^[ -~±×·À-ɏ–—‘’“”…→−≈]*$/;

const widthOf = (text: string): number => (NARROW.test(text) ? text.length : stringWidth(text));
const space = (text: string, width: number): string => " ".repeat(Math.max(0, width - widthOf(text)));

export function terminal(width = 100, bold = (text: string): string => text): Renderer {
  const paragraph = (text: string): string => wrap(printable(text), width).join("\n");
  return {
    heading: (text) => bold(printable(text)),
    text: paragraph,
    code: indented,
    grid(grid) {
      const tables = fitting(cleaned(grid), width).map((part) => lines(part, width).join("\n"));
      return [
        grid.title && bold(printable(grid.title)),
        tables.join("\n\n"),
        grid.caption && paragraph(grid.caption),
      ]
        .filter(Boolean)
        .join("\n");
    },
  };
}

function cleaned(grid: Grid): Grid {
  const { groups, header, rows } = grid;
  return {
    ...grid,
    groups: groups?.map(printable),
    header: header.map(printable),
    rows: rows.map((row) => row.map(printable)),
  };
}

function columnWidths({ groups = [], header, rows }: Grid): number[] {
  const widths = header.map((heading, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column]!)), widthOf(heading)),
  );
  for (const { group, first, count } of groupSpans(groups)) {
    widths[first]! += Math.max(0, widthOf(group) - total(widths.slice(first, first + count)));
  }
  return widths;
}

const total = (widths: readonly number[]): number =>
  widths.reduce((sum, width) => sum + width + GAP.length, -GAP.length);

function fitting(grid: Grid, width: number): Grid[] {
  const widths = columnWidths(grid);
  return splitToFit(grid, (columns) => total(columns.map((column) => widths[column]!)) <= width);
}

function lines(grid: Grid, width: number): string[] {
  const widths = columnWidths(grid);
  const last = widths.length - 1;
  const indent = total(widths.slice(0, last)) + GAP.length;
  if (grid.prose) widths[last] = Math.min(widths[last]!, Math.max(NARROWEST_PROSE, width - indent));

  const line = (cells: readonly string[]): string => {
    const padded = cells.map((cell, column) => {
      if (grid.prose && column === last) return wrap(cell, widths[last]!).join(`\n${" ".repeat(indent)}`);
      return holdsFigures(grid, column) ? space(cell, widths[column]!) + cell : cell + space(cell, widths[column]!);
    });
    return padded.join(GAP).trimEnd();
  };
  const groups = groupSpans(grid.groups ?? []).map(({ group, first, count }) =>
    centred(group, total(widths.slice(first, first + count))),
  );
  return [
    ...(grid.groups ? [groups.join(GAP).trimEnd()] : []),
    line(grid.header),
    widths.map((size) => "─".repeat(size)).join(GAP),
    ...grid.rows.map(line),
  ];
}

/** Between two rules, so that it is plain which columns the heading covers. */
function centred(heading: string, width: number): string {
  const spare = space(heading, width).length;
  const rule = (size: number): string => (heading ? "─" : " ").repeat(Math.max(0, size - 1));
  const [left, right] = [Math.ceil(spare / 2), Math.floor(spare / 2)];
  return rule(left).padEnd(left) + heading + rule(right).padStart(right);
}

function wrap(text: string, width: number): string[] {
  const wrapped: string[] = [];
  // A number stays with the unit that follows it.
  for (const word of text.split(/(?<!\d) | (?![a-z]{1,3}\b)/)) {
    const joined = `${wrapped.at(-1)} ${word}`;
    if (wrapped.length > 0 && widthOf(joined) <= width) wrapped[wrapped.length - 1] = joined;
    else wrapped.push(word);
  }
  return wrapped;
}
