// Pushes probability through the graph by the clock, merging the paths that meet. Only its front is in memory.
import FlatQueue from "flatqueue";
import { giveBack, withRoom } from "../buffers.js";
import type { Counter } from "../counter.js";
import { Edge, type Graph, STAY, UNKNOWN } from "../graph/graph.js";
import { Shores } from "../graph/shores.js";
import type { Sources } from "../graph/starts.js";
import { NEGLIGIBLE, outgrown } from "./budget.js";
import { Log, merge, Path } from "./paths.js";
import type { Spending } from "./spending.js";

/** Heads the paths that arrive along one edge. */
enum Batch {
  Node,
  End,
  /** Where the paths begin of the batch before it for the same node, or 0. */
  Earlier,
  Size,
}

const PATHS_A_VISIT = 10;
/** So many paths at one node that differ only in their furthest point show that going backward is cheaper. */
const MOST_LAGGING = 24;

export class Forward {
  /** In paths merged, with an allowance for each visit to a node. */
  private effort = 0;
  /** In numbers. */
  private held = 0;
  private readonly shores: Shores;
  /** The batches that arrive at each time. */
  private readonly arrivals = new Map<number, Log>();
  private readonly clocks = new FlatQueue<number>();
  /** By node: where the paths begin of its last batch at the present time. */
  private latest = new Int32Array(0);
  private readonly ended = new Log();
  private merged = new Log();
  private spare = new Log();

  constructor(
    private readonly graph: Graph,
    private readonly counter: Counter<unknown>,
    private readonly spending: Spending,
  ) {
    this.shores = new Shores(graph.course.swimCase);
  }

  /** Returns false, with the count unfinished, if it would be better to go backward. */
  solve(sources: Sources): boolean {
    const { arrivals, clocks } = this;
    const start = new Float64Array(Path.Size);
    for (const [node, chance] of sources) {
      start[Path.Chance] = chance;
      this.send(node, 0, STAY, start, 0, Path.Size);
    }
    for (let clock = clocks.pop(); clock !== undefined; clock = clocks.pop()) {
      const log = arrivals.get(clock)!;
      arrivals.delete(clock);
      if (!this.visitAll(log, clock)) return false;
      this.held -= log.used;
      giveBack(log.numbers);
    }
    return true;
  }

  private visitAll({ numbers, used }: Log, clock: number): boolean {
    const latest = (this.latest = withRoom(this.latest, this.graph.nodes.size));
    for (let batch = 0; batch < used; batch = numbers[batch + Batch.End]! | 0) {
      const node = numbers[batch + Batch.Node]! | 0;
      numbers[batch + Batch.Earlier] = latest[node]!;
      latest[node] = batch + Batch.Size;
    }
    for (let batch = 0; batch < used; batch = numbers[batch + Batch.End]! | 0) {
      const node = numbers[batch + Batch.Node]! | 0;
      let from = batch + Batch.Size;
      if (latest[node] !== from) continue;
      latest[node] = 0;
      let paths = numbers;
      let to = numbers[batch + Batch.End]! | 0;
      for (let other = numbers[batch + Batch.Earlier]! | 0; other > 0; other = numbers[other - 1]! | 0) {
        const { spare } = this;
        merge(spare, paths, from, to, numbers, other, numbers[other - Batch.Size + Batch.End]! | 0);
        this.spare = this.merged;
        this.merged = spare;
        paths = spare.numbers;
        from = 0;
        to = spare.used;
        this.effort += to / Path.Size;
      }
      if (to - from > Path.Size * MOST_LAGGING && this.isLagging(paths, from, to)) return false;
      this.visit(node, clock, paths, from, to);
    }
    return true;
  }

  private isLagging(paths: Float64Array, from: number, to: number): boolean {
    if (this.graph.course.swimCase.toShore) return false;
    let lagging = 0;
    for (let at = from + Path.Size; at < to; at += Path.Size) if (paths[at] === paths[at - Path.Size]) lagging++;
    return lagging > MOST_LAGGING;
  }

