import { type Cases, seriesIn } from "../../present/charts/series.js";
import { valuesOf, without } from "../../results/across.js";
import type { Results } from "../../results/curves.js";
import { describeCell, groupBy } from "../../results/results.js";
import { listOf } from "../../values/names.js";
import { withCommas } from "../../values/write.js";

/** Lines on one chart. With more, each ruleset's plans get a chart of their own. */
const MOST_LINES = 8;
/** Charts of one kind over a whole sweep. With more, one cell of it is drawn. */
const MOST_FOR_EVERY_CELL = 12;
const MOST_OF_A_KIND = 30;
const MOST_NAMED = 8;

export interface Panel {
  readonly title: string;
  readonly cases: Cases;
}

export const someOf = (names: readonly string[]): string =>
  names.length <= MOST_NAMED
    ? listOf(names)
    : `${names.slice(0, MOST_NAMED).join("; ")}; and ${withCommas(names.length - MOST_NAMED)} more`;

/** A panel for each swimmer, and each value of the keys. Its series share it, unless they are to be `apart`. */
export function panelsOf(run: Results, cases: Cases, keys: readonly string[], apart = false): Panel[] {
  const { nameOf, plans, rulesets } = seriesIn(run);
  const crowded = plans.length > 1 && rulesets.length > 1 && plans.length * rulesets.length > MOST_LINES;
  const several = cases.some(({ swimmer }) => swimmer !== cases[0]!.swimmer);
  const unkeyed = run.sweepKeys.filter((key) => !keys.includes(key));
  const cellOf = ({ sweep }: Cases[number]): string[] => describeCell(without(sweep, ...unkeyed));
  // Every swimmer comes before any comes twice, in case there is no room for all.
  return groupBy(cases, cellOf)
    .flatMap((cell) => groupBy(cell, ({ swimmer }) => swimmer))
    .flatMap((own) => groupBy(own, (one) => (apart ? nameOf(one) : crowded && one.ruleset)))
    .map((own) => {
      const one = own[0]!;
      const parts = [several && one.swimmer, ...cellOf(one), apart ? nameOf(one) : crowded && one.ruleset];
      return { title: parts.filter(Boolean).join(", "), cases: own };
    });
}

export function firstOf(panels: readonly Panel[], most: number): { panels: Panel[]; leftOut: string } {
  const rest = panels.slice(most).map(({ title }) => title);
  return {
    panels: panels.slice(0, most),
    leftOut: rest.length > 0 ? `Not drawn, but in the CSV files: ${someOf(rest)}.` : "",
  };
}

export function curvePanels(run: Results, keys: readonly string[]): { panels: Panel[]; leftOut: string } {
  const all = panelsOf(run, run.cases, keys);
  if (keys.length === 0 || all.length <= MOST_FOR_EVERY_CELL) return firstOf(all, MOST_OF_A_KIND);
  const middle = keys.map((key) => {
    const values = valuesOf(run.cases, key);
    return [key, values[Math.floor((values.length - 1) / 2)]!] as const;
  });
  const cases = run.cases.filter(({ sweep }) => middle.every(([key, value]) => sweep[key] === value));
  const { panels, leftOut } = firstOf(panelsOf(run, cases, []), MOST_OF_A_KIND);
  const cell = listOf(describeCell(Object.fromEntries(middle)));
  return {
    panels,
    leftOut: `Drawn only for ${cell}, the middle of the sweep; --set picks another. ${leftOut}`.trim(),
  };
}
