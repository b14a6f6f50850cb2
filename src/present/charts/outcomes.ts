import * as Plot from "@observablehq/plot";
import type { Results } from "../../results/curves.js";
import { causesIn, drownedBy, type Outcome } from "../../results/figures.js";
import { percent } from "../words.js";
import { stacked } from "./rows.js";
import { type Cases, seriesIn } from "./series.js";
import { type Canvas, draw, FAINT, type KeyItem } from "./style.js";
import { widthOf } from "./text.js";

const ALIVE = { reached: "var(--reached)", rescued: "url(#rescued)", stranded: "var(--stranded)" };
const HATCHES = ["M0 8L8 0", "M0 0L8 8", "M4 0V8", "M0 4H8", "M0 8L8 0M0 0L8 8", "M4 0V8M0 4H8"];

/** Goes in a page once. Each way to end has a texture as well as a colour. */
export const TEXTURES = `<defs>${[
  texture("rescued", "var(--rescued)", '<circle cx="4" cy="4" r="1.2" fill="var(--on-bar)"/>'),
  ...HATCHES.map((path, index) =>
    texture(
      `drowned-${index}`,
      `var(--drowned-${index})`,
      `<path d="${path}" stroke="var(--hatch)" stroke-opacity="0.7"/>`,
    ),
  ),
].join("")}</defs>`;

function texture(id: string, ground: string, marks: string): string {
  return `<pattern id="${id}" width="8" height="8" patternUnits="userSpaceOnUse"><rect width="8" height="8" fill="${ground}"/>${marks}</pattern>`;
}

interface Ending {
  readonly label: string;
  readonly fill: string;
  share(outcome: Outcome): number;
}

function endingsIn({ cases }: Results): Ending[] {
  const outcomes = cases.flatMap((one) => one.outcomes);
  const endings = [
    ...(["reached", "rescued", "stranded"] as const).map((label) => ({
      label,
      fill: ALIVE[label],
      share: (outcome: Outcome) => outcome[label],
    })),
    ...causesIn(outcomes).map((name, index) => ({
      label: `drowned: ${name}`,
      fill: `url(#drowned-${index % HATCHES.length})`,
      share: (outcome: Outcome) => drownedBy(name, outcome),
    })),
  ];
  return endings.filter(({ share }) => outcomes.some((outcome) => share(outcome) > 0));
}

export const outcomeKey = (run: Results): KeyItem[] =>
  endingsIn(run).map(({ label, fill }) => ({ label, swatch: `<rect width="30" height="14" fill="${fill}"/>` }));

/** A bar for each case, at each of the distances with these indices. */
export function outcomeChart(canvas: Canvas, run: Results, cases: Cases, goals: readonly number[]): string {
  const [endings, { nameOf }] = [endingsIn(run), seriesIn(run)];
  const rows = goals.flatMap((goal) =>
    cases.map((one) => {
      let to = 0;
      const parts = endings.flatMap(({ fill, label, share: shareIn }) => {
        const share = shareIn(one.outcomes[goal]!);
        to += share;
        return share > 0 ? [{ fill, label, from: to - share, to, figure: percent(share, one.swims) }] : [];
      });
      const told = parts.map(({ label, figure }) => `${label}: ${figure}`);
      return { label: [run.distances[goal], nameOf(one)].filter(Boolean).join(", "), told, parts };
    }),
  );
  const { bars, height, over } = stacked(canvas, rows);
  const segments = bars.flatMap(({ parts, top, middle, bottom }) =>
    parts.map((part) => ({ ...part, top, middle, bottom })),
  );
  const roomy = segments.filter(({ from, to, figure }) => (to - from) * canvas.width > widthOf(figure) + 8);
  return draw(canvas, "How the swims end", {
    height,
    margin: 1,
    marginBottom: 1,
    x: { domain: [0, 1], axis: null },
    y: { type: "identity", axis: null },
    marks: [
      endings.map(({ fill, label }) =>
        Plot.rect(
          segments.filter((one) => one.label === label),
          { x1: "from", x2: "to", y1: "top", y2: "bottom", fill, stroke: FAINT, strokeWidth: 0.5 },
        ),
      ),
      Plot.text(roomy, {
        x: ({ from, to }) => (from + to) / 2,
        y: "middle",
        text: "figure",
        fill: "var(--on-bar)",
        stroke: "white",
        strokeWidth: 3,
        strokeOpacity: 0.8,
      }),
    ],
    over,
  });
}
