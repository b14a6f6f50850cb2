import { type Curves, chartedOf } from "../../results/curves.js";
import { type Lab, measure } from "../../results/measure.js";
import { type PartyRow, partyOf } from "../../results/party.js";
import { type Answer, answerOf, type CaseResult, jobsOf, resultOf } from "../../results/results.js";
import type { Scenario } from "../../scenario/scenario.js";
import { type ArrivalRow, arrivalsOf, requireDistances } from "./arrival.js";

export interface RunParts {
  /** Adds when, and in what state, swimmers reach each distance. */
  readonly arrival?: boolean;
  /** Adds how the swimmers fare together, in one sea. */
  readonly party?: boolean;
  /** Adds each case's survival against distance, and the share of swims not yet over against time. */
  readonly curves?: boolean;
}

export interface RunResult extends Answer {
  readonly cases: readonly (CaseResult & { readonly curves?: Curves })[];
  readonly arrival?: readonly ArrivalRow[];
  readonly party?: readonly PartyRow[];
}

export async function run(scenario: Scenario, lab: Lab, parts: RunParts = {}): Promise<RunResult> {
  if (parts.arrival) requireDistances(scenario);
  const jobs = jobsOf(scenario);
  const cases = await measure(jobs, lab, parts.curves ? chartedOf : resultOf);
  const answer = answerOf(scenario, lab, jobs, cases);
  const party = parts.party ? await partyOf(jobs, lab) : undefined;
  return {
    ...answer,
    notices: [...answer.notices, ...(party?.notices ?? [])],
    cases,
    ...(party && { party: party.rows }),
    ...(parts.arrival && { arrival: await arrivalsOf(jobs, lab) }),
  };
}
