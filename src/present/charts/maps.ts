import { valuesOf } from "../../results/across.js";
import type { Results } from "../../results/curves.js";
import { type CaseResult, groupBy } from "../../results/results.js";
import { DISTANCE_UNITS } from "../../values/units.js";
import { escaped } from "../markup.js";
import { length, percent, rounded } from "../words.js";
import { keyAxis, logDomain, roundDistances } from "./axes.js";
import type { Cases } from "./series.js";
import { type Canvas, draw, type KeyItem, PAPER } from "./style.js";
import { figureOf, figureText, type Plotted } from "./sweeps.js";
import { widest } from "./text.js";
import { rowTip } from "./tips.js";

const SMALLEST_TYPE = 8.5;
/** On a stronger shade than this, a figure is written in the paper's colour. */
const STRONG = 0.62;
const FAINTEST = 0.05;
const TOP = 4;

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });
const rangesIn = ({ cases }: Results) => logDomain(cases.map(({ range }) => range.p50));

/** From 0 to 1, on one scale for all of a run's maps. Ranges differ so widely that theirs is a log scale. */
function shading(run: Results, plotted: Plotted): (value: number) => number {
  const [low, high] = rangesIn(run);
  const share = (value: number): number =>
    plotted === "range" ? Math.log(Math.max(low, value) / low) / Math.log(high / low) : value;
  return (value) => Number((FAINTEST + (1 - FAINTEST) * share(value)).toFixed(2));
}

const shaded = (shade: number, path: string): string => `<path fill="var(--heat)" opacity="${shade}" d="${path}"/>`;

export function mapKey(run: Results, plotted: Plotted): KeyItem[] {
  const shadeOf = shading(run, plotted);
  const [low, high] = rangesIn(run);
  const steps =
    plotted === "range"
      ? [0, ...roundDistances([low, high], run.units, high / low < 150 ? [1, 3] : [1])]
      : [0, 0.25, 0.5, 0.75, 1];
  return steps.map((value) => ({
    label: plotted === "range" ? length(value, run.units) : `${value * 100}%`,
    swatch: shaded(shadeOf(value), "M0 0h30v14H0z"),
  }));
}

/** Ways to write a cell's figure, from the fullest to the shortest. */
function writings(run: Results, plotted: Plotted): ((one: CaseResult) => string)[] {
  if (plotted === "range")
    return [rounded, compact.format].map((write) => (one) => write(one.range.p50 / DISTANCE_UNITS[run.units]));
  const whole = (one: CaseResult): string =>
    percent(figureOf(one, plotted), one.swims, 0).replace("all", ">99").replace("none", "<1").replace("%", "");
  return [(one) => figureText(run, one, plotted), whole];
}

/** A cell for each case. They differ only in the two keys. */
export function heatMap(
  canvas: Canvas,
  run: Results,
  cases: Cases,
  [rowKey, colKey]: readonly [string, string],
  plotted: Plotted,
): string {
  const [rows, cols] = [valuesOf(cases, rowKey), valuesOf(cases, colKey)];
  const height = Math.max(3, Math.min(22, Math.max(Math.min(14, 560 / rows.length), 260 / rows.length)));
  const left = keyAxis("y", rowKey, rows, height * rows.length);
  const width = (canvas.width - left.margin) / cols.length;
  const below = keyAxis("x", colKey, cols, width * cols.length);
  const shadeOf = shading(run, plotted);

  const [writing] = writings(run, plotted)
    .map((write) => ({
      write,
      size: Math.min(12, height - 3, (12 * (width - 4)) / (1.1 * widest(cases.map(write)))),
    }))
    .filter(({ size }, index) => size >= (index === 0 ? 10 : SMALLEST_TYPE));
  const gap = Math.min(width, height) >= 8 ? 1 : 0;
  const cells = cases.map((one) => ({
    one,
    x: left.margin + width * cols.indexOf(one.sweep[colKey]!),
    y: TOP + height * rows.indexOf(one.sweep[rowKey]!),
    shade: shadeOf(figureOf(one, plotted)),
  }));
  const squares = groupBy(cells, ({ shade }) => shade).map((alike) =>
    shaded(alike[0]!.shade, alike.map(({ x, y }) => `M${x} ${y}h${width - gap}v${height - gap}H${x}z`).join("")),
  );
  const figures = writing
    ? groupBy(cells, ({ shade }) => shade > STRONG).map((alike) => {
        const texts = alike.map(
          ({ one, x, y }) =>
            `<text x="${x + width / 2}" y="${y + height / 2 + writing.size / 3}">${escaped(writing.write(one))}</text>`,
        );
        const fill = alike[0]!.shade > STRONG ? PAPER : "currentColor";
        return `<g class="cells" fill="${fill}" font-size="${writing.size.toFixed(1)}">${texts.join("")}</g>`;
      })
    : [];
  const tips = groupBy(cells, ({ y }) => y).map((row) =>
    rowTip(canvas, row[0]!.y, height, [
      `${rowKey} ${row[0]!.one.sweep[rowKey]}, by ${colKey}`,
      row
        .map(({ one }) => `${one.sweep[colKey]}: ${figureText(run, one, plotted)}`.replaceAll(" ", "\u00a0"))
        .join(" · "),
    ]),
  );
  return draw(canvas, `Heat map by ${rowKey} and ${colKey}`, {
    height: TOP + height * rows.length + below.margin,
    marginTop: TOP,
    marginRight: 0,
    marginBottom: below.margin,
    marginLeft: left.margin,
    padding: 0,
    round: false,
    foot: [...left.foot.map((line) => `${rowKey} ${line}`), ...below.foot.map((line) => `${colKey} ${line}`)],
    x: { type: "band", ...below.scale, tickSize: 0, tickPadding: 5 },
    y: { type: "band", ...left.scale, tickSize: 0, tickPadding: 5 },
    over: () => [...squares, ...figures, ...tips].join(""),
  });
}
