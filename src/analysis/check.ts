import { fail } from "../input/faults.js";
import { OUTCOMES, type Scenario } from "../scenario/scenario.js";
import {
  caseKey,
  type Drift,
  driftOf,
  isGated,
  placeKey,
  type Reading,
  readingKey,
  readingsOf,
  type Where,
} from "./baseline.js";
import { type Breach, breachOf, testsOf } from "./expectations.js";
import { type Lab, measure } from "./measure.js";
import { cautionFor } from "./noise.js";
import { type Answer, answerOf, type CaseName, groupBy, jobsOf, resultOf, type ScenarioJob } from "./results.js";

export interface Subject {
  /** As its file has it. */
  readonly whole: Scenario;
  /** After flags, which may leave some of it out. */
  readonly played: Scenario;
  readonly baseline: readonly Reading[] | undefined;
}

export interface Verdict extends Answer {
  readonly passed: boolean;
  readonly cases: readonly CaseName[];
  readonly readings: readonly Reading[];
  /** How many figures were held against the baseline, and how many against an expectation. */
  readonly compared: number;
  readonly tested: number;
  /** Each list is worst first. */
  readonly drifts: readonly Drift[];
  readonly breaches: readonly Breach[];
  /** Percentiles that moved. They never fail a check. */
  readonly shifts: readonly Drift[];
  readonly vanished: readonly Where[];
  readonly unrecorded: readonly Where[];
}

export interface CheckResult {
  readonly passed: boolean;
  readonly files: readonly (Verdict & { readonly file: string })[];
  /** Baselines whose scenario is gone. */
  readonly orphans: readonly string[];
  /** Baselines that were written. */
  readonly updated: readonly string[];
}

/** Refuses bad input at once, and returns the check to run. `subjects` is how many are checked in all. */
export function prepareCheck(
  { whole, played, baseline }: Subject,
  subjects: number,
  updating: boolean,
): (lab: Lab) => Promise<Verdict> {
  const testsFor = testsOf(whole);
  const jobs = jobsOf(played).map((job) => ({ ...job, tests: testsFor(job, played) }));
  const tested = jobs.reduce((tests, job) => tests + job.tests.length, 0);
  if (!baseline && tested === 0 && !updating) {
    fail(
      whole.at,
      "there is nothing to check: no baseline and no expectation. Record a baseline with `swimlab check --update`, or add an `expect` list",
    );
  }
  const gatedFigures = jobs.length * (OUTCOMES.length * Math.max(1, played.distances.length) + 2);
  const caution = cautionFor(subjects * (2 * gatedFigures + tested));
  const recorded = new Map(baseline?.map((reading) => [readingKey(reading), reading]));

  return async (lab) => {
    const judged = await measure(jobs, lab, (measurement, job) => {
      const result = resultOf(measurement, job);
      const readings = readingsOf(result);
      const moves = readings.flatMap((now) => {
        const before = recorded.get(readingKey(now));
        const span = now.figure.of === "share" ? 1 : result[now.figure.of].max;
        return (before && driftOf(before, now, played.tolerance, span, caution)) ?? [];
      });
      return {
        result,
        readings,
        moves,
        breaches: job.tests.flatMap((test) => breachOf(test, result, measurement, caution) ?? []),
      };
    });

    const readings = judged.flatMap((one) => one.readings);
    const moves = worstFirst(judged.flatMap((one) => one.moves));
    const gated = readings.filter(({ figure }) => isGated(figure));
    const inScenario = new Set(jobsOf(whole).flatMap(placesOf).map(placeKey));
    const findings = {
      drifts: moves.filter(({ figure }) => isGated(figure)),
      breaches: worstFirst(judged.flatMap((one) => one.breaches)),
      vanished: onceEach(
        (baseline ?? []).filter((reading) => !inScenario.has(placeKey(reading)) || lostItsRow(reading, whole)),
      ),
      unrecorded: baseline ? onceEach(gated.filter((reading) => !recorded.has(readingKey(reading)))) : [],
    };
    return {
      ...answerOf(
        played,
        lab,
        jobs,
        judged.map(({ result }) => result),
      ),
      ...findings,
      passed: Object.values(findings).every((found) => found.length === 0),
      cases: jobs.map(({ named }) => named),
      readings,
      compared: gated.filter((reading) => recorded.has(readingKey(reading))).length,
      tested,
      shifts: moves.filter(({ figure }) => !isGated(figure)),
    };
  };
}

const worstFirst = <Found extends { size: number }>(found: Found[]): Found[] =>
  found.sort((a, b) => b.size - a.size);

const placesOf = ({ named, swimCase }: ScenarioJob): Where[] =>
  [null, ...swimCase.distances].map((distance) => ({ ...named, distance }));

/** Shares with no distance are a row only while the scenario has no distances. */
const lostItsRow = ({ figure, distance }: Reading, { distances }: Scenario): boolean =>
  figure.of === "share" && distance === null && distances.length > 0;

/** A whole case once, if its range is among the readings; otherwise each of its distances. */
function onceEach(readings: readonly Reading[]): Where[] {
  return groupBy(readings, caseKey).flatMap((ofCase) => {
    const whole = ofCase.find(({ figure }) => figure.of !== "share");
    return whole ? [whole] : groupBy(ofCase, placeKey).map(([first]) => first!);
  });
}
