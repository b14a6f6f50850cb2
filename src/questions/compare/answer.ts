import { chartedOf } from "../../results/curves.js";
import type { Lab } from "../../results/measure.js";
import { type Pairing, pairingsOf } from "../../results/pairings.js";
import { type Answer, resultsOf } from "../../results/results.js";
import type { Scenario } from "../../scenario/scenario.js";
import { fail } from "../../values/faults.js";

export interface Comparison extends Answer {
  readonly base: string;
  readonly pairings: readonly Pairing[];
}

export async function comparisonOf(scenario: Scenario, named: string | undefined, lab: Lab): Promise<Comparison> {
  if (scenario.rulesets.length < 2)
    fail(scenario.at, "there is only one ruleset, and so nothing to compare; list another under `rulesets`");
  const base = named ?? scenario.rulesets[0]!.name;
  const { cases, ...answer } = await resultsOf(scenario, lab, chartedOf);
  return { ...answer, base, pairings: pairingsOf(cases, base) };
}