  private visit(node: number, clock: number, paths: Float64Array, from: number, to: number): void {
    const { graph, spending } = this;
    this.effort += PATHS_A_VISIT;
    let chance = 0;
    for (let at = from + Path.Chance; at < to; at += Path.Size) chance += paths[at]!;
    spending.edgesTaken += chance;
    if (spending.isDue(this.effort))
      spending.review(this.held / Path.Size + this.counter.size, spending.doneBy(clock));
    // Those near a `to` have edges of their own, and they are the last in the list.
    const hindmost = graph.edgesFrom(node, clock, paths[from]!);
    for (let end = to; end > from; ) {
      const last = end - Path.Size;
      const heading = last === from ? hindmost : graph.edgesFrom(node, clock, paths[last]!);
      if (heading === UNKNOWN) throw outgrown(graph);
      const first = heading === hindmost ? from : last;
      const { edges } = graph;
      for (let edge = heading + Edge.Size; edge < edges[heading + Edge.End]!; edge += Edge.Size)
        this.send(edges[edge + Edge.Next]! | 0, clock + edges[edge + Edge.Time]!, edge, paths, first, end);
      end = first;
    }
  }

  private send(node: number, clock: number, edge: number, paths: Float64Array, from: number, to: number): void {
    const hasEnded = this.graph.hasEnded(node);
    const log = hasEnded ? this.ended : (this.arrivals.get(clock) ?? this.open(clock));
    const batch = log.used;
    this.effort += (to - from) / Path.Size;
    this.carry(node, log, edge, paths, from, to);
    if (hasEnded) this.count(node, clock);
    else this.held += log.used - batch;
  }

  private open(clock: number): Log {
    const log = new Log();
    this.arrivals.set(clock, log);
    this.clocks.push(clock, clock);
    return log;
  }

  private count(node: number, clock: number): void {
    const { counter, ended } = this;
    const { numbers, used } = ended;
    let chance = 0;
    for (let at = Batch.Size; at < used; at += Path.Size) {
      counter.addRange(node, numbers[at + Path.Furthest]!, numbers[at + Path.Chance]!, clock);
      chance += numbers[at + Path.Chance]!;
    }
    if (chance > 0) counter.addTime(node, clock, chance);
    this.spending.ended += chance;
    ended.used = 0;
  }

  /** Takes paths along an edge, which keeps them in order, and logs those that go on. */
  private carry(node: number, log: Log, edge: number, paths: Float64Array, from: number, to: number): void {
    const { shores } = this;
    const { edges } = this.graph;
    const likelihood = edges[edge + Edge.Chance]!;
    const move = edges[edge + Edge.Move]!;
    const moves = log === this.ended ? 0 : 1;
    const rise = edges[edge + Edge.Rise]!;
    const carried = log.reserve(Batch.Size + to - from);
    const batch = log.used;
    const first = batch + Batch.Size;
    let end = first;
    let landed = 0;
    for (let at = from; at < to; at += Path.Size) {
      const chance = paths[at + Path.Chance]! * likelihood;
      if (chance < NEGLIGIBLE) continue;
      const position = moves * (paths[at]! + move);
      const furthest = shores.floor(Math.max(paths[at + Path.Furthest]!, paths[at]! + rise));
      if (furthest >= shores.last) landed += chance;
      else if (end > first && carried[end - Path.Size] === position && carried[end - 2] === furthest)
        carried[end - 1]! += chance;
      else {
        carried[end++] = position;
        carried[end++] = furthest;
        carried[end++] = chance;
      }
    }
    if (landed > 0) {
      this.counter.addRange(node, shores.last, landed);
      this.spending.ended += landed;
    }
    if (end === first) return;
    carried[batch + Batch.Node] = node;
    carried[batch + Batch.End] = log.used = end;
  }
}
