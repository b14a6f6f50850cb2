import { figuresOf, isWhole, type Survival } from "../../results/figures.js";
import { type Lab, phaseOf } from "../../results/lab.js";
import { type Measurement, measure } from "../../results/measure.js";
import { type PartyRow, withParties } from "../../results/party.js";
import { type Answer, answerOf, jobsOf, type ScenarioJob } from "../../results/results.js";
import { LIMITS, type Scenario, type Surroundings } from "../../scenario/scenario.js";
import { collect, fail } from "../../values/faults.js";
import { mapInStage } from "../../values/progress.js";
import { caseKeyIn, type Drift, distanceKey, isGated, moveOf, readingsOf, type Where } from "./baseline.js";
import { testsOf } from "./expectations.js";
import {
  asFarAsTested,
  type Breach,
  breachOf,
  cautionOver,
  evidenceOf,
  type KnownCase,
  type TestedJob,
} from "./judge.js";
import { judgeParties, testedParties } from "./party.js";
import type { RecordedCase } from "./readings.js";

export interface Subject {
  /** As its file has it. */
  readonly whole: Scenario;
  /** After flags, which may leave some of it out. */
  readonly played: Scenario;
  readonly baseline: readonly RecordedCase[] | undefined;
}

export interface Verdict extends Answer {
  readonly passed: boolean;
  /** With no baseline to hold or write, only those that a bound on the range reads have a range and a time. */
  readonly cases: readonly KnownCase[];
  /** Of the parties that an expectation reads. */
  readonly party: readonly PartyRow[];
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
  /** Asked for by a flag, and in neither the scenario nor its baseline. */
  readonly foreign: readonly Where[];
}

export interface CheckResult {
  readonly passed: boolean;
  readonly files: readonly (Verdict & { readonly file: string })[];
  /** Baselines whose scenario is gone. */
  readonly orphans: readonly string[];
  /** Baselines that are written anew, one for each file. */
  readonly updated: readonly string[];
}

/** The files to check, as the host has read them. */
export interface Gate {
  readonly surroundings: Surroundings;
  readonly subjects: readonly (Subject & { readonly file: string })[];
  readonly orphans: readonly string[];
}

export const BASELINE_SUFFIX = ".baseline.csv";

export const baselineOf = (file: string): string => file.replace(/\.[^./\\]*$/, "") + BASELINE_SUFFIX;

export async function checkAll({ subjects, orphans }: Gate, update: boolean, lab: Lab): Promise<CheckResult> {
  const checks = collect(subjects, (subject) => prepareCheck(subject, subjects.length, update));
  const files: (Verdict & { file: string })[] = [];
  for (const [index, { file }] of subjects.entries()) {
    const phase = phaseOf(lab, index / subjects.length, (index + 1) / subjects.length);
    files.push({ file, ...(await checks[index]!(phase)) });
  }
  const updated = update ? files.map(({ file }) => baselineOf(file)) : [];
  return { passed: orphans.length === 0 && files.every(({ passed }) => passed), files, orphans, updated };
}

