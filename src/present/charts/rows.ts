// Bars, one under another. Each has its label above it, where a name of any length has room.
import type { Canvas } from "./style.js";
import { LINE_HEIGHT, textLines, wrapped } from "./text.js";
import { rowTip } from "./tips.js";

const [BAR, GAP] = [16, 7];

export interface Row {
  readonly label: string;
  /** Its values, for the tip. */
  readonly told: readonly string[];
}

interface Bar {
  readonly top: number;
  readonly middle: number;
  readonly bottom: number;
}

export function stacked<One extends Row>(
  canvas: Canvas,
  rows: readonly One[],
): { bars: (One & Bar)[]; height: number; over(): string } {
  let height = 0;
  const bars = rows.map((row) => {
    const [lines, start] = [wrapped(row.label, canvas.width), height];
    const top = start + lines.length * LINE_HEIGHT + 1;
    height = top + BAR + GAP;
    return { ...row, lines, start, top, middle: top + BAR / 2, bottom: top + BAR };
  });
  const over = (): string =>
    [
      ...bars.map(({ lines, start }) => textLines(lines, 0, start)),
      ...bars.map(({ start, bottom, label, told }) => rowTip(canvas, start, bottom - start, [label, ...told])),
    ].join("");
  return { bars, height, over };
}
