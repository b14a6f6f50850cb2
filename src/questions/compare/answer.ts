import { chartedOf } from "../../results/curves.js";
import { type Lab, measure } from "../../results/measure.js";
import { type Pairing, pairingsOf } from "../../results/pairings.js";
import { type Answer, answerOf, jobsOf } from "../../results/results.js";
import type { Scenario } from "../../scenario/scenario.js";
import { fail } from "../../values/faults.js";
import { sampleBesideBase } from "./together.js";

export interface Comparison extends Answer {
  readonly base: string;
  readonly pairings: readonly Pairing[];
}

export async function comparisonOf(scenario: Scenario, named: string | undefined, lab: Lab): Promise<Comparison> {
  if (scenario.rulesets.length < 2)
    fail(scenario.at, "there is only one ruleset, and so nothing to compare; list another under `rulesets`");
  const base = named ?? scenario.rulesets[0]!.name;
  const jobs = jobsOf(scenario);
  const cases = await (lab.method === "sampled"
    ? sampleBesideBase(jobs, base, lab)
    : measure(jobs, lab, chartedOf));
  return { ...answerOf(scenario, lab, jobs, cases), base, pairings: pairingsOf(cases, base) };
}
