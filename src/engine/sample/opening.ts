import { Flow } from "../graph/flow.js";
import type { Graph } from "../graph/graph.js";
import { Path } from "../graph/paths.js";
import type { Sources } from "../graph/starts.js";
import type { Outcomes } from "./outcomes.js";

/** At first, a path is followed if so many swims can be expected on it. */
const FEWEST_SWIMS = 1 / 4;
/** That doubles each time this much effort has gone on each swim, so that the effort cannot run away. */
const EFFORT_A_SWIM = 6;
const MOST_PATHS = 500_000;

/** Follows the starts as far as pays for so many swims, and lists where they then stand. */
export class Opening extends Flow {
  private least: number;
  private nextRise: number;

  constructor(
    graph: Graph,
    private readonly swims: number,
    private readonly row: Outcomes,
  ) {
    super(graph);
    this.least = FEWEST_SWIMS / swims;
    this.nextRise = EFFORT_A_SWIM * swims;
  }

  list(sources: Sources): void {
    this.row.clear();
    this.flowFrom(sources);
  }

  protected sift(node: number, clock: number, paths: Float64Array, from: number, to: number): number {
    if (this.effort > this.nextRise) {
      this.least *= 2;
      this.nextRise += EFFORT_A_SWIM * this.swims;
    }
    if (this.held + this.row.size > MOST_PATHS) this.least = Infinity;
    let kept = from;
    for (let at = from; at < to; at += Path.Size) {
      if (paths[at + Path.Chance]! < this.least) this.take(node, clock, paths, at, at + Path.Size);
      else for (let part = 0; part < Path.Size; part++) paths[kept++] = paths[at + part]!;
    }
    return kept;
  }

  protected take(node: number, clock: number, paths: Float64Array, from: number, to: number): void {
    for (let at = from; at < to; at += Path.Size)
      this.row.add(node, clock, paths[at]!, paths[at + Path.Furthest]!, paths[at + Path.Chance]!);
  }
}
