import type { Counter } from "../counter.js";
import { Flow } from "../graph/flow.js";
import { Path } from "../graph/paths.js";
import type { Sources } from "../graph/starts.js";
import type { Stream } from "../play/chance.js";
import { fillColumns, pick } from "./alias.js";
import { countIn, Outcome, type Outcomes } from "./outcomes.js";
import type { Walker } from "./walker.js";

/** At first, a path is followed if so many swims can be expected on it. */
const FEWEST_SWIMS = 1 / 4;
/** That doubles each time this much effort has gone on each swim, so that the effort cannot run away. */
const EFFORT_A_SWIM = 6;
const MOST_PATHS = 500_000;

/** Every swim's first step, from the starts to as far as pays. Where swims are much alike, most end within it. */
export class FirstRow extends Flow {
  private least: number;
  private nextRise: number;
  /** By outcome: the swims that have drawn it, and have yet to walk on. */
  private readonly counts: Int32Array;
  private nextToWalk = 0;

  /** It fills `outcomes` in the order of their times, so that neighbours have much the same way ahead. */
  constructor(
    private readonly walker: Walker,
    sources: Sources,
    private readonly swims: number,
    private readonly outcomes: Outcomes,
  ) {
    super(walker.graph);
    this.least = FEWEST_SWIMS / swims;
    this.nextRise = EFFORT_A_SWIM * swims;
    outcomes.clear();
    this.flowFrom(sources);
    this.counts = new Int32Array(outcomes.size);
  }

  /** Draws each swim's outcome, and counts those that end within the row. Says how many do not. */
  deal(bits: Stream, counter: Counter<unknown>): number {
    const { counts, walker } = this;
    const { values, chances, size } = this.outcomes;
    const columns = new Int32Array(2 * size);
    fillColumns(columns, chances, 0, size);
    drawInto(counts, columns, this.swims, bits);
    let walkers = 0;
    for (let outcome = 0; outcome < size; outcome++) {
      const at = Outcome.Size * outcome;
      if (counts[outcome] === 0) continue;
      if (walker.goesOn(values[at + Outcome.Node]! | 0, values[at + Outcome.Rise]!)) walkers += counts[outcome]!;
      else {
        countIn(counter, values, at, counts[outcome]!);
        counts[outcome] = 0;
      }
    }
    return walkers;
  }

  /** Gives the walker the next so many of the swims that go on. */
  handOver(swims: number): void {
    const { counts, outcomes, walker } = this;
    for (let swim = 0; swim < swims; swim++) {
      while (counts[this.nextToWalk] === 0) this.nextToWalk++;
      counts[this.nextToWalk]!--;
      for (let part = 0; part < Outcome.Size; part++)
        walker.swims[Outcome.Size * swim + part] = outcomes.values[Outcome.Size * this.nextToWalk + part]!;
    }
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

/** Nearly all the time of a long run is spent here. */
function drawInto(counts: Int32Array, columns: Int32Array, swims: number, bits: Stream): void {
  const { length } = counts;
  for (let swim = 0; swim < swims; swim++) counts[pick(columns, 0, length, bits())]!++;
}
