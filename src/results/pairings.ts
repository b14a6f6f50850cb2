import type { Charted } from "./curves.js";
import { differenceOf, type Interval } from "./intervals.js";
import { type Lead, leadsOf } from "./leads.js";
import { type CaseName, type CaseResult, situationsOf } from "./results.js";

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
