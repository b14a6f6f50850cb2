// The cases that share a chart: one for each ruleset, and for each plan if that is swept.
import { valuesOf } from "../../results/across.js";
import type { Results } from "../../results/curves.js";
import { type CaseName, distinct, groupBy } from "../../results/results.js";
import { PLAN_KEY } from "../../scenario/keys.js";
import { INK, type KeyItem, lineSwatch, type Stroke, strokeOf } from "./style.js";

export type Cases = Results["cases"];

export interface Series {
  readonly plans: readonly string[];
  readonly rulesets: readonly string[];
  nameOf(one: CaseName): string;
  strokeOf(one: CaseName): Stroke;
  /** The cases of each series. */
  split(cases: Cases): Cases[];
  key(cases: Cases): KeyItem[];
}

/** Colour tells the plans apart where there are several, and dashes the rulesets. */
export function seriesIn({ cases }: Results): Series {
  const [rulesets, plans] = [distinct(cases.map(({ ruleset }) => ruleset)), valuesOf(cases, PLAN_KEY)];
  const series: Series = {
    plans,
    rulesets,
    nameOf: ({ ruleset, sweep }) =>
      plans.length < 2 ? ruleset : rulesets.length < 2 ? sweep[PLAN_KEY]! : `${ruleset}, ${sweep[PLAN_KEY]}`,
    strokeOf(one) {
      const [ruleset, plan] = [rulesets.indexOf(one.ruleset), plans.indexOf(one.sweep[PLAN_KEY]!)];
      return plans.length < 2 ? strokeOf(ruleset) : strokeOf(plan, rulesets.length < 2 ? plan : ruleset);
    },
    split: (some) => groupBy(some, series.nameOf),
    key(some) {
      const each = (labelOf: (one: CaseName) => string, style: (stroke: Stroke) => Stroke): KeyItem[] =>
        groupBy(some, labelOf).map(([one]) => ({
          label: labelOf(one!),
          swatch: lineSwatch(style(series.strokeOf(one!))),
        }));
      if (plans.length < 2 || rulesets.length < 2) return each(series.nameOf, (stroke) => stroke);
      return [
        ...each(
          ({ sweep }) => sweep[PLAN_KEY]!,
          (stroke) => ({ ...stroke, strokeDasharray: "none" }),
        ),
        ...each(
          ({ ruleset }) => ruleset,
          (stroke) => ({ ...stroke, stroke: INK }),
        ),
      ];
    },
  };
  return series;
}
