import type { Graph } from "../graph/graph.js";

/** Effort is counted, in paths merged, and never timed, so that a case is within the budget on every machine or on none. */
export const FULL_BUDGET = 1.2e9;
export const EFFORT = { start: 1500, step: 6 };

export class OverBudget extends Error {
  /** `tracks` are those of written rules that take the most values, the worst first. */
  constructor(readonly tracks: string[] = []) {
    super("too many possibilities");
  }
}

export const outgrown = (graph: Graph): OverBudget => new OverBudget(widestTracks(graph));

const NODES_SURVEYED = 20_000;
const MOST_NAMED = 3;
const FEW_VALUES = 4;

function widestTracks({ nodes, course }: Graph): string[] {
  const stride = Math.ceil(nodes.size / NODES_SURVEYED);
  const spreads = course.play.tracks.map((name, track) => {
    const values = new Set<number>();
    for (let node = 0; node < nodes.size; node += stride) values.add(nodes.trackOf(node, track));
    return { name, values: values.size };
  });
  const widest = spreads.filter(({ values }) => values > FEW_VALUES).sort((a, b) => b.values - a.values);
  return [...new Set(widest.map(({ name }) => name))].slice(0, MOST_NAMED);
}
