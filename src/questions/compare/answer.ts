import { chartedOf } from "../../results/curves.js";
import { type Lab, phaseOf } from "../../results/lab.js";
import { measure } from "../../results/measure.js";
import { type Pairing, pairingsOf } from "../../results/pairings.js";
import { type PartyRow, withParty } from "../../results/party.js";
import { type Answer, answerOf, jobsOf } from "../../results/results.js";
import type { Scenario } from "../../scenario/scenario.js";
import { fail } from "../../values/faults.js";
import { sampleBesideBase } from "./together.js";

export interface Comparison extends Answer {
  readonly base: string;
  readonly pairings: readonly Pairing[];
  /** Under every ruleset, the base included. */
  readonly party?: readonly PartyRow[];
}

export async function comparisonOf(
  scenario: Scenario,
  asked: { base?: string; party?: boolean },
  lab: Lab,
): Promise<Comparison> {
  if (scenario.rulesets.length < 2)
    fail(scenario.at, "there is only one ruleset, and so nothing to compare; list another under `rulesets`");
  const base = asked.base ?? scenario.rulesets[0]!.name;
  const jobs = jobsOf(scenario);
  const ownShare = asked.party ? 0.5 : 1;
  const apart = phaseOf(lab, 0, ownShare);
  const cases = await (lab.method === "sampled"
    ? sampleBesideBase(jobs, base, apart)
    : measure(jobs, apart, chartedOf));
  const answer = { ...answerOf(scenario, lab, jobs, cases), base, pairings: pairingsOf(cases, base) };
  return asked.party ? withParty(answer, jobs, phaseOf(lab, ownShare, 1)) : answer;
}
