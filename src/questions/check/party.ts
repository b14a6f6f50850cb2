// Expectations of the party's figures.
import { type Lab, phaseOf } from "../../results/lab.js";
import { type Fate, fatesOf, partiesOf } from "../../results/party.js";
import { type CaseName, jobsOf, type ScenarioJob } from "../../results/results.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { PartyTest, Tests } from "./expectations.js";
import { type Breach, type Judgement, rulingFor, swimsUntil } from "./judge.js";
import { shareInterval } from "./noise.js";

/** Every swimmer, under one ruleset and in one cell of the sweep. */
export interface TestedParty {
  readonly named: CaseName;
  readonly members: readonly ScenarioJob[];
  readonly tests: readonly PartyTest[];
}

export const THE_PARTY = "the party";

/** A bound is on the whole party, so it takes back those whom `--swimmer` left out. */
function withEveryone(played: Scenario, whole: Scenario): Scenario {
  const pinned = [...(played.pinned?.values() ?? [])];
  return { ...played, swimmers: pinned.reduce((scenario, { apply }) => apply(scenario), whole).swimmers };
}

/** Only those that some expectation reads. */
export function testedParties(played: Scenario, whole: Scenario, tests: Tests): TestedParty[] {
  if (!tests.readParty) return [];
  return partiesOf(jobsOf(withEveryone(played, whole)))
    .map((members) => ({
      named: { ...members[0]!.named, swimmer: THE_PARTY },
      members,
      tests: tests.ofParty(members[0]!, played),
    }))
    .filter((party) => party.tests.length > 0);
}

/**
 * Each figure is the mean of independent draws between 0 and 1, once the number lost is taken as a share of the party.
 * So the bound that holds for a sampled share holds for it too.
 */
export function partyJudgement(test: PartyTest, fate: Fate, caution: number, draws = fate.draws): Judgement {
  const { figure, side, bound, goal } = test;
  const value = fate.rows[goal]![figure.name];
  const scale = figure.name === "expectedLost" ? fate.members : 1;
  return {
    ruling: rulingFor(side, bound / scale, shareInterval(Math.min(1, value / scale), draws, caution)),
    value,
    size: Math.abs(value - bound) / scale,
  };
}

/** `mostSwims` is the most that `--swims` may ask for. */
export async function judgeParties(parties: readonly TestedParty[], caution: number, mostSwims: number, lab: Lab) {
  const fates = await fatesOf(
    parties.map(({ members }) => members),
    lab,
  );
  const breaches: Breach[] = [];
  for (const [index, { named, members, tests }] of parties.entries()) {
    const fate = fates[index]!;
    let solved: Fate | undefined;
    for (const test of tests) {
      const { ruling, ...found } = partyJudgement(test, fate, caution);
      const breach = { ...test, ...named, ...found, distance: fate.rows[test.goal]!.distance, swims: fate.swims };
      if (ruling === "broken") breaches.push(breach);
      if (ruling !== "too close") continue;

      // The next sample will centre on the truth, not on this one.
      const ifAffordable = { ...phaseOf(lab, 1, 1), method: "exact if affordable" } as const;
      solved ??= lab.method === "sampled" ? (await fatesOf([members], ifAffordable))[0]! : fate;
      const centre = solved;
      const isSettled = (swims: number): boolean =>
        partyJudgement(test, centre, caution, fate.drawsWith(swims)).ruling !== "too close";
      breaches.push({
        ...breach,
        swimsToSettle: swimsUntil(isSettled, fate.swims!, mostSwims),
        solvable: centre.swims === null,
      });
    }
  }
  return { fates, breaches };
}
