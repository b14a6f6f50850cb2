/**
 * Sets of goals that no combination meets together, though it could with any one of them dropped: every such pair, or
 * failing that one larger set. `met` goes by goal, then by combination. A goal that is never met is in no set.
 */
export function conflictsIn(met: readonly (readonly boolean[])[]): number[][] {
  const masks = met.map((flags) => BigInt(`0b${flags.map(Number).join("")}`));
  const clash = (goals: readonly number[]): boolean =>
    goals.reduce((both, goal) => both & masks[goal]!, -1n) === 0n;
  const possible = [...met.keys()].filter((goal) => !clash([goal]));
  if (!clash(possible)) return [];
  const pairs = possible.flatMap((one, index) =>
    possible
      .slice(index + 1)
      .map((other) => [one, other])
      .filter(clash),
  );
  if (pairs.length > 0) return pairs;
  const withoutNeedless = (goals: number[], goal: number): number[] => {
    const rest = goals.filter((other) => other !== goal);
    return clash(rest) ? rest : goals;
  };
  return [possible.reduce(withoutNeedless, possible)];
}
