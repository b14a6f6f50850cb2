// What a fit has to work out: the cases that some goal reads, each with the dials that can change it.
import { sum } from "simple-statistics";
import { describeCase, distinct, jobsOf, type ScenarioJob } from "../../../results/results.js";
import { keysOf } from "../../../scenario/keys.js";
import { type Overrides, onlyRulesets, override } from "../../../scenario/overrides.js";
import { type HouseRule, LIMITS, type Scenario } from "../../../scenario/scenario.js";
import { isWritten } from "../../../scenario/settings.js";
import { requireAtMost } from "../../../scenario/syntax/readers.js";
import { collect, fail } from "../../../values/faults.js";
import { selectsBy, testsOf } from "../../check/expectations.js";
import { cautionOver, type TestedJob } from "../../check/judge.js";
import { type TestedParty, testedParties } from "../../check/party.js";
import { countOf, type Dial, isVaried, VARY } from "../dials.js";

export type Trial = (TestedJob | TestedParty) & { readonly dials: readonly Dial[] };

/** The swimmer that a trial reads, or each of its party. */
export const membersOf = (row: TestedJob | TestedParty): readonly ScenarioJob[] =>
  "members" in row ? row.members : [row];

export interface Search {
  /** As its file has it, with any ruleset that a flag brings in. */
  readonly whole: Scenario;
  /** After flags. A swept key that is varied has one value left. */
  readonly played: Scenario;
  readonly dials: readonly Dial[];
  readonly trials: readonly Trial[];
  /** The rulesets whose settings are varied. */
  readonly tuned: readonly string[];
  /** Whether `whole` has a ruleset that the file lacks. */
  readonly addsRuleset: boolean;
  /** Whether flags leave out rows that `check` would test. */
  readonly narrowed: boolean;
  readonly caution: number;
}

export function readSearch(
  loaded: Scenario,
  chosen: readonly HouseRule[],
  flags: Overrides,
  dialsIn: (scenario: Scenario) => Dial[],
): Search {
  if (loaded.expect.length === 0)
    fail(
      loaded.at,
      "there is nothing to aim for; give --target, as in --target survival=75%, or add an `expect` list",
    );
  const own = (loaded.listed ?? loaded.rulesets).map(({ name }) => name);
  const isChosen = ({ name }: HouseRule): boolean => chosen.some((rule) => rule.name === name);
  const rulesets = distinct([...own, ...chosen.map(({ name }) => name)]).map(
    (name) => chosen.find((rule) => rule.name === name) ?? onlyRulesets(loaded, [name])[0]!,
  );
  const whole = { ...loaded, rulesets };
  const flagged = override(whole, flags);
  const dials = dialsIn({ ...flagged, rulesets: flagged.rulesets.filter(isChosen) });
  const tests = testsOf(whole);
  refuseSelectors(whole, dials);

  const withOneValue = (scenario: Scenario): Scenario => ({
    ...scenario,
    sweep: scenario.sweep.map((axis) =>
      isVaried(axis.key, dials) ? { ...axis, values: axis.values.slice(0, 1) } : axis,
    ),
    distances: dials.find(({ distances }) => distances)?.distances?.slice(0, 1) ?? scenario.distances,
  });
  const withTests = (scenario: Scenario) => [
    ...jobsOf(scenario).map((job) => ({ ...job, tests: tests.ofCase(job, scenario) })),
    ...testedParties(scenario, whole, tests),
  ];
  const played = withOneValue(flagged);
  const jobs = withTests(played);
  const keys = keysOf(played);
  const touches = ({ ruleset, swimmer }: ScenarioJob, dial: Dial): boolean => {
    const { group, field = "" } = keys.get(dial.key) ?? {};
    if (!dial.bearsOn(ruleset)) return false;
    if (group === "rules") return isChosen(ruleset);
    if (group === "plan") return !swimmer.plan;
    // Written rules may read a field that their base ignores.
    return isWritten(ruleset) || !ruleset.base.ignores?.includes(field as never);
  };
  const trials = jobs
    .filter(({ tests }) => tests.length > 0)
    .map((job) => ({
      ...job,
      dials: dials.filter((dial) => membersOf(job).some((member) => touches(member, dial))),
    }));
  if (trials.length === 0) fail(whole.at, "the flags leave out every row that has an expectation");
  requireAtMost(
    LIMITS.cases,
    sum(trials.map((trial) => countOf(trial.dials) * membersOf(trial).length)),
    "cases (combinations x the cases that the goals read)",
    VARY,
  );

  const isRead = (rule: HouseRule): boolean => trials.some(({ named }) => named.ruleset === rule.name);
  const isSet = (rule: HouseRule): boolean =>
    dials.some((dial) => dial.section === "rulesets" && dial.bearsOn(rule));
  const rowsOf = (all: typeof jobs, { distances }: Scenario): string[] =>
    all.flatMap(({ named, tests }) =>
      tests.map(({ figure, goal }) => `${describeCase(named)} ${figure.of !== "range" && distances[goal]?.value}`),
    );
  const [fitted, inFile] = [new Set(rowsOf(jobs, played)), withOneValue(whole)];
  return {
    whole,
    played,
    dials,
    trials,
    tuned: rulesets.filter((rule) => isChosen(rule) && isRead(rule) && isSet(rule)).map(({ name }) => name),
    addsRuleset: rulesets.length > own.length,
    narrowed: rowsOf(withTests(inFile), inFile).some((row) => !fitted.has(row)),
    caution: cautionOver(played, jobs),
  };
}

/** A fit ends with one value for a key, which would leave such a goal with no row. */
function refuseSelectors({ expect }: Scenario, dials: readonly Dial[]): void {
  collect(expect, ({ value, at }) => {
    const dial = dials.find(({ key, distances }) => (distances ? value.distance : selectsBy(value, key)));
    if (dial)
      fail(
        at,
        `this goal picks its rows by \`${dial.key}\`, so that cannot be varied too; vary another key, or give --target`,
      );
  });
}

/** A trial's cases, swimmer by swimmer, with every combination of its dials, in the order of a sweep. */
export function jobsFor(trial: Trial, played: Scenario): ScenarioJob[] {
  const { named, dials } = trial;
  const { ruleset, cell } = membersOf(trial)[0]!;
  const swimmers = membersOf(trial).map(({ swimmer }) => swimmer);
  const inCell = cell.reduce((scenario, { apply }) => apply(scenario), played);
  const jobs = jobsOf({ ...inCell, rulesets: [ruleset], swimmers, sweep: dials });
  return jobs.map((job) => ({
    ...job,
    name: describeCase({ ...job.named, sweep: { ...named.sweep, ...job.named.sweep } }),
  }));
}
