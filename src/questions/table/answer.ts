import { mayCome } from "../../engine/play/case.js";
import type { Lab } from "../../results/measure.js";
import { type Answer, distinct, groupBy, resultsOf } from "../../results/results.js";
import { axisInFlag, listInFlag, override, splitFlag, withAxis } from "../../scenario/overrides.js";
import { PERCENTILES, type Percentile, type Scenario } from "../../scenario/scenario.js";
import { textOf } from "../../scenario/syntax/readers.js";
import { fail } from "../../values/faults.js";
import { findName } from "../../values/names.js";

export const SHOWS = ["percent", "one-in", "d20", "d100", ...PERCENTILES] as const;
export type Show = (typeof SHOWS)[number];

export interface TableOptions {
  /** `KEY=VALUES`, where the key is a sweep key, `distance`, `ruleset` or `swimmer`. */
  readonly rows: string;
  /** Like `rows`; the rulesets by default. */
  readonly cols?: string;
  readonly show?: Show;
}

export interface Figure {
  /** A chance of survival, or a range in yards. */
  readonly value: number;
  readonly swims: number | null;
}

export interface Pivot {
  /** The value of everything that is on neither axis. */
  readonly fixed: Readonly<Record<string, string>>;
  readonly rows: readonly string[];
  readonly cols: readonly string[];
  readonly cells: readonly (readonly Figure[])[];
}

export interface Tables extends Answer {
  readonly show: Show;
  readonly rowKey: string;
  readonly colKey: string;
  readonly pivots: readonly Pivot[];
}

export const isPercentile = (show: string): show is Percentile => PERCENTILES.includes(show as Percentile);

export async function table(
  scenario: Scenario,
  lab: Lab,
  { rows, cols, show = "percent" }: TableOptions,
): Promise<Tables> {
  const [withRows, rowKey] = onAxis(scenario, "--rows", rows);
  const [withBoth, colKey] = onAxis(withRows, "--cols", cols ?? (rowKey === "ruleset" ? "swimmer" : "ruleset"));
  if (rowKey === colKey) fail({ file: "--cols" }, `\`${colKey}\` is on both axes; choose another key for one`);
  requireSomethingToShow(withBoth, show, [rowKey, colKey].includes("distance"));

  const { cases, ...answer } = await resultsOf(withBoth, lab);
  const figures = cases.flatMap(({ ruleset, swimmer, sweep, swims, outcomes, range }) => {
    const where: Record<string, string> = { ruleset, swimmer, ...sweep };
    if (isPercentile(show)) return [{ where, value: range[show], swims }];
    return outcomes.map(({ survival, distance }, index) => ({
      where: distance === null ? where : { ...where, distance: answer.distances[index]! },
      value: survival,
      swims,
    }));
  });

  const offAxes = (where: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(where).filter(([key]) => key !== rowKey && key !== colKey));
  const pivots = groupBy(figures, ({ where }) => offAxes(where)).map((group) => {
    const byRow = groupBy(group, ({ where }) => where[rowKey]);
    return {
      fixed: offAxes(group[0]!.where),
      rows: byRow.map(([first]) => first!.where[rowKey]!),
      cols: distinct(group.map(({ where }) => where[colKey]!)),
      cells: byRow.map((row) =>
        groupBy(row, ({ where }) => where[colKey]).map(([cell]) => ({ value: cell!.value, swims: cell!.swims })),
      ),
    };
  });
  return { ...answer, show, rowKey, colKey, pivots };
}

/** The scenario with that axis in it, and the axis's key. */
function onAxis(scenario: Scenario, flag: string, written: string): [Scenario, string] {
  const [name, values] = splitFlag(flag, written);
  const key = findName(name.replace(/s$/, ""), ["distance", "ruleset", "swimmer"]);
  if (key === undefined) {
    const axis = axisInFlag(flag, written, scenario);
    return [withAxis(scenario, axis), axis.key];
  }
  if (values === undefined) return [scenario, key];
  if (key === "distance" && scenario.distances[0]?.at.file === "--distance")
    fail({ file: flag }, "--distance gives the distances too; keep one of the two");
  const wanted = key === "distance" ? [values] : listInFlag(flag, values).items.map(textOf);
  const narrowed = override(scenario, { [key]: wanted }, flag);
  if (
    scenario.listed &&
    !scenario.rulesets.every((rule) => narrowed.rulesets.some(({ name }) => name === rule.name))
  )
    fail({ file: flag }, "this leaves out a ruleset that --ruleset names; keep one of the two");
  return [narrowed, key];
}

function requireSomethingToShow(
  { distances, rescueAfter, sweep, at }: Scenario,
  show: Show,
  distanceOnAxis: boolean,
): void {
  if (isPercentile(show)) {
    if (distanceOnAxis) fail({ file: "--show" }, `${show} is a distance itself, so \`distance\` cannot be an axis`);
    return;
  }
  const rescues = mayCome(rescueAfter.value) || sweep.some(({ key }) => key === "rescueAfter");
  if (distances.length === 0 && (distanceOnAxis || !rescues)) {
    fail(
      at,
      'there is no distance to survive; give `distances` or --distance "500 yd", or use --show p50 for the range',
    );
  }
}
