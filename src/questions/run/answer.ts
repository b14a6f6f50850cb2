import { chartedOf, type Results } from "../../results/curves.js";
import { type Lab, measure } from "../../results/measure.js";
import { type PartyRow, partyOf } from "../../results/party.js";
import { answerOf, jobsOf, resultOf } from "../../results/results.js";
import type { Scenario } from "../../scenario/scenario.js";
import { type ArrivalRow, arrivalsOf, requireDistances } from "./arrival.js";

type Parts = Partial<Record<"arrival" | "party" | "curves", boolean>>;

export interface RunResult extends Results {
  readonly arrival?: readonly ArrivalRow[];
  readonly party?: readonly PartyRow[];
}

export async function runResultOf(scenario: Scenario, parts: Parts, lab: Lab): Promise<RunResult> {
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
