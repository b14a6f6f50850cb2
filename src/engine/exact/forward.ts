// Pushes probability through the graph by the clock, merging the paths that meet. Only its front is in memory.
import FlatQueue from "flatqueue";
import type { Counter } from "../counter.js";
import { Edge, type Graph, STAY, UNKNOWN } from "../graph/graph.js";
import { Shores } from "../graph/shores.js";
import type { Sources } from "../graph/starts.js";
import { NEGLIGIBLE, outgrown } from "./budget.js";
import type { Spending } from "./spending.js";

/** The ways to be at one node at one time, sorted. */
type Paths = number[];
enum Path {
  Position,
  Furthest,
  Chance,
  Size,
}

/** Paths on their way along an edge, in a list of those that arrive at one time. */
interface Arrival {
  readonly node: number;
  readonly edge: number;
  readonly paths: Paths;
  readonly other: Arrival | undefined;
}

// Arrays that begin with a fraction hold their numbers unboxed.
const NO_PATHS: Paths = [0.5].slice(1);
const PATHS_A_VISIT = 10;
/** So many paths at one node that differ only in their furthest point show that going backward is cheaper. */
const MOST_LAGGING = 24;

export class Forward {
  /** In paths merged, with an allowance for each visit to a node. */
  private effort = 0;
  /** Paths on their way, or waiting their turn. */
  private held = 0;
  private readonly shores: Shores;
  private readonly arrivals = new Map<number, { first: Arrival | undefined }>();
  private readonly clocks = new FlatQueue<number>();
  /** Room to work in: paths by node at the present time, and the latest merge. */
  private readonly gathered: Paths[] = [NO_PATHS];
  private readonly merged: Paths = [0.5];

  constructor(
    private readonly graph: Graph,
    private readonly counter: Counter<unknown>,
    private readonly spending: Spending,
  ) {
    this.shores = new Shores(graph.course.swimCase);
  }

  /** Returns false, with the count unfinished, if it would be better to go backward. */
  solve(sources: Sources): boolean {
    const { arrivals, clocks, gathered } = this;
    for (const [node, chance] of sources) this.send(node, 0, STAY, [0, 0, chance]);
    const met: number[] = [];
    for (let clock = clocks.pop(); clock !== undefined; clock = clocks.pop()) {
      const count = this.gather(arrivals.get(clock)!.first, met);
      arrivals.delete(clock);
      for (let index = 0; index < count; index++) {
        const paths = gathered[met[index]!]!;
        gathered[met[index]!] = NO_PATHS;
        if (this.isLagging(paths)) return false;
        this.visit(met[index]!, clock, paths);
      }
    }
    return true;
  }

  /** Lists the nodes that are met, and says how many. */
  private gather(arrival: Arrival | undefined, met: number[]): number {
    const { gathered } = this;
    while (gathered.length < this.graph.nodes.size) gathered.push(NO_PATHS);
    let count = 0;
    for (; arrival; arrival = arrival.other) {
      const known = gathered[arrival.node]!;
      const paths = this.mergeAlong(known, arrival);
      this.held += (paths.length - known.length - arrival.paths.length) / Path.Size;
      if (known === NO_PATHS && paths !== NO_PATHS) met[count++] = arrival.node;
      gathered[arrival.node] = paths;
    }
    return count;
  }

  private isLagging(paths: Paths): boolean {
    if (paths.length <= Path.Size * MOST_LAGGING || this.graph.course.swimCase.toShore) return false;
    let lagging = 0;
    for (let at = Path.Size; at < paths.length; at += Path.Size) if (paths[at] === paths[at - Path.Size]) lagging++;
    return lagging > MOST_LAGGING;
  }

