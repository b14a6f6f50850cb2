// One figure, for every case or for every party.
import { figureIn } from "../../results/figures.js";
import { type Lab, phaseOf } from "../../results/lab.js";
import { fatesOf, partiesOf, withParties } from "../../results/party.js";
import { type Answer, type CaseName, jobsOf, resultsOf, survivalsOf } from "../../results/results.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { Bounded } from "../check/expectations.js";
import { THE_PARTY } from "../check/party.js";

interface Reading extends CaseName {
  readonly swims: number | null;
  /** How many independent trials a share is as good as. */
  readonly draws: number | null;
  at(distance: number): number;
}

export const goesByDistance = ({ of }: Bounded): boolean => of === "share" || of === "party";

export async function readingsOf(
  scenario: Scenario,
  figure: Bounded,
  lab: Lab,
): Promise<Answer & { cases: Reading[] }> {
  if (figure.of !== "party") {
    const { cases, ...answer } = await (figure.of === "share" ? survivalsOf : resultsOf)(scenario, lab);
    const read = cases.map(
      (one): Reading => ({ ...one, draws: one.swims, at: (goal) => figureIn(one, figure, goal) }),
    );
    return { ...answer, cases: read };
  }
  const answer = await survivalsOf(scenario, phaseOf(lab, 0, 0.5));
  const fates = await fatesOf(partiesOf(jobsOf(scenario)), phaseOf(lab, 0.5, 1));
  const cases = fates.map(
    ({ rows, swims }): Reading => ({
      ...rows[0]!,
      swimmer: THE_PARTY,
      swims,
      at: (goal) => rows[goal]![figure.name],
    }),
  );
  return { ...withParties(answer, fates), cases };
}
