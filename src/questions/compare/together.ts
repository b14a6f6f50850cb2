import type { Paired } from "../../engine/sample/together.js";
import { addSamples } from "../../engine/tally.js";
import { ask } from "../../engine/tasks.js";
import { type Charted, chartedOf } from "../../results/curves.js";
import { inLanes, type Lab } from "../../results/lab.js";
import { requireFewSwims, sampleInParts } from "../../results/measure.js";
import { type ScenarioJob, situationsOf } from "../../results/results.js";

/** Samples each ruleset beside the base, with the same swimmers, seas and dice. The results go with the jobs. */
export async function sampleBesideBase(jobs: readonly ScenarioJob[], base: string, lab: Lab): Promise<Charted[]> {
  requireFewSwims(jobs, lab);
  const pairs = situationsOf(jobs.map((job) => ({ ...job.named, job }))).flatMap((rivals) => {
    const first = rivals.find(({ ruleset }) => ruleset === base)!;
    return rivals.flatMap((rival) => (rival === first ? [] : [[first.job, rival.job] as const]));
  });

  const results = new Map<ScenarioJob, Charted>();
  await inLanes(pairs, lab, async ([first, job], own) => {
    const { swims, swimCase } = job;
    const add = (a: Paired, b: Paired): Paired => ({
      base: addSamples([a.base, b.base], swimCase.distances),
      other: addSamples([a.other, b.other], swimCase.distances),
      unlike: a.unlike.map((count, goal) => count + b.unlike[goal]!),
    });
    const paired = await sampleInParts(
      job,
      own,
      (part, { runner, onProgress }) =>
        ask(runner, "paired", { base: first.swimCase, other: swimCase, part }, onProgress),
      add,
    );
    const charted = chartedOf({ tally: paired.other, swims }, job);
    const outcomes = charted.outcomes.map((outcome, goal) => ({
      ...outcome,
      besideBase: { swims, unlike: paired.unlike[goal]! },
    }));
    results.set(first, chartedOf({ tally: paired.base, swims }, first)).set(job, { ...charted, outcomes });
  });
  return jobs.map((job) => results.get(job)!);
}
