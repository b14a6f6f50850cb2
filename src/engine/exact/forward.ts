import type { Counter } from "../counter.js";
import { Flow } from "../graph/flow.js";
import type { Graph } from "../graph/graph.js";
import { Path } from "../graph/paths.js";
import type { Sources } from "../graph/starts.js";
import { outgrown } from "./budget.js";
import type { Spending } from "./spending.js";

/** So many paths at one node that differ only in their furthest point show that going backward is cheaper. */
const MOST_LAGGING = 24;

/** Follows every path to its end. */
export class Forward extends Flow {
  private lags = false;

  constructor(
    graph: Graph,
    private readonly counter: Counter<unknown>,
    private readonly spending: Spending,
  ) {
    super(graph);
  }

  /** Returns false, with the count unfinished, if it would be better to go backward. */
  solve(sources: Sources): boolean {
    this.flowFrom(sources);
    return !this.lags;
  }

  protected sift(_: number, clock: number, paths: Float64Array, from: number, to: number): number {
    const { spending } = this;
    let chance = paths[from + Path.Chance]!;
    let lagging = 0;
    for (let at = from + Path.Size; at < to; at += Path.Size) {
      chance += paths[at + Path.Chance]!;
      if (paths[at] === paths[at - Path.Size]) lagging++;
    }
    spending.edgesTaken += chance;
    if (spending.isDue(this.effort)) spending.review(this.held + this.counter.size, spending.doneBy(clock));
    if (lagging > MOST_LAGGING && !this.graph.course.swimCase.toShore) this.lags = true;
    return this.lags ? from : to;
  }

  protected take(node: number, clock: number, paths: Float64Array, from: number, to: number): void {
    const { counter, graph } = this;
    if (!graph.hasEnded(node) && paths[from + Path.Furthest]! < this.shores.last) throw outgrown(graph);
    let chance = 0;
    for (let at = from; at < to; at += Path.Size) {
      counter.addRange(node, paths[at + Path.Furthest]!, paths[at + Path.Chance]!);
      chance += paths[at + Path.Chance]!;
    }
    counter.addTime(node, clock, chance);
    this.spending.ended += chance;
  }
}
