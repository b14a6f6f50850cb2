import { casesOf, type NamedCase } from "../scenario/cases.js";
import type { Scenario } from "../scenario/scenario.js";
import type { DistanceUnit } from "../values/units.js";
import { type Assumption, assumptionsOf } from "./assumptions.js";
import { type Figures, figuresOf, type Survival, survivalOf } from "./figures.js";
import { type Goals, goalsIn } from "./goals.js";
import type { Lab } from "./lab.js";
import { type Job, type Measurement, measure, toShore } from "./measure.js";
import { caveatsOf, noticesFor } from "./notices.js";

/** Which case a row is about. */
export interface CaseName {
  readonly ruleset: string;
  readonly swimmer: string;
  /** Each sweep key's value, as the scenario writes it. */
  readonly sweep: Readonly<Record<string, string>>;
}

export type CaseResult = CaseName & Figures;
export type CaseSurvival = CaseName & Survival;

/** What every answer carries: enough to label it, and to say what it rests on. */
export interface Answer extends Goals {
  readonly name: string;
  /** The unit that reports use. Figures in the answer itself are always in yards and minutes. */
  readonly units: DistanceUnit;
  /** For each sampled case; null if every case is exact. */
  readonly swims: number | null;
  readonly seed: string;
  /** Whether the swimmers come from a sheet, and so are shown as a party. */
  readonly fromSheet: boolean;
  readonly notices: readonly string[];
  /** The notices that must stay with the figures wherever they are shown. */
  readonly caveats: readonly string[];
  readonly assumptions: readonly Assumption[];
}

export type ScenarioJob = Job & NamedCase & { readonly named: CaseName };

export function jobsOf(scenario: Scenario): ScenarioJob[] {
  const { swims, seed, at } = scenario;
  return casesOf(scenario).map((one) => {
    const sweep = Object.fromEntries(scenario.sweep.map(({ key }, index) => [key, one.cell[index]!.label]));
    const named = { ruleset: one.ruleset.name, swimmer: one.swimmer.name, sweep };
    return { ...one, named, name: describeCase(named), swims, seed, at };
  });
}

export const resultOf = (measurement: Measurement, { named, swimCase }: ScenarioJob): CaseResult => ({
  ...named,
  ...figuresOf(measurement, swimCase.distances),
});

/** Works out every case, and keeps what `summarise` makes of each. */
export async function resultsOf<Result extends CaseResult = CaseResult>(
  scenario: Scenario,
  lab: Lab,
  summarise = resultOf as (measurement: Measurement, job: ScenarioJob) => Result,
): Promise<Answer & { cases: Result[] }> {
  const jobs = jobsOf(scenario);
  const cases = await measure(jobs, lab, summarise);
  return { ...answerOf(scenario, lab, jobs, cases), cases };
}

/** Like `resultsOf`, but swims stop at the furthest distance, which can be far less work. */
export async function survivalsOf(scenario: Scenario, lab: Lab): Promise<Answer & { cases: CaseSurvival[] }> {
  const jobs = jobsOf(scenario).map(toShore);
  const cases = await measure(jobs, lab, (measurement, { named, swimCase }) => ({
    ...named,
    ...survivalOf(measurement, swimCase.distances),
  }));
  return { ...answerOf(scenario, lab, jobs, cases), cases };
}

export function answerOf(
  scenario: Scenario,
  lab: Lab,
  jobs: readonly ScenarioJob[],
  figures: readonly Survival[],
): Answer {
  return {
    name: scenario.name,
    units: scenario.units,
    ...goalsIn(scenario),
    swims: figures.some(({ swims }) => swims !== null) ? scenario.swims : null,
    seed: scenario.seed,
    fromSheet: !!scenario.sheet,
    notices: [scenario.sheet?.notice ?? "", ...noticesFor(scenario, lab.method, jobs, figures)].filter(Boolean),
    caveats: caveatsOf(jobs),
    assumptions: assumptionsOf(jobs),
  };
}

export const describeCell = (sweep: CaseName["sweep"]): string[] =>
  Object.entries(sweep).map(([key, label]) => `${key} ${label}`);

export const describeCase = ({ ruleset, swimmer, sweep }: CaseName): string =>
  [ruleset, swimmer, ...describeCell(sweep)].join(", ");

/** Groups in the order of their first members. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    if (groups.has(key)) groups.get(key)!.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

export const distinct = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];

/** Cases come ruleset by ruleset. This regroups them by swimmer and sweep cell, with one case for each ruleset. */
export function situationsOf<Row extends CaseName>(cases: readonly Row[]): Row[][] {
  const byRuleset = groupBy(cases, ({ ruleset }) => ruleset);
  return (byRuleset[0] ?? []).map((_, index) => byRuleset.map((rows) => rows[index]!));
}