  private visit(node: number, clock: number, paths: Paths): void {
    const { graph, spending } = this;
    this.effort += PATHS_A_VISIT;
    for (let at = Path.Chance; at < paths.length; at += Path.Size) spending.edgesTaken += paths[at]!;
    if (spending.isDue(this.effort)) spending.review(this.held + this.counter.size, spending.doneBy(clock));
    this.held -= paths.length / Path.Size;
    // Those near a `to` have edges of their own, and they are the last in the list.
    const hindmost = graph.edgesFrom(node, clock, paths[0]!);
    for (let end = paths.length; end > 0; ) {
      const heading = end === Path.Size ? hindmost : graph.edgesFrom(node, clock, paths[end - Path.Size]!);
      if (heading === UNKNOWN) throw outgrown(graph);
      const first = heading === hindmost ? 0 : end - Path.Size;
      const alike = end - first === paths.length ? paths : paths.slice(first, end);
      end = first;
      const { edges } = graph;
      for (let edge = heading + Edge.Size; edge < edges[heading + Edge.End]!; edge += Edge.Size)
        this.send(edges[edge + Edge.Next]! | 0, clock + edges[edge + Edge.Time]!, edge, alike);
    }
  }

  private send(node: number, clock: number, edge: number, paths: Paths): void {
    if (this.graph.hasEnded(node)) {
      this.end(node, clock, edge, paths);
      return;
    }
    let list = this.arrivals.get(clock);
    if (!list) {
      list = { first: undefined };
      this.arrivals.set(clock, list);
      this.clocks.push(clock, clock);
    }
    list.first = { node, edge, paths, other: list.first };
    this.held += paths.length / Path.Size;
  }

  private end(node: number, clock: number, edge: number, paths: Paths): void {
    const { edges } = this.graph;
    let ended = 0;
    for (let at = 0; at < paths.length; at += Path.Size) {
      const chance = paths[at + Path.Chance]! * edges[edge + Edge.Chance]!;
      if (chance < NEGLIGIBLE) continue;
      const range = Math.max(paths[at + Path.Furthest]!, paths[at]! + edges[edge + Edge.Rise]!);
      this.counter.addRange(node, range, chance, clock);
      ended += chance;
    }
    if (ended > 0) this.counter.addTime(node, clock, ended);
    this.spending.ended += ended;
    this.effort += paths.length / Path.Size;
  }

  /** Carries paths along their edge, which keeps them in order, and merges those that go on with the ones `known`. */
  private mergeAlong(known: Paths, { node, edge, paths }: Arrival): Paths {
    const { shores, merged } = this;
    const { edges } = this.graph;
    const likelihood = edges[edge + Edge.Chance]!;
    const move = edges[edge + Edge.Move]!;
    const rise = edges[edge + Edge.Rise]!;
    this.effort += (paths.length + known.length) / Path.Size;
    let from = 0;
    let to = 0;
    let landed = 0;
    for (let at = 0; at < paths.length; at += Path.Size) {
      const chance = paths[at + Path.Chance]! * likelihood;
      if (chance < NEGLIGIBLE) continue;
      const position = paths[at]! + move;
      const furthest = shores.floor(Math.max(paths[at + Path.Furthest]!, paths[at]! + rise));
      if (furthest >= shores.last) {
        landed += chance;
        continue;
      }
      while (from < known.length && (known[from]! - position || known[from + Path.Furthest]! - furthest) <= 0) {
        merged[to++] = known[from++]!;
        merged[to++] = known[from++]!;
        merged[to++] = known[from++]!;
      }
      if (to > 0 && merged[to - Path.Size] === position && merged[to - Path.Size + Path.Furthest] === furthest) {
        merged[to - 1]! += chance;
      } else {
        merged[to++] = position;
        merged[to++] = furthest;
        merged[to++] = chance;
      }
    }
    if (landed > 0) {
      this.counter.addRange(node, shores.last, landed);
      this.spending.ended += landed;
    }
    if (to === 0) return known;
    while (from < known.length) merged[to++] = known[from++]!;
    return to === Path.Size ? [merged[0]!, merged[1]!, merged[2]!] : merged.slice(0, to);
  }
}