/** Refuses bad input at once, and returns the check to run. `subjects` is how many are checked in all. */
export function prepareCheck(
  { whole, played, baseline }: Subject,
  subjects: number,
  updating: boolean,
): (lab: Lab) => Promise<Verdict> {
  const tests = testsOf(whole);
  const jobs = jobsOf(played)
    .map((job) => ({ ...job, tests: tests.ofCase(job, played) }))
    .map((job) => (baseline || updating ? job : asFarAsTested(job)));
  const parties = testedParties(played, whole, tests);
  const tested = [...jobs, ...parties].reduce((count, row) => count + row.tests.length, 0);
  if (!baseline && tested === 0 && !updating) {
    fail(
      whole.at,
      whole.expect.length > 0
        ? "there is nothing to check: no baseline, and the flags leave out every row that has an expectation"
        : "there is nothing to check: no baseline and no expectation. Record a baseline with `swimlab check --update`, or add an `expect` list",
    );
  }
  const caution = cautionOver(played, [...jobs, ...parties], subjects);
  const keyOf = caseKeyIn(whole);
  const recorded = new Map(baseline?.map((one) => [keyOf(one), one]));
  const ownCases = new Set(baseline && jobsOf(whole).map(({ named }) => keyOf(named)));
  const ownDistances = new Set([null, ...whole.distances.map(({ value }) => distanceKey(value))]);

  function against(old: RecordedCase | undefined, { named }: ScenarioJob, figures: Survival) {
    const found = { compared: 0, moves: [] as Drift[], missing: new Set<number | null>() };
    if (!baseline || !isWhole(figures)) return found;
    const kept = old?.readings.all();
    for (const [distance, readings] of readingsOf(figures)) {
      const earlier = kept?.get(distanceKey(distance));
      for (const now of readings) {
        const before = earlier?.find(({ figure }) => figure === now.figure);
        const move = before && moveOf(before, now, figures, played.tolerance, caution);
        if (move) found.moves.push({ ...named, distance, ...move });
        if (!isGated(now.figure)) continue;
        if (before) found.compared++;
        else found.missing.add(distance);
      }
    }
    return found;
  }

  async function judge(measurement: Measurement, job: TestedJob, lab: Lab) {
    const evidence = evidenceOf(measurement, job, caution, lab);
    const { result, exact } = evidence;
    const old = recorded.get(keyOf(job.named));
    let { compared, moves, missing } = against(old, job, result);

    // An exact mean may owe much to swims too rare for the sample to hold, so the solver has the last word on it.
    const inDoubt = ({ figure, before, now }: Drift): boolean =>
      figure.name === "mean" && !before.swims && !!now.swims;
    const truth = moves.some(inDoubt) && (await exact());
    if (truth) {
      const confirmed = against(old, job, figuresOf(truth, [])).moves.map(({ figure }) => figure);
      moves = moves.filter((move) => !inDoubt(move) || confirmed.includes(move.figure));
    }
    const breaches = await Promise.all(
      job.tests.map((test) => breachOf(test, evidence, LIMITS.swims / jobs.length)),
    );
    const unrecorded = (missing.has(null) ? [null] : [...missing]).map((distance) => ({ ...job.named, distance }));
    return { result, compared, moves, unrecorded, breaches: breaches.flatMap((breach) => breach ?? []) };
  }

  function vanishedFrom({ readings: kept, ...named }: RecordedCase): Where[] {
    const readings = kept.all();
    // Shares with no distance are a row only while the scenario has no distances.
    const lostItsRow =
      whole.distances.length > 0 && readings.get(null)?.some(({ figure }) => figure.of === "share");
    const gone = [...readings.keys()].filter((distance) => !ownDistances.has(distance));
    return (lostItsRow || !ownCases.has(keyOf(named)) ? [null] : gone).map((distance) => ({ ...named, distance }));
  }

  const isOwn = (where: Where): boolean =>
    ownCases.has(keyOf(where)) && ownDistances.has(distanceKey(where.distance));

  return async (lab) => {
    const ownShare = parties.length > 0 ? 0.5 : 1;
    const judged = await Promise.all(
      await measure(jobs, phaseOf(lab, 0, ownShare), (measurement, job) => judge(measurement, job, lab)),
    );
    const together = await judgeParties(parties, caution, LIMITS.swims / jobs.length, phaseOf(lab, ownShare, 1));
    const cases = judged.map(({ result }) => result);
    const moves = worstFirst(judged.flatMap((one) => one.moves));
    const unrecorded = judged.flatMap((one) => one.unrecorded);
    const findings = {
      drifts: moves.filter(({ figure }) => isGated(figure)),
      breaches: worstFirst([...judged, together].flatMap((one) => one.breaches)),
      vanished: mapInStage("Looking for lost rows", baseline ?? [], vanishedFrom).flat(),
      unrecorded: unrecorded.filter(isOwn),
      foreign: unrecorded.filter((where) => !isOwn(where)),
    };
    return {
      ...withParties(answerOf(played, lab, jobs, cases), together.fates),
      ...findings,
      passed: Object.values(findings).every((found) => found.length === 0),
      cases,
      party: together.fates.flatMap(({ rows }) => rows),
      compared: judged.reduce((figures, { compared }) => figures + compared, 0),
      tested,
      shifts: moves.filter(({ figure }) => !isGated(figure)),
    };
  };
}

const worstFirst = <Found extends { size: number }>(found: Found[]): Found[] =>
  found.sort((a, b) => b.size - a.size);
