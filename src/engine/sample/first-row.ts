import { Flow } from "../graph/flow.js";
import type { Graph } from "../graph/graph.js";
import { Path } from "../graph/paths.js";
import type { Sources } from "../graph/starts.js";
import type { Stream } from "../play/chance.js";
import { fillColumns, pick } from "./alias.js";
import { Outcomes } from "./outcomes.js";

/** At first, a path is followed if so many swims can be expected on it. */
const FEWEST_SWIMS = 1 / 4;
/** That doubles each time this much effort has gone on each swim, so that the effort cannot run away. */
const EFFORT_A_SWIM = 6;
const MOST_PATHS = 500_000;

/** Every swim's first step, from the starts to as far as pays. Where swims are much alike, most end within it. */
export class FirstRow extends Flow {
  /** By the time at which they were left, so that neighbours have much the same way ahead. */
  readonly outcomes = new Outcomes();
  private readonly columns: Int32Array;
  private least: number;
  private nextRise: number;

  constructor(
    graph: Graph,
    sources: Sources,
    private readonly swims: number,
  ) {
    super(graph);
    this.least = FEWEST_SWIMS / swims;
    this.nextRise = EFFORT_A_SWIM * swims;
    this.flowFrom(sources);
    this.columns = new Int32Array(2 * this.outcomes.size);
    fillColumns(this.columns, this.outcomes.chances, 0, this.outcomes.size);
  }

  /** Draws each swim's outcome, and says how many drew each. */
  deal(swims: number, bits: Stream): Int32Array {
    const { columns } = this;
    const { size } = this.outcomes;
    const counts = new Int32Array(size);
    for (let swim = 0; swim < swims; swim++) counts[pick(columns, 0, size, bits())]!++;
    return counts;
  }

  protected sift(node: number, clock: number, paths: Float64Array, from: number, to: number): number {
    if (this.effort > this.nextRise) {
      this.least *= 2;
      this.nextRise += EFFORT_A_SWIM * this.swims;
    }
    if (this.held + this.outcomes.size > MOST_PATHS) this.least = Infinity;
    let kept = from;
    for (let at = from; at < to; at += Path.Size) {
      if (paths[at + Path.Chance]! < this.least) this.take(node, clock, paths, at, at + Path.Size);
      else for (let part = 0; part < Path.Size; part++) paths[kept++] = paths[at + part]!;
    }
    return kept;
  }

  protected take(node: number, clock: number, paths: Float64Array, from: number, to: number): void {
    for (let at = from; at < to; at += Path.Size)
      this.outcomes.add(node, clock, paths[at]!, paths[at + Path.Furthest]!, paths[at + Path.Chance]!);
  }
}
