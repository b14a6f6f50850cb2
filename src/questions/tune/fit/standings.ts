import { sum } from "simple-statistics";
import { type Lab, phaseOf } from "../../../results/lab.js";
import { measure, toShore } from "../../../results/measure.js";
import { fatesOf, partiesOf, withParties } from "../../../results/party.js";
import { answerOf, type ScenarioJob } from "../../../results/results.js";
import { asFarAsTested, evidenceOf, judgementOf, type TestedJob } from "../../check/judge.js";
import { partyJudgement } from "../../check/party.js";
import { isVaried } from "../dials.js";
import type { Standing } from "./goals.js";
import { jobsFor, type Search, type Trial } from "./search.js";

/** Each trial's standings: with every combination of its own dials, and with none of them turned. */
export async function judgeAll({ played, dials, trials, caution }: Search, lab: Lab) {
  const turned = (trial: Trial): ScenarioJob[] => (trial.dials.length > 0 ? jobsFor(trial, played) : []);
  const alone = trials.flatMap((trial, index) =>
    "members" in trial
      ? []
      : [trial, ...turned(trial)].map((job) => asFarAsTested({ ...job, tests: trial.tests, index })),
  );
  const parties = trials.flatMap((trial, index) =>
    "members" in trial
      ? [trial.members, ...partiesOf(turned(trial))].map((members) => ({ members, tests: trial.tests, index }))
      : [],
  );
  // What the answer must say of a party's members, it learns from how they fare alone as things stand.
  const members = trials.flatMap((trial) =>
    "members" in trial ? trial.members.map((job) => toShore({ ...job, tests: [] })) : [],
  );
  const jobs: TestedJob[] = [...alone, ...members];
  const ownShare = jobs.length / (jobs.length + sum(parties.map((party) => party.members.length)));
  const judged = await Promise.all(
    await measure(jobs, phaseOf(lab, 0, ownShare), async (measurement, job) => {
      const evidence = evidenceOf(measurement, job, caution, lab);
      const { result } = evidence;
      const standings = job.tests.map(
        async (test): Promise<Standing> => ({
          ...(await judgementOf(test, evidence)),
          bound: test.bound,
          swims: result.swims,
        }),
      );
      return { result, standings: await Promise.all(standings) };
    }),
  );
  const fates = await fatesOf(
    parties.map((party) => party.members),
    phaseOf(lab, ownShare, 1),
  );
  const byTrial = trials.map((): Standing[][] => []);
  for (const [at, { index }] of alone.entries()) byTrial[index]!.push(judged[at]!.standings);
  for (const [at, { index, tests }] of parties.entries()) {
    const fate = fates[at]!;
    byTrial[index]!.push(
      tests.map((test) => ({ ...partyJudgement(test, fate, caution), bound: test.bound, swims: fate.swims })),
    );
  }

  const sweep = played.sweep.filter(({ key }) => !isVaried(key, dials));
  const results = judged.map(({ result }) => result);
  return {
    answer: {
      ...withParties(answerOf({ ...played, sweep: [...sweep, ...dials] }, lab, jobs, results), fates),
      sweepKeys: sweep.map(({ key }) => key),
    },
    asItStands: byTrial.map(([unturned]) => unturned!),
    inEachCell: byTrial.map((all) => (all.length > 1 ? all.slice(1) : all)),
  };
}
