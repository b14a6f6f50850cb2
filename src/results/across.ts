// Cases that differ in one swept key, and in nothing else.
import { type CaseName, distinct, groupBy } from "./results.js";

export const valuesOf = (cases: readonly Pick<CaseName, "sweep">[], key: string): string[] =>
  distinct(cases.flatMap(({ sweep }) => sweep[key] ?? []));

export const without = (sweep: CaseName["sweep"], ...keys: string[]): CaseName["sweep"] =>
  Object.fromEntries(Object.entries(sweep).filter(([key]) => !keys.includes(key)));

/** None unless the key takes several values. */
export function acrossKey<One extends CaseName>(
  cases: readonly One[],
  key: string,
): (CaseName & { rivals: One[] })[] {
  if (valuesOf(cases, key).length < 2) return [];
  const nameOf = ({ ruleset, swimmer, sweep }: One): CaseName => ({ ruleset, swimmer, sweep: without(sweep, key) });
  return groupBy(cases, nameOf).map((rivals) => ({ ...nameOf(rivals[0]!), rivals }));
}
