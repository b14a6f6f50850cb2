import type { Charted } from "../../results/curves.js";
import { differenceOf, type Interval } from "../../results/intervals.js";
import { type Lead, leadsOf } from "../../results/leads.js";
import type { Lab } from "../../results/measure.js";
import { type Answer, type CaseName, type CaseResult, situationsOf } from "../../results/results.js";
import { axisInFlag, onlyNamed, withAxis } from "../../scenario/overrides.js";
import type { Scenario } from "../../scenario/scenario.js";
import { collect, fail } from "../../values/faults.js";
import { run } from "../run/answer.js";

export interface CompareOptions {
  /** The ruleset that the others are set against; the first by default. */
  readonly base?: string;
  /** Each is `KEY=VALUES`, swept as well as whatever the scenario sweeps. */
  readonly by?: readonly string[];
}

/** A ruleset's survival less the base's, with its 95% interval. */
export type Difference = Interval & { readonly difference: number };

/** One ruleset against the base, for one swimmer and sweep cell. */
export interface Pairing extends CaseName {
  readonly base: CaseResult;
  readonly other: CaseResult;
  /** One for each distance. */
  readonly differences: readonly Difference[];
  /** Who is ahead, over every distance. With more than one, the survival curves cross. */
  readonly leads: readonly Lead[];
}

export interface Comparison extends Answer {
  readonly base: string;
  readonly pairings: readonly Pairing[];
}

export async function compare(
  scenario: Scenario,
  lab: Lab,
  { base, by = [] }: CompareOptions = {},
): Promise<Comparison> {
  if (scenario.rulesets.length < 2)
    fail(scenario.at, "there is only one ruleset, and so nothing to compare; list another under `rulesets`");
  const { name } =
    base === undefined ? scenario.rulesets[0]! : onlyNamed("ruleset", scenario.rulesets, [base], "--base")[0]!;
  const axes = collect(by, (axis) => axisInFlag("--by", axis, scenario));
  const { cases, ...answer } = await run(axes.reduce(withAxis, scenario), lab, { curves: true });
  return { ...answer, base: name, pairings: pairingsOf(cases, name) };
}

/** The cases must have their curves. */
export function pairingsOf(cases: readonly CaseResult[], baseName: string): Pairing[] {
  const situations = situationsOf(cases as readonly Charted[]);
  const baseIndex = situations[0]!.findIndex(({ ruleset }) => ruleset === baseName);
  return situations[0]!.flatMap((_, index) =>
    index === baseIndex
      ? []
      : situations.map((situation) => {
          const [base, other] = [situation[baseIndex]!, situation[index]!];
          const differences = other.outcomes.map((outcome, distance) =>
            differenceOf(outcome, base.outcomes[distance]!),
          );
          const { ruleset, swimmer, sweep } = other;
          return { ruleset, swimmer, sweep, base, other, differences, leads: leadsOf(other, base) };
        }),
  );
}
