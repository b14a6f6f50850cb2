import FlatQueue from "flatqueue";
import { CHANCE, EDGE, END, type Graph, MOVE, NEXT, RISE, STAY, TIME, UNKNOWN } from "./graph.js";
import type { Shores } from "./shores.js";

/** The ways to be at one node at one time, `PATH` numbers each and sorted: position, furthest point, and chance. */
export type Paths = number[];
export const PATH = 3;

/** Decides how far a flow is followed, and is told where each path stops. */
export interface Follower {
  /** A path less likely than this is dropped. */
  readonly negligible: number;
  follows(node: number, clock: number, paths: Paths, chance: number): boolean;
  /** Paths that are not followed, or cannot be. */
  leave(node: number, clock: number, paths: Paths): void;
  /** A path that has ended, or is past the last shore. */
  end(node: number, clock: number, range: number, chance: number): void;
}

/** Paths on their way along an edge, in a list of those that arrive at one time. */
interface Arrival {
  readonly node: number;
  readonly edge: number;
  readonly paths: Paths;
  readonly other: Arrival | undefined;
}

const NO_PATHS: Paths = [];
// Room to work in, which every flow shares: paths by node at the present time, and the latest merge.
const gathered: Paths[] = [];
const merged: Paths = [0.5];
const PATHS_A_VISIT = 10;

/** Pushes probability through the graph by the clock, merging the paths that meet. Only its front is in memory. */
export class Flow {
  /** In paths merged, with an allowance for each visit to a node. */
  effort = 0;
  /** Paths on their way, or waiting their turn. */
  held = 0;
  private readonly arrivals = new Map<number, Arrival>();
  private readonly clocks = new FlatQueue<number>();

  constructor(
    private readonly graph: Graph,
    private readonly shores: Shores,
  ) {}

  start(node: number, clock: number, position: number, chance: number): void {
    this.send(node, clock, STAY, [position, position, chance]);
  }

  run(follower: Follower): void {
    const { arrivals, clocks } = this;
    const met: number[] = [];
    const waiting: Paths[] = [];
    while (clocks.length > 0) {
      const clock = clocks.pop()!;
      let arrival = arrivals.get(clock);
      arrivals.delete(clock);
      while (gathered.length < this.graph.nodes.size) gathered.push(NO_PATHS);
      let count = 0;
      for (; arrival; arrival = arrival.other) {
        const known = gathered[arrival.node]!;
        const paths = this.mergeAlong(known, arrival, clock, follower);
        if (known === NO_PATHS && paths !== NO_PATHS) met[count++] = arrival.node;
        gathered[arrival.node] = paths;
      }
      // All are taken out first, so that a follower that throws leaves nothing behind.
      for (let index = 0; index < count; index++) {
        waiting[index] = gathered[met[index]!]!;
        gathered[met[index]!] = NO_PATHS;
        this.held += waiting[index]!.length / PATH;
      }
      for (let index = 0; index < count; index++) this.visit(met[index]!, clock, waiting[index]!, follower);
    }
  }

  private visit(node: number, clock: number, paths: Paths, follower: Follower): void {
    const { graph } = this;
    this.effort += PATHS_A_VISIT;
    let chance = 0;
    for (let at = 0; at < paths.length; at += PATH) chance += paths[at + 2]!;
    const follows = follower.follows(node, clock, paths, chance);
    this.held -= paths.length / PATH;
    if (!follows) {
      follower.leave(node, clock, paths);
      return;
    }
    // Those near a `to` have edges of their own, and they are the last in the list.
    const hindmost = graph.edgesFrom(node, clock, paths[0]!);
    for (let end = paths.length; end > 0; ) {
      const heading = end === PATH ? hindmost : graph.edgesFrom(node, clock, paths[end - PATH]!);
      const first = heading === hindmost ? 0 : end - PATH;
      const alike = end - first === paths.length ? paths : paths.slice(first, end);
      end = first;
      if (heading === UNKNOWN) follower.leave(node, clock, alike);
      else this.spread(heading, clock, alike);
    }
  }

  private spread(heading: number, clock: number, paths: Paths): void {
    const { edges } = this.graph;
    for (let edge = heading + EDGE; edge < edges[heading + END]!; edge += EDGE)
      this.send(edges[edge + NEXT]! | 0, clock + edges[edge + TIME]!, edge, paths);
  }

  private send(node: number, clock: number, edge: number, paths: Paths): void {
    const other = this.arrivals.get(clock);
    if (!other) this.clocks.push(clock, clock);
    this.arrivals.set(clock, { node, edge, paths, other });
    this.held += paths.length / PATH;
  }

  /** Carries paths along their edge, which keeps them in order, and merges those that go on with the ones `known`. */
  private mergeAlong(known: Paths, { node, edge, paths }: Arrival, clock: number, follower: Follower): Paths {
    const { shores } = this;
    const { edges } = this.graph;
    const [likelihood, move, rise] = [edges[edge + CHANCE]!, edges[edge + MOVE]!, edges[edge + RISE]!];
    const hasEnded = this.graph.hasEnded(node);
    this.held -= paths.length / PATH;
    this.effort += (paths.length + known.length) / PATH;
    let from = 0;
    let to = 0;
    for (let at = 0; at < paths.length; at += PATH) {
      const chance = paths[at + 2]! * likelihood;
      if (chance < follower.negligible) continue;
      const position = paths[at]! + move;
      const furthest = shores.floor(Math.max(paths[at + 1]!, paths[at]! + rise));
      if (hasEnded || furthest >= shores.last) {
        follower.end(node, clock, furthest, chance);
        continue;
      }
      while (from < known.length && (known[from]! - position || known[from + 1]! - furthest) <= 0) {
        merged[to++] = known[from++]!;
        merged[to++] = known[from++]!;
        merged[to++] = known[from++]!;
      }
      if (to > 0 && merged[to - PATH] === position && merged[to - PATH + 1] === furthest) {
        merged[to - 1]! += chance;
      } else {
        merged[to++] = position;
        merged[to++] = furthest;
        merged[to++] = chance;
      }
    }
    if (to === 0) return known;
    while (from < known.length) merged[to++] = known[from++]!;
    return to === PATH ? [merged[0]!, merged[1]!, merged[2]!] : merged.slice(0, to);
  }
}
