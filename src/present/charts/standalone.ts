// A chart as a file of its own: its title, key and small print are part of the picture.

import { escaped } from "../markup.js";
import style from "../page/page.css";
import type { Chart, Gallery } from "./gallery.js";
import { FAINT, INK, PAPER } from "./style.js";
import { LINE_HEIGHT, textLines, widthOf, wrapped } from "./text.js";

const [WIDTH, MARGIN, SWATCH, TITLE_SCALE] = [720, 20, 36, 1.4];
const TIP_STYLE =
  ".tip>rect{pointer-events:all}.tip>g{pointer-events:none}.tip:hover>g,.tip:focus>g{display:inline}";

/** Drawing programs and word processors know no CSS variables. They get the light theme. */
const inPlainColours = (svg: string): string =>
  svg.replace(
    /(?<=(?:fill|stroke|color)=")var\((--[\w-]+)\)(?=")/g,
    (_, name) => new RegExp(`${name}: (?:light-dark\\()?(#\\w+)`).exec(style)![1]!,
  );

export function standalone(
  document: Document,
  gallery: Gallery,
  chart: Chart,
  subject: string,
  smallPrint: readonly string[],
): string {
  let y = 0;
  const paragraph = (text: string): string => {
    const [lines, top] = [wrapped(text, WIDTH), y];
    y += lines.length * LINE_HEIGHT;
    return textLines(lines, 0, top);
  };

  const title = `${subject}: ${[gallery.heading, chart.title].filter(Boolean).join(" · ")}`;
  const titleLines = wrapped(title, WIDTH / TITLE_SCALE / 1.1);
  const parts = [`<g font-weight="bold" transform="scale(${TITLE_SCALE})">${textLines(titleLines, 0, 0)}</g>`];
  y += titleLines.length * LINE_HEIGHT * TITLE_SCALE + 4;
  parts.push(`<g fill="${FAINT}">${paragraph(gallery.about)}</g>`);

  let x = WIDTH;
  for (const { swatch, label } of chart.key) {
    const [lines, room] = [wrapped(label, WIDTH - SWATCH), SWATCH + widthOf(label)];
    if (x + room > WIDTH) [x, y] = [0, y + LINE_HEIGHT + 6];
    parts.push(`<g transform="translate(${x} ${y - LINE_HEIGHT})">${swatch}${textLines(lines, SWATCH, 0)}</g>`);
    [x, y] = [x + room + 16, y + (lines.length - 1) * LINE_HEIGHT];
  }

  const drawn = chart.draw({ document, width: WIDTH });
  const picture = `<g transform="translate(0 ${y + 10})">${drawn.replace("<svg ", '<svg overflow="visible" ')}</g>`;
  y += Number(/ height="([\d.]+)"/.exec(drawn)![1]) + 18;
  parts.push(
    `<g fill="${FAINT}">${[gallery.leftOut ?? [], smallPrint].flat().map(paragraph).join("")}</g>`,
    picture,
  );

  const [width, height] = [WIDTH + 2 * MARGIN, Math.ceil(y) + 2 * MARGIN];
  return inPlainColours(
    [
      '<?xml version="1.0" encoding="UTF-8"?>',
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="system-ui, sans-serif" font-size="12" color="${INK}" fill="${INK}">`,
      `<title>${escaped(title)}</title><style>${TIP_STYLE}</style>${gallery.definitions ?? ""}`,
      `<rect width="${width}" height="${height}" fill="${PAPER}"/>`,
      // XML has no name for a space that does not break.
      `<g transform="translate(${MARGIN} ${MARGIN})">${parts.join("\n").replaceAll("&nbsp;", "&#160;")}</g>`,
      "</svg>\n",
    ].join("\n"),
  );
}
