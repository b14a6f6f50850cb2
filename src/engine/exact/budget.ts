import type { Graph } from "../graph/graph.js";

/** Effort is counted, in paths merged, and never timed, so that a case is within the budget on every machine or on none. */
export const FULL_BUDGET = 1.2e9;
export const EFFORT = { start: 1500, step: 6 };

/** Less likely than this counts as impossible. Within the budget, all that is dropped adds up to under 1e-9. */
export const NEGLIGIBLE = 1e-19;

const LOOKS = 100;
/** Once this much of the budget has gone, a case is given up if it promises to need so many budgets. */
const PATIENCE = 1 / 14;
const HOPELESS = 1.5;

export class OverBudget extends Error {
  /** `tracks` are those of written rules that take the most values, the worst first. */
  constructor(readonly tracks: string[] = []) {
    super("too many possibilities");
  }
}

export const outgrown = (graph: Graph): OverBudget => new OverBudget(widestTracks(graph));

export class Budget {
  /** By the groups of starts that are done with. */
  spent = 0;
  held = 0;
  private nextLook: number;

  constructor(
    readonly whole: number,
    private readonly report: (done: number) => void,
  ) {
    this.nextLook = whole / LOOKS;
  }

  isDue(effort: number): boolean {
    return this.spent + effort >= this.nextLook;
  }

  /** `done` is a guess at the share of the case that is behind us. */
  review(graph: Graph, effort: number, done: number): void {
    const used = (this.spent + effort) / this.whole;
    // Written rules take longer to play the more they remember, which the effort does not count.
    const patience = PATIENCE / Math.max(1, graph.course.play.tracks.length / 3);
    if (used > 1 || (used > patience && used > HOPELESS * done)) throw outgrown(graph);
    this.nextLook = (used + 1 / LOOKS) * this.whole;
    this.report(done);
  }
}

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
