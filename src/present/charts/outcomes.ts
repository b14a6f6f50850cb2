import * as Plot from "@observablehq/plot";
import { mean } from "simple-statistics";
import type { Results } from "../../results/curves.js";
import { causesIn, drownedBy, type Outcome } from "../../results/figures.js";
import { percent } from "../words.js";
import type { ByRuleset } from "./curves.js";
import { type Canvas, draw, FAINT, INK, labelRoom, legend } from "./style.js";

export const MOST_DISTANCES = 8;
const ALIVE = { reached: "#a9d1ee", rescued: "url(#rescued)", stranded: "#dcdfe3" };
const HATCHES = ["M0 8L8 0", "M0 0L8 8", "M4 0V8", "M0 4H8", "M0 8L8 0M0 0L8 8", "M4 0V8M0 4H8"];
const HATCH_GROUNDS = ["#f6c9a8", "#f3dfa2", "#e9c3de", "#d8cfc4", "#f2b8b0", "#cfe3c4"];

/** Goes in a page once. Each way to end has a texture as well as a colour. */
export const TEXTURES = `<svg width="0" height="0" class="textures" aria-hidden="true"><defs>${[
  texture("rescued", "#bfe3d6", '<circle cx="4" cy="4" r="1.2" fill="#00876a"/>'),
  ...HATCHES.map((path, index) =>
    texture(`drowned-${index}`, HATCH_GROUNDS[index]!, `<path d="${path}" stroke="#6b3a1c" stroke-opacity="0.7"/>`),
  ),
].join("")}</defs></svg>`;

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

export function outcomeLegend(run: Results): string {
  return legend(
    endingsIn(run).map(({ label, fill }) => ({ label, swatch: `<rect width="30" height="14" fill="${fill}"/>` })),
  );
}

/** A bar for each distance and ruleset. Several cases under one ruleset are averaged. */
export function outcomeChart(canvas: Canvas, run: Results, rulesets: ByRuleset): string {
  const endings = endingsIn(run);
  const goals = run.distances.length > 0 ? run.distances.slice(0, MOST_DISTANCES) : [""];
  const names = rulesets.map((cases) => cases[0]!.ruleset);
  const segments = goals.flatMap((_, goal) =>
    rulesets.flatMap((cases, ruleset) => {
      let to = 0;
      return endings.map(({ fill, share: shareIn }) => {
        const share = mean(cases.map(({ outcomes }) => shareIn(outcomes[goal]!)));
        to += share;
        return { goal, ruleset, fill, share, from: to - share, to, label: percent(share, run.swims) };
      });
    }),
  );
  const [left, right] = [labelRoom(names, canvas), labelRoom(goals, canvas)];
  const roomy = segments.filter(({ share }) => share * (canvas.width - left.margin - right.margin) > 44);
  const bar = { y: "ruleset", fy: "goal" };
  return draw(canvas, "How the swims end", {
    height: 8 + goals.length * (12 + 24 * names.length),
    marginTop: 4,
    marginBottom: 4,
    marginLeft: left.margin,
    marginRight: right.margin,
    x: { domain: [0, 1], axis: null },
    y: { type: "band", tickFormat: (ruleset) => left.fit(names[ruleset]!), tickSize: 0, label: null },
    fy: { tickFormat: (goal) => right.fit(goals[goal]!), label: null, padding: 0.14 },
    color: { type: "identity" },
    marks: [
      endings.map(({ fill }) =>
        Plot.barX(
          segments.filter((one) => one.fill === fill && one.share > 0),
          { ...bar, x1: "from", x2: "to", fill, stroke: FAINT, strokeWidth: 0.5 },
        ),
      ),
      Plot.text(roomy, {
        ...bar,
        x: ({ from, to }) => (from + to) / 2,
        text: "label",
        fill: INK,
        stroke: "white",
        strokeWidth: 3,
        strokeOpacity: 0.8,
      }),
    ],
  });
}
