import { chartedOf, type Results } from "../../results/curves.js";
import { isWhole } from "../../results/figures.js";
import { hasGoal } from "../../results/goals.js";
import { type Lab, phaseOf } from "../../results/lab.js";
import { type PartyRow, withParty } from "../../results/party.js";
import { type Answer, type CaseSurvival, jobsOf, resultOf, resultsOf, survivalsOf } from "../../results/results.js";
import type { Scenario } from "../../scenario/scenario.js";
import { fail } from "../../values/faults.js";
import { arrivalsOf, requireDistances } from "./arrival.js";
import type { CaseArrivals } from "./arrival-rows.js";

type Parts = Partial<Record<"arrival" | "party" | "curves" | "toShore", boolean>>;

/** What a run has even when its swims stop at the shore. */
export interface ShoreResult extends Answer {
  readonly cases: readonly CaseSurvival[];
  readonly arrivals?: readonly CaseArrivals[];
  readonly party?: readonly PartyRow[];
}

export type RunResult = Omit<ShoreResult, "cases"> & Results;

export const isWholeRun = (run: ShoreResult): run is RunResult => run.cases.every(isWhole);

export async function runResultOf(scenario: Scenario, parts: Parts, lab: Lab): Promise<RunResult | ShoreResult> {
  if (parts.arrival) requireDistances(scenario);
  if (parts.toShore && !hasGoal(scenario))
    fail({ file: "--to-shore" }, "there is no shore to stop at; give `distances` in the scenario, or --distance");
  if (parts.toShore && parts.curves)
    fail({ file: "--to-shore" }, "charts need whole swims, so they cannot go with this");

  const passes = 1 + Number(!!parts.party) + Number(!!parts.arrival);
  let begun = 0;
  const nextPass = (): Lab => phaseOf(lab, begun / passes, ++begun / passes);
  const answer = await (parts.toShore
    ? survivalsOf(scenario, nextPass())
    : resultsOf(scenario, nextPass(), parts.curves ? chartedOf : resultOf));
  return {
    ...(parts.party ? await withParty(answer, jobsOf(scenario), nextPass()) : answer),
    ...(parts.arrival && { arrivals: await arrivalsOf(jobsOf(scenario), nextPass()) }),
  };
}
