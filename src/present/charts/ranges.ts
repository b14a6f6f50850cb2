import * as Plot from "@observablehq/plot";
import { median } from "simple-statistics";
import type { Results } from "../../results/curves.js";
import type { Percentile } from "../../scenario/scenario.js";
import { length } from "../words.js";
import type { ByRuleset } from "./curves.js";
import { type Canvas, distanceAxis, draw, INK, labelRoom, logDomain, strokeOf } from "./style.js";

/** A box and whiskers for each ruleset. Of several cases under one ruleset, it takes the middle of each percentile. */
export function rangeChart(canvas: Canvas, { cases, units }: Results, rulesets: ByRuleset): string {
  const domain = logDomain(cases.flatMap(({ range }) => [range.p5, range.p25, range.p50, range.p95]));
  const names = rulesets.map(([first]) => first!.ruleset);
  const boxes = rulesets.map((own, ruleset) => {
    const at = (percentile: Percentile): number => median(own.map(({ range }) => range[percentile]));
    // A range of 0 has no place on a log scale, and sits at its left end.
    const x = (percentile: Percentile): number => Math.max(domain[0], at(percentile));
    return {
      ruleset,
      colour: strokeOf(ruleset).stroke,
      fromNought: at("p5") === 0 && at("p50") > 0,
      p5: x("p5"),
      p25: x("p25"),
      p50: x("p50"),
      p75: x("p75"),
      p95: x("p95"),
      label: length(at("p50"), units),
    };
  });
  const { margin, fit } = labelRoom(names, canvas);
  const y = "ruleset";
  return draw(canvas, "Range percentiles", {
    height: 52 + 42 * names.length,
    marginTop: 10,
    marginBottom: 42,
    marginLeft: margin + 12,
    marginRight: 34,
    x: { type: "log", domain },
    y: {
      type: "band",
      tickFormat: (ruleset) => fit(names[ruleset]!),
      tickSize: 0,
      tickPadding: 18,
      label: null,
      padding: 0.62,
    },
    color: { type: "identity" },
    marks: [
      distanceAxis("x", domain, units, "Range"),
      Plot.text(
        boxes.filter(({ fromNought }) => fromNought),
        { y, x: "p5", text: () => "0", dx: -7 },
      ),
      Plot.ruleY(boxes, { y, x1: "p5", x2: "p95", stroke: "colour", strokeWidth: 1.5 }),
      Plot.barX(boxes, { y, x1: "p25", x2: "p75", fill: "colour", fillOpacity: 0.55 }),
      Plot.tickX(boxes, { y, x: "p50", stroke: INK, strokeWidth: 2 }),
      Plot.text(boxes, { y, x: "p50", text: "label", dy: -16 }),
    ],
  });
}
