import { hasGoal } from "../../results/goals.js";
import type { Lab } from "../../results/measure.js";
import { type Answer, distinct, groupBy, resultsOf } from "../../results/results.js";
import { PERCENTILES, type Percentile, type Scenario } from "../../scenario/scenario.js";
import { fail } from "../../values/faults.js";

export const SHOWS = ["percent", "one-in", "d20", "d100", ...PERCENTILES] as const;
export type Show = (typeof SHOWS)[number];

type Layout = Pick<Tables, "rowKey"> & Partial<Pick<Tables, "colKey" | "show">>;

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

export async function tablesOf(scenario: Scenario, layout: Layout, lab: Lab): Promise<Tables> {
  const { rowKey, colKey = rowKey === "ruleset" ? "swimmer" : "ruleset", show = "percent" } = layout;
  if (rowKey === colKey) fail({ file: "--cols" }, `\`${colKey}\` is on both axes; choose another key for one`);
  requireSomethingToShow(scenario, show, [rowKey, colKey].includes("distance"));

  const { cases, ...answer } = await resultsOf(scenario, lab);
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

function requireSomethingToShow(scenario: Scenario, show: Show, distanceOnAxis: boolean): void {
  if (isPercentile(show)) {
    if (distanceOnAxis) fail({ file: "--show" }, `${show} is a distance itself, so \`distance\` cannot be an axis`);
    return;
  }
  if (distanceOnAxis ? scenario.distances.length === 0 : !hasGoal(scenario)) {
    fail(
      scenario.at,
      'there is no distance to survive; give `distances` or --distance "500 yd", or use --show p50 for the range',
    );
  }
}
