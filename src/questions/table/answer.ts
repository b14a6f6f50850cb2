import type { Survival } from "../../results/figures.js";
import { hasGoal } from "../../results/goals.js";
import type { Lab } from "../../results/lab.js";
import { type Answer, type CaseName, distinct, groupBy, resultsOf, survivalsOf } from "../../results/results.js";
import { keysOf } from "../../scenario/keys.js";
import { PERCENTILES, type Percentile, type Scenario } from "../../scenario/scenario.js";
import type { Show } from "../../scenario/screen.js";
import { fail } from "../../values/faults.js";
import { mapInStage } from "../../values/progress.js";
import { type Changes, changesIn } from "./changes.js";
import { type Held, heldIn } from "./held.js";
import { keyInWords, valueInWords } from "./words.js";

export interface Layout {
  readonly show: Show;
  readonly rowKey: string;
  readonly colKey: string;
}

export interface Figure {
  /** A chance of survival, a range in yards, or a time in minutes. */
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

/** A key in words, with its values by the labels that the pivots use. */
export interface Wording {
  readonly name: string;
  readonly values: Readonly<Record<string, string>>;
}

export interface Tables extends Answer, Layout {
  readonly pivots: readonly Pivot[];
  /** For each of the sweep's keys. */
  readonly words: Readonly<Record<string, Wording>>;
  readonly held: Held;
  readonly houseRules: readonly Changes[];
}

/** Undefined where a table shows survival. */
export function percentileIn(show: Show): { of: "range" | "time"; name: Percentile } | undefined {
  const name = PERCENTILES.find((one) => show === one || show === `time.${one}`);
  return name && { of: show === name ? "range" : "time", name };
}

/** Fills in the defaults, and refuses a table that would have nothing to show. */
export function layoutOf(scenario: Scenario, rowKey: string, otherKey?: string, show: Show = "percent"): Layout {
  const colKey = otherKey ?? (rowKey === "ruleset" ? "swimmer" : "ruleset");
  if (rowKey === colKey) fail({ file: "--cols" }, `\`${colKey}\` is on both axes; choose another key for one`);
  const distanceOnAxis = [rowKey, colKey].includes("distance");
  const percentile = percentileIn(show);
  if (percentile && distanceOnAxis) {
    const what =
      percentile.of === "range" ? "a distance itself" : "how long the swim lasts with no shore to end it";
    fail({ file: "--show" }, `${show} is ${what}, so \`distance\` cannot be an axis`);
  }
  if (!percentile && (distanceOnAxis ? scenario.distances.length === 0 : !hasGoal(scenario))) {
    fail(
      scenario.at,
      'there is no distance to survive; give `distances` or --distance "500 yd", or use --show p50 for the range',
    );
  }
  return { show, rowKey, colKey };
}

type Where = Pivot["fixed"];

/** A case's figures: one for each distance, or else just one. */
interface Placed {
  readonly where: Where;
  readonly values: readonly number[];
  readonly swims: number | null;
}

const whereOf = ({ ruleset, swimmer, sweep }: CaseName): Where => ({ ruleset, swimmer, ...sweep });

async function figuresFor(scenario: Scenario, show: Show, lab: Lab): Promise<[Answer, Placed[]]> {
  const percentile = percentileIn(show);
  if (percentile) {
    const { cases, ...answer } = await resultsOf(scenario, lab);
    const { of, name } = percentile;
    return [answer, cases.map((one) => ({ where: whereOf(one), values: [one[of][name]], swims: one.swims }))];
  }
  const { cases, ...answer } = await survivalsOf(scenario, lab);
  const survivals = ({ outcomes }: Survival): number[] => outcomes.map(({ survival }) => survival);
  return [answer, cases.map((one) => ({ where: whereOf(one), values: survivals(one), swims: one.swims }))];
}

/** Cases are grouped before they are spread over the distances, which may make a million figures of them. */
function pivotsOf(cases: readonly Placed[], distances: readonly string[], { rowKey, colKey }: Layout): Pivot[] {
  const offAxes = ({ where }: Pick<Placed, "where">): Where =>
    Object.fromEntries(Object.entries(where).filter(([key]) => key !== rowKey && key !== colKey));
  const spread = ({ where, values, swims }: Placed) =>
    values.map((value, index) => ({
      where: distances.length > 0 ? { ...where, distance: distances[index]! } : where,
      figure: { value, swims },
    }));
  return mapInStage("Laying out the tables", groupBy(cases, offAxes), (alike) =>
    groupBy(alike.flatMap(spread), offAxes).map((group) => {
      const byRow = groupBy(group, ({ where }) => where[rowKey]);
      return {
        fixed: offAxes(group[0]!),
        rows: byRow.map(([first]) => first!.where[rowKey]!),
        cols: distinct(group.map(({ where }) => where[colKey]!)),
        cells: byRow.map((row) => groupBy(row, ({ where }) => where[colKey]).map(([cell]) => cell!.figure)),
      };
    }),
  ).flat();
}

function wordsFor(scenario: Scenario): Tables["words"] {
  const keys = keysOf(scenario);
  const swept = scenario.sweep.flatMap(({ key }) => keys.get(key) ?? []);
  return Object.fromEntries(
    scenario.sweep.map(({ key: name, values }) => {
      // A sweep stays as it is when a flag leaves out every ruleset that has its key.
      const key = keys.get(name) ?? { name, field: name };
      const said = values.map(({ label, written }) => [label, valueInWords(key, written)]);
      return [name, { name: keyInWords(key, swept), values: Object.fromEntries(said) }];
    }),
  );
}

export async function tablesOf(scenario: Scenario, layout: Layout, lab: Lab): Promise<Tables> {
  const [answer, figures] = await figuresFor(scenario, layout.show, lab);
  return {
    ...answer,
    ...layout,
    pivots: pivotsOf(figures, percentileIn(layout.show) ? [] : answer.distances, layout),
    words: wordsFor(scenario),
    held: heldIn(scenario),
    houseRules: changesIn(scenario),
  };
}
