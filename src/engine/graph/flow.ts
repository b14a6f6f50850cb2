import FlatQueue from "flatqueue";
import { giveBack, withRoom } from "../buffers.js";
import { Edge, type Graph, STAY, UNKNOWN } from "./graph.js";
import { Log, merge, Path } from "./paths.js";
import { Shores } from "./shores.js";
import type { Sources } from "./starts.js";

/** Less likely than this counts as impossible. Within the solver's budget, all that is dropped adds up to under 1e-9. */
export const NEGLIGIBLE = 1e-19;
const PATHS_A_VISIT = 10;

/** Heads the paths that arrive along one edge. */
enum Batch {
  Node,
  End,
  /** The batch before it for the same node, by where its paths begin; or 0. */
  Earlier,
  Size,
}

/** Pushes probability through the graph by the clock, merging the paths that meet. Only its front is in memory. */
export abstract class Flow {
  /** In paths handled, with an allowance for each visit to a node. */
  protected effort = 0;
  /** Paths on their way. */
  protected held = 0;
  protected readonly shores: Shores;
  /** The batches that arrive at each time. */
  private readonly arrivals = new Map<number, Log>();
  private readonly clocks = new FlatQueue<number>();
  /** By node: its last batch at the present time. */
  private latest = new Int32Array(0);
  /** Room to work in. */
  private readonly ended = new Log();
  private merged = new Log();
  private spare = new Log();

  constructor(protected readonly graph: Graph) {
    this.shores = new Shores(graph.course.swimCase);
  }

  /** Looks over all the paths at a node before they go on. It may take some out, and gives where the others end. */
  protected abstract sift(node: number, clock: number, paths: Float64Array, from: number, to: number): number;

  /** Takes paths that go no further: they have ended, or are past the last shore, or the graph has no edges for them. */
  protected abstract take(node: number, clock: number, paths: Float64Array, from: number, to: number): void;

  /** Call this once. */
  protected flowFrom(sources: Sources): void {
    const { arrivals, clocks } = this;
    const start = new Float64Array(Path.Size);
    for (const [node, chance] of sources) {
      start[Path.Chance] = chance;
      this.send(node, 0, STAY, start, 0, Path.Size);
    }
    for (let clock = clocks.pop(); clock !== undefined; clock = clocks.pop()) {
      const log = arrivals.get(clock)!;
      arrivals.delete(clock);
      this.visitAll(log, clock);
      this.held -= log.used / Path.Size;
      giveBack(log.numbers);
    }
    for (const { numbers } of [this.ended, this.merged, this.spare]) giveBack(numbers);
  }

  private visitAll({ numbers, used }: Log, clock: number): void {
    this.latest = withRoom(this.latest, this.graph.nodes.size);
    const { latest } = this;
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
      for (let other = numbers[batch + Batch.Earlier]! | 0; other > 0; ) {
        const { spare } = this;
        merge(spare, paths, from, to, numbers, other, numbers[other - Batch.Size + Batch.End]! | 0);
        this.spare = this.merged;
        this.merged = spare;
        paths = spare.numbers;
        from = 0;
        to = spare.used;
        this.effort += to / Path.Size;
        other = numbers[other - Batch.Size + Batch.Earlier]! | 0;
      }
      this.effort += PATHS_A_VISIT;
      this.leave(node, clock, paths, from, this.sift(node, clock, paths, from, to));
    }
  }

  private leave(node: number, clock: number, paths: Float64Array, from: number, to: number): void {
    const { graph } = this;
    // Those near a `to` have edges of their own, and they are the last in the list.
    for (let end = to; end > from; ) {
      const last = end - Path.Size;
      const heading = graph.edgesFrom(node, clock, paths[last]!);
      const first = last === from || heading === graph.edgesFrom(node, clock, paths[from]!) ? from : last;
      const { edges } = graph;
      if (heading === UNKNOWN) this.take(node, clock, paths, first, end);
      else
        for (let edge = heading + Edge.Size; edge < edges[heading + Edge.End]!; edge += Edge.Size)
          this.send(edges[edge + Edge.Next]! | 0, clock + edges[edge + Edge.Time]!, edge, paths, first, end);
      end = first;
    }
  }

  /** Takes paths along an edge, which keeps them in order. */
  private send(node: number, clock: number, edge: number, paths: Float64Array, from: number, to: number): void {
    const { shores, graph, ended } = this;
    const { edges } = graph;
    const likelihood = edges[edge + Edge.Chance]!;
    const move = edges[edge + Edge.Move]!;
    const rise = edges[edge + Edge.Rise]!;
    const goesOn = !graph.hasEnded(node);
    const log = goesOn ? (this.arrivals.get(clock) ?? this.open(clock)) : ended;
    const sent = log.reserve(Batch.Size + to - from);
    const first = log.used + Batch.Size;
    let end = first;
    let landed = 0;
    for (let at = from; at < to; at += Path.Size) {
      const chance = paths[at + Path.Chance]! * likelihood;
      if (chance < NEGLIGIBLE) continue;
      const position = goesOn ? paths[at]! + move : 0;
      const furthest = shores.floor(Math.max(paths[at + Path.Furthest]!, paths[at]! + rise));
      if (furthest >= shores.last) landed += chance;
      else if (
        end > first &&
        sent[end - Path.Size] === position &&
        sent[end - Path.Size + Path.Furthest] === furthest
      )
        sent[end - Path.Size + Path.Chance]! += chance;
      else {
        sent[end++] = position;
        sent[end++] = furthest;
        sent[end++] = chance;
      }
    }
    this.effort += (to - from) / Path.Size;
    if (end > first && goesOn) {
      sent[log.used + Batch.Node] = node;
      sent[log.used + Batch.End] = end;
      this.held += (end - log.used) / Path.Size;
      log.used = end;
    } else if (end > first) this.take(node, clock, sent, first, end);
    if (landed > 0) this.land(landed);
  }

  private open(clock: number): Log {
    const log = new Log();
    this.arrivals.set(clock, log);
    this.clocks.push(clock, clock);
    return log;
  }

  /** Who and when are never asked of those past the last shore. */
  private land(chance: number): void {
    const path = this.ended.numbers;
    path[Path.Position] = 0;
    path[Path.Furthest] = this.shores.last;
    path[Path.Chance] = chance;
    this.take(0, 0, path, 0, Path.Size);
  }
}
